"""The results of grading a class, and the file that keeps them for the teacher's notebook."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from ovillo.exercises.releases import Column
from ovillo.exercises.result import CheckResult
from ovillo.storage import Damaged, load_json, save_json
from ovillo.study.teacher_questions.revisions import as_first_saved
from ovillo.translation import Language, t

FORMAT = 1
FEEDBACK_SUFFIX = "-feedback"

_JOINERS = "\u200c\u200d"  # invisible, but part of how some names are spelt


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Remark(Record):
    """Kept unworded, since the teacher and the student may read it in different languages."""

    kind: str
    values: dict[str, str] = {}

    def __str__(self) -> str:
        return t(f"grading.{self.kind}", **self.values)


def remark(kind: str, /, **values: object) -> Remark:
    return Remark(kind=kind, values={name: printable(str(v)) for name, v in values.items()})


def printable(text: str) -> str:
    """One line that any file or terminal can hold, whatever a student's file was called."""
    kept = (c for c in text if c.isprintable() or c.isspace() or c in _JOINERS)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


Printable = Annotated[str, AfterValidator(printable)]


class QuizAnswer(Record):
    question: Printable
    topic: Printable = ""
    correct: bool
    misconceptions: tuple[Printable, ...] = ()
    source: Printable = ""
    stem: Printable = ""  # of a teacher's own question, which the kit cannot look up

    @property
    def is_own(self) -> bool:
        """A teacher's ids begin with the name of their file and a slash."""
        return "/" in self.question

    @property
    def about(self) -> str:
        """Its question's id, whichever download of the teacher's file it was asked from."""
        file, slash, name = self.question.partition("/")
        return as_first_saved(file) + slash + name


class Edits(Record):
    """What the teacher wrote in a student's row of the sheet. A mark overrules the verdict."""

    marks: dict[str, bool] = {}
    note: str = ""
    columns: dict[str, str] = {}

    @property
    def is_any(self) -> bool:
        return bool(self.marks or self.note or any(self.columns.values()))


class Student(BaseModel):
    """`verdicts` lacks the exercises that were not in the hand-in. `quiz` is self-reported.

    `exercises` is there only if theirs were not the gradebook's, as after another release. `work`
    is a digest of their notebooks.
    """

    name: str
    email: str = ""
    status: Literal["graded", "unreadable", "missing"]
    language: Language | None = None
    files: tuple[str, ...] = ()
    work: str = ""
    exercises: tuple[Column, ...] | None = None
    verdicts: dict[str, CheckResult] = {}
    quiz: tuple[QuizAnswer, ...] = ()
    remarks: tuple[Remark, ...] = ()
    edits: Edits = Edits()

    @property
    def outcomes(self) -> dict[str, CheckResult]:
        """The verdicts, with the teacher's own marks in their places."""
        marks = self.edits.marks.items()
        return self.verdicts | {n: CheckResult("passed" if m else "failed") for n, m in marks}

    @property
    def passed(self) -> list[str]:
        return [name for name, outcome in self.outcomes.items() if outcome.passed]

    @property
    def pending(self) -> list[str]:
        return [name for name, outcome in self.outcomes.items() if outcome.is_pending]

    @property
    def to_read(self) -> list[str]:
        return [name for name, outcome in self.outcomes.items() if outcome.status == "unread"]

    @property
    def score(self) -> int:
        return len(self.passed)

    @property
    def first_answers(self) -> list[QuizAnswer]:
        """A second try comes after the explanation, so only the first says what was believed."""
        return list({answer.about: answer for answer in reversed(self.quiz)}.values())

    def passes(self, exercises: Iterable[Column]) -> int:
        return len({each.id for each in exercises}.intersection(self.passed))


class Gradebook(BaseModel):
    seed: int
    exercises: tuple[Column, ...]
    students: tuple[Student, ...]
    lessons: tuple[str, ...] = ()
    source: str = ""  # where the hand-ins were

    @property
    def assigned(self) -> set[str]:
        """An earlier release did not keep the lessons, only their exercises."""
        return {*self.lessons, *(exercise.lesson for exercise in self.exercises)}

    def exercises_of(self, student: Student) -> tuple[Column, ...]:
        return self.exercises if student.exercises is None else student.exercises

    @property
    def graded(self) -> list[Student]:
        return [student for student in self.students if student.status == "graded"]


def record_beside(sheet: Path) -> Path:
    """Where the results behind `grades.csv` are kept: `grades.ovillo.json`."""
    return sheet if sheet.name.endswith(".ovillo.json") else sheet.with_suffix(".ovillo.json")


def feedback_beside(sheet: Path) -> Path:
    return sheet.with_name(sheet.stem + FEEDBACK_SUFFIX)


def save(book: Gradebook, path: Path) -> None:
    save_json(path, book.model_dump(mode="json", exclude_defaults=True), FORMAT)


def load(path: Path) -> Gradebook:
    try:
        return Gradebook.model_validate(load_json(path, FORMAT))
    except ValidationError as error:
        raise Damaged(t("storage.damaged", path=path)) from error
