"""What the command and the teacher's notebook both do: grade a class and write the results."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ovillo.classroom import gradebook, grading, sheet
from ovillo.classroom.gradebook import Gradebook, Student, feedback_beside, record_beside, remark
from ovillo.classroom.roster import Tell, read_roster
from ovillo.classroom.running import OnProgress
from ovillo.classroom.seating import seats_in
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

    def run(self, progress: OnProgress, tell: Tell) -> Gradebook:
        """`tell` is given whatever the teacher should know of how the input was read."""
        self._require_room()
        lessons = grading.choose_lessons(self.lessons, tell)
        exercises = grading.choose_exercises(self.lessons)
        roster = read_roster(self.roster, tell) if self.roster else ()
        seats = seats_in(self.folder, roster, [self.out, self.roster or self.out], tell)
        papers = grading.Papers(seats, exercises, lessons, self.core_only)
        papers.book.source = str(self.folder.resolve())
        self._carry_edits(papers.book.model_copy(deep=True))  # refuse now, if at all
        book = papers.mark(self.seed, self.workers, progress)
        self._require_room()  # the sheet may have been opened, or edited, since
        self._carry_edits(book)
        gradebook.save(book, record_beside(self.out))
        sheet.write_sheet(book, self.out, self.delimiter)
        write_feedback(book, feedback_beside(self.out))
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

    def _carry_edits(self, book: Gradebook) -> None:
        """Nothing of the teacher's goes without their say: it is carried over, or this refuses."""
        try:
            if _has_content(record_beside(self.out)):
                _carry(as_edited(self.out), book, self.out)
        except OvilloError as error:
            if not self.force or isinstance(error, NewerFormat):
                advice = t("grading.choose_another" if self.force is None else "grading.or_force")
                raise OvilloError(f"{error} {advice}") from error


def as_edited(out: Path) -> Gradebook:
    """An earlier grading, with what the teacher has since written in its sheet."""
    book = gradebook.load(record_beside(out))
    if out != record_beside(out) and _has_content(out):
        sheet.take_edits(book, out)
    return book


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _carry(old: Gradebook, new: Gradebook, out: Path) -> None:
    if not _is_the_same_homework(old, new):
        raise OvilloError(t("grading.other_homework", path=out))
    columns, stale, pairs = {each.id for each in new.exercises}, remark("marked_before"), []
    for was in (each for each in old.students if each.edits.is_any):
        theirs = [now for now in new.students if _is_one_person(was, now, old, new)]
        if len(theirs) != 1 or not was.edits.marks.keys() <= columns:
            raise OvilloError(t("grading.edits_not_carried", path=out, name=was.name))
        pairs.append((was, theirs[0]))
    for was, now in pairs:
        now.edits = was.edits
        if was.edits.marks and (was.work not in ("", now.work) or stale in was.remarks):
            now.remarks += (stale,)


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
    sent = {mark for each in new.graded for mark in (each.work, *each.files)}
    changed = sum(sent.isdisjoint([each.work] if each.work else each.files) for each in old.graded)
    few = max(1, len(old.graded) // 2) if old.source == new.source else 0
    return old.assigned <= new.assigned and changed <= few


def totals(book: Gradebook) -> str:
    counts = Counter(student.status for student in book.students)
    told = t("grading.totals", **{n: counts[n] for n in ("graded", "unreadable", "missing")})
    pending = sum(len(student.pending) for student in book.students)
    return f"{told}\n{t('grading.to_read', count=pending)}" if pending else told
