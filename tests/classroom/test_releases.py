"""A hand-in is marked out of the exercises that it had."""

import json
import zipfile
from pathlib import Path

import pytest

import freeze_release
from ovillo.classroom import releases
from ovillo.classroom.gradebook import Column
from ovillo.classroom.grading import choose_exercises, grade
from ovillo.classroom.notebook import Notebook
from ovillo.classroom.sheet import write_sheet
from ovillo.classroom.views.class_report import report
from ovillo.classroom.views.feedback import write_feedback
from ovillo.classroom.work import HandIn
from ovillo.exercises.registry import all_exercises
from ovillo.workspace import shipped
from tests.classroom.made_up import notebook, plant, signed

RELEASED = Path(__file__).parents[1] / "fixtures" / "classroom" / "87eabf3"


def release(name, cells, **exercises):
    columns = [Column(id=e, lesson=spec[:2], core="core" in spec) for e, spec in exercises.items()]
    return releases.Release(name=name, exercises=columns, cells=cells)


THEN = release("then", {"00": "a b", "04": "c d e"}, loop="00 core", brief="04 core")
NOW = release(
    "now",
    {"00": "a b", "04": "c f g h", "15": "i"},
    loop="00 core",
    my_text="04 core",
    brief="04",
    desk="15 core",
)
OLD, NEW = ["loop*", "brief*"], ["loop*", "my_text*", "brief", "desk*"]


def lesson(number, ids, code=""):
    return Notebook("x", (code,), number, "en", frozenset(ids.split()))


@pytest.mark.parametrize(
    ("notebooks", "kit", "had"),
    [
        ([lesson("00", "a b")], set(), OLD),
        ([lesson("00", "a b")], NOW.ids(), NEW),
        ([lesson("00", "a b")], THEN.ids(), OLD),
        ([lesson("00", "a b")], {"loop"}, NEW),  # an edited cover
        ([lesson("00", "a b")], None, NEW),
        ([lesson("00", "a b"), lesson("04", "c d e mine")], None, OLD),
        ([lesson("04", "c d e")], NOW.ids(), [*OLD, "desk*"]),  # upgraded, with the old notebooks
        ([lesson("04", "c d e"), lesson("04", "c f g h")], NOW.ids(), NEW),
        ([lesson("04", "c f", "def brief(): ...")], None, NEW),  # the new exercise was deleted
        ([lesson("04", "c d e", "my_text = 'a variable of mine'")], None, OLD),
        ([lesson("04", "", "def brief(): ...")], None, OLD),  # an editor dropped the ids
        ([lesson("04", "", "my_text = ''")], None, NEW),
    ],
)
def test_the_notebooks_and_then_the_cover_say_which_release(notebooks, kit, had):
    hand_in = HandIn((), [], notebooks=notebooks, has_cover=kit is not None, kit=kit)
    found = releases.as_they_were(NOW.exercises, hand_in, [THEN, NOW])
    assert [each.id + "*" * each.core for each in found] == had


def test_every_release_is_recorded_with_the_exercises_of_its_notebooks():
    """If this fails for a new release, run tools/freeze_exercises.py."""
    recorded = {each.name: each.ids() for each in releases.earlier()}
    tagged = {}
    for path in freeze_release.RELEASES.glob("*/notebooks.json"):
        notebooks = json.loads(path.read_text(encoding="utf-8")).values()
        tags = (tag for cells in notebooks for cell in cells for tag in cell["tags"])
        tagged[path.parent.name] = {t.partition(":")[2] for t in tags if t.startswith("exercise:")}
    assert recorded == tagged


def test_a_hand_in_of_87eabf3_is_marked_as_it_was_then(tmp_path):
    """That release made the zip, and the sheet: its lesson 04 has `brief_for` answered."""
    write_sheet(grade(RELEASED / "hand-ins"), tmp_path / "grades.csv")
    now, then = (
        (folder / "grades.csv").read_text(encoding="utf-8").splitlines()
        for folder in (tmp_path, RELEASED)
    )
    assert now[0] == then[0]
    assert now[1].startswith(then[1])  # its last cell, the remarks, was empty
    assert ",graded,1,24,1,13," in now[1]


@pytest.mark.slow
def test_so_is_one_of_its_notebooks_alone_and_with_core_only(tmp_path):
    with zipfile.ZipFile(RELEASED / "hand-ins" / "ovillo-Alumna-Ejemplo.zip") as archive:
        plant(
            tmp_path, {"Ana - 04_subagents.ipynb": archive.read("en/04_subagents.ipynb").decode()}
        )
    book = grade(tmp_path, exercises=choose_exercises("4-7"), core_only=True)
    core = ["brief_for", "summarise_phase", "select_notes", "write_focus"]
    assert ([each.id for each in book.exercises], book.students[0].score) == (core, 1)


def test_todays_notebooks_are_marked_out_of_todays_exercises(tmp_path, language):
    paths = (shipped("notebooks") / language).glob("0[04]*.ipynb")
    plant(tmp_path, {f"Ana/{path.name}": path.read_text(encoding="utf-8") for path in paths})
    book = grade(tmp_path)
    assert book.exercises == tuple(map(releases.column, all_exercises()))
    assert book.students[0].remarks == ()


def test_a_class_on_two_releases_has_two_maximums_everywhere(tmp_path, monkeypatch):
    then = release("then", {}, contradicts="01 core")
    monkeypatch.setattr(releases, "earlier", lambda: [then])
    files = {"01.ipynb": notebook("def contradicts(): ...", lesson="01")}
    tree = {"1.zip": signed("Old", files=files, exercises=[]), "2.zip": signed("New")}
    book = grade(plant(tmp_path / "in", tree), exercises=choose_exercises("1"))
    write_sheet(book, tmp_path / "grades.csv")
    write_feedback(book, tmp_path)
    _, new, old = (tmp_path / "grades.csv").read_text(encoding="utf-8").splitlines()
    assert new.startswith("New,,graded,0,2,0,1,0,0,")
    assert old.startswith("Old,,graded,0,1,0,1,,0,")
    assert "an earlier release" in old
    page = (tmp_path / "Old.html").read_text(encoding="utf-8")
    assert "0 of 1 exercises" in page
    assert "is_generic" not in page
    assert "not in the release that they used" in report(book).html
    core = grade(tmp_path / "in", exercises=choose_exercises("1"), core_only=True)
    had = [[each.id for each in core.exercises_of(student)] for student in core.students]
    assert had == [["is_generic"], ["contradicts"]]
