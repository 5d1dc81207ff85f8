"""Grade a folder of hand-ins by running each answer again, in a process of its own."""

import os
import re
import tempfile
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mode
from threading import Event

from ovillo.base import runner
from ovillo.base.errors import OvilloError
from ovillo.base.translation import Language, language, speaking, t
from ovillo.classroom.collecting import collect
from ovillo.classroom.examining import examine
from ovillo.classroom.gradebook import Column, Gradebook, Student
from ovillo.classroom.matching import Seat, seat
from ovillo.classroom.program import Code, Program
from ovillo.classroom.roster import read_roster
from ovillo.exercises.checking import MEGABYTES, deadline
from ovillo.exercises.exercise import Exercise
from ovillo.exercises.registry import all_exercises
from ovillo.exercises.result import CheckResult

#: Learners are checked with seed 0, so these cases are ones that they have not seen.
SEED = 1

#: Told how many answers have been run, and how many there are.
OnProgress = Callable[[int, int], None]


@dataclass(frozen=True)
class _Job:
    exercise: Exercise
    program: Program
    language: Language


@dataclass(frozen=True)
class _Paper:
    """A student, and for each exercise their answer in every notebook that has one."""

    student: Student
    answers: dict[str, list[_Job | CheckResult]] = field(default_factory=dict)


def grade(
    folder: Path,
    roster: Path | None = None,
    exercises: Sequence[Exercise] | None = None,
    seed: int = SEED,
    workers: int | None = None,
    progress: OnProgress = lambda done, total: None,
    besides: Collection[Path] = (),
) -> Gradebook:
    """One row for each student. Nothing in a hand-in can stop the others from being graded."""
    exercises = exercises or all_exercises()
    people = read_roster(roster) if roster else []
    if not folder.is_dir():
        raise OvilloError(t("grading.not_a_folder", path=folder))
    try:
        hand_ins, ignored = collect(folder, [*besides, *filter(None, [roster])])
    except OSError as error:
        raise OvilloError(t("storage.unreadable", path=folder, cause=error.strerror)) from error
    if not hand_ins and not people:
        raise OvilloError(t("grading.no_hand_ins", path=folder))
    papers = [_paper(each, exercises) for each in seat(hand_ins, people)]
    answers = (answer for paper in papers for each in paper.answers.values() for answer in each)
    jobs = list(dict.fromkeys(answer for answer in answers if isinstance(answer, _Job)))
    verdicts = _run_all(jobs, seed, workers or _cores(), progress)
    return Gradebook(
        seed=seed,
        exercises=tuple(Column(id=e.id, lesson=e.lesson, core=e.core) for e in exercises),
        students=tuple(_marked(paper, verdicts) for paper in papers),
        ignored=tuple(ignored),
    )


def choose_exercises(lessons: str | None = None, core_only: bool = False) -> list[Exercise]:
    """The exercises of lessons such as `0-3,8`, or of them all."""
    chosen = [each for each in all_exercises() if each.core or not core_only]
    if lessons is None:
        return chosen
    spans = [re.fullmatch(r"\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?", part) for part in lessons.split(",")]
    ranges = [range(int(span[1]), int(span[2] or span[1]) + 1) for span in spans if span]
    chosen = [each for each in chosen if any(int(each.lesson) in span for span in ranges)]
    if not all(spans) or not chosen:
        raise OvilloError(t("grading.no_such_lessons", lessons=lessons))
    return chosen


def _paper(seat: Seat, exercises: Sequence[Exercise]) -> _Paper:
    name, email = seat.person.name, seat.person.email
    if not seat.hand_ins:
        return _Paper(Student(name=name, email=email, status="missing", remarks=(*seat.remarks,)))
    hand_in, remarks = seat.choose()
    usual = hand_in.language or language()
    answers: dict[str, list[_Job | CheckResult]] = {}
    for notebook in hand_in.notebooks:
        # An exercise about words has cases in each language, and an answer meets its edition's.
        edition = notebook.language or usual
        with speaking(edition):
            code = Code(notebook.cells)
            for exercise in exercises:
                if found := code.answer(exercise.id):
                    answer = (
                        found if isinstance(found, CheckResult) else _Job(exercise, found, edition)
                    )
                    answers.setdefault(exercise.id, []).append(answer)
    worked_in = [a.language for each in answers.values() for a in each if isinstance(a, _Job)]
    student = Student(
        name=name,
        email=email,
        status="graded" if hand_in.notebooks else "unreadable",
        language=mode(worked_in or [usual]),
        files=tuple(hand_in.files),
        quiz=tuple(hand_in.quiz),
        remarks=tuple(remarks),
    )
    return _Paper(student, answers)


def _marked(paper: _Paper, verdicts: dict[_Job, CheckResult]) -> Student:
    best = {
        name: max((verdicts[a] if isinstance(a, _Job) else a for a in answers), key=_merit)
        for name, answers in paper.answers.items()
    }
    return paper.student.model_copy(update={"verdicts": best})


def _merit(verdict: CheckResult) -> tuple[bool, bool, int]:
    return verdict.passed, verdict.status == "failed", verdict.cases


def _run_all(
    jobs: list[_Job], seed: int, workers: int, progress: OnProgress
) -> dict[_Job, CheckResult]:
    verdicts: dict[_Job, CheckResult] = {}
    stop = Event()
    progress(0, len(jobs))
    with ThreadPoolExecutor(workers) as pool:
        try:
            running = {pool.submit(_run, job, seed, stop): job for job in jobs}
            for finished in as_completed(running):
                verdicts[running[finished]] = finished.result()
                progress(len(verdicts), len(jobs))
        finally:  # on Ctrl-C, do not wait for an endless loop to use up its time
            stop.set()
            pool.shutdown(cancel_futures=True)
    return verdicts


def _run(job: _Job, seed: int, stop: Event) -> CheckResult:
    with speaking(job.language), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        places = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "OVILLO_HOME")
        try:
            with runner.start(
                examine,
                *(job.exercise, job.program, seed),
                seconds=deadline(job.exercise),
                megabytes=MEGABYTES,
                environment=dict.fromkeys(places, home),
            ) as child:
                return child.result(unless=stop)
        except runner.ChildFailed as error:
            return CheckResult("failed", problem=str(error))


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, 8)
