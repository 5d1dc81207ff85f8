"""What an agent has learned, in the one shape that notes, reports and phase summaries share."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Self, TypeVar

from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import Status, check, fingerprint
from ovillo.models.model import CHARACTERS_PER_TOKEN, count_tokens
from ovillo.prose.forms import Citation, claims_in
from ovillo.prose.outline import statements
from ovillo.translation import t

Item = TypeVar("Item")

_LEFT_OUT = re.compile(
    r"^\[[^\d\n]{0,20}(\d{1,9}) (?:more|más) ?(?:left out|did not|por falta|\.)", re.M
)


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


@dataclass(frozen=True)
class Summary:
    """What is worth keeping of some work: a report, a phase summary or notes."""

    findings: tuple[Finding, ...] = ()
    open_questions: tuple[str, ...] = ()
    left_out: int = 0  # items dropped to keep within a budget

    @classmethod
    def parse(cls, text: str) -> Self:
        """Keep cited claims, open questions and the count of what did not fit. Drop the chatter."""
        findings: list[Finding] = []
        questions: list[str] = []
        for line, is_open in statements(text.split("\n")):
            if is_open:
                questions.append(line)
            else:
                findings += findings_in(line)
        left_out = sum(map(int, _LEFT_OUT.findall(text)))
        return cls(tuple(dict.fromkeys(findings)), tuple(dict.fromkeys(questions)), left_out)

    def __str__(self) -> str:
        lines = [f"- {finding}" for finding in self.findings]
        if self.left_out:
            lines.append(t("agent.left_out", count=self.left_out))
        if self.open_questions:
            lines += [t("agent.open_questions"), *(f"- {q}" for q in self.open_questions)]
        return "\n".join(lines)

    @property
    def tokens(self) -> int:
        return count_tokens(str(self))

    def within(self, max_tokens: int) -> Self:
        """As much as fits, findings first and in their order, with a count of the rest."""
        if self.tokens <= max_tokens:
            return self
        total = self.left_out + len(self.findings) + len(self.open_questions)
        room = max_tokens * CHARACTERS_PER_TOKEN - len(t("agent.left_out", count=total))
        findings, room = _fitting(self.findings, room)
        questions, _ = _fitting(self.open_questions, room - len(t("agent.open_questions") + "\n"))
        return type(self)(findings, questions, total - len(findings) - len(questions))


def merge(summaries: Sequence[Summary]) -> Summary:
    """One summary, without repeats. Each takes its turn, so a later cut falls on all alike.

    Two findings that disagree are both kept: the disagreement may be the point.
    """
    rounds = zip_longest(*(summary.findings for summary in summaries))
    findings = dict.fromkeys(filter(None, chain.from_iterable(rounds)))
    questions = dict.fromkeys(q for summary in summaries for q in summary.open_questions)
    return Summary(tuple(findings), tuple(questions), sum(s.left_out for s in summaries))


def status_of(repo: Repo, finding: Finding) -> Status:
    """Whether the cited lines bear out the claim's name, and the value that it gives."""
    return check(repo, finding.citation, finding.claim).status


def confirmed(repo: Repo, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The findings that the code bears out."""
    return tuple(finding for finding in findings if status_of(repo, finding) is Status.OK)


def stamped(repo: Repo, finding: Finding) -> Finding:
    """The finding with a fingerprint of its lines, so that a later edit can be noticed."""
    cited = in_full(repo, finding.citation)
    mark = fingerprint(repo.lines(cited.path)[cited.start - 1 : cited.end])
    return replace(finding, citation=replace(cited, fingerprint=mark))


def in_full(repo: Repo, citation: Citation) -> Citation:
    """`rates.py:4` as `src/shop/rates.py:4`, if that is the only file that fits."""
    return replace(citation, path=check(repo, citation).citation.path)


def _fitting(items: Iterable[Item], room: float) -> tuple[tuple[Item, ...], float]:
    """The items that fit whole in `room` characters, one a line, and the room that is left."""
    kept = []
    for item in items:
        if (size := len(f"- {item}\n")) <= room:
            kept.append(item)
            room -= size
    return tuple(kept), room


@lru_cache(maxsize=20_000)  # a notes file is read again before every question
def findings_in(line: str) -> tuple[Finding, ...]:
    """One finding a citation, each with its own part of the line as its claim."""
    return tuple(Finding(claim, citation) for claim, citation in claims_in(line))
