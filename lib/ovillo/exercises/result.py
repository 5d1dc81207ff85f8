"""What a check found, in words that a notebook and a feedback file can both show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ovillo.translation import t

#: The last two are no verdict, and never a tick or a failure: the kit could not read a text, or
#: this machine cannot run the answer.
CheckStatus = Literal["passed", "failed", "unsolved", "unread", "pending"]


class NotRead(Exception):
    """Raised by a judge that could not read `part` of a text, and found no fault in the rest."""

    def __init__(self, part: str, remarks: Sequence[str] = ()) -> None:
        super().__init__(part)
        self.part = part
        self.remarks = tuple(remarks)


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
    part: str = ""  # of an unread text: what could not be read
    files: str = ""  # the lines of the repo that the case was given

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def is_pending(self) -> bool:
        """Whether a person has yet to decide. It is neither a point nor a zero."""
        return self.status in ("unread", "pending")

    @property
    def stands(self) -> bool:
        """Whether no fault was found in it."""
        return self.passed or self.is_pending

    @property
    def merit(self) -> tuple[bool, bool, bool, int]:
        """For choosing the better of two answers to one exercise."""
        return self.passed, self.is_pending, self.status == "failed", self.cases

    def headline(self, name: str) -> str:
        kind: str = "failed_case" if self.case and self.status == "failed" else self.status
        kind = "passed_text" if self.passed and (self.remarks or not self.cases) else kind
        return t(f"exercises.{kind}", name=name, cases=self.cases, case=self.case)

    def evidence(self) -> list[tuple[str, str]]:
        """Labelled pieces of code: the call, what came back, what should have."""
        rows = [
            (t("exercises.part"), self.part),
            (t("exercises.call"), self.call),
            (t("exercises.files"), self.files),
            (t("exercises.got"), self.got),
            (t("exercises.expected"), self.expected),
        ]
        if line := self.line:
            name = line.function.partition(".<")[0]
            rows.append((t("exercises.line", number=line.number, name=name), line.text))
        rows.append((t("exercises.printed"), self.printed))
        return [(label, code) for label, code in rows if code]
