"""What each compaction kept and dropped, and what had to be fetched again."""

import posixpath
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ovillo.claude_code.symptoms.rereads import reads_by_path, repeated_tokens
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Boundary, Entry, Thread

REFETCHED_TOKENS = 1_000
DROPPED_FILES = 3  # and more than it names

_PATH = re.compile(r"[\w.@/\\\[\]-]+")


@dataclass(frozen=True)
class Aftermath:
    """One compaction. The files are those read since the one before."""

    boundary: Boundary
    tokens_after: int  # 0 if the session ends here
    named: list[str]
    dropped: list[str]
    fetched_again: list[str]
    refetches: list[Entry]

    @property
    def files_read(self) -> int:
        return len(self.named) + len(self.dropped)


def aftermaths(thread: Thread) -> Iterator[Aftermath]:
    starts = [1, *(boundary.step for boundary in thread.boundaries), len(thread.steps) + 1]
    for n, boundary in enumerate(thread.boundaries):
        before = thread.steps[starts[n] - 1 : boundary.step - 1]
        after = thread.steps[boundary.step - 1 : starts[n + 2] - 1]
        read = reads_by_path(before[-1].window() + before[-1].made if before else [])
        named = named_in(boundary.summary.text if boundary.summary else "", read)
        again = {}
        for path, reads in reads_by_path(entry for step in after for entry in step.made).items():
            if repeated_tokens(reads[0], read.get(path, []), unchanged=False):
                again[path] = reads[0]
        yield Aftermath(
            boundary,
            after[0].tokens if after else 0,
            named=[path for path in read if path in named],
            dropped=[path for path in read if path not in named],
            fetched_again=sorted(again, key=lambda path: -again[path].tokens),
            refetches=list(again.values()),
        )


def named_in(text: str, paths: Collection[str]) -> set[str]:
    """The paths that a text names. A bare file name counts unless two of the paths share it."""
    words = {word.replace("\\", "/").strip(".[]") for word in set(_PATH.findall(text))}
    sharing = Counter(map(posixpath.basename, paths))
    names = {posixpath.basename(word) for word in words}
    return {
        path
        for path in paths
        if path in text
        or (posixpath.basename(path) in names and sharing[posixpath.basename(path)] == 1)
        or any(f"/{path}".endswith(f"/{word}") for word in words if "/" in word)
    }


def losses(compactions: list[Aftermath]) -> Iterator[Symptom]:
    for each in compactions:
        step, summary = each.boundary.step, each.boundary.summary
        line = summary.line if summary else 0
        figures = {"read": each.files_read, "named": len(each.named)}
        if sum(entry.tokens for entry in each.refetches) >= REFETCHED_TOKENS:
            figures["again"] = len(each.fetched_again)
            yield Symptom(
                "compaction_loss", step, line, figures, each.fetched_again, each.refetches
            )
        elif summary and len(each.dropped) >= max(DROPPED_FILES, len(each.named) + 1):
            step -= not each.tokens_after
            yield Symptom("compaction_loss", step, line, figures, each.dropped, variant="dropped")
