"""What an agent has learned: a claim, the lines that back it, and a fingerprint of those lines.

Reports, phase summaries and notes are all lists of findings, written the same way:

    - `HOLD_MINUTES = 23` (rates.py:1@8608ada1)
"""

import hashlib
import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import Any, Self, TypeVar

from .outline import entries

LEFT_OUT = "[{count} more left out for lack of room.]"
OPEN_QUESTIONS = "## Open questions"

CHARACTERS_PER_TOKEN = 3.5  # between Python source (4.2) and search output or Spanish prose (3.0)

_PLACE = r"(?P<tick>`)?(?P<path>(?(tick)[^`:]+|[\w./-]+)\.[A-Za-z]\w*)"
_LINES = r":(?P<start>\d{1,9})(?:-(?P<end>\d{1,9}))?(?:@(?P<mark>[0-9a-f]{8}))?(?(tick)`)"
_NAME = r"`(?:\w+[ .])*([^\W\d]\w*)"  # in `def total(`, `Cart.total` and `total = 3`
_COUNT = r"(?m)^\[[^\d\n]{0,20}(\d{1,9}) (?:more|más) ?(?:left out|did not|por falta|\.)"

Item = TypeVar("Item")


@dataclass(frozen=True)
class Citation:
    """Lines `start` to `end` of a file, counted from 1 with both included."""

    path: str
    start: int
    end: int
    symbol: str | None = None  #: the identifier that the claim is about
    fingerprint: str | None = None  #: of those lines, when they were read

    def __str__(self) -> str:
        lines = f"{self.start}" if self.start == self.end else f"{self.start}-{self.end}"
        text = f"{self.path}:{lines}" + (f"@{self.fingerprint}" if self.fingerprint else "")
        return text if re.fullmatch(r"[\w./-]+", self.path) else f"`{text}`"


@dataclass(frozen=True)
class Finding:
    """A claim about the code, and the lines that back it."""

    claim: str
    citation: Citation

    def __str__(self) -> str:
        return f"{self.claim} ({self.citation})"

    @property
    def tokens(self) -> int:
        return count_tokens(f"- {self}\n")


#: Gives the findings in one line of text, as `findings_in` does.
Reader = Callable[[str], Iterable[Finding]]


def findings_in(line: str) -> Iterable[Finding]:
    """One for each `path:line`. Its claim is the words before it, or failing those, after it."""
    taken = 0
    for place in re.finditer(rf"(?<![\w./:-]){_PLACE}{_LINES}", line):
        claim = line[taken : place.start()].strip(" (),;") or line[place.end() :].strip(" ):")
        start, name = int(place["start"]), re.search(_NAME, claim)
        end, symbol = int(place["end"] or start), name[1] if name else None
        yield Finding(claim, Citation(place["path"], start, end, symbol, place["mark"]))
        taken = place.end()


@dataclass(frozen=True)
class Summary:
    """What is worth keeping of some work: a report, a phase summary or notes."""

    findings: tuple[Finding, ...] = ()
    open_questions: tuple[str, ...] = ()
    left_out: int = 0  # items dropped to keep within a budget

    @classmethod
    def parse(cls, text: str, read: Reader = findings_in) -> Self:
        """Keep cited claims, open questions and the count of what did not fit. Drop the chatter."""
        said = list(entries(text.split("\n")))
        findings = (finding for each in said if not each.is_open for finding in read(each.text))
        questions = (each.text for each in said if each.is_open)
        left_out = sum(map(int, re.findall(_COUNT, text)))
        return cls(tuple(dict.fromkeys(findings)), tuple(dict.fromkeys(questions)), left_out)

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        """The way back from `dataclasses.asdict`, through JSON."""
        findings = (Finding(f["claim"], Citation(**f["citation"])) for f in stored["findings"])
        return cls(tuple(findings), tuple(stored["open_questions"]), stored["left_out"])

    @classmethod
    def merge(cls, summaries: Sequence["Summary"]) -> Self:
        """One summary, without repeats. Each takes its turn, so a later cut falls on all alike.

        Two findings that disagree are both kept: the disagreement may be the point.
        """
        rounds = zip_longest(*(summary.findings for summary in summaries))
        findings = dict.fromkeys(filter(None, chain.from_iterable(rounds)))
        questions = dict.fromkeys(q for summary in summaries for q in summary.open_questions)
        return cls(tuple(findings), tuple(questions), sum(s.left_out for s in summaries))

    def __str__(self) -> str:
        left_out, heading = self.wording()
        lines = [f"- {finding}" for finding in self.findings]
        if self.left_out:
            lines.append(left_out.format(count=self.left_out))
        if self.open_questions:
            lines += [heading, *(f"- {question}" for question in self.open_questions)]
        return "\n".join(lines)

    def wording(self) -> tuple[str, str]:
        """Override this to write in another language."""
        return LEFT_OUT, OPEN_QUESTIONS

    @property
    def tokens(self) -> int:
        return count_tokens(str(self))

    def within(self, max_tokens: int) -> Self:
        """As much as fits, findings first and in their order, with a count of the rest."""
        if self.tokens <= max_tokens:
            return self
        left_out, heading = self.wording()
        total = self.left_out + len(self.findings) + len(self.open_questions)
        room = max_tokens * CHARACTERS_PER_TOKEN - len(left_out.format(count=total))
        findings, room = fitting(self.findings, room)
        questions, _ = fitting(self.open_questions, room - len(f"{heading}\n"))
        dropped = total - len(findings) - len(questions)
        return replace(self, findings=findings, open_questions=questions, left_out=dropped)


def fitting(items: Iterable[Item], room: float) -> tuple[tuple[Item, ...], float]:
    """The items that fit whole in `room` characters, as a list, and the room that is left."""
    kept = []
    for item in items:
        if (size := len(f"- {item}\n")) <= room:
            kept.append(item)
            room -= size
    return tuple(kept), room


def fingerprint(lines: Sequence[str]) -> str:
    """Eight characters that change when the lines do. Trailing whitespace does not count."""
    text = "\n".join(line.rstrip() for line in lines)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def count_tokens(text: str) -> int:
    """An estimate. Real tokenizers differ from it, and from each other, by 30% or so."""
    return math.ceil(len(text) / CHARACTERS_PER_TOKEN)


def tagged(tag: str, text: str) -> str:
    """Tags set what is known apart from what is asked. Quoted code must not close them."""
    return f"<{tag}>\n{text.replace(f'</{tag}>', f'&lt;/{tag}>')}\n</{tag}>"
