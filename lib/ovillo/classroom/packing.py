"""Which of a workspace's files go into a hand-in: the lessons, and what the answers need.

Need is found by trial. A file or a cell is added only if the judge's verdict is worse without it.
"""

import json
import posixpath
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from ovillo.classroom import projects
from ovillo.classroom.grading import SEED
from ovillo.exercises import in_kernel
from ovillo.exercises.checking import judge_one
from ovillo.exercises.exercise import Exercise
from ovillo.exercises.notebook import Cell, Notebook, parse_notebook, parse_object
from ovillo.exercises.registry import all_exercises
from ovillo.exercises.result import CheckResult
from ovillo.exercises.submission import (
    Submission,
    checked_by,
    defines,
    files_near,
    submission_in,
)
from ovillo.storage import name_of, read_bytes
from ovillo.study import progress
from ovillo.translation import language
from ovillo.workspace import is_earlier_copy

Item = TypeVar("Item")


def extract_name(exercise: str) -> str:
    """Of the notebook that holds an answer's cells alone, where no saved lesson has them."""
    return f"answer-{exercise}.ipynb"


class Saved:
    """The notebooks of a workspace, as they were last saved."""

    def __init__(self, workspace: Path) -> None:
        self._workspace = workspace.resolve()
        self._found: dict[Notebook, tuple[Path, bytes]] = {}
        self.damaged: list[str] = []
        for path in sorted(self._workspace.rglob("*.ipynb")):
            file = self._name(path)
            if any(part.startswith(".") for part in file.split("/")) or is_earlier_copy(path):
                continue
            try:
                data = path.read_bytes()
            except OSError:
                data = b""
            if notebook := parse_notebook(file, data):
                self._found[notebook] = path.parent, data
            else:
                self.damaged.append(file)

    def lessons(self) -> dict[str, bytes]:
        """Those with exercises, any other notebook that checks one, and the projects."""
        files = {}
        for notebook, (folder, data) in self._found.items():
            program = projects.program_of(notebook)
            if program or _is_work(notebook):
                files[notebook.file] = _without_outputs(data)
            if program and (folder / program).is_file():
                files[self._name(folder / program)] = read_bytes(folder / program)
        return files

    def what_answers_need(self, verdicts: Mapping[str, CheckResult]) -> dict[str, bytes]:
        """Whatever else improves on the `verdicts` that the lessons get by themselves."""
        more: dict[str, bytes] = {}
        for exercise in all_exercises():
            best = verdicts.get(exercise.id, CheckResult("unsolved"))
            for folder, answer, is_packed in self._sources(exercise):
                if best.passed:
                    break
                answer = replace(answer, files=files_near(answer.cells, folder))
                if is_packed and not answer.files:
                    continue
                verdict, ran = judge_one(answer, SEED)
                if verdict.merit > best.merit and (is_packed or verdict.stands):
                    best, answer = verdict, answer if is_packed else replace(answer, cells=ran)
                    for name, data in _needs(answer, verdict, is_packed).items():
                        path = posixpath.join(self._name(folder), name)
                        more[posixpath.normpath(path)] = data
        return more

    def _sources(self, exercise: Exercise) -> Iterator[tuple[Path, Submission, bool]]:
        """Each answer's folder, the answer, and whether its notebook is in the zip already."""
        for notebook, (folder, _) in self._found.items():
            answer, is_packed = submission_in(notebook, exercise, language()), _is_work(notebook)
            if is_packed and answer.is_attempted:
                yield from ((folder, replace(answer, wide=wide), True) for wide in (False, True))
            elif not is_packed and any(defines(cell, exercise.id) for cell in notebook.cells):
                yield folder, answer, False
        kept = in_kernel.last_checked(exercise)
        is_remembered = exercise.id in progress.exercise_results()  # or progress has been reset
        if kept and is_remembered and kept[0].resolve().is_relative_to(self._workspace):
            yield kept[0].resolve(), kept[1], False

    def _name(self, path: Path) -> str:
        return "/".join(name_of(Path(part)) for part in path.relative_to(self._workspace).parts)


def _is_work(notebook: Notebook) -> bool:
    checked = {name for cell in notebook.cells for name in checked_by(cell)}
    return any(each.lesson == notebook.lesson or each.id in checked for each in all_exercises())


def _needs(answer: Submission, verdict: CheckResult, is_packed: bool) -> dict[str, bytes]:
    """The fewest files that earn this verdict; and unless they are packed, the fewest cells."""

    def holds(trial: Submission) -> bool:
        return judge_one(trial, SEED).verdict.merit >= verdict.merit

    files = _fewest(answer.files, lambda some: holds(replace(answer, files=some)))
    if is_packed:
        return dict(files)
    sources = _fewest(answer.cells, lambda some: holds(replace(answer, cells=some, files=files)))
    empty: Cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {
        "cells": [{**empty, "source": source} for source in sources],
        "metadata": {"ovillo": {"lesson": "", "language": answer.language}},
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    return {
        extract_name(answer.exercise.id): json.dumps(notebook, indent=1).encode(),
        **dict(files),
    }


def _fewest(
    items: tuple[Item, ...], suffice: Callable[[tuple[Item, ...]], bool]
) -> tuple[Item, ...]:
    """Leave out all that can be: first in long runs, and in the end one by one."""
    size = len(items)
    while size:
        for start in reversed(range(0, len(items), size)):
            if suffice(fewer := items[:start] + items[start + size :]):
                items = fewer
        size //= 2
    return items


def _without_outputs(data: bytes) -> bytes:
    """Outputs earn nothing, and they may show a key or the learner's own code base."""
    document = parse_object(data) or {}
    for cell in document["cells"]:
        if isinstance(cell, dict) and cell.get("cell_type") == "code":
            cell.update(outputs=[], execution_count=None)
    if isinstance(document.get("metadata"), dict):
        document["metadata"].pop("widgets", None)
    return json.dumps(document, indent=1).encode()
