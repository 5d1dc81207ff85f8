"""In a real kernel: whatever passes the check is on the receipt, and gets the point."""

import json
import zipfile

import nbformat
import pytest
from nbclient import NotebookClient

from ovillo.classroom.grading import grade
from ovillo.classroom.hand_in import submit
from tests.classroom.made_up import notebook, write

pytestmark = pytest.mark.slow

START = "from ovillo import lab\nlab.start('en')"
CHECK = "lab.check(keep_going)"
USES_GO = "def keep_going(why, steps, most):\n    return why in GO and steps < most"
RIGHT = f"GO = ['tool_use']\n{USES_GO}"
WRONG = "def keep_going(why, steps, most):\n    return True"


def checked(folder, cells):
    """What each check showed."""
    (folder / "en").mkdir(exist_ok=True)
    document = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, [START, *cells])))
    NotebookClient(document, allow_errors=True).execute(cwd=folder / "en")
    shown = (output.get("data", {}) for cell in document.cells for output in cell.outputs)
    return [each for each in shown if each.get("text/plain", "").startswith("<keep_going: ")]


def statuses(shown):
    return [each["text/plain"].removeprefix("<keep_going: ").rstrip(">") for each in shown]


def handed_in(folder, saved):
    write(folder / "en/00_start.ipynb", notebook(*saved))
    receipt = submit(folder, "Ana")
    (student,) = grade(receipt.path).students
    assert f"gives it {student.score} of" in str(receipt)
    return receipt, student.score


@pytest.mark.parametrize(
    "cells",
    [
        ["GO = set()", "def fill():\n    GO.add('tool_use')", "fill()", USES_GO],
        ["import asyncio\nGO = await asyncio.sleep(0, ['tool_use'])", USES_GO],
        ["GO = ['tool_use'] * lab.count_tokens('some text')", USES_GO],
        ["from helper import GO", USES_GO],
        ["%run helper.py"],
        ["import threading\nGO = {'tool_use': threading.Lock()}", USES_GO],
        [RIGHT.replace("    return", "    display(why)\n    return")],
    ],
)
def test_a_style_passes_all_three(tmp_path, cells):
    write(tmp_path / "en/helper.py", RIGHT)
    assert statuses(checked(tmp_path, [*cells, CHECK])) == ["passed"]
    receipt, score = handed_in(tmp_path, [*cells, CHECK])
    assert (score, receipt.warnings()) == (1, [])


def test_an_answer_that_was_never_saved_counts_and_brings_no_other_cell(tmp_path):
    run = ["GO = []", "TOKEN = 'secret'", "GO.append('tool_use')", WRONG, CHECK, USES_GO, CHECK]
    assert statuses(checked(tmp_path, run)) == ["failed", "passed"]
    receipt, score = handed_in(tmp_path, [WRONG, CHECK])
    assert score == 1
    assert "differ from the answers that passed for these: `keep_going`" in receipt.warnings()[0]
    with zipfile.ZipFile(receipt.path) as archive:
        cells = json.loads(archive.read("en/answer-keep_going.ipynb"))["cells"]
    assert [cell["source"] for cell in cells] == [run[0], run[2], USES_GO]
    assert handed_in(tmp_path / "another workspace", [WRONG, CHECK])[1] == 0


def test_the_check_judges_the_answer_as_it_stands_at_that_moment(tmp_path):
    sweep = f"for GO in ([], ['tool_use'], ['refusal']):\n    {CHECK}"
    shown = checked(tmp_path, [RIGHT, CHECK, "GO = []", CHECK, sweep])
    assert statuses(shown) == ["passed", "failed", "failed", "passed", "failed"]


def test_what_cannot_be_graded_is_said_at_the_check(tmp_path):
    write(tmp_path / "en/.hidden", "tool_use")
    (shown,) = checked(tmp_path, ["GO = [open('.hidden').read()]", USES_GO, CHECK])
    assert statuses([shown]) == ["failed"]
    assert "could not be graded" in shown["text/html"] and ".hidden" in shown["text/html"]
