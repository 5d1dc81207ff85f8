"""Lines fetched a second time, while the first copy was still in the window."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ovillo.claude_code.entries import DELEGATING, lines_shown
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Step, Thread, WindowEntry, is_edit, is_read, turns_in

REPEATED_SHARE = 0.5
COMPARED = 8  # of a file's earlier reads, the latest


def rereads(thread: Thread) -> Iterator[Symptom]:
    for stretch in thread.stretches():
        for source, again in _read_again(stretch).items():
            first, entry, _ = again[0]
            tokens = sum(repeated for _, _, repeated in again)
            figures = {"tokens": tokens, "first": first.step, "reads": len(again) + 1}
            entries = [entry for _, entry, _ in again]
            yield Symptom("reread", entry.step, entry.line, figures, [source], entries)


def source_of(entry: WindowEntry) -> str:
    """The file that an entry read, the search that it ran or the report that it fetched."""
    if entry.is_report and entry.tool not in DELEGATING:
        return entry.target
    if entry.kind == "search" and entry.outcome == "done":
        return entry.label
    return entry.path if is_read(entry) else ""


def by_source(entries: Iterable[WindowEntry]) -> dict[str, list[WindowEntry]]:
    looks: dict[str, list[WindowEntry]] = {}
    for entry in entries:
        if source := source_of(entry):
            looks.setdefault(source, []).append(entry)
    return looks


def repeated_tokens(
    look: WindowEntry, earlier: Sequence[WindowEntry], unchanged: bool = True
) -> int:
    """How much of a read or a search the earlier ones had shown, or 0 if that is under half.

    With `unchanged`, it is also 0 if any line differs: the file changed, and had to be read.
    """
    earlier = earlier[-COMPARED:]
    if any(each.data == look.data or look.is_report for each in earlier):
        return look.tokens
    if look.kind == "search" or not earlier:
        return 0
    known = {line: text for each in earlier for line, text in lines_shown(each).items()}
    shown = lines_shown(look)
    common = shown.keys() & known.keys()
    if not common or len(common) < REPEATED_SHARE * len(shown):
        return 0
    if unchanged and any(known[line].rstrip() != shown[line].rstrip() for line in common):
        return 0
    return look.tokens * len(common) // len(shown)


def _read_again(stretch: list[Step]) -> dict[str, list[tuple[WindowEntry, WindowEntry, int]]]:
    """For each source: the earlier look, the one that repeated it, and the tokens repeated.

    To look again before an edit is sound practice, and is not counted.
    """
    held: dict[str, list[WindowEntry]] = defaultdict(list)
    again = defaultdict(list)
    for turn in turns_in(stretch):
        entries = [entry for step in turn for entry in step.given + step.made]
        last_edit = {entry.path: entry.step for entry in entries if is_edit(entry)}
        for entry in entries:
            if source := source_of(entry):
                earlier = [each for each in held[source] if not 0 < each.cleared <= entry.step]
                is_sound = entry.role != "call" or last_edit.get(source, 0) > entry.step
                if not is_sound and (tokens := repeated_tokens(entry, earlier)):
                    again[source].append((earlier[0], entry, tokens))
                held[source] = [*earlier[-COMPARED:], entry]
            elif entry.kind != "read":  # it changed, or an edit was refused
                held.pop(entry.path, None)
    return again
