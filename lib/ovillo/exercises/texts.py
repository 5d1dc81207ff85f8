"""Exercises in which the learner writes a text, which is judged by what it makes the agent do."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.exercises.result import CheckResult, CheckStatus
from ovillo.exercises.source import is_blank
from ovillo.translation import t

LONGEST = 20_000  # characters; a longer text is refused unread

Judge = Callable[[str, Random], CheckResult]


def text_exercise(lesson: str, ours: Callable[[], str], judge: Judge) -> Exercise:
    """`ours` gives our own text, in the learner's language, and its name is the exercise's id."""

    def cases(rng: Random) -> Iterator[Case]:
        yield Case("", trial=lambda text: _judged(judge, text, rng))

    return Exercise(lesson, ours, cases, seconds=15, is_text=True)


def verdict(problem: str, remarks: Sequence[str]) -> CheckResult:
    """It passes if there is no problem. The remarks are shown either way."""
    status: CheckStatus = "failed" if problem else "passed"
    return CheckResult(status, problem=problem, remarks=tuple(filter(None, remarks)))


def _judged(judge: Judge, text: object, rng: Random) -> CheckResult:
    if not isinstance(text, str):
        return verdict(t("exercises.not_a_text"), [])
    if len(text) > LONGEST:
        return verdict(t("exercises.text_too_long", count=len(text)), [])
    return CheckResult("unsolved") if is_blank(text) else judge(text, rng)
