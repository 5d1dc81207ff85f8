"""Runs a lesson's measure. `tools/figures.py` prints the results for docs/measurements.md.

A lesson's experiment is written once, in its notebook, where the learner reads it. Its measure,
tests/lessons/measure_NN.py, takes the prompts, scripts and strategies from those very cells.
"""

import ast
import os
import runpy
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import nbformat

from ovillo import lab
from ovillo.comparison.choose import choose_model
from ovillo.comparison.comparison import Comparison
from ovillo.comparison.exploration import Exploration, exploring
from ovillo.comparison.script import Step, plan
from ovillo.comparison.strategies import Strategy
from ovillo.exercises.registry import all_exercises, find
from ovillo.exercises.source import names_bound, names_used
from ovillo.syllabus import notebook_name
from ovillo.translation import language
from ovillo.workspace import shipped

SEEDS = range(5)
MEASURES = Path(__file__).resolve().parents[1] / "tests" / "lessons"

Seeds = Sequence[int]
Figures = Iterator[tuple[str, Mapping[str, float]]]  # a condition that comes again is averaged
Runs = Mapping[str, Sequence[Mapping[str, float]]]  # by condition


def _ours(lesson: str, stub: Any) -> Any:
    if callable(stub):
        return find(stub.__name__).ours()
    return next(x.ours() for x in all_exercises() if x.is_text and x.lesson == lesson)


class Cells:
    """What a lesson's built notebook defines, in the current language and with our solutions.

    `cells.name` runs the first cell that defines `name`, after the cells that it needs. The
    picture that ends a cell is not drawn.
    """

    def __init__(self, lesson: str, seed: int = 0) -> None:
        notebook = nbformat.read(shipped("notebooks") / language() / notebook_name(lesson), 4)
        code = [ast.parse(cell.source).body for cell in notebook.cells if cell.cell_type == "code"]
        self._lesson = lesson
        self._cells = [body[:-1] if isinstance(body[-1], ast.Expr) else body for body in code]
        self._bound = [set().union(*map(names_bound, body)) for body in self._cells]
        own = {
            "use": partial(_ours, lesson),
            "new_agent": partial(lab.new_agent, seed=seed, model=choose_model("simulated")),
        }
        self._names: dict[str, Any] = {"lab": SimpleNamespace(**vars(lab) | own)}
        self._ran = {0: dict(self._names)}  # the first cell only imports `lab`

    def with_seed(self, seed: int) -> "Cells":
        """The notebook afresh, with this seed for each agent that it makes."""
        return Cells(self._lesson, seed)

    def __getattr__(self, name: str) -> Any:
        if name == "lab":
            return self._names[name]
        if not (makers := self._makers(name)):
            raise AttributeError(f"notebook {self._lesson} does not define {name}")
        return self._run(makers[0])[name]

    def _makers(self, name: str) -> list[int]:
        return [index for index, bound in enumerate(self._bound) if name in bound]

    def _run(self, index: int) -> dict[str, Any]:
        if index not in self._ran:
            used = set().union(*map(names_used, self._cells[index])) - self._bound[index]
            for name in sorted(used):
                if above := [maker for maker in self._makers(name) if maker < index]:
                    self._names[name] = self._run(above[-1])[name]
            exec(compile(ast.Module(self._cells[index], []), "cell", "exec"), self._names)
            self._ran[index] = dict(self._names)
        return self._ran[index]


def explore(
    strategy: str | Strategy = "naive",
    script: Sequence[Step] | None = None,
    *,
    seed: int = 0,
    **where: Any,
) -> Exploration:
    """One whole session; by default, the one that `plan` draws. `where` is a repo or a model."""
    with exploring(strategy, seed=seed, **where) as run:
        for step in plan(run.repo, seed) if script is None else script:
            run.take(step)
    return run


def figures_of(comparison: Comparison, names: Sequence[str], *columns: str) -> Figures:
    """Some columns of each row. `names` are the strategies' conditions, in any language."""
    conditions = dict(zip(comparison.strategies, names, strict=True))
    for row in comparison.rows:
        known = {name.replace("_", " "): value for name, value in vars(row).items()}
        known["correct, %"] = 100 * row.accuracy
        yield conditions[row.strategy], {c: known[c] for c in columns}


def measure(
    lesson: str, seeds: Sequence[int] = SEEDS, flip: str = "", **options: Any
) -> dict[str, dict[str, float]]:
    """The mean of each figure, by condition. `flip` is a switch to set the other way."""
    return means(runs_of(lesson, seeds, flip, **options))


def runs_of(lesson: str, seeds: Sequence[int], flip: str = "", **options: Any) -> Runs:
    runs = defaultdict(list)
    rows = runpy.run_path(str(MEASURES / f"measure_{lesson}.py"))["measure"]
    with patch.dict(os.environ, OVILLO_FLIP=flip):
        for condition, figures in rows(Cells(lesson), seeds, **options):
            runs[condition].append(figures)
    return runs


def means(runs: Runs) -> dict[str, dict[str, float]]:
    return {
        condition: {name: fmean(run[name] for run in each) for name in each[0]}
        for condition, each in runs.items()
    }
