"""What each compaction kept and dropped, and what had to be fetched again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ovillo.claude_code.entries import DELEGATING, lines_shown
from ovillo.claude_code.mentions import named_in
from ovillo.claude_code.symptoms.symptom import LEAST_COST, Symptom
from ovillo.claude_code.transcript import Boundary, Thread, WindowEntry, edited_in, is_read

REFETCHED_SHARE = 1 / 6  # of the window that was compacted
REFETCHED_FILES = 5
REPEATED_SHARE = 0.5  # of the lines of a read
COMPARED = 8  # of a file's earlier reads, the latest


@dataclass(frozen=True)
class Aftermath:
    """One compaction. The files are those read since the one before."""

    boundary: Boundary
    tokens_after: int  # 0 if the session ends here
    named: list[str]
    dropped: list[str]
    fetched_again: list[str]
    refetches: list[WindowEntry]  # those files, and the searches and reports fetched again

    @property
    def files_read(self) -> int:
        return len(self.named) + len(self.dropped)


def aftermaths(thread: Thread) -> Iterator[Aftermath]:
    starts = [1, *(boundary.step for boundary in thread.boundaries), len(thread.steps) + 1]
    for n, boundary in enumerate(thread.boundaries):
        before = thread.steps[starts[n] - 1 : boundary.step - 1]
        after = thread.steps[boundary.step - 1 : starts[n + 2] - 1]
        seen = _by_source(before[-1].window() + before[-1].made if before else [])
        files = [source for source, looks in seen.items() if looks[0].kind == "read"]
        named = named_in(boundary.summary.text if boundary.summary else "", files)
        repeats = {
            source: look
            for source, looks in _by_source(e for step in after for e in step.made).items()
            for look in reversed(looks)  # a source counts once, by its first repeat
            if _repeats(look, seen.get(source, [])[-COMPARED:])
        }
        again = sorted(repeats.values(), key=lambda entry: -entry.tokens)
        yield Aftermath(
            boundary,
            after[0].tokens if after else 0,
            named=[path for path in files if path in named],
            dropped=[path for path in files if path not in named],
            fetched_again=[entry.path for entry in again if entry.path],
            refetches=again,
        )


def losses(compactions: list[Aftermath], thread: Thread) -> Iterator[Symptom]:
    """A file is read again before an edit. The rest is told if it was dear, or most of them."""
    for each in compactions:
        summary, edited = each.boundary.summary, edited_in(thread.steps[each.boundary.step - 1 :])
        again = [entry for entry in each.refetches if entry.path not in edited]
        figures = {"read": each.files_read, "named": len(each.named), "again": len(again)}
        step, line = each.boundary.step, summary.line if summary else 0
        loss = Symptom("compaction_loss", step, line, figures, list(map(_source, again)), again)
        large = REFETCHED_SHARE * each.boundary.tokens_before
        is_dear = loss.tokens >= large and loss.cost >= LEAST_COST * thread.total_tokens
        is_most = len(again) >= max(REFETCHED_FILES, 2 / 3 * each.files_read)
        if again and (is_dear or (is_most and loss.tokens >= large / 2)):
            yield loss


def _source(entry: WindowEntry) -> str:
    """The file that an entry read, the search that it ran or the report that it fetched."""
    if entry.is_report and entry.tool not in DELEGATING:
        return entry.target
    if entry.kind == "search" and entry.outcome == "done":
        return entry.label
    return entry.path if is_read(entry) else ""


def _by_source(entries: Iterable[WindowEntry]) -> dict[str, list[WindowEntry]]:
    looks: dict[str, list[WindowEntry]] = {}
    for entry in entries:
        if source := _source(entry):
            looks.setdefault(source, []).append(entry)
    return looks


def _repeats(look: WindowEntry, earlier: list[WindowEntry]) -> bool:
    """It is the same report or the same hits, or mostly lines that had been read."""
    if any(look.is_report or each.data == look.data for each in earlier):
        return True
    shown = lines_shown(look) if earlier and look.kind == "read" else {}
    known = {line for each in earlier for line in lines_shown(each)}
    return bool(shown) and len(known & shown.keys()) >= REPEATED_SHARE * len(shown)
