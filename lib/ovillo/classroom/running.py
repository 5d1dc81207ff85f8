"""Run a class's answers through the judge, and tell their faults from this machine's."""

import os
import re
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import replace
from threading import Event

from ovillo import runner
from ovillo.errors import OvilloError
from ovillo.exercises import checking
from ovillo.exercises.result import CheckResult
from ovillo.exercises.submission import Submission
from ovillo.translation import speaking, t

#: Told how many answers have been run, and how many there are.
OnProgress = Callable[[int, int], None]
Verdicts = dict[Submission, CheckResult]

_SPARE_BYTES = 2**20  # far more than any case writes
_SYSTEM_REFUSED = re.compile(r"\[(Errno|WinError) \d+\]|MemoryError|can't start new thread")
_STEPS_A_WORKER = 3  # so that even one hand-in shows progress, and uses every core


def run_all(
    students: Sequence[Sequence[Submission]], seed: int, workers: int | None, progress: OnProgress
) -> Verdicts:
    """Each answer's verdict, or an error if this machine cannot be trusted to give them.

    No two students share a process. An answer that may have failed for want of disk, memory or time
    is run again with the machine to itself. If it fails so again, or if nobody passes an exercise,
    our own solution has to pass.
    """
    _require_room()
    everything = list(dict.fromkeys(each for some in students for each in some))
    workers, verdicts, stop = workers or _cores(), Verdicts(), Event()
    size = len(everything) // (_STEPS_A_WORKER * workers) + 1
    batches = (tuple(some[n : n + size]) for some in students for n in range(0, len(some), size))
    progress(0, len(everything))
    with ThreadPoolExecutor(workers) as pool:
        try:
            running = [pool.submit(_together, each, seed, stop) for each in dict.fromkeys(batches)]
            for finished in as_completed(running):
                verdicts |= finished.result()
                progress(len(verdicts), len(everything))
        finally:  # on Ctrl-C, do not wait for an endless loop to use up its time
            stop.set()
            pool.shutdown(cancel_futures=True)
    for each in (each for each in everything if each not in verdicts):
        _require_room()
        verdicts[each], suspect = _alone(each, seed, Event())
        if suspect:
            _require_ours_to_pass(each, seed)
        progress(len(verdicts), len(everything))
    proven = {(each.exercise, each.language) for each in verdicts if verdicts[each].passed}
    for kind, each in {(each.exercise, each.language): each for each in everything}.items():
        if kind not in proven:
            _require_ours_to_pass(each, seed)
    return verdicts


def _together(batch: Sequence[Submission], seed: int, stop: Event) -> Verdicts:
    """One process serves for right answers. Any other gets its own, so no answer spoils another."""
    verdicts = Verdicts()
    with suppress(runner.ChildFailed, runner.CannotRun):
        rulings = zip(batch, checking.judge(batch, seed, stop) if batch[1:] else [], strict=False)
        verdicts = {each: ruling.verdict for each, ruling in rulings if ruling.verdict.stands}
    for each in batch:
        if each not in verdicts and not stop.is_set():
            verdict, suspect = _alone(each, seed, stop)
            verdicts |= {} if suspect else {each: verdict}
    return verdicts


def _alone(submission: Submission, seed: int, stop: Event) -> tuple[CheckResult, bool]:
    """The verdict, and whether the machine may be to blame for it."""
    with speaking(submission.language):
        try:
            ((verdict, ran),) = checking.judge([submission], seed, stop)
        except (runner.ChildFailed, runner.CannotRun) as error:
            its_own = isinstance(error, runner.OutOfMemory)
            return CheckResult("failed", problem=str(error)), not its_own
    if not verdict.stands and any(submission.cells[at] not in ran for at in submission.own):
        with suppress(runner.ChildFailed):
            ((wider, _),) = checking.judge([replace(submission, wide=True)], seed, stop)
            verdict = max(verdict, wider, key=lambda each: each.merit)
    if not verdict.stands:
        _require_room()  # an answer may have hidden the error
    return verdict, bool(_SYSTEM_REFUSED.search(verdict.problem))


def _require_ours_to_pass(beside: Submission, seed: int) -> None:
    _require_room()
    exercise = beside.exercise
    with speaking(beside.language):
        verdict = checking.check(exercise, exercise.ours(), seed)
    if not verdict.passed:
        cause = verdict.problem or verdict.case
        raise OvilloError(t("grading.ours_fails", name=exercise.id, cause=cause))


def _require_room() -> None:
    try:
        with tempfile.TemporaryFile() as probe:
            probe.write(os.urandom(_SPARE_BYTES))
    except OSError as error:
        cause = f"{tempfile.tempdir or 'TMPDIR'}: {error.strerror}"
        raise OvilloError(t("grading.no_room", cause=cause)) from error


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, 8)
