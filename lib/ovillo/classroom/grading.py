"""Grade a download of hand-ins by running each answer again."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from ovillo.classroom import projects
from ovillo.classroom.gradebook import Gradebook, Student, remark
from ovillo.classroom.roster import Roster, Tell
from ovillo.classroom.running import OnProgress, run_all
from ovillo.classroom.seating import Seat, seats_in
from ovillo.classroom.work import Cover, HandIn
from ovillo.errors import OvilloError
from ovillo.exercises import releases
from ovillo.exercises.exercise import Exercise
from ovillo.exercises.notebook import Notebook, digest
from ovillo.exercises.registry import all_exercises, column_of
from ovillo.exercises.releases import Column
from ovillo.exercises.result import CheckResult
from ovillo.exercises.submission import Submission, submission_in
from ovillo.syllabus import LESSONS
from ovillo.translation import Language, language, t

#: Learners are checked with seed 0, so these cases are ones that they have not seen.
SEED = 1


class _Paper(NamedTuple):
    """What has to be run for one student, and what their receipt claimed."""

    student: Student
    answers: Sequence[Submission]
    programs: Sequence[Notebook]  # the notebooks of projects, each with its program
    receipt: frozenset[str]


class Papers:
    """A class's hand-ins. `book` has each student's row at once, and the verdicts after `mark`."""

    def __init__(
        self,
        seats: Sequence[Seat],
        exercises: Sequence[Exercise],
        lessons: Collection[str],
        core_only: bool,
    ) -> None:
        self._exercises, self._core_only = exercises, core_only
        self._columns = [*map(column_of, exercises), *projects.columns(lessons)]
        self._papers: list[_Paper] = []
        students = tuple(map(self._student, seats))
        # Whoever sent nothing that can be read is marked out of what most of the class had.
        had = [each.exercises for each in students if each.exercises is not None]
        usual = mode(had or [self._assigned(self._columns)])
        in_use = {each.id: each for some in [*had, usual] for each in some}
        columns = tuple(in_use[each.id] for each in self._columns if each.id in in_use)
        for student in students:
            theirs = usual if student.exercises is None else student.exercises
            student.exercises = None if theirs == columns else theirs
        self.book = Gradebook(seed=SEED, exercises=columns, students=students, lessons=(*lessons,))

    def mark(self, seed: int, workers: int | None, progress: OnProgress) -> Gradebook:
        """Of several answers to one exercise, the best counts. A receipt earns only a remark."""
        programs = list(dict.fromkeys(each for paper in self._papers for each in paper.programs))
        answers = [paper.answers for paper in self._papers]
        verdicts = run_all(answers, seed, workers, lambda n, of: progress(n, of + len(programs)))
        audits = {}
        for each in programs:  # one at a time, since an audit times its runs and kills one
            audits[each] = projects.verdicts(each)
            progress(len(verdicts) + len(audits), len(verdicts) + len(programs))
        for student, answered, audited, receipt in self._papers:
            points = [(answer.exercise.id, verdicts[answer]) for answer in answered]
            points += (point for program in audited for point in audits[program].items())
            student.verdicts |= dict(sorted(points, key=lambda point: point[1].merit))
            if differing := sorted(receipt.difference(student.passed, student.pending)):
                student.remarks += (remark("receipt_differs", names=as_code(differing)),)
        self.book.seed = seed
        return self.book

    def _student(self, seat: Seat) -> Student:
        read = [each for each in seat.hand_ins if each.notebooks]
        student = Student(
            name=seat.person.name,
            email=seat.person.email,
            status="graded" if read else "unreadable" if seat.hand_ins else "missing",
            files=tuple(each.file for each in read or seat.hand_ins),
            remarks=tuple(seat.remarks),
        )
        if read:
            self._papers.append(self._paper(student, read))
        return student

    def _paper(self, student: Student, hand_ins: Sequence[HandIn]) -> _Paper:
        """Fill in the student's row. The hand-ins come newest first."""
        notebooks = [notebook for each in hand_ins for notebook in each.notebooks]
        covers = [each.cover for each in hand_ins if each.cover]
        cover = covers[0] if covers else Cover()
        self._note_their_release(student, notebooks, cover.exercises if covers else None)
        had, usual = {each.id for each in student.exercises or ()}, cover.language or language()
        found = [s for e in self._exercises if e.id in had for s in _newest(e, hand_ins, usual)]
        answers = [each for each in found if each.is_attempted]
        student.language = mode([each.language for each in answers] or [usual])
        work = [hand_ins[0].owner.text, *((each.cells, each.files) for each in notebooks)]
        student.work = digest(repr(work))
        student.verdicts = {s.exercise.id: CheckResult("unsolved") for s in found if s.is_posed}
        student.quiz = tuple(answer for each in reversed(covers) for answer in each.answers())
        projected = {each.lesson for each in projects.columns() if each.id in had}
        programs = {
            (each.lesson, each.language): each
            for each in reversed(notebooks)
            if each.lesson in projected and each.files
        }
        return _Paper(student, answers, list(programs.values()), cover.receipt & had)

    def _note_their_release(
        self, student: Student, notebooks: Sequence[Notebook], kit: frozenset[str] | None
    ) -> None:
        """They are marked out of the exercises that they had, less any that have been dropped."""
        today = releases.Release("", self._columns, releases.shipped_editions())
        then = self._assigned(releases.exercises_had(notebooks, kit, [*releases.earlier(), today]))
        student.exercises = tuple(each for each in then if each.id in today.ids)
        if student.exercises != self._assigned(self._columns):
            student.remarks += (remark("earlier_release", count=len(student.exercises)),)
        taught = today.ids | {each.id for each in all_exercises()}
        if retired := [each.id for each in then if each.id not in taught]:
            student.remarks += (remark("retired", names=as_code(retired)),)

    def _assigned(self, columns: Sequence[Column]) -> tuple[Column, ...]:
        lessons = {each.lesson for each in self._columns}
        return tuple(c for c in columns if c.lesson in lessons and (c.core or not self._core_only))


def _newest(exercise: Exercise, hand_ins: Sequence[HandIn], usual: Language) -> list[Submission]:
    """The exercise as it is in each notebook of the newest hand-in that answers it."""
    found = [[submission_in(n, exercise, usual) for n in each.notebooks] for each in hand_ins]
    answered = (some for some in found if any(each.is_answered for each in some))
    return next(answered, None) or [each for some in found for each in some]


def grade(
    folder: Path,
    roster: Roster = (),
    exercises: Sequence[Exercise] | None = None,
    seed: int = SEED,
    progress: OnProgress = lambda done, total: None,
    core_only: bool = False,
) -> Gradebook:
    """One row for each student. With no `exercises`, it is the whole course and its projects."""
    lessons = () if exercises else LESSONS
    papers = Papers(seats_in(folder, roster), exercises or all_exercises(), lessons, core_only)
    return papers.mark(seed, None, progress)


def as_code(names: Collection[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def choose_lessons(lessons: str | None, tell: Tell = lambda _: None) -> list[str]:
    """Those that `0-3,8` names, or else them all."""
    chosen: set[str] = set()
    ends = {"first": int(min(LESSONS)), "last": int(max(LESSONS))}
    for part in LESSONS if lessons is None else map(str.strip, lessons.split(",")):
        if not (span := re.fullmatch(r"(\d+)(?:\s*[-–]\s*(\d+))?", part)):
            raise OvilloError(t("grading.no_such_lessons", lessons=lessons))
        first, last = int(span[1]), int(span[2] or span[1])
        if not (named := {lesson for lesson in LESSONS if first <= int(lesson) <= last}):
            raise OvilloError(t("grading.no_such_lesson", lesson=part, **ends))
        if last > ends["last"]:
            tell(t("grading.past_the_end", lessons=part, last=ends["last"]))
        chosen |= named
    return sorted(chosen)


def choose_exercises(lessons: str | None = None) -> list[Exercise]:
    numbers = choose_lessons(lessons)
    chosen = [each for each in all_exercises() if each.lesson in numbers]
    if chosen or projects.columns(numbers):
        return chosen
    raise OvilloError(t("grading.no_such_lessons", lessons=lessons))
