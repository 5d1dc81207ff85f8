"""The one judge, in its child process: run a learner's cells again, and try what they define.

It starts with the last cell that defines the answer. Each time that a name turns out to be missing,
it adds the last cell that defines that name, and starts again. So a lesson's experiments are run
only for an answer that uses their results. IPython runs the cells, as it did for the learner.
"""

import inspect
import os
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ovillo.exercises import cases, rails
from ovillo.exercises.notebook import Files
from ovillo.exercises.result import CheckResult, Line
from ovillo.exercises.submission import Submission, checked_by, defines
from ovillo.translation import set_language, t

_MISSING = re.compile(r"name '(\w+)' is not defined")
LOADING = 3  # a cell may take this many times as long as a case: some imports are slow

_checks_left: int | None = None  # None outside the judge


class Ruling(NamedTuple):
    verdict: CheckResult
    cells: tuple[str, ...] = ()  # those that were run to reach it


class _Reached(BaseException):
    """The replay has come to the very check that asked for it."""


def is_under_way() -> bool:
    """`lab.check` and `lab.use` ask, since in cells that are being run again they do nothing."""
    global _checks_left
    if _checks_left is None:
        return False
    _checks_left -= 1
    if _checks_left == 0:
        raise _Reached
    return True


def rule_on(submissions: Sequence[Submission], seed: int, not_from: str) -> list[Ruling]:
    """It stops early if an answer leaves this process unfit to judge the next.

    Nothing is imported from the folder `not_from`, which the teacher's machine does not have.
    """
    sys.path[:] = [entry for entry in sys.path if entry != not_from]
    checker, rulings = _checker(), list[Ruling]()
    for submission in submissions:
        ruling = _best_ruling(submission, seed)
        if any(vars(owner).get(name) is not value for owner, name, value in checker):
            return [*rulings, Ruling(CheckResult("failed", problem=t("exercises.tampered")))]
        rulings.append(ruling)
        if cases.stuck:
            break
    return rulings


def _best_ruling(submission: Submission, seed: int) -> Ruling:
    """On the notebook as it stood at the exercise's check, or failing that, at its end."""
    name, cells = submission.exercise.id, submission.cells
    checks = [at for at, cell in enumerate(cells) if name in checked_by(cell)]
    rulings = [_ruling(submission, range(max(checks, default=len(cells) - 1) + 1), seed)]
    goes_on = checks and max(submission.own, default=0) > max(checks)
    if goes_on and not (rulings[0].verdict.stands or cases.stuck):
        rulings.append(_ruling(submission, range(len(cells)), seed))
    return max(rulings, key=lambda each: each.verdict.merit)


def _ruling(submission: Submission, places: range, seed: int) -> Ruling:
    def last_to_define(name: str, among: set[int]) -> list[int]:
        return sorted(at for at in among if defines(submission.cells[at], name))[-1:]

    chosen = set(last_to_define(submission.exercise.id, set(places)))
    chosen |= submission.own.intersection(places) if submission.wide else set()
    while True:
        verdict, errors = _attempt(submission, sorted(chosen), seed)
        missing = _MISSING.findall(" ".join([verdict.problem, *map(str, errors)]))
        if verdict.problem == t("exercises.undefined") and not errors:
            missing = [submission.exercise.id]  # that cell only spoke of it, as `%timeit` does
        more = {at for name in missing for at in last_to_define(name, set(places) - chosen)}
        if verdict.stands or cases.stuck or not more:
            ran = tuple(submission.cells[at] for at in sorted(chosen))
            return Ruling(_with_cause(verdict, errors), ran)
        chosen |= more


def _attempt(
    submission: Submission, places: Sequence[int], seed: int
) -> tuple[CheckResult, list[BaseException]]:
    """As in a notebook, a cell that fails does not stop the later ones."""
    global _checks_left
    exercise, shell = submission.exercise, _shell()
    shell.errors = []
    with _fresh_start(shell, submission.files):
        for at in places:
            _checks_left = submission.checks if at == len(submission.cells) - 1 else 0
            with rails.contained(LOADING * exercise.seconds):
                shell.run_cell(submission.cells[at], silent=True)
        _checks_left = 0
        set_language(submission.language)
        for setting in [n for n in os.environ if n.startswith("OVILLO_") and n != "OVILLO_HOME"]:
            del os.environ[setting]  # what `lab.start` chose is for the lesson, not for the cases
        errors = [error for error in shell.errors if not isinstance(error, _Reached)]
        if exercise.id not in shell.user_ns:
            return CheckResult("failed", problem=t("exercises.undefined")), errors
        answer = shell.user_ns[exercise.id]
        if is_ours(answer):
            return CheckResult("unsolved"), errors
        with chdir(tempfile.mkdtemp()):
            return cases.try_cases(exercise, answer, seed), errors


def is_ours(answer: object) -> bool:
    """Importing the kit's own solution is not answering."""
    home = getattr(answer, "__globals__", {}).get("__name__")  # `%run` leaves none
    return str(home).startswith("ovillo.")


def _with_cause(verdict: CheckResult, errors: Sequence[BaseException]) -> CheckResult:
    """Where a name was missing, the first cell that failed is the likely reason."""
    lacks_a_name = verdict.problem == t("exercises.undefined") or _MISSING.search(verdict.problem)
    if not (errors and lacks_a_name):
        return verdict
    error, cause = errors[0], cases.explain(errors[0])
    line = cause.line
    if isinstance(error, SyntaxError):
        line = Line(error.lineno or 1, "<module>", (error.text or "").strip())
        cause = replace(cause, problem=t("exercises.syntax", error=error.msg))
    problem = f"{verdict.problem} {t('exercises.cell_failed', cause=cause.problem)}"
    return replace(verdict, problem=problem, line=line or verdict.line)


@cache
def _shell() -> Any:
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    shell: Any = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.showtraceback = shell.showsyntaxerror = shell.showindentationerror = lambda *_, **__: (
        shell.errors.append(sys.exception())
    )
    shell.system = shell.enable_gui = lambda *_: None  # `!pip install` is passed over
    return shell


@contextmanager
def _fresh_start(shell: Any, files: Files) -> Iterator[None]:
    """An empty namespace, in a new workspace. What the cells import from there is forgotten."""
    workspace, path, environment = tempfile.mkdtemp(), sys.path[:], dict(os.environ)
    (folder := Path(workspace, "notebooks")).mkdir()
    for name, data in files:
        with suppress(OSError, ValueError), rails.contained(1):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    shell.user_ns.clear()
    shell.user_ns.update(__name__="__main__", __builtins__=sys.modules["builtins"])
    shell.init_user_ns()
    sys.path.insert(0, str(folder))
    try:
        with chdir(folder):
            yield
    finally:
        sys.path[:] = path
        sys.path_importer_cache.clear()
        os.environ.clear()
        os.environ.update(environment)
        for name, module in list(sys.modules.items()):
            if Path(workspace).name in str(getattr(module, "__dict__", {}).get("__spec__")):
                del sys.modules[name]


def _checker() -> list[tuple[object, str, object]]:
    """The code that decides a verdict, to tell afterwards whether any of it was replaced."""
    modules = [m for name, m in sys.modules.items() if re.match(r"ovillo\..*exercises", name)]
    return [
        (owner, name, value)
        for owner in [*modules, CheckResult]
        for name, value in vars(owner).items()
        if inspect.isroutine(value) or isinstance(value, type | property | CheckResult)
    ]
