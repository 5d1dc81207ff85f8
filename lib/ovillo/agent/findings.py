"""The technique's findings as the course uses them: in any wording, on a repo, in two languages."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import check
from ovillo.errors import OvilloError
from ovillo.masking import masked
from ovillo.prose.forms import read_findings
from ovillo.techniques import citations, findings
from ovillo.techniques.citations import Lines, Status
from ovillo.techniques.findings import Finding, Reader
from ovillo.translation import template


class Summary(findings.Summary):
    """What is worth keeping of some work: a report, a phase summary or notes.

    The logic: `lab.techniques.findings??`
    """

    @classmethod
    def parse(cls, text: str, read: Reader = read_findings) -> Self:
        return super().parse(text, read)

    def wording(self) -> tuple[str, str]:
        return template("agent.left_out"), template("agent.open_questions")

    def without_secrets(self) -> Self:
        found = tuple(replace(each, claim=masked(each.claim)) for each in self.findings)
        return replace(self, findings=found, open_questions=tuple(map(masked, self.open_questions)))


def lines_in(repo: Repo) -> Lines:
    """A repo, as the techniques take one."""

    def lines_of(path: str) -> list[str] | None:
        try:
            return repo.lines(path)
        except OvilloError:
            return None

    return lines_of


def status_of(repo: Repo, finding: Finding) -> Status:
    """Whether the cited lines bear out the claim's name, and the value that it gives."""
    return check(repo, finding.citation, finding.claim).status


def confirmed(repo: Repo, found: Iterable[Finding]) -> tuple[Finding, ...]:
    """The findings that the code bears out."""
    return tuple(finding for finding in found if status_of(repo, finding) is Status.OK)


def stamped(repo: Repo, finding: Finding) -> Finding:
    """With a fingerprint, unless its lines hold a secret, which guesses could be tried against."""
    finding, lines_of = in_full(repo, finding), lines_in(repo)
    code = "\n".join(map(str, citations.lines_at(finding.citation, lines_of)))
    return citations.stamped(finding, lines_of) if masked(code) == code else finding


def in_full(repo: Repo, finding: Finding) -> Finding:
    """With `rates.py:4` as `src/shop/rates.py:4`, if that is the only file that fits."""
    path = check(repo, replace(finding.citation, symbol=None)).citation.path
    return replace(finding, citation=replace(finding.citation, path=path))
