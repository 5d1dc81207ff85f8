"""Check a learner's function from their notebook, without risking the notebook's kernel."""

import inspect
import linecache
from dataclasses import replace

from ovillo import runner
from ovillo.exercises.cases import PATIENCE, try_cases
from ovillo.exercises.exercise import Exercise, Function
from ovillo.exercises.result import CheckResult, Line
from ovillo.exercises.source import definition_of, is_blank, is_stub, is_unfinished

MEGABYTES = 1024


def check(exercise: Exercise, function: Function | str, seed: int = 0) -> CheckResult:
    """Try the function, or the text, on the exercise's cases, in a child process."""
    definition = None if isinstance(function, str) else definition_of(function)
    if (definition and is_stub(definition)) or (isinstance(function, str) and is_blank(function)):
        return CheckResult("unsolved")
    try:
        verdict = runner.run(
            try_cases, exercise, function, seed, seconds=deadline(exercise), megabytes=MEGABYTES
        )
    except runner.ChildFailed as error:
        return CheckResult("failed", problem=str(error))
    if verdict.got == "None" and definition and is_unfinished(definition):
        return CheckResult("unsolved")
    if verdict.line and not verdict.line.text and callable(function):
        return replace(verdict, line=_with_text(verdict.line, function))
    return verdict


def _with_text(line: Line, function: Function) -> Line:
    """A function loses its file name on the way to the child, so look its cell up from here."""
    function = inspect.unwrap(function)
    outer, *members = line.function.partition(".<")[0].split(".")
    owner = function if outer == function.__name__ else function.__globals__.get(outer)
    for member in members:
        owner = getattr(owner, member, None)
    code = getattr(inspect.unwrap(owner), "__code__", None) if owner else None
    text = linecache.getline(code.co_filename, line.number) if code else ""
    return replace(line, text=text.strip())


def deadline(exercise: Exercise) -> float:
    """The last resort, for a function stuck where the child itself cannot interrupt it."""
    return 2 * PATIENCE * exercise.seconds
