"""A hand-in is marked out of the exercises that it had. The fixtures were made by each release."""

import shutil
import zipfile
from pathlib import Path

import pytest

from ovillo import lab
from ovillo.classroom import gradebook, projects
from ovillo.classroom.grading import choose_exercises, grade
from ovillo.classroom.sheet import write_sheet
from ovillo.classroom.views.class_report import class_report, report
from ovillo.classroom.views.feedback import write_feedback
from ovillo.exercises import registry, releases
from ovillo.exercises.notebook import Notebook
from ovillo.exercises.releases import Column, Release
from ovillo.study import progress
from ovillo.workspace import shipped
from tests.classroom.made_up import notebook, plant, signed

FIXTURES = Path(__file__).parents[1] / "fixtures" / "classroom"
RETIRED = {"brief_for", "summarise_phase", "write_focus"}


def release(name, editions, **exercises):
    columns = [Column(e, spec[:2], "core" in spec) for e, spec in exercises.items()]
    return Release(name, columns, editions)


THEN = release("then", {"en/00": "a b", "en/04": "c d e"}, loop="00 core", brief="04 core")
NOW = release(
    "now",
    {"en/00": "a b", "en/04": "c f g h", "en/15": "i"},
    loop="00 core",
    my_text="04 core",
    brief="04",
    desk="15 core",
)
OLD, NEW = ["loop*", "brief*"], ["loop*", "my_text*", "brief", "desk*"]


def lesson(number, digests, edition=""):
    return Notebook("x", (), number, "en", frozenset(edition.split()), frozenset(digests.split()))


@pytest.mark.parametrize(
    ("notebooks", "kit", "had"),
    [
        ([lesson("00", "a b")], set(), OLD),
        ([lesson("00", "a b")], NOW.ids, NEW),
        ([lesson("00", "a b")], THEN.ids, OLD),
        ([lesson("00", "a b")], {"loop"}, NEW),  # an edited cover
        ([lesson("00", "a b")], None, NEW),
        ([lesson("00", "a b"), lesson("04", "c d e mine")], None, OLD),
        ([lesson("04", "c d e")], NOW.ids, [*OLD, "desk*"]),  # upgraded, with the old notebooks
        ([lesson("04", "c d e"), lesson("04", "c f g h")], NOW.ids, NEW),
        ([lesson("04", "c f")], None, NEW),  # the new exercise was deleted
        ([lesson("04", "c d", edition="c f g h")], None, NEW),
        ([lesson("04", "mine")], None, NEW),
    ],
)
def test_the_notebooks_and_then_the_cover_say_which_release(notebooks, kit, had):
    found = releases.exercises_had(notebooks, kit, [THEN, NOW])
    assert [each.id + "*" * each.core for each in found] == had


@pytest.mark.parametrize(
    ("name", "lessons", "gone"),
    [
        ("87eabf3", None, "`brief_for`, `summarise_phase`, `write_focus`"),
        ("0967b4b", "0,4,7", "`brief_for`, `write_focus`"),
    ],
)
def test_an_old_hand_in_is_marked_as_then_but_for_what_is_retired(name, lessons, gone):
    then = gradebook.load(FIXTURES / name / "grades.ovillo.json")
    now = grade(FIXTURES / name / "hand-ins", exercises=choose_exercises(lessons))
    assert now.exercises == tuple(each for each in then.exercises if each.id not in RETIRED)
    (was,), (student,) = then.students, now.students
    assert (student.name, student.quiz) == (was.name, was.quiz)
    assert {name: verdict.status for name, verdict in student.verdicts.items()} == {
        name: verdict.status for name, verdict in was.verdicts.items() if name not in RETIRED
    }
    assert f"not marked: {gone}." in " ".join(map(str, student.remarks))


@pytest.mark.parametrize(("name", "score"), [("87eabf3", 1), ("0967b4b", 8)])
def test_old_grades_keep_the_points_of_retired_exercises(name, score):
    assert gradebook.load(FIXTURES / name / "grades.ovillo.json").students[0].score == score
    assert "brief_for passes" in class_report(FIXTURES / name / "grades.csv").html


def test_an_old_workspace_keeps_its_progress_and_is_pointed_to_update(tmp_path, monkeypatch):
    shutil.unpack_archive(FIXTURES / "0967b4b" / "workspace.zip", tmp_path)
    monkeypatch.setenv("OVILLO_HOME", str(tmp_path / "home"))

    def brief_for(question, wanted, max_tokens): ...

    for call in (lab.check, lab.use):
        with pytest.raises(lab.OvilloError, match=r"no longer has .*brief_for.*ovillo update$"):
            call(brief_for)
    assert "Lesson 04" in str(lab.progress())
    assert progress.exercise_results().keys() == {"keep_going", "brief_for", "write_focus"}
    assert len(progress.read().answers) == 1


def test_one_old_notebook_alone_says_which_exercises_were_core(tmp_path):
    with zipfile.ZipFile(FIXTURES / "87eabf3/hand-ins/ovillo-Alumna-Ejemplo.zip") as archive:
        text = archive.read("en/04_subagents.ipynb").decode()
    plant(tmp_path, {"Ana - 04_subagents.ipynb": text})
    book = grade(tmp_path, exercises=choose_exercises("4-7"), core_only=True)
    assert [each.id for each in book.exercises] == ["select_notes"]


def test_todays_notebooks_are_marked_out_of_todays_exercises(tmp_path, language):
    paths = (shipped("notebooks") / language).glob("0[04]*.ipynb")
    plant(tmp_path, {f"Ana/{path.name}": path.read_text(encoding="utf-8") for path in paths})
    book = grade(tmp_path)
    today = (*map(registry.column_of, registry.all_exercises()), *projects.columns())
    assert book.exercises == today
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
