"""Citations: no claim about code without a path and a line that bear it out.

The check goes by facts: the file, the lines, their fingerprint, and the code that the claim
quotes. It cannot tell whether a sentence is true. With nothing to go by it says `not_checked`,
which is neither a pass nor a failure.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from .findings import Citation, Finding, fingerprint, tagged
from .outline import indent
from .search import Hit, snippet
from .words import has_word

BOUNCE = (
    "That answer failed the citation check. Read the code again, then answer with a path and line"
    " for each claim."
)
PROBLEM = "{status}: what you say of line {line} in {path}"
LINES_NOW = "The code now reads:"

MOST_PROBLEMS = 5  # in one bounce
MOST_LINES = 8  # quoted for one citation

#: Gives a file's lines as they are now, or None if there is no such file.
Lines = Callable[[str], Sequence[str] | None]


class Status(StrEnum):
    OK = "ok"
    NOT_CHECKED = "not_checked"
    MOVED = "moved"  #: the lines, or the name, are elsewhere in the file
    STALE = "stale"  #: the file no longer has the lines that were read, or has another value
    MISMATCH = "mismatch"  #: the file lacks the name
    UNREAD = "unread"  #: for a caller that knows what the agent has been shown
    OUT_OF_RANGE = "out_of_range"
    MISSING_FILE = "missing_file"
    OUTSIDE_REPO = "outside_repo"


@dataclass(frozen=True)
class Checked:
    """What the code says of one citation."""

    status: Status
    citation: Citation
    moved_to: Citation | None = None

    @property
    def is_wrong(self) -> bool:
        return self.status not in (Status.OK, Status.NOT_CHECKED)


def check(finding: Finding, lines_of: Lines) -> Checked:
    """The place, then the name, then the value: all that `NAME = 23` (a.py:1) says."""
    cited, file = finding.citation, lines_of(finding.citation.path)
    place = check_place(cited, file)
    if place.is_wrong or not file or not cited.symbol:
        return place
    code = "\n".join(file[cited.start - 1 : cited.end])
    if not any(has_word(text, cited.symbol) for text in [code, *headings_over(cited, file)]):
        home = next((n for n, line in enumerate(file, 1) if has_word(line, cited.symbol)), 0)
        if not home:
            return Checked(Status.MISMATCH, cited)
        return Checked(Status.MOVED, cited, Citation(cited.path, home, home, cited.symbol))
    values = " ".join(re.findall(rf"`{cited.symbol} ?= ?([^`]+)`", finding.claim))
    holds = all(has_word(code, part) for part in re.findall(r"-?\w+(?:\.\w+)*", values))
    return Checked(Status.OK if holds else Status.STALE, cited)


def check_place(cited: Citation, file: Sequence[str] | None) -> Checked:
    """Whether the lines exist and, if there is a fingerprint, are still the ones that were read."""
    if file is None:
        return Checked(Status.MISSING_FILE, cited)
    in_range = 1 <= cited.start <= cited.end <= len(file)
    if not cited.fingerprint:
        return Checked(Status.NOT_CHECKED if in_range else Status.OUT_OF_RANGE, cited)
    length = cited.end - cited.start + 1
    starts = range(1, len(file) - length + 2) if length > 0 else ()
    for start in sorted(starts, key=lambda start: abs(start - cited.start)):
        if fingerprint(file[start - 1 : start - 1 + length]) == cited.fingerprint:
            now = replace(cited, start=start, end=start + length - 1)
            return Checked(Status.OK, cited) if now == cited else Checked(Status.MOVED, cited, now)
    return Checked(Status.STALE if in_range else Status.OUT_OF_RANGE, cited)


def headings_over(cited: Citation, file: Sequence[str]) -> Iterator[str]:
    """The less indented lines above: a line inside a function is about that function too."""
    first = next(filter(str.strip, file[cited.start - 1 :]), "")
    depth = indent(first) + first.lstrip().startswith("}")  # part of the block that it closes
    for line in reversed(file[: cited.start - 1]):
        if indent(line) < depth and re.search(r"\w", line) and line.lstrip()[0] not in "#/)":
            depth = indent(line)
            yield line


def stamped(finding: Finding, lines_of: Lines) -> Finding:
    """The finding with a fingerprint of its lines, so that a later edit can be noticed."""
    cited = finding.citation
    lines = (lines_of(cited.path) or ())[cited.start - 1 : cited.end]
    return replace(finding, citation=replace(cited, fingerprint=fingerprint(lines)))


def lines_at(cited: Citation, lines_of: Lines, most: int = MOST_LINES) -> list[Hit]:
    """The cited lines, which print as a search shows them."""
    first = max(cited.start, 1)
    lines = (lines_of(cited.path) or ())[first - 1 : cited.end][:most]
    return [Hit(cited.path, number, snippet(line)) for number, line in enumerate(lines, first)]


def described(checked: Checked, problem: str = PROBLEM, named: Callable[[str], str] = str) -> str:
    cited = checked.citation
    return problem.format(status=named(checked.status), line=cited.start, path=cited.path)


def objection(
    checks: Iterable[Checked],
    lines_of: Lines,
    describe: Callable[[Checked], str] = described,
    heading: str = LINES_NOW,
    prompt: str = BOUNCE,
) -> str:
    """What to send back with an answer, or nothing if no citation is known to be wrong.

    It holds the lines as they now stand. Told only to read again, a model may apologise and
    repeat itself.
    """
    wrong = [checked for checked in dict.fromkeys(checks) if checked.is_wrong][:MOST_PROBLEMS]
    if not wrong:
        return ""
    told = list(map(describe, wrong))
    if now := [line for c in wrong for line in lines_at(c.moved_to or c.citation, lines_of)]:
        told += [heading, *map(str, dict.fromkeys(now))]
    return tagged("check", "\n".join(told)) + f"\n{prompt}"
