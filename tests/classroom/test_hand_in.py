"""Handing in and grading, end to end, with the course's own notebooks."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest

from benchmark.grading import solve
from ovillo.classroom import gradebook, projects
from ovillo.classroom.grading import grade
from ovillo.classroom.hand_in import submit
from ovillo.classroom.names import file_stem
from ovillo.classroom.views.class_report import class_report
from ovillo.classroom.views.hand_in import hand_in
from ovillo.errors import OvilloError
from ovillo.exercises.registry import all_exercises, find
from ovillo.storage import NewerFormat
from ovillo.study import progress
from ovillo.study.questions import Response, bank
from ovillo.syllabus import notebook_name
from ovillo.workspace import make_workspace, shipped
from tests.classroom.made_up import notebook, write, zipped

FROZEN = Path(__file__).parents[1] / "fixtures" / "classroom"
RIGHT = "def keep_going(why, steps, most):\n    return why == 'tool_use' and steps < most"


@pytest.fixture
def workspace(tmp_path):
    shown = [{"output_type": "stream", "name": "stdout", "text": "private"}]
    write(tmp_path / "work/en/mine.ipynb", notebook(RIGHT, outputs=shown))
    write(tmp_path / "work/en/.ipynb_checkpoints/mine.ipynb", notebook(RIGHT))
    write(tmp_path / "work/en/diary.ipynb", notebook("KEY = 'x'  # to inject", lesson="13"))
    return tmp_path / "work"


def ovillo(*arguments):
    command = [sys.executable, "-X", "utf8", "-m", "ovillo", *map(str, arguments), "--lang=en"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_a_hand_in_holds_the_exercises_and_the_quiz_record_and_no_outputs(workspace):
    progress.record_response(Response(bank()[0], bank()[0].key), "lesson")
    write(workspace / "en/cut.ipynb", "{")
    receipt = submit(workspace, " Ana  Núñez/.. ")
    assert receipt.path == workspace / "ovillo-Ana-Núñez.zip"
    assert "en/cut.ipynb cannot be read" in str(receipt)
    with zipfile.ZipFile(receipt.path) as archive:
        assert archive.namelist() == ["handin.json", "en/mine.ipynb"]
        assert b"private" not in archive.read("en/mine.ipynb")
        assert json.loads(archive.read("handin.json"))["quiz"] == progress.summary()


def test_the_receipt_gives_the_graders_score_and_warns_where_it_is_not_what_passed(workspace):
    stub, wrong = "def is_generic(answer):\n    ...", "def cap_hits(hits, most):\n    return hits"
    write(workspace / "en/more.ipynb", notebook(stub, wrong))
    for name in ("keep_going", "is_generic", "read_range"):  # the last one's notebook is gone
        progress.record_exercise(name, True)
    steps = []
    receipt = submit(workspace, "Ana", tell=lambda *step: steps.append(step))
    _, score, passed, files, lost, failed = str(receipt).split("\n")
    assert score == f"The grader gives it 1 of {len(all_exercises()) + len(projects.columns())}."
    assert passed == "Passed: `keep_going`."
    assert files.endswith(": en/mine.ipynb, en/more.ipynb.")
    assert "score nothing: `is_generic`, `read_range`." in lost
    assert failed == "These do not pass, and score nothing: `cap_hits`."
    assert (steps[0], steps[-1]) == ((0, 3), (3, 3))


@pytest.mark.slow
def test_only_what_an_answer_needs_is_packed(workspace):
    answer = "import rules\ndef keep_going(why, n, most):\n    return rules.ok(why) and n < most"
    write(workspace / "en/mine.ipynb", notebook("key = open('token.txt').read()", answer))
    write(workspace / "en/rules.py", "ok = open('../why.txt').read().__eq__")
    write(workspace / "why.txt", "tool_use")
    write(workspace / "en/token.txt", "secret")
    pending = "def pending_tasks(a, b):\n    return [x for x in a if b.get(x) != 'done']"
    diary = json.loads(
        notebook("TOKEN = 'secret'  # lab.check(inject)", "def inject(): 0", pending)
    )
    write(workspace / "diary.ipynb", json.dumps({"cells": diary["cells"]}))
    receipt = submit(workspace, "Ana")
    needed = {"en/rules.py", "why.txt", "answer-pending_tasks.ipynb"}
    assert set(receipt.files) == {"en/mine.ipynb", *needed}
    with zipfile.ZipFile(receipt.path) as archive:
        assert not any(b"secret" in archive.read(name) for name in archive.namelist())
    assert grade(receipt.path).students[0].passed == ["keep_going", "pending_tasks"]


def test_a_receipt_is_no_proof(tmp_path):
    zipped(tmp_path / "a.zip", "Ana", receipt=["keep_going"])
    (student,) = grade(tmp_path).students
    assert student.score == 0
    assert "passed on their machine, and they do not here: `keep_going`" in str(student.remarks[0])


def test_a_zip_with_no_answer_gets_no_green_receipt(workspace, monkeypatch):
    monkeypatch.chdir(workspace / "en")
    _, controls, outcome = hand_in().children
    name, button, _ = controls.children
    name.value = "Ana"
    button.click()
    assert "✓" in outcome.value
    write(workspace / "en/mine.ipynb", notebook("def keep_going(why, steps, most):\n    ..."))
    button.click()
    assert "No exercise is answered" in outcome.value
    assert "✓" not in outcome.value


@pytest.mark.slow
def test_a_name_keeps_its_letters_in_an_ascii_locale(workspace):
    write(workspace / "es/lección.ipynb", notebook(RIGHT))
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "ovillo", "submit", workspace, "--name", "José Muñoz"]
    subprocess.run(command, env=os.environ | ascii_only, check=True, capture_output=True)
    with zipfile.ZipFile(workspace / "ovillo-Jose-Munoz.zip") as archive:
        assert json.loads(archive.read("handin.json"))["name"] == "José Muñoz"
        assert "es/lección.ipynb" in archive.namelist()


def test_submit_replaces_an_earlier_hand_in_and_nothing_else(workspace):
    assert submit(workspace, "Ana").path == submit(workspace, "Ana").path
    with pytest.raises(OvilloError, match="left alone"):
        submit(workspace, "Ana", workspace / "en/mine.ipynb")


def test_any_name_makes_a_file_name_that_the_system_takes(tmp_path, monkeypatch):
    assert write(tmp_path / file_stem("𠮷" * 200), "").name == "𠮷" * 25
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "ascii")
    assert [file_stem("Zoë Li"), file_stem("李 明")] == ["Zoe-Li", "student"]


def test_the_button_makes_the_zip_or_says_what_is_missing(workspace, monkeypatch):
    monkeypatch.chdir(workspace / "en")
    _, controls, outcome = hand_in().children
    name, button, _ = controls.children
    button.click()
    assert "Give your name" in outcome.value
    name.value = "Ana"
    button.click()
    assert 'download="ovillo-Ana.zip"' in outcome.value
    assert (workspace / "ovillo-Ana.zip").is_file()
    name.value = "Ana Ruiz"  # as if it had waited for a busy kernel, and come after the click
    assert "download" not in outcome.value


def test_the_course_ends_with_the_button(language):
    last = nbformat.read(shipped("notebooks") / language / notebook_name("14"), 4).cells[-1]
    assert last.source == "lab.hand_in()"


def test_the_commands_take_a_class_from_workspace_to_report(workspace, tmp_path):
    folder = tmp_path / "in"
    assert ovillo("submit", workspace, "--name=<i>Ñu", "--out", folder / "a.zip").returncode == 0
    roster = write(folder / "list.csv", "Name\n<i>Ñu\nAbsent")
    arguments = ["grade", folder, "--out", folder / "g.csv", "--roster", roster, "--lessons=0"]
    assert "Graded: 1. Unreadable: 0. Missing: 1." in ovillo(*arguments).stdout
    again = ovillo(*arguments, "--json")  # with its own files now in the folder
    rows = json.loads(again.stdout)["students"]
    assert [(row["name"], row["status"], row["score"], row["max_score"]) for row in rows] == [
        ("<i>Ñu", "graded", 1, 1),
        ("Absent", "missing", 0, 1),
    ]
    (page,) = (folder / "g-feedback").iterdir()
    for shown in (class_report(folder / "g.csv").html, page.read_text(encoding="utf-8")):
        assert "&lt;i&gt;Ñu" in shown
        assert "<i>Ñu" not in shown
        assert "synthetic" not in shown


def test_the_grades_never_replace_the_roster(tmp_path):
    roster = write(tmp_path / "list.csv", "Name\nAna")
    zipped(tmp_path / "a.zip", "Ana", RIGHT)
    done = ovillo("grade", tmp_path, "--out", roster, "--roster", roster)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert roster.read_text(encoding="utf-8") == "Name\nAna"


@pytest.mark.slow
def test_the_untouched_course_scores_nothing_and_the_solved_one_everything(tmp_path, language):
    make_workspace(tmp_path / "work")
    submit(tmp_path / "work", "Untouched", tmp_path / "in/a.zip")
    solve(tmp_path / "work" / language)
    submit(tmp_path / "work", "Solved", tmp_path / "in/b.zip")
    solved, untouched = grade(tmp_path / "in").students
    ids = [exercise.id for exercise in all_exercises()]
    assert {n: v.status for n, v in solved.verdicts.items()} == dict.fromkeys(ids, "passed")
    assert {n: v.status for n, v in untouched.verdicts.items()} == dict.fromkeys(ids, "unsolved")


def test_format_1_still_opens(tmp_path):
    (student,) = grade(FROZEN / "hand_ins", exercises=[find("keep_going")]).students
    assert (student.name, student.score, len(student.quiz)) == ("Alumna Ejemplo", 1, 1)
    assert gradebook.load(FROZEN / "grades.ovillo.json").students[0].score == 1
    with pytest.raises(NewerFormat):
        gradebook.load(write(tmp_path / "later.json", '{"format": 2}'))
