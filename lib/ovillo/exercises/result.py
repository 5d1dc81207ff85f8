"""What a check found, in words that a notebook and a feedback file can both show."""

from dataclasses import dataclass
from typing import Literal

from ovillo.translation import t

CheckStatus = Literal["passed", "failed", "unsolved"]


@dataclass(frozen=True)
class Line:
    """A line of the learner's own code. `function` is a qualified name."""

    number: int
    function: str
    text: str


@dataclass(frozen=True)
class CheckResult:
    """`cases` counts those that passed. The other fields describe the first that did not."""

    status: CheckStatus
    cases: int = 0
    problem: str = ""
    case: str = ""
    call: str = ""
    got: str = ""
    expected: str = ""
    printed: str = ""
    line: Line | None = None
    remarks: tuple[str, ...] = ()  # on a text: how it was read, and what it wasted

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def headline(self, name: str) -> str:
        kind: str = "failed_case" if self.case else self.status
        kind = "passed_text" if self.passed and self.remarks else kind
        return t(f"exercises.{kind}", name=name, cases=self.cases, case=self.case)

    def evidence(self) -> list[tuple[str, str]]:
        """Labelled pieces of code: the call, what came back, what should have."""
        rows = [
            (t("exercises.call"), self.call),
            (t("exercises.got"), self.got),
            (t("exercises.expected"), self.expected),
        ]
        if line := self.line:
            name = line.function.partition(".<")[0]
            rows.append((t("exercises.line", number=line.number, name=name), line.text))
        rows.append((t("exercises.printed"), self.printed))
        return [(label, code) for label, code in rows if code]
