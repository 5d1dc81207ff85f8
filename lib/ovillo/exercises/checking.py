"""Judge answers in a child process, without risking the notebook's kernel or the teacher's."""

from collections.abc import Sequence
from pathlib import Path
from threading import Event

from ovillo import runner
from ovillo.exercises.cases import PATIENCE, try_cases
from ovillo.exercises.exercise import Exercise, Function
from ovillo.exercises.replay import LOADING, Ruling, rule_on
from ovillo.exercises.result import CheckResult
from ovillo.exercises.source import is_placeholder
from ovillo.exercises.submission import Submission

MEGABYTES = 1024

_PLACES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "OVILLO_HOME", "TMPDIR", "TEMP", "TMP")


def judge(submissions: Sequence[Submission], seed: int, stop: Event | None = None) -> list[Ruling]:
    """What the check, the receipt and the grader all call. It may rule on only the first few."""
    with (
        runner.scratch_folder() as home,
        runner.start(
            *(rule_on, submissions, seed, str(Path.cwd())),
            seconds=max(deadline(each.exercise, LOADING) for each in submissions),
            megabytes=MEGABYTES,
            environment=dict.fromkeys(_PLACES, str(home)),
        ) as child,
    ):
        rulings: list[Ruling] = child.result(unless=stop)
        return rulings


def judge_one(submission: Submission, seed: int) -> Ruling:
    try:
        return judge([submission], seed)[0]
    except runner.ChildFailed as error:
        return Ruling(CheckResult("failed", problem=str(error)))


def check(exercise: Exercise, function: Function | str, seed: int = 0) -> CheckResult:
    """Try the function or the text itself, as it is in this process, on the same cases."""
    if is_placeholder(function):
        return CheckResult("unsolved")
    try:
        verdict = runner.run(
            try_cases, exercise, function, seed, seconds=deadline(exercise), megabytes=MEGABYTES
        )
    except runner.ChildFailed as error:
        return CheckResult("failed", problem=str(error))
    if verdict.got == "None" and is_placeholder(function, or_in_part=True):
        return CheckResult("unsolved")  # the child has no source to tell by
    return verdict


def deadline(exercise: Exercise, loading: int = 0) -> float:
    """The last resort, for a function stuck where the child itself cannot interrupt it.

    It comes after a cell's own limit, which is `loading` times a case's.
    """
    return (loading + 2) * PATIENCE * exercise.seconds
