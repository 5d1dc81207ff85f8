"""What a learner sees of an exercise: the verdict, then as much help as they choose to open."""

import hashlib
import traceback
import uuid
from dataclasses import replace
from typing import TypeVar, cast

import cloudpickle
from IPython.core.getipython import get_ipython
from IPython.display import display

from ovillo.errors import OvilloError
from ovillo.exercises import checking, in_kernel, registry, replay
from ovillo.exercises.exercise import Exercise, Function
from ovillo.exercises.result import CheckResult
from ovillo.exercises.source import shown_solution
from ovillo.study import progress
from ovillo.translation import t
from ovillo.ui.html import details, inline, note, pre, small, stack
from ovillo.ui.markup import Html, div
from ovillo.ui.style import GRID, SMALL

Answer = TypeVar("Answer", bound=Function | str)

_verdicts: dict[tuple[str, bytes], CheckResult] = {}


def check(function: Function | str) -> None:
    """Try your function, or your text. If it fails, see why, with hints and the solution."""
    if _is_being_judged():
        return
    exercise = _exercise_of(function)
    display(result(exercise, _checked(exercise, function)))


def use(function: Answer) -> Answer:
    """Your text, or your function unless it fails its check. Otherwise ours, so you can go on."""
    if _is_being_judged():
        return function
    exercise = _exercise_of(function)
    verdict = _verdicts.get((exercise.id, _as_it_stands(function))) or _checked(exercise, function)
    # A poor text still runs, and what it does is the lesson. A broken function would stop it.
    runs = verdict.status != "unsolved" and (exercise.is_text or verdict.status != "failed")
    whose = "yours" if runs else f"ours_{verdict.status}"
    line = small(t(f"exercises.using_{whose}", name=exercise.id))
    display(Html(line, name=f"using {whose}"))
    return function if runs else cast(Answer, exercise.ours())


def result(exercise: Exercise, verdict: CheckResult) -> Html:
    verdict = replace(verdict, got="") if exercise.is_text else verdict  # it is in the cell above
    headline = verdict.headline(exercise.id)
    solution = pre(shown_solution(exercise), max_lines=None)
    remarks = [small(remark) for remark in verdict.remarks]
    if verdict.passed:
        view = stack(note(headline, "good"), *remarks, details(t("exercises.compare"), solution))
    elif verdict.status == "unread":
        points = [f"☐ {point}" for point in exercise.checklist()]
        ours = [small(t("exercises.ours")), solution]
        view = stack(note(headline), *remarks, evidence(verdict), *points, *ours)
    elif verdict.status == "unsolved":
        how = t("exercises.how_to_write" if exercise.is_text else "exercises.how_to_solve")
        view = stack(note(f"{headline} {how}"), _help(exercise, solution))
    else:
        told = note(f"{headline}\n{verdict.problem}".strip(), "bad")
        view = stack(told, *remarks, evidence(verdict), _help(exercise, solution))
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


def _is_being_judged() -> bool:
    if replay.is_under_way():
        return True
    if shell := get_ipython():
        in_kernel.count_a_check(shell)
    return False


def _exercise_of(answer: Function | str) -> Exercise:
    """An answer is known by its own name, or else by the name of a variable that holds it."""
    if not (callable(answer) or isinstance(answer, str)):
        raise OvilloError(t("exercises.not_a_function"))
    scopes = (frame.f_locals for frame, _ in traceback.walk_stack(None))
    holders = {name for scope in scopes for name, value in scope.items() if value is answer}
    return registry.find_held(holders, answer)


def _checked(exercise: Exercise, function: Function | str) -> CheckResult:
    shell = get_ipython()
    verdict = (
        in_kernel.check(shell, exercise, function) if shell else checking.check(exercise, function)
    )
    _verdicts[exercise.id, _as_it_stands(function)] = verdict
    if verdict.status != "unsolved":
        progress.record_exercise(exercise.id, verdict.passed)
    return verdict


def _as_it_stands(function: Function | str) -> bytes:
    """A digest of all that a check would run, helpers from other cells included."""
    try:
        return hashlib.sha256(cloudpickle.dumps(function)).digest()
    except Exception:  # nothing tells whether it has changed, so it is checked each time
        return uuid.uuid4().bytes
