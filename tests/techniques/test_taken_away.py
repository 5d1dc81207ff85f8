"""The small library stands alone, stays small, and is one step from each of the course's parts."""

import inspect
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ovillo import lab
from ovillo.techniques.citations import check
from ovillo.techniques.findings import findings_in
from ovillo.workspace import make_workspace

FOLDER = Path(lab.techniques.__file__).parent


def test_a_copy_under_another_name_works_with_nothing_installed(tmp_path):
    shutil.copytree(FOLDER, tmp_path / "thread")
    shutil.copy(Path(__file__).with_name("taken_away.py"), tmp_path)
    command = [sys.executable, "-E", "-S", "taken_away.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == '"all seven"\n', done.stderr


def test_it_is_small():
    assert sum(file.read_bytes().count(b"\n") for file in FOLDER.glob("*.py")) <= 1_300


PARTS = "Tools CitationCheck Subagents integrate hand_over Notes Compaction ClearOldOutput Recovery"


@pytest.mark.parametrize("name", PARTS.split())
def test_each_part_names_its_technique(name):
    [technique] = re.findall(r"`lab\.techniques\.(\w+)\?\?`", inspect.getdoc(getattr(lab, name)))
    assert re.search(r'(?m)^[A-Z_]+ = [("]', inspect.getsource(getattr(lab.techniques, technique)))


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("`HOLD = 23` (a.py:1)", "ok"),
        ("`a b.py:3-4`: `def expiry(start)` ends it", "ok"),
        ("`Fare.expiry` adds (a.py:4)", "ok"),
        ("It adds the hold (a.py:4)", "not_checked"),
        ("`HOLD = 2` (a.py:1)", "stale"),
        ("`HOLD = 23.5` (a.py:1)", "stale"),
        ("It is set here (a.py:1@0badc0de)", "stale"),
        ("`expiry` (a.py:1)", "moved"),
        ("`HOLD_V1` (a.py:1)", "mismatch"),
        ("`HOLD` (a.py:0)", "out_of_range"),
        ("`HOLD` (a.py:4-5)", "out_of_range"),
        ("`HOLD` (gone.py:1)", "missing_file"),
    ],
)
def test_the_small_check_goes_by_the_place_the_name_and_the_value(line, status):
    file = ["HOLD = 23", "", "def expiry(start):", "    return start + HOLD"]
    [finding] = findings_in(line)
    assert check(finding, dict.fromkeys(["a.py", "a b.py"], file).get).status == status


def test_the_manuals_example_runs_in_a_workspace(tmp_path):
    page = (Path(__file__).parents[2] / "docs/techniques.md").read_text(encoding="utf-8")
    [example] = re.findall(r"(?s)```python\n(.*?)```", page)
    make_workspace(tmp_path)
    printed = subprocess.check_output([sys.executable, "-ES", "-c", example], cwd=tmp_path)
    assert b"Nothing to send back" in printed and b"- `FARE_HOLD_MINUTES = 23`" in printed
