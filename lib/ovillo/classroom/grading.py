"""Grade a download of hand-ins by running each answer again."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mode

from ovillo.classroom.collecting import Collected, collect
from ovillo.classroom.downloads import is_zip
from ovillo.classroom.gradebook import Gradebook, Remark, Student, remark
from ovillo.classroom.matching import Seat, seat
from ovillo.classroom.program import Code
from ovillo.classroom.roster import Person
from ovillo.classroom.running import OnProgress, Submission, run_all
from ovillo.errors import OvilloError
from ovillo.exercises import releases
from ovillo.exercises.exercise import Exercise
from ovillo.exercises.registry import all_exercises, as_a_release
from ovillo.exercises.releases import Column
from ovillo.exercises.result import CheckResult
from ovillo.syllabus import LESSONS
from ovillo.translation import language, speaking, t

#: Learners are checked with seed 0, so these cases are ones that they have not seen.
SEED = 1


@dataclass(frozen=True)
class _Paper:
    """A student, the exercises that they had, and each one's answer in every notebook."""

    student: Student
    had: tuple[Column, ...] | None = None
    answers: dict[str, list[Submission | CheckResult]] = field(default_factory=dict)


def grade(
    folder: Path,
    roster: Sequence[Person] = (),
    exercises: Sequence[Exercise] | None = None,
    seed: int = SEED,
    workers: int | None = None,
    progress: OnProgress = lambda done, total: None,
    besides: Collection[Path] = (),
    core_only: bool = False,
) -> Gradebook:
    """One row for each student. No answer can stop the others from being graded."""
    by_id = {exercise.id: exercise for exercise in exercises or all_exercises()}
    today = as_a_release("", list(by_id.values())).exercises
    hand_ins, ignored, notes = _collected(folder, besides, roster)
    known = [*releases.earlier(), as_a_release()]
    papers = [_paper(each, by_id, known, core_only) for each in seat(hand_ins, roster)]
    answers = (answer for paper in papers for each in paper.answers.values() for answer in each)
    submissions = list(dict.fromkeys(each for each in answers if isinstance(each, Submission)))
    verdicts = run_all(submissions, seed, workers, progress)
    # Whoever sent nothing that can be read is marked out of what most of the class had.
    had = [paper.had for paper in papers if paper.had is not None]
    usual = mode(had) if had else tuple(each for each in today if each.core or not core_only)
    in_use = {each.id: each for some in [*had, usual] for each in some}
    columns = tuple(in_use[name] for name in by_id if name in in_use)
    return Gradebook(
        seed=seed,
        exercises=columns,
        students=tuple(_marked(paper, verdicts, columns, usual) for paper in papers),
        ignored=tuple(ignored),
        notes=tuple(notes),
    )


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
    if chosen := [each for each in all_exercises() if each.lesson in numbers]:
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


def _paper(
    seat: Seat, exercises: dict[str, Exercise], known: Sequence[releases.Release], core_only: bool
) -> _Paper:
    name, email = seat.person.name, seat.person.email
    if not seat.hand_ins:
        return _Paper(Student(name=name, email=email, status="missing", remarks=(*seat.remarks,)))
    hand_in, remarks = seat.choose()
    today = as_a_release("", list(exercises.values())).exercises
    then = releases.exercises_had(hand_in.notebooks, hand_in.kit, known)
    then += [each for each in today if each.id not in known[-1].ids]
    lessons = {each.lesson for each in today}
    then = [each for each in then if each.lesson in lessons and (each.core or not core_only)]
    had = tuple(each for each in then if each.id in exercises)
    if retired := [f"`{each.id}`" for each in then if each.id not in known[-1].ids | {*exercises}]:
        remarks.append(remark("retired", names=", ".join(retired)))
    if hand_in.notebooks and list(had) != [each for each in today if each.core or not core_only]:
        remarks.append(remark("earlier_release", count=len(had)))
    usual = hand_in.language or language()
    answers: dict[str, list[Submission | CheckResult]] = {}
    for notebook in hand_in.notebooks:
        # An exercise about words has cases in each language, and an answer meets its edition's.
        edition = notebook.language or usual
        with speaking(edition):
            code = Code(notebook.cells)
            for exercise in (exercises[each.id] for each in had):
                found = code.answer(exercise.id)
                answer = Submission(exercise, found, edition) if isinstance(found, tuple) else found
                if answer:
                    answers.setdefault(exercise.id, []).append(answer)
    run = [answer for each in answers.values() for answer in each if isinstance(answer, Submission)]
    student = Student(
        name=name,
        email=email,
        status="graded" if hand_in.notebooks else "unreadable",
        language=mode([each.language for each in run] or [usual]),
        files=tuple(hand_in.files),
        quiz=tuple(hand_in.quiz),
        remarks=tuple(remarks),
    )
    return _Paper(student, had if hand_in.notebooks else None, answers)


def _marked(
    paper: _Paper,
    verdicts: dict[Submission, CheckResult],
    columns: tuple[Column, ...],
    usual: tuple[Column, ...],
) -> Student:
    best = {
        name: max((verdicts[a] if isinstance(a, Submission) else a for a in answers), key=_merit)
        for name, answers in paper.answers.items()
    }
    had = usual if paper.had is None else paper.had
    return paper.student.model_copy(
        update={"verdicts": best, "exercises": None if had == columns else had}
    )


def _merit(verdict: CheckResult) -> tuple[bool, bool, int]:
    return verdict.passed, verdict.status == "failed", verdict.cases
