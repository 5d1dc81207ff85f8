"""Run a class's answers, each in a process of its own, and tell their faults from ours."""

import os
import re
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from threading import Event

from ovillo import runner
from ovillo.classroom.examining import examine
from ovillo.classroom.program import Program
from ovillo.errors import OvilloError
from ovillo.exercises import checking
from ovillo.exercises.exercise import Exercise
from ovillo.exercises.result import CheckResult
from ovillo.translation import Language, speaking, t

#: Told how many answers have been run, and how many there are.
OnProgress = Callable[[int, int], None]

_SPARE_BYTES = 2**20  # far more than any case writes
_SYSTEM_REFUSED = re.compile(r"\[(Errno|WinError) \d+\]|MemoryError|can't start new thread")


@dataclass(frozen=True)
class Submission:
    """One answer, to be tried on the cases of one language."""

    exercise: Exercise
    program: Program
    language: Language


def run_all(
    submissions: Sequence[Submission], seed: int, workers: int | None, progress: OnProgress
) -> dict[Submission, CheckResult]:
    """Each answer's verdict, or an error if this machine cannot be trusted to give them.

    An answer that may have failed for want of disk, memory or time is run again with the machine to
    itself. If it fails so again, or if nobody passes an exercise, our own solution has to pass.
    """
    _require_room()
    verdicts: dict[Submission, CheckResult] = {}
    stop = Event()
    progress(0, len(submissions))
    with ThreadPoolExecutor(workers or _cores()) as pool:
        try:
            running = {pool.submit(_run, each, seed, stop): each for each in submissions}
            for finished in as_completed(running):
                verdict, suspect = finished.result()
                if not suspect:
                    verdicts[running[finished]] = verdict
                    progress(len(verdicts), len(submissions))
        finally:  # on Ctrl-C, do not wait for an endless loop to use up its time
            stop.set()
            pool.shutdown(cancel_futures=True)
    for each in submissions:
        if each not in verdicts:
            _require_room()
            verdicts[each], suspect = _run(each, seed, Event())
            if suspect:
                _require_ours_to_pass(each, seed)
            progress(len(verdicts), len(submissions))
    proven = {(each.exercise, each.language) for each in verdicts if verdicts[each].passed}
    for each in submissions:
        if (each.exercise, each.language) not in proven:
            _require_ours_to_pass(each, seed)
            proven.add((each.exercise, each.language))
    return verdicts


def _run(submission: Submission, seed: int, stop: Event) -> tuple[CheckResult, bool]:
    """The verdict, and whether the machine may be to blame for it."""
    places = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "OVILLO_HOME")
    with speaking(submission.language):
        try:
            with (
                runner.scratch_folder() as home,
                runner.start(
                    examine,
                    *(submission.exercise, submission.program, seed),
                    seconds=checking.deadline(submission.exercise),
                    megabytes=checking.MEGABYTES,
                    environment=dict.fromkeys(places, str(home)),
                ) as child,
            ):
                verdict = child.result(unless=stop)
                if verdict.passed:
                    return verdict, False
                return verdict, bool(_SYSTEM_REFUSED.search(verdict.problem) or _lack_of_room())
        except (runner.ChildFailed, runner.CannotRun) as error:
            its_own = isinstance(error, runner.OutOfMemory)
            return CheckResult("failed", problem=str(error)), not its_own


def _require_ours_to_pass(beside: Submission, seed: int) -> None:
    _require_room()
    exercise = beside.exercise
    with speaking(beside.language):
        verdict = checking.check(exercise, exercise.ours(), seed)
    if not verdict.passed:
        cause = verdict.problem or verdict.case
        raise OvilloError(t("grading.ours_fails", name=exercise.id, cause=cause))


def _require_room() -> None:
    if cause := _lack_of_room():
        raise OvilloError(t("grading.no_room", cause=cause))


def _lack_of_room() -> str:
    """Why the temporary folder cannot be written, if it cannot."""
    try:
        with tempfile.TemporaryFile() as probe:
            probe.write(os.urandom(_SPARE_BYTES))
    except OSError as error:
        return f"{tempfile.tempdir or 'TMPDIR'}: {error.strerror}"
    return ""


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, 8)
