"""What the command and the teacher's notebook both do: grade a class and write the results."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ovillo.classroom import gradebook, grading, sheet
from ovillo.classroom.gradebook import Gradebook, feedback_beside, record_beside
from ovillo.classroom.roster import read_roster
from ovillo.classroom.running import OnProgress
from ovillo.classroom.views.feedback import write_feedback
from ovillo.errors import OvilloError
from ovillo.storage import require_replaceable, writing
from ovillo.translation import t


@dataclass(frozen=True)
class Marking:
    """The options of `ovillo grade`. `force` is None where there is no such option to offer."""

    folder: Path
    out: Path
    roster: Path | None = None
    lessons: str | None = None
    core_only: bool = False
    seed: int = grading.SEED
    workers: int | None = None
    delimiter: str | None = None
    force: bool | None = None

    def run(self, progress: OnProgress, tell: Callable[[str], None]) -> Gradebook:
        """`tell` is given whatever the teacher should know of how the input was read."""
        self._require_room()
        lessons, notes = grading.choose_lessons(self.lessons)
        exercises = grading.choose_exercises(self.lessons)
        people = read_roster(self.roster) if self.roster else None
        if people:
            tell(people.describe())
        ours = [self.out, *filter(None, [self.roster])]
        book = grading.grade(
            *(self.folder, people or (), exercises, self.seed, self.workers, progress),
            besides=ours,
            core_only=self.core_only,
        )
        book = book.model_copy(update={"lessons": tuple(lessons), "notes": (*notes, *book.notes)})
        self._require_room()  # grading takes minutes, and the sheet may have been opened since
        gradebook.save(book, record_beside(self.out))
        sheet.write_sheet(book, self.out, self.delimiter)
        write_feedback(book, feedback_beside(self.out))
        for note in book.notes:
            tell(str(note))
        for file in book.ignored:
            tell(t("grading.ignored", file=file))
        return book

    def _require_room(self) -> None:
        """Find out now, rather than after minutes of grading or at the cost of another file."""
        out, record = self.out, record_beside(self.out)
        not_csv = (".xlsx", ".xls", ".ods", ".zip", ".ipynb")
        if out.is_dir() or out.suffix.lower() in not_csv or out == record:
            raise OvilloError(t("grading.not_a_csv", path=out))
        if self.roster and self.roster.resolve() == out.resolve():
            raise OvilloError(t("grading.out_is_roster", path=out))
        require_replaceable(record, lambda path: bool(gradebook.load(path)), self.force)
        require_replaceable(out, sheet.is_as_written, self.force)
        with writing(out):
            if out.is_file():
                out.open("ab").close()  # Excel locks a file that it has open


def totals(book: Gradebook) -> str:
    counts = Counter(student.status for student in book.students)
    return t(
        "grading.totals", **{each: counts[each] for each in ("graded", "unreadable", "missing")}
    )
