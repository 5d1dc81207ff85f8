"""The half of grading that happens in the child process: load one answer, and try the cases."""

import __future__

import ast
import inspect
import linecache
import re
import sys
from dataclasses import dataclass, replace
from types import ModuleType

import cloudpickle

from ovillo.exercises.cases import try_cases, within
from ovillo.exercises.exercise import Exercise
from ovillo.exercises.result import CheckResult
from ovillo.translation import t

_AUTHOR = "student_notebook"


@dataclass(frozen=True)
class CellStatement:
    """One top-level statement. It keeps its whole cell, so that line numbers are the student's."""

    cell: str
    index: int
    text: str
    is_answer: bool = False


def examine(exercise: Exercise, program: tuple[CellStatement, ...], seed: int) -> CheckResult:
    checker = _checker()
    tampered = CheckResult("failed", problem=t("grading.tampered"))
    notebook = sys.modules[_AUTHOR] = ModuleType(_AUTHOR)
    cloudpickle.register_pickle_by_value(notebook)  # a case may send the answer to a child
    mishaps: list[str] = []
    # Imports count towards the time, and some of the kit's dependencies are slow to load.
    verdict = within(3 * exercise.seconds, _AUTHOR, _load, program, notebook, exercise.id, mishaps)
    if verdict.passed:
        verdict = try_cases(exercise, getattr(notebook, exercise.id), seed)
    if any(vars(owner).get(name) is not value for owner, name, value in checker):
        return tampered
    if verdict.status == "failed" and "NameError" in verdict.problem:
        explained = [verdict.problem, *mishaps, t("grading.what_runs")]
        return replace(verdict, problem=" ".join(explained))
    return verdict


def _load(
    program: tuple[CellStatement, ...], notebook: ModuleType, name: str, mishaps: list[str]
) -> CheckResult:
    """As in a notebook, a statement that fails does not stop those in later cells."""
    answer = None
    for number, piece in enumerate(program):
        file, node = f"cell-{number}", ast.parse(piece.cell).body[piece.index]
        linecache.cache[file] = (0, None, [f"{line}\n" for line in piece.cell.split("\n")], file)
        try:
            code = compile(
                ast.Module([node], []), file, "exec", __future__.annotations.compiler_flag
            )
            exec(code, vars(notebook))
        except (Exception, SystemExit) as error:
            if piece.is_answer:
                raise
            line = piece.text.partition("\n")[0]
            mishaps.append(t("grading.mishap", line=line, error=type(error).__name__))
        if piece.is_answer:
            answer = vars(notebook)[name]
    setattr(notebook, name, answer)  # a later import must not put another function in its place
    return CheckResult("passed")


def _checker() -> list[tuple[object, str, object]]:
    """The code that decides a verdict, to tell afterwards whether any of it was replaced."""
    modules = [m for name, m in sys.modules.items() if re.match(r"ovillo\..*exercises", name)]
    return [
        (owner, name, value)
        for owner in [*modules, CheckResult]
        for name, value in vars(owner).items()
        if inspect.isroutine(value) or isinstance(value, type | property | CheckResult)
    ]
