"""Lines fetched a second time, while the first copy was still in the window."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ovillo.claude_code.entries import lines_shown
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Entry, Step, Thread, is_read

REREAD_TOKENS = 500  # a glance at a few lines before citing them is what the course teaches
REPEATED_SHARE = 0.5
COMPARED = 8  # of a file's earlier reads, the latest


def rereads(thread: Thread) -> Iterator[Symptom]:
    for stretch in thread.stretches():
        for path, again in _read_again(stretch).items():
            tokens = sum(repeated for _, _, repeated in again)
            if tokens >= REREAD_TOKENS:
                first, entry, _ = again[0]
                figures = {"tokens": tokens, "first": first.step, "reads": len(again) + 1}
                entries = [entry for _, entry, _ in again]
                yield Symptom("reread", entry.step, entry.line, figures, [path], entries)


def repeated_tokens(read: Entry, earlier: Sequence[Entry], unchanged: bool = True) -> int:
    """How much of a read the earlier ones had shown, or 0 if that is under half of it.

    With `unchanged`, it is also 0 if any line differs: the file changed, and had to be read.
    """
    if not earlier:
        return 0
    known: dict[str, str] = {}
    for each in earlier[-COMPARED:]:
        known |= lines_shown(each)
    shown = lines_shown(read)
    common = shown.keys() & known.keys()
    if len(common) < REPEATED_SHARE * len(shown) or not common:
        return 0
    if unchanged and any(shown[line].rstrip() != known[line].rstrip() for line in common):
        return 0
    return read.tokens * len(common) // len(shown)


def reads_by_path(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    reads: dict[str, list[Entry]] = {}
    for entry in filter(is_read, entries):
        reads.setdefault(entry.path, []).append(entry)
    return reads


def _read_again(stretch: list[Step]) -> dict[str, list[tuple[Entry, Entry, int]]]:
    """For each file: the earlier read, the read that repeated it, and the tokens repeated."""
    held: dict[str, list[Entry]] = defaultdict(list)
    again = defaultdict(list)
    for entry in (entry for step in stretch for entry in step.given + step.made if entry.path):
        if is_read(entry):
            earlier = [each for each in held[entry.path] if not 0 < each.cleared <= entry.step]
            if entry.role == "call" and (tokens := repeated_tokens(entry, earlier)):
                again[entry.path].append((earlier[0], entry, tokens))
            held[entry.path] = [*earlier[-COMPARED:], entry]
        elif entry.kind != "read":  # it changed, or an edit was refused: both call for a new read
            held.pop(entry.path, None)
    return again
