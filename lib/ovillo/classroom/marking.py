"""What the command and the teacher's notebook both do: grade a class and write the results."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ovillo.classroom import gradebook, grading, sheet
from ovillo.classroom.gradebook import Gradebook, Student, feedback_beside, record_beside, remark
from ovillo.classroom.roster import read_roster
from ovillo.classroom.running import OnProgress
from ovillo.classroom.sheet import NotCarried
from ovillo.classroom.views.feedback import write_feedback
from ovillo.errors import OvilloError
from ovillo.storage import NewerFormat, require_replaceable, writing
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
        papers = grading.Papers(self.folder, people or (), exercises, lessons, ours, self.core_only)
        about = {"lessons": tuple(lessons), "source": str(self.folder.resolve())}
        self._with_earlier_edits(papers.unmarked.model_copy(update=about))  # refuse now, if at all
        book = papers.marked(self.seed, self.workers, progress)
        self._require_room()  # the sheet may have been opened, or edited, since
        book = book.model_copy(update={**about, "notes": (*notes, *book.notes)})
        book = self._with_earlier_edits(book)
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
        require_replaceable(out, lambda _: _has_content(record), self.force)
        with writing(out):
            if out.is_file():
                out.open("ab").close()  # Excel locks a file that it has open

    def _with_earlier_edits(self, book: Gradebook) -> Gradebook:
        """Nothing of the teacher's goes without their say: it is carried over, or this refuses."""
        if not _has_content(record_beside(self.out)):
            return book
        try:
            return _carried(as_edited(self.out), book, self.out)
        except OvilloError as error:
            if self.force and not isinstance(error, NewerFormat):
                return book
            advice = t("grading.choose_another" if self.force is None else "grading.or_force")
            raise OvilloError(f"{error} {advice}") from error


def as_edited(out: Path) -> Gradebook:
    """An earlier grading, with what the teacher has since written in its sheet."""
    book = gradebook.load(record_beside(out))
    return sheet.with_edits(book, out) if out != record_beside(out) and _has_content(out) else book


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _carried(old: Gradebook, new: Gradebook, out: Path) -> Gradebook:
    if not _is_the_same_homework(old, new):
        raise NotCarried(t("grading.other_homework", path=out))
    students, columns = list(new.students), {each.id for each in new.exercises}
    for was in (each for each in old.students if each.edits.is_any):
        theirs = [at for at, now in enumerate(students) if _is_one_person(was, now, old, new)]
        if len(theirs) != 1 or not was.edits.marks.keys() <= columns:
            raise NotCarried(t("grading.edits_not_carried", path=out, name=was.name))
        now = students[theirs[0]]
        stale = remark("marked_before")
        is_stale = was.edits.marks and (was.work not in ("", now.work) or stale in was.remarks)
        remarks = (*now.remarks, stale) if is_stale else now.remarks
        students[theirs[0]] = now.model_copy(update={"edits": was.edits, "remarks": remarks})
    return new.model_copy(update={"students": tuple(students)})


def _is_one_person(was: Student, now: Student, *books: Gradebook) -> bool:
    """Namesakes are told apart by their addresses or their files."""
    is_unique = all(sum(each.name == was.name for each in book.students) == 1 for book in books)
    if was.email and now.email:
        return was.email == now.email
    return was.name == now.name and (is_unique or was.files == now.files)


def _is_the_same_homework(old: Gradebook, new: Gradebook) -> bool:
    """It has the same lessons and the same work, but for a few who sent theirs again.

    Earlier releases kept no digest of the work, only the names of its files.
    """
    sent = {mark for each in new.graded for mark in (each.work, each.files)}
    changed = sum((each.work or each.files) not in sent for each in old.graded)
    few = max(1, len(old.graded) // 2) if old.source == new.source else 0
    return old.assigned <= new.assigned and changed <= few


def totals(book: Gradebook) -> str:
    counts = Counter(student.status for student in book.students)
    told = t("grading.totals", **{n: counts[n] for n in ("graded", "unreadable", "missing")})
    pending = sum(len(student.pending) for student in book.students)
    return f"{told}\n{t('grading.to_read', count=pending)}" if pending else told
