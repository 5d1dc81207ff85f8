"""The check in a notebook: the grader's own judge, on the cells that this kernel has run.

The cells that earned the point are kept, so that a hand-in can have them even if they were never
saved. They are an answer like any other: the grader runs them, and takes nobody's word.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ovillo.errors import OvilloError
from ovillo.exercises import checking, replay
from ovillo.exercises.exercise import Exercise, Function
from ovillo.exercises.releases import edition_in_any
from ovillo.exercises.replay import Ruling
from ovillo.exercises.result import CheckResult
from ovillo.exercises.submission import Submission, files_near, mentions
from ovillo.storage import load_json, save_json
from ovillo.translation import language, t
from ovillo.workspace import home

FORMAT = 1

_checks_in_cell: Counter[int] = Counter()


def count_a_check(shell: Any) -> None:
    """One cell may check several versions of an answer, and the judge must stop at this one."""
    _checks_in_cell[len(shell.history_manager.input_hist_raw)] += 1


def check(shell: Any, exercise: Exercise, answer: Function | str) -> CheckResult:
    """The answer itself is tried too, which tells a wrong one from one that cannot be rebuilt."""
    if replay.is_ours(answer):
        return CheckResult("unsolved")
    live, history = checking.check(exercise, answer), shell.history_manager.input_hist_raw
    if live.status == "unsolved" or not any(mentions(cell, exercise.id) for cell in history):
        return live
    if isinstance(answer, str):  # however it was made, it can be written down as it is
        ruling = Ruling(live, (f"{exercise.id} = {answer!r}",))
    elif shell.user_ns.get(exercise.id) is answer:
        ruling = _on_the_history(shell, exercise, live)
    else:
        return CheckResult("failed", problem=t("exercises.misnamed")) if live.stands else live
    verdict = ruling.verdict
    if verdict.stands:
        _keep(exercise, Path(shell.starting_dir), ruling)
        return replace(verdict, remarks=(*verdict.remarks, *_packages_needed(ruling.cells)))
    if live.stands:
        problem = f"{t('exercises.not_rebuilt')} {verdict.problem}"
        return replace(verdict, status="failed", case="", problem=problem)
    return max(verdict, live, key=lambda each: each.merit)


def _on_the_history(shell: Any, exercise: Exercise, live: CheckResult) -> Ruling:
    """If the few cells that it needs disagree with the answer itself, all their cells decide."""
    cells = tuple(shell.history_manager.input_hist_raw)
    course, files = edition_in_any(exercise.lesson), files_near(cells, Path(shell.starting_dir))
    run = Submission(exercise, cells, language(), course, files, checks=_checks_in_cell[len(cells)])
    narrow = checking.judge_one(run, seed=0)
    if narrow.verdict.stands == live.stands:
        return narrow
    wide = checking.judge_one(replace(run, wide=True), seed=0)
    return wide if wide.verdict.stands or wide.verdict.case else narrow


def _packages_needed(cells: tuple[str, ...]) -> Iterator[str]:
    """The judge can tell what a fresh start lacks, but not what the teacher's machine does."""
    names = re.findall(r"^\s*(?:from|import) (\w+)", "\n".join(cells), re.MULTILINE)
    for name in sorted({*names} - {"ovillo", "IPython", "ipywidgets", "anthropic"}):
        if "-packages" in str(getattr(sys.modules.get(name), "__file__", "")):
            yield t("exercises.needs_package", name=name)


def _keep(exercise: Exercise, folder: Path, ruling: Ruling) -> None:
    """An answer that passed is not given up for one that could not be read."""
    path = _kept_at(exercise)
    with suppress(OvilloError):  # a full disk must not stop the lesson
        if ruling.verdict.passed or not (path.is_file() and load_json(path, FORMAT).get("passed")):
            kept = {"folder": str(folder), "language": language(), "cells": ruling.cells}
            save_json(path, {**kept, "passed": ruling.verdict.passed}, FORMAT)


def last_checked(exercise: Exercise) -> tuple[Path, Submission] | None:
    """The folder in which it last stood up to its check, and the cells that made it."""
    with suppress(OvilloError, KeyError, TypeError):
        kept = load_json(_kept_at(exercise), FORMAT)
        answer = Submission(exercise, tuple(kept["cells"]), kept["language"], wide=True)
        return Path(kept["folder"]), answer
    return None


def _kept_at(exercise: Exercise) -> Path:
    return home() / "checked" / f"{exercise.id}.json"
