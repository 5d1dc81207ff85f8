"""What each compaction kept and dropped, and what had to be fetched again."""

import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ovillo.claude_code.symptoms.claims import only_match
from ovillo.claude_code.symptoms.rereads import by_source, repeated_tokens, source_of
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Boundary, Thread, WindowEntry
from ovillo.prose.words import has_word

REFETCHED_TOKENS = 1_000
DROPPED_FILES = 3  # and more than it names

_PATH = re.compile(r"[\w.@/-]+")


@dataclass(frozen=True)
class Aftermath:
    """One compaction. The files are those read since the one before."""

    boundary: Boundary
    tokens_after: int  # 0 if the session ends here
    named: list[str]
    dropped: list[str]
    fetched_again: list[str]
    refetches: list[WindowEntry]  # those files, and the searches that were run again

    @property
    def files_read(self) -> int:
        return len(self.named) + len(self.dropped)


def aftermaths(thread: Thread) -> Iterator[Aftermath]:
    starts = [1, *(boundary.step for boundary in thread.boundaries), len(thread.steps) + 1]
    for n, boundary in enumerate(thread.boundaries):
        before = thread.steps[starts[n] - 1 : boundary.step - 1]
        after = thread.steps[boundary.step - 1 : starts[n + 2] - 1]
        seen = by_source(before[-1].window() + before[-1].made if before else [])
        files = [source for source, looks in seen.items() if looks[0].kind == "read"]
        named = named_in(boundary.summary.text if boundary.summary else "", files)
        repeats = {
            source: look
            for source, looks in by_source(e for step in after for e in step.made).items()
            for look in reversed(looks)  # a source counts once, by its first repeat
            if repeated_tokens(look, seen.get(source, []), unchanged=False)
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


def named_in(text: str, paths: Collection[str]) -> set[str]:
    """The paths that a text names, in full or by an ending that no other of them has."""
    names = set(map(posixpath.basename, paths))
    words = {word.strip(".") for word in _PATH.findall(text.replace("\\", "/"))}
    named = {only_match(word, paths) for word in words if posixpath.basename(word) in names}
    return {path for path in paths if path in named or has_word(text, path)}


def losses(compactions: list[Aftermath]) -> Iterator[Symptom]:
    for each in compactions:
        step, summary = each.boundary.step, each.boundary.summary
        line = summary.line if summary else 0
        figures = {"read": each.files_read, "named": len(each.named)}
        if sum(entry.tokens for entry in each.refetches) >= REFETCHED_TOKENS:
            figures["again"], quotes = len(each.refetches), list(map(source_of, each.refetches))
            yield Symptom("compaction_loss", step, line, figures, quotes, each.refetches)
        elif summary and len(each.dropped) >= max(DROPPED_FILES, len(each.named) + 1):
            step -= not each.tokens_after
            yield Symptom("compaction_loss", step, line, figures, each.dropped, variant="dropped")
