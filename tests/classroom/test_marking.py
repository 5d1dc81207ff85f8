"""What grading writes and what it leaves alone, from the command and from the notebook."""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from ovillo.classroom import gradebook, grading
from ovillo.classroom.marking import Marking
from ovillo.classroom.views.class_report import class_report
from ovillo.classroom.views.grading import grade
from ovillo.cli.main import app_with
from ovillo.errors import OvilloError
from ovillo.exercises.result import CheckResult
from ovillo.translation import speaking
from tests.classroom.made_up import plant, signed, write, zipped

FIXTURES = Path(__file__).parents[1] / "fixtures" / "classroom"
RIGHT = "def keep_going(why, steps, most):\n    return why == 'tool_use' and steps < most"


@pytest.fixture
def out(tmp_path):
    """Nobody has answered, so no process is started."""
    for name in ("Ana", "Bo"):
        zipped(tmp_path / "in" / f"{name}.zip", name)
    return tmp_path / "grades.csv"


def mark(out, **options):
    told = []
    Marking(out.parent / "in", out, **{"lessons": "0", "force": False, **options}).run(
        lambda done, total: None, told.append
    )
    return told


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_an_unrelated_gradebook_is_replaced_only_by_force(out):
    write(out, "Name,Email,Midterm\nAna,,9")
    arguments = ["grade", str(out.parent / "in"), "--out", str(out)]
    assert "--force" in str(CliRunner().invoke(app_with(), arguments).exception)
    assert out.read_text(encoding="utf-8") == "Name,Email,Midterm\nAna,,9"
    assert {path.name for path in out.parent.iterdir()} == {"in", "grades.csv"}
    assert CliRunner().invoke(app_with(), [*arguments, "--force"]).exit_code == 0
    assert "Bo,,graded" in out.read_text(encoding="utf-8")


def test_an_empty_file_and_our_own_in_any_language_are_replaced(out):
    write(out, "")
    with speaking("es"):
        mark(out)
    mark(out, lessons="0-1", delimiter=";")
    head, *rows = out.read_text(encoding="utf-8-sig").splitlines()
    out.write_bytes("\n".join([head, *reversed(rows)]).encode("cp1252"))  # sorted and saved again
    mark(out, lessons="0-2")
    assert "cap_hits" in out.read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(("release", "lessons"), [("87eabf3", None), ("0967b4b", "0,4,7")])
def test_an_earlier_releases_grades_are_regraded_with_the_teachers_remarks(
    tmp_path, release, lessons
):
    shutil.copytree(FIXTURES / release, tmp_path, dirs_exist_ok=True)
    (tmp_path / "hand-ins").rename(tmp_path / "in")
    edit(out := tmp_path / "grades.csv", ".zip,", ".zip,Was ill")
    mark(out, lessons=lessons)
    assert "Was ill" in out.read_text(encoding="utf-8")
    assert len(list(gradebook.feedback_beside(out).iterdir())) == 1


def other_lessons(out):
    return {"lessons": "1"}


def other_work_in_the_same_place(out):
    for name in ("Ana", "Bo"):
        zipped(out.parent / "in" / f"{name}.zip", name, "# second homework")


def a_changed_score(out):
    edit(out, "Ana,,graded,0", "Ana,,graded,7")


def half_a_point(out):
    edit(out, "0,,,Ana.zip", "0.5,,,Ana.zip")


def a_row_of_their_own(out):
    edit(out, "Bo,,", "Cy,,oral\nBo,,")


def a_second_row_for_one_student(out):
    edit(out, "Bo,,", "Ana,,graded,0,1,0,1,0,,,Ana.zip,Was ill\nBo,,")


def a_cell_under_no_heading(out):
    edit(out, "Bo.zip,", "Bo.zip,,9")


def a_remark_on_someone_who_is_gone(out):
    edit(out, "Bo.zip,", "Bo.zip,Was ill")
    (out.parent / "in/Bo.zip").unlink()


def no_record(out):
    gradebook.record_beside(out).unlink()


@pytest.mark.parametrize(
    "change",
    [
        *(other_lessons, other_work_in_the_same_place, a_changed_score, half_a_point),
        a_second_row_for_one_student,
        *(a_row_of_their_own, a_cell_under_no_heading, a_remark_on_someone_who_is_gone, no_record),
    ],
)
def test_nothing_of_the_teachers_goes_without_their_say(out, change):
    mark(out)
    options = change(out) or {}
    before = {path: path.read_bytes() for path in out.parent.rglob("*.*")}
    with pytest.raises(OvilloError, match="--force"):
        mark(out, **options)
    assert before == {path: path.read_bytes() for path in out.parent.rglob("*.*")}
    mark(out, **options, force=True)


def test_a_pending_answer_is_marked_in_the_sheet_and_the_mark_survives(out, monkeypatch):
    unread = CheckResult("unread", part="an odd clause", got="my <b>text")
    monkeypatch.setattr(grading, "run_all", lambda class_, *_: dict.fromkeys(class_[0], unread))
    zipped(out.parent / "in/Ana.zip", "Ana", RIGHT)
    command = ["grade", str(out.parent / "in"), "--out", str(out), "--lessons=0", "--json"]

    def ana():
        row = json.loads(CliRunner().invoke(app_with(), command).stdout)["students"][0]
        return row["score"], row["to_read"]

    assert ana() == (0, ["keep_going"])
    assert "my &lt;b&gt;text" in class_report(out).html
    edit(out, "pending,,,Ana.zip,", "1,,,Ana.zip,Good work,=A1")
    edit(out, "Remarks", "Remarks,Oral")
    assert "Your teacher marked keep_going: 1" in class_report(out).html
    assert ana() == ana() == (1, [])
    assert "Ana,,graded,1,1,1,1,1,,,Ana.zip,Good work,=A1\n" in out.read_text(encoding="utf-8")
    zipped(out.parent / "in/Ana.zip", "Ana", RIGHT + "  # sent again")
    assert ana() == ana() == (1, [])
    assert "for an earlier hand-in. Good work" in out.read_text(encoding="utf-8")


def test_a_roster_that_spells_the_names_otherwise_makes_it_no_other_homework(out):
    mark(out)
    mark(out, roster=write(out.parent / "list.csv", "Name\nANA\nBO"))
    assert "BO,,graded" in out.read_text(encoding="utf-8")


def test_a_sheet_that_was_restyled_keeps_its_marks(out):
    mark(out)
    edit(out, "Name,Email,Status", "NAME , email,Status")
    edit(out, "Ana,,graded,0,1,0,1,0,", "Ana,,graded,0.00,1.00,0.00,1.00,1.00,")
    mark(out)
    assert "Ana,,graded,1,1,1,1,1," in out.read_text(encoding="utf-8")


def test_a_feedback_page_that_the_teacher_wrote_in_stays(out):
    mark(out)
    edit(page := gradebook.feedback_beside(out) / "Ana.html", "</h1>", "</h1>Well done")
    mark(out)
    assert "Well done" in page.read_text(encoding="utf-8")


def test_regrading_removes_our_old_pages_and_nothing_else(out):
    mark(out)
    pages = gradebook.feedback_beside(out)
    (out.parent / "in/Bo.zip").unlink()
    mine = [write(pages / name, "<p>Mine") for name in ("Ana.html", "letter.html", "todo.txt")]
    mark(out)
    assert set(pages.iterdir()) == {*mine, pages / "Ana-2.html"}
    assert {path.read_text(encoding="utf-8") for path in mine} == {"<p>Mine"}


def test_the_teacher_is_told_whom_and_which_columns_were_read(out):
    roster = write(out.parent / "in/list.csv", "Students,Group\nAna,1\nCy,2")
    write(out.parent / "in/notes.txt", "")
    listed, stray = mark(out, roster=roster)
    assert "Ana; Cy" in listed
    assert "Students as the name" in listed
    assert stray.endswith("notes.txt")


@pytest.fixture
def form(tmp_path, monkeypatch, language):
    """The platform's zip was dropped beside the notebook, and the roster one folder up."""
    download = {"Homework 1": {"a.zip": signed("<i>Ana", RIGHT), "b.zip": signed("Bo")}}
    tree = {
        f"{language}/submissions.zip": download,
        "list.csv": "Name\nBo\nCy",
        "sample_repo/a": "",
    }
    monkeypatch.chdir(plant(tmp_path, tree) / language)
    return grade()


def press(form):
    form.start.click()
    form.worker.join()
    return form.outcome.value


def test_the_form_grades_what_is_chosen_and_shows_the_report(form, tmp_path, language):
    (form.folder.value,), (form.roster.value,) = form.folder.options, form.roster.options
    form.lessons.value = "0"
    steps = []
    form.bar.observe(lambda change: steps.append((change.new, form.bar.max)), "value")
    shown = press(form)
    assert steps == [(1, 1)]
    assert "&lt;i&gt;Ana" in shown
    assert "<i>Ana" not in shown
    book = gradebook.load(gradebook.record_beside(tmp_path / form.out.value))
    assert [(each.name, each.status, each.score) for each in book.students] == [
        ("Bo", "graded", 0),
        ("Cy", "missing", 0),
        ("<i>Ana", "graded", 1),
    ]
    assert (grade().folder.options, grade().roster.options) == (
        (f"{language}/submissions.zip",),
        ("list.csv",),
    )


def test_the_form_says_what_is_wrong_and_can_be_used_again(form, tmp_path):
    assert "zip" in press(form)
    form.folder.value, form.lessons.value = '"submissions.zip"', "0,41"
    assert "41" in press(form)
    form.lessons.value, form.out.value = "0", "list.csv"
    shown = press(form)
    assert "--force" not in shown
    assert "list.csv" in shown
    assert (tmp_path / "list.csv").read_text(encoding="utf-8") == "Name\nBo\nCy"
    assert not form.start.disabled


@pytest.mark.slow
def test_stopping_writes_nothing(form, tmp_path):
    form.folder.value = "submissions.zip"
    form.count.observe(lambda _: form.stop.click(), "value")
    shown = press(form)
    assert "was stopped" in shown or "se detuvo" in shown
    assert not (tmp_path / form.out.value).exists()
