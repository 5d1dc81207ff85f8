"""Grade a download of hand-ins by running each answer again."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from ovillo.classroom import projects
from ovillo.classroom.collecting import Collected, collect
from ovillo.classroom.downloads import is_zip
from ovillo.classroom.gradebook import Gradebook, Remark, Student, remark
from ovillo.classroom.matching import Seat, seat
from ovillo.classroom.roster import Person
from ovillo.classroom.running import OnProgress, Verdicts, run_all
from ovillo.errors import OvilloError
from ovillo.exercises import releases
from ovillo.exercises.exercise import Exercise
from ovillo.exercises.notebook import Notebook, digest
from ovillo.exercises.registry import all_exercises, column_of
from ovillo.exercises.releases import Column
from ovillo.exercises.result import CheckResult
from ovillo.exercises.submission import Submission, defines, submission_in
from ovillo.syllabus import LESSONS
from ovillo.translation import language, t

#: Learners are checked with seed 0, so these cases are ones that they have not seen.
SEED = 1


class _Paper(NamedTuple):
    """A student, the answers of theirs that have to be run, and what their receipt claimed."""

    student: Student
    answers: Sequence[Submission] = ()
    receipt: frozenset[str] = frozenset()
    programs: Sequence[Notebook] = ()  # the notebooks of projects, each with its program


class Papers:
    """A class's hand-ins, read and not yet run."""

    def __init__(
        self,
        folder: Path,
        roster: Sequence[Person],
        exercises: Sequence[Exercise],
        lessons: Collection[str],
        besides: Collection[Path] = (),
        core_only: bool = False,
    ) -> None:
        self._exercises = {exercise.id: exercise for exercise in exercises}
        everything = [*map(column_of, exercises), *projects.columns(lessons)]
        self._columns = {each.id: each for each in everything}
        today = releases.Release("", everything, releases.shipped_editions())
        self._releases = [*releases.earlier(), today]
        self._core_only = core_only
        self._today = self._assigned(everything)
        hand_ins, ignored, notes = _collected(folder, besides, roster)
        self._papers = list(map(self._paper, seat(hand_ins, roster)))
        # Whoever sent nothing that can be read is marked out of what most of the class had.
        had = [each.student.exercises for each in self._papers]
        usual = mode([some for some in had if some is not None] or [self._today])
        had = [usual if some is None else some for some in had]
        in_use = {each.id: each for some in [*had, usual] for each in some or ()}
        columns = tuple(in_use[name] for name in self._columns if name in in_use)
        students = (
            paper.student.model_copy(update={"exercises": None if some == columns else some})
            for paper, some in zip(self._papers, had, strict=True)
        )
        self.unmarked = Gradebook(
            seed=SEED,
            exercises=columns,
            students=(*students,),
            ignored=(*ignored,),
            notes=(*notes,),
        )

    def marked(self, seed: int, workers: int | None, progress: OnProgress) -> Gradebook:
        """No answer can stop the others from being graded."""
        programs = list(dict.fromkeys(each for paper in self._papers for each in paper.programs))
        answers = [paper.answers for paper in self._papers]
        verdicts = run_all(answers, seed, workers, lambda n, of: progress(n, of + len(programs)))
        audits = {}
        for each in programs:  # one at a time, since an audit times its runs and kills one
            audits[each] = projects.verdicts(each)
            progress(len(verdicts) + len(audits), len(verdicts) + len(programs))
        pairs = zip(self.unmarked.students, self._papers, strict=True)
        students = tuple(_marked(student, paper, verdicts, audits) for student, paper in pairs)
        return self.unmarked.model_copy(update={"seed": seed, "students": students})

    def _assigned(self, columns: Sequence[Column]) -> tuple[Column, ...]:
        lessons = {each.lesson for each in self._columns.values()}
        return tuple(c for c in columns if c.lesson in lessons and (c.core or not self._core_only))

    def _paper(self, seat: Seat) -> _Paper:
        name, email = seat.person.name, seat.person.email
        if not seat.hand_ins:
            return _Paper(
                Student(name=name, email=email, status="missing", remarks=(*seat.remarks,))
            )
        hand_in, remarks = seat.choose()
        notebooks, usual = hand_in.notebooks, hand_in.language or language()
        then = self._assigned(releases.exercises_had(notebooks, hand_in.kit, self._releases))
        had = tuple(each for each in then if each.id in self._columns)
        if notebooks and had != self._today:
            remarks.append(remark("earlier_release", count=len(had)))
        taught = {*self._columns, *(each.id for each in all_exercises())}
        if notebooks and (retired := [f"`{each.id}`" for each in then if each.id not in taught]):
            remarks.append(remark("retired", names=", ".join(retired)))
        exercises = [self._exercises[each.id] for each in had if each.id in self._exercises]
        found = [
            submission_in(each, exercise, usual) for exercise in exercises for each in notebooks
        ]
        answers = [each for each in found if each.is_attempted]
        posed = (s.exercise.id for s in found if any(defines(c, s.exercise.id) for c in s.cells))
        student = Student(
            name=name,
            email=email,
            status="graded" if notebooks else "unreadable",
            language=mode([each.language for each in answers] or [usual]),
            files=tuple(hand_in.files),
            work=digest(repr([hand_in.name, *((each.cells, each.files) for each in notebooks)])),
            exercises=had if notebooks else None,
            verdicts=dict.fromkeys(posed, CheckResult("unsolved")),
            quiz=tuple(hand_in.quiz),
            remarks=tuple(remarks),
        )
        projected = {each.lesson for each in had if each.id not in self._exercises}
        programs = [each for each in notebooks if each.lesson in projected and each.files]
        return _Paper(student, answers, hand_in.receipt & {each.id for each in had}, programs)


def grade(
    folder: Path,
    roster: Sequence[Person] = (),
    exercises: Sequence[Exercise] | None = None,
    seed: int = SEED,
    progress: OnProgress = lambda done, total: None,
    core_only: bool = False,
) -> Gradebook:
    """One row for each student. With no `exercises`, it is the whole course and its projects."""
    lessons = () if exercises else LESSONS
    papers = Papers(folder, roster, exercises or all_exercises(), lessons, (), core_only)
    return papers.marked(seed, None, progress)


def _marked(
    student: Student,
    paper: _Paper,
    verdicts: Verdicts,
    audits: dict[Notebook, dict[str, CheckResult]],
) -> Student:
    """Of several answers to one exercise, the best counts. A receipt earns nothing but a remark."""
    found = [(answer.exercise.id, verdicts[answer]) for answer in paper.answers]
    found += (point for program in paper.programs for point in audits[program].items())
    best = student.verdicts | dict(sorted(found, key=lambda point: point[1].merit))
    student = student.model_copy(update={"verdicts": best})
    if differing := sorted(paper.receipt.difference(student.passed, student.pending)):
        said = remark("receipt_differs", names=", ".join(f"`{name}`" for name in differing))
        return student.model_copy(update={"remarks": (*student.remarks, said)})
    return student


def choose_lessons(lessons: str | None) -> tuple[list[str], list[Remark]]:
    """The lessons that `0-3,8` names, and a remark on any range that runs past the course."""
    if lessons is None:
        return list(LESSONS), []
    chosen: set[str] = set()
    notes = []
    ends = {"first": int(min(LESSONS)), "last": int(max(LESSONS))}
    for part in lessons.split(","):
        span = re.fullmatch(r"\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?", part)
        if not span:
            raise OvilloError(t("grading.no_such_lessons", lessons=lessons))
        first, last = int(span[1]), int(span[2] or span[1])
        named = {lesson for lesson in LESSONS if first <= int(lesson) <= last}
        if not named:
            raise OvilloError(t("grading.no_such_lesson", lesson=part.strip(), **ends))
        if last > ends["last"]:
            notes.append(remark("past_the_end", lessons=part.strip(), last=ends["last"]))
        chosen |= named
    return sorted(chosen), notes


def choose_exercises(lessons: str | None = None) -> list[Exercise]:
    """The exercises of lessons such as `0-3,8`, or of them all."""
    numbers, _ = choose_lessons(lessons)
    chosen = [each for each in all_exercises() if each.lesson in numbers]
    if chosen or projects.columns(numbers):
        return chosen
    raise OvilloError(t("grading.no_such_lessons", lessons=lessons))


def _collected(folder: Path, besides: Collection[Path], roster: Sequence[Person]) -> Collected:
    try:
        if not (folder.is_dir() or (folder.is_file() and is_zip(folder.name))):
            raise OvilloError(t("grading.not_a_folder", path=folder))
        collected = collect(folder, besides, roster)
    except OSError as error:
        path = error.filename or folder
        raise OvilloError(t("storage.unreadable", path=path, cause=error.strerror)) from error
    if not collected.hand_ins and not roster:
        raise OvilloError(t("grading.no_hand_ins", path=folder))
    return collected
