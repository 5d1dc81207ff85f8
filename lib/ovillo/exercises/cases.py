"""The half of a check that happens in the child process: try the cases until one fails."""

import functools
import inspect
import io
import linecache
import pprint
import re
import sys
import threading
import time
import traceback
from collections.abc import Iterable, Mapping
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from random import Random
from types import FrameType
from typing import Any, Self

from ovillo.exercises.exercise import Case, Exercise, Function
from ovillo.exercises.result import CheckResult, Line, NotRead
from ovillo.exercises.source import is_placeholder
from ovillo.techniques.findings import Finding
from ovillo.translation import t

#: A busy machine must not fail a right answer, so the limit is on processor time. A function that
#: only waits uses none, and is stopped after this many times as long on the clock.
PATIENCE = 6

_PASSED = CheckResult("passed")
_LONGEST_SHOWN = 1200


#: Threads that were given up on. While there is one, this process cannot time anything else.
stuck: list[threading.Thread] = []


def try_cases(exercise: Exercise, function: Function | str, seed: int) -> CheckResult:
    """The cases in their own order, which starts with the plainest, and then in another.

    The second time round catches a function that gives the right results only by rote.
    """
    if is_placeholder(function):
        return CheckResult("unsolved")
    rng = Random(f"{exercise.id}:{seed}")
    verdict = _try_each(exercise, function, exercise.cases(rng))
    if verdict.got == "None" and is_placeholder(function, or_in_part=True):
        return CheckResult("unsolved")
    if not verdict.passed or exercise.is_text:
        return verdict
    again = [case for case in exercise.cases(Random(f"{exercise.id}:{seed}")) if not case.trial]
    second = _try_each(exercise, function, rng.sample(again, len(again)))
    return verdict if second.passed else second


def _try_each(exercise: Exercise, function: Function | str, cases: Iterable[Case]) -> CheckResult:
    """A case that could not be read does not stop the rest, since a later one may find a fault."""
    passed, remarks, unread = 0, list[str](), None
    for case in cases:
        call = _show_call(exercise.id, case)  # first, since the function may alter its arguments
        with redirect_stdout(_PRINTED.emptied()) as printed:
            verdict = _in_time(exercise, case, function)
        if verdict.status == "unsolved":
            return verdict
        if verdict.is_pending:
            text = function if isinstance(function, str) else verdict.got
            unread = unread or replace(verdict, call=call, got=text)
            continue
        if not verdict.passed:
            return replace(
                verdict,
                cases=passed,
                problem=_tidy(verdict.problem),
                case=case.description,
                call=call,
                files=_show_files(case),
                printed=_tidy(printed.getvalue().rstrip()),
            )
        passed += 1
        remarks += verdict.remarks
    return unread or CheckResult("passed", passed, remarks=tuple(remarks))


def happens_within(seconds: float, event: threading.Event) -> bool:
    processor, clock = time.process_time() + seconds, time.monotonic() + PATIENCE * seconds
    while time.process_time() < processor and time.monotonic() < clock and not event.wait(0.05):
        pass
    return event.is_set()


def _in_time(exercise: Exercise, case: Case, function: Any) -> CheckResult:
    """Try it in a thread, so as to say which of the learner's lines hung or raised."""
    author, verdicts, done = getattr(function, "__module__", ""), [], threading.Event()

    def attempt() -> None:
        try:
            verdicts.append(_try(exercise, case, function))
        except BaseException as error:
            verdicts.append(explain(error, author))
        done.set()

    thread = threading.Thread(target=attempt, daemon=True)
    thread.start()
    if happens_within(exercise.seconds, done):
        return verdicts[0]
    stuck.append(thread)
    frame = sys._current_frames().get(thread.ident or 0)
    stack = reversed(list(traceback.walk_stack(frame))) if frame else []
    problem = t("exercises.endless", seconds=exercise.seconds)
    return CheckResult("failed", problem=problem, line=_last_line(stack, author))


def _try(exercise: Exercise, case: Case, function: Function) -> CheckResult:
    if case.trial:
        return _on_trial(exercise, case.trial, function)
    answer = function(*case.args)
    if inspect.iscoroutine(answer):
        import asyncio

        answer = asyncio.run(answer)
    wrong = CheckResult("failed", got=_show(answer))
    if case.judge:
        try:
            complaint = case.judge(answer)
        except NotRead as error:
            return replace(explain(error), got=wrong.got)
        except Exception:
            complaint = _wrong_shape(exercise, answer)
        return replace(wrong, problem=complaint) if complaint else _PASSED
    if _same(case.expected, answer):
        return _PASSED
    shape = "" if isinstance(answer, type(case.expected)) else _wrong_shape(exercise, answer)
    return replace(wrong, expected=_show(case.expected), problem=shape)


def _on_trial(exercise: Exercise, trial: Function, function: Function) -> CheckResult:
    """If the kit's own code trips over what the function has just returned, that is the cause."""
    returned: list[object] = []

    def watched(*args: Any, **kwargs: Any) -> Any:
        returned.clear()  # in case it raises
        returned.append(answer := function(*args, **kwargs))
        return answer

    is_plain = inspect.isfunction(function) and not inspect.iscoroutinefunction(function)
    try:
        complaint = trial(functools.wraps(function)(watched) if is_plain else function)
    except (AttributeError, TypeError):
        if not returned:
            raise
        problem = _wrong_shape(exercise, returned[0])
        return CheckResult("failed", problem=problem, got=_show(returned[0]))
    if isinstance(complaint, CheckResult):
        return complaint
    return CheckResult("failed", problem=complaint) if complaint else _PASSED


def _wrong_shape(exercise: Exercise, answer: object) -> str:
    if answer is None:
        return t("exercises.only_printed" if _PRINTED.tell() else "exercises.no_return")
    hint = inspect.formatannotation(exercise.solution.__annotations__.get("return", object))
    wanted = re.sub(r"\w+\.|'", "", hint)
    return t("exercises.wrong_shape", wanted=wanted, kind=type(answer).__name__)


def _same(expected: Any, answer: Any) -> bool:
    """Equality that takes a tuple for a list, and not the word of an object that equals all."""
    if isinstance(expected, list | tuple) and isinstance(answer, list | tuple):
        return len(expected) == len(answer) and all(map(_same, expected, answer))
    if isinstance(expected, Mapping) and isinstance(answer, Mapping):
        return set(expected) == set(answer) and all(_same(expected[k], answer[k]) for k in expected)
    return bool(expected == answer) and not answer == object()  # noqa: SIM201


def explain(error: BaseException, author: str = "__main__") -> CheckResult:
    if isinstance(error, NotImplementedError):
        return CheckResult("unsolved")
    if isinstance(error, NotRead):
        return CheckResult("unread", part=_tidy(error.part), remarks=error.remarks)
    line = _last_line(traceback.walk_tb(error.__traceback__), author)
    if isinstance(error, EOFError) and str(error) == "EOF when reading a line":
        return CheckResult("failed", problem=t("exercises.no_keyboard"), line=line)
    return CheckResult("failed", problem=t("exercises.raised", error=_name(error)), line=line)


def _last_line(stack: Iterable[tuple[FrameType, int]], author: str) -> Line | None:
    own = [(f.f_code, number) for f, number in stack if f.f_globals.get("__name__") == author]
    if not own:
        return None
    code, number = own[-1]
    number = number or code.co_firstlineno  # a jump back to the top of a loop may have no line
    text = linecache.getline(code.co_filename, number).strip()
    return Line(number, code.co_qualname, text)


def _name(error: BaseException) -> str:
    return _tidy(f"{type(error).__name__}: {error}".removesuffix(": "))


def _show_call(name: str, case: Case) -> str:
    if case.trial and not case.args:
        return ""
    parts = list(map(_show, case.args))
    if len(short := f"{name}({', '.join(parts)})") <= 88 and "\n" not in short:
        return short
    return "\n    ".join([f"{name}(", *(p.replace("\n", "\n    ") + "," for p in parts)]) + "\n)"


def _show_files(case: Case) -> str:
    """A repo is shown in the call only by its name, and the result depends on its lines."""
    from ovillo.codebase.repo import Repo

    lines = (
        f"{path}:{number}: {line}"
        for repo in case.args
        if isinstance(repo, Repo)
        for path in repo.files()
        for number, line in enumerate(repo.lines(path), 1)
    )
    return _tidy("\n".join(lines))


def _show(value: object) -> str:
    if isinstance(value, list) and value and all(isinstance(each, Finding) for each in value):
        return _tidy("[" + ",\n ".join(f"<{each}>" for each in value) + "]")  # as notes show them
    return _tidy(pprint.pformat(value, width=84, compact=True, sort_dicts=False))


def _tidy(text: str) -> str:
    """Short enough to read, and the same on every run."""
    text = re.sub(r" at 0x[0-9a-fA-F]+", "", text).replace(str(Path.cwd()), ".")
    text = text.encode("utf-8", "backslashreplace").decode("utf-8")
    if len(text) <= _LONGEST_SHOWN:
        return text
    half = _LONGEST_SHOWN // 2
    return f"{text[:half]}\n{t('exercises.cut', count=len(text) - 2 * half)}\n{text[-half:]}"


class _Tail(io.StringIO):
    """Keeps only the end of what is printed, since a loop may print for ever."""

    def write(self, text: str) -> int:
        if self.tell() > 100 * _LONGEST_SHOWN:
            self.emptied()
        return super().write(text)

    def emptied(self) -> Self:
        self.seek(0)
        self.truncate()
        return self


# It outlives the check: Python 3.11 can crash if a stream is freed while a thread prints to it.
_PRINTED = _Tail()
