"""The second pass: each lesson again, as a learner who pastes in the solutions that it shows.

The English edition runs on a stand-in for Claude. The Spanish one runs on the simulator, where that
shows something more.
"""

import ast
import json

import nbformat
import pytest

from benchmark.grading import paste_solutions
from ovillo.exercises.registry import all_exercises
from ovillo.exercises.source import is_blank, is_unfinished, names_bound
from ovillo.study import progress
from ovillo.syllabus import LESSONS, NOTEBOOKS
from ovillo.translation import set_language
from ovillo.workspace import home, shipped
from tests.notebook_runs import run

FOLDER = shipped("notebooks")


def exercise_cells(notebook):
    return [
        (tag.removeprefix("exercise:"), cell)
        for cell in notebook.cells
        for tag in cell.metadata.get("tags", [])
        if tag.startswith("exercise:")
    ]


def is_unwritten(statement):
    """Whether it assigns a text that is still as the lesson gave it."""
    match statement:
        case ast.Assign(value=ast.Constant(text)) | ast.AnnAssign(value=ast.Constant(text)):
            return text is ... or (isinstance(text, str) and is_blank(text))
    return False


def stub_in(cell, name):
    (stub,) = (node for node in ast.parse(cell.source).body if name in names_bound(node))
    return stub


def edition(lesson, language):
    return nbformat.read(FOLDER / language / f"{NOTEBOOKS[lesson][language]}.ipynb", 4)


def calls_a_model(lesson):
    """The capstone is graded, and so always simulated. The Agent SDK has its own test."""
    code = "".join(cell.source for cell in edition(lesson, "en").cells if cell.cell_type == "code")
    return any(f"lab.{name}(" in code for name in ("new_agent", "map_repo", "run_probe"))


def run_solved(notebook, folder, **settings):
    paste_solutions(notebook)
    run(notebook, folder, **settings)
    assert progress.exercise_results() == {name: True for name, _ in exercise_cells(notebook)}
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    shown = [output.get("data", {}).get("text/plain", "") for output in outputs]
    assert not [text for text in shown if text.startswith("<using ours")]


@pytest.mark.parametrize("exercise", all_exercises(), ids=lambda exercise: exercise.id)
def test_every_exercise_has_one_unsolved_cell_in_each_edition(exercise, language):
    cells = exercise_cells(edition(exercise.lesson, language))
    (cell,) = (cell for name, cell in cells if name == exercise.id)
    assert (is_unwritten if exercise.is_text else is_unfinished)(stub_in(cell, exercise.id))


ON_CLAUDE = [n for n in LESSONS if calls_a_model(n)] + ["10"]
#: Where the answer is a text, the two editions' answers differ.
IN_SPANISH = {e.lesson for e in all_exercises() if e.is_text or e.lesson not in ON_CLAUDE}


@pytest.mark.slow
@pytest.mark.parametrize("lesson", sorted(IN_SPANISH))
def test_a_solved_notebook_runs_and_passes_every_check(lesson, tmp_path):
    set_language("es")
    run_solved(edition(lesson, "es"), tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("lesson", ON_CLAUDE)
def test_on_claude_a_solved_notebook_stays_within_the_default_cap(lesson, api, tmp_path):
    notebook = edition(lesson, "en")
    run_solved(notebook, tmp_path, **api.settings, OVILLO_MODEL="claude", OVILLO_SIZE="small")

    shown = json.dumps(notebook)
    assert api.rejected == []
    assert 0 < api.billed <= 1 if calls_a_model(lesson) else api.connections == 0
    assert "Stopped by the spending cap" not in shown
    assert api.key not in shown
    assert api.files_holding_the_key(tmp_path) == api.files_holding_the_key(home()) == []
