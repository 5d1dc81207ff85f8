"""The learner's program goes in the hand-in, and each check of its audit is a point."""

import pytest

from ovillo.audit import project
from ovillo.audit.checks import CHECKS
from ovillo.classroom import projects
from ovillo.classroom.hand_in import submit
from ovillo.classroom.marking import Marking
from ovillo.classroom.views.class_report import report
from tests.classroom.made_up import notebook, write


def handed_in(folder, language, kind, program):
    lesson, here = project.KINDS[kind], folder / "work" / language
    write(here / f"{lesson}.ipynb", notebook(lesson=lesson, language=language))
    path = write(here / project.program_path(kind), program)
    write(path.with_name("key.txt"), "secret")
    receipt = submit(folder / "work", "Ana", folder / "in/a.zip")
    assert [file.rpartition("/")[2] for file in receipt.files] == [f"{lesson}.ipynb", path.name]
    book = Marking(folder / "in", folder / "g.csv", lessons=lesson).run(lambda *_: None, print)
    assert book.students[0].score == receipt.book.students[0].score
    return book


@pytest.fixture(autouse=True)
def nothing_remembered():
    projects._marks.cache_clear()


def test_an_untouched_starter_is_not_run(tmp_path, language, monkeypatch):
    monkeypatch.delattr(projects, "audit")
    book = handed_in(tmp_path, language, "api", project.starter("api"))
    assert (book.students[0].score, len(book.exercises)) == (0, 8)


def test_without_the_sdk_its_points_are_pending_and_not_zeros(tmp_path, monkeypatch):
    monkeypatch.setattr(project, "can_run", lambda kind: False)
    book = handed_in(tmp_path, "en", "sdk", project.reference("sdk"))
    (student,) = book.students
    assert (student.pending, student.to_read) == ([f"sdk.{check}" for check in CHECKS], [])
    assert (tmp_path / "g.csv").read_text(encoding="utf-8").count(",pending") == 8
    assert "is pending" in report(book).html


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "ending", "score"),
    [(project.reference, "", 8), (project.reference, "def (", 0), (project.starter, "# mine", 0)],
)
def test_a_program_earns_what_its_audit_gives(tmp_path, start, ending, score):
    book = handed_in(tmp_path, "en", "api", start("api") + ending)
    assert book.students[0].score == score
