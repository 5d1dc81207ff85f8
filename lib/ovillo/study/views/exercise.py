"""What a learner sees of an exercise: the verdict, then as much help as they choose to open."""

import inspect
from weakref import WeakKeyDictionary

from IPython.display import display

from ovillo.base.errors import OvilloError
from ovillo.base.translation import t
from ovillo.exercises import checking, registry
from ovillo.exercises.exercise import Exercise, Function
from ovillo.exercises.result import CheckResult
from ovillo.exercises.source import standalone_source
from ovillo.study import progress
from ovillo.ui.html import details, inline, note, pre, small, stack
from ovillo.ui.markup import Html, div
from ovillo.ui.style import GRID, SMALL

_verdicts: WeakKeyDictionary[Function, CheckResult] = WeakKeyDictionary()


def check(function: Function) -> None:
    """Try your function on varied cases. If one fails, see which, with hints and the solution."""
    exercise = _exercise_of(function)
    display(result(exercise, _checked(exercise, function)))


def use(function: Function) -> Function:
    """Your function if it passes its check, and otherwise ours, so that the lesson goes on."""
    exercise = _exercise_of(function)
    verdict = _verdicts.get(function) or _checked(exercise, function)
    whose = "yours" if verdict.passed else f"ours_{verdict.status}"
    line = small(t(f"exercises.using_{whose}", name=exercise.id))
    display(Html(line, name=f"using {whose}"))
    return function if verdict.passed else exercise.solution


def result(exercise: Exercise, verdict: CheckResult) -> Html:
    headline = verdict.headline(exercise.id)
    solution = pre(standalone_source(exercise.solution), max_lines=None)
    if verdict.passed:
        view = stack(note(headline, "good"), details(t("exercises.compare"), solution))
    elif verdict.status == "unsolved":
        view = stack(note(f"{headline} {t('exercises.how_to_solve')}"), _help(exercise, solution))
    else:
        told = note(f"{headline}\n{verdict.problem}".strip(), "bad")
        view = stack(told, evidence(verdict), _help(exercise, solution))
    return Html(view, name=f"{exercise.id}: {verdict.status}")


def evidence(verdict: CheckResult) -> Html:
    left, right = f"{SMALL};padding:12px 14px 0 0", "min-width:0;padding:2px 0"
    rows = [[div(left, inline(label)), div(right, pre(code))] for label, code in verdict.evidence()]
    return div(f"{GRID}:auto 1fr", rows) if rows else Html()


def _help(exercise: Exercise, solution: Html) -> Html:
    """Each hint holds the next, and the last holds the solution."""
    hints = exercise.hints()
    folded = details(t("exercises.solution"), solution)
    for number, hint in reversed(list(enumerate(hints, start=1))):
        folded = details(t("exercises.hint", number=number, count=len(hints)), stack(hint, folded))
    return folded


def _exercise_of(function: Function) -> Exercise:
    if not inspect.isfunction(inspect.unwrap(function)):
        raise OvilloError(t("exercises.not_a_function"))
    return registry.find(function.__name__)


def _checked(exercise: Exercise, function: Function) -> CheckResult:
    verdict = _verdicts[function] = checking.check(exercise, function)
    if verdict.status != "unsolved":
        progress.record_exercise(exercise.id, verdict.passed)
    return verdict
