"""From a downloaded folder to who handed in what."""

import os
import zipfile

import pytest

from ovillo.classroom import downloads
from ovillo.classroom.grading import grade
from ovillo.classroom.names import name_on
from ovillo.classroom.roster import Person
from tests.classroom.made_up import (
    DOUBLE,
    EXERCISES,
    SHOUT,
    WRONG_DOUBLE,
    notebook,
    seated,
    write,
    zipped,
)

ROSTER = (
    Person("Ana María Núñez Paz", "ana.np@example.org", ("1001",)),
    Person("Bo Li", "bo1@example.org"),
    Person("Bo Li", "bo2@example.org"),
    Person("Ana Ruiz"),
    Person("Benjamin O’Brien"),
)


def kinds(seat):
    return [remark.kind for remark in seat.remarks]


@pytest.mark.parametrize(
    ("file", "label"),
    [
        ("Ana Ruiz_4417_assignsubmission_file_00_start.ipynb", ("Ana Ruiz", "4417")),
        ("ruizana_LATE_4417_99021_06_notas-1.ipynb", ("ruizana", "4417")),
        ("Lab 1_aruiz_attempt_2026-03-01-10-00-00_work.zip", ("aruiz", "aruiz")),
        ("02_scoped_search - Ana Ruiz (1).ipynb", ("Ana Ruiz", "")),
        ("ovillo-Ana-Ruiz.zip", ("Ana-Ruiz", "")),
        ("4417-902 - Ana Ruiz - Jan 5, 2026 1030 AM - x.zip", ("Ana Ruiz", "4417")),
        ("ruizana_7_12_00_start.ipynb", ("ruizana", "7")),
        ("ana_7_10_capstone.ipynb", ("ana_7", "")),
        ("Ana.Ruiz@example.org.zip", ("Ana.Ruiz@example.org", "ana.ruiz@example.org")),
        ("student_07.IPYNB", ("student_07", "")),
        ("00_start-Copy1.ipynb", ("", "")),
    ],
)
def test_file_names_as_platforms_write_them(file, label):
    assert (name_on(file).text, name_on(file).account) == label


@pytest.mark.parametrize(
    "name",
    [
        "NUNEZ PAZ, ana maria",
        "Ana Núñez",
        "nunezpazanamaria",
        "ANA.NP@example.org",
        "ana.np",
        "1001",
        "nunezpazanamaria_final",
        "Ana Núñez Tarea 1",
    ],
)
def test_a_student_is_found_however_the_name_is_written(tmp_path, name):
    zipped(tmp_path / "x.zip", name, DOUBLE)
    assert [each.person for each in seated(tmp_path, ROSTER)] == [ROSTER[0]]


@pytest.mark.parametrize(
    ("name", "candidates"),
    [("Bo Li", 2), ("Ana", 2), ("Ruiz", 1), ("an ruiz", 1), ("ben o'brien", 1)],
)
def test_a_doubtful_name_is_reported_and_given_to_nobody(tmp_path, name, candidates):
    zipped(tmp_path / "x.zip", name, DOUBLE)
    *enrolled, extra = grade(tmp_path, ROSTER, EXERCISES[1:]).students
    assert not any(each.files for each in enrolled)
    assert sum(bool(each.remarks) for each in enrolled) == candidates
    assert kinds(extra) == ["ambiguous"]


def test_a_word_of_a_name_is_not_taken_for_a_classmates_login(tmp_path):
    zipped(tmp_path / "x.zip", "Pepe Gómez", DOUBLE)
    (only,) = seated(tmp_path, [Person("José Pérez", "pepe@example.org")])
    assert kinds(only) == ["not_on_roster"]


def test_a_folder_named_by_email_settles_a_doubt(tmp_path):
    zipped(tmp_path / "bo2@example.org" / "x.zip", "Bo Li", DOUBLE)
    assert [each.person for each in seated(tmp_path, ROSTER)] == [ROSTER[2]]


def test_signing_a_classmates_name_does_not_replace_their_work(tmp_path):
    zipped(tmp_path / "Ana Ruiz" / "x.zip", "Ana Ruiz", DOUBLE)
    zipped(tmp_path / "1001" / "x.zip", "Ana Ruiz", SHOUT, made="2027-01-01T00:00:00+00:00")
    theirs, doubtful = seated(tmp_path, ROSTER)
    assert [each.file for each in theirs.hand_ins] == ["Ana Ruiz/x.zip"]
    assert kinds(doubtful) == ["ambiguous"]


def test_namesakes_with_their_own_accounts_stay_apart(tmp_path):
    for account in (11, 12):
        zipped(tmp_path / f"Bo Li_{account}_assignsubmission_file" / "x.zip", "Bo Li", DOUBLE)
    assert len(seated(tmp_path)) == 2


def test_someone_not_on_the_roster_is_still_graded(tmp_path):
    zipped(tmp_path / "x.zip", "Cy Ode", DOUBLE)
    assert [kinds(each) for each in seated(tmp_path, ROSTER)] == [["not_on_roster"]]


def test_of_two_uploads_of_one_lesson_the_newer_counts(tmp_path):
    os.utime(write(tmp_path / "cy_00_start (1).ipynb", notebook(DOUBLE)), (1, 1))
    write(tmp_path / "cy_00_start.ipynb", notebook(WRONG_DOUBLE))
    (only,) = grade(tmp_path, exercises=EXERCISES).students
    assert only.verdicts["double"].status == "failed"
    assert kinds(only) == ["newer_counts"]


def test_a_damaged_second_try_leaves_the_first_standing(tmp_path):
    zipped(tmp_path / "cy.zip", "Cy Ode", DOUBLE)
    write(tmp_path / "cy (1).zip", "PK")
    (only,) = grade(tmp_path, exercises=EXERCISES[1:]).students
    assert (only.name, only.files) == ("Cy Ode", ("cy.zip",))
    assert kinds(only) == ["damaged_zip"]


def test_a_zip_inside_a_zip_and_an_unpacked_one_are_read(tmp_path):
    inner = zipped(tmp_path / "elsewhere.zip", "Cy Ode", DOUBLE)
    with zipfile.ZipFile(tmp_path / "outer.zip", "w") as outer:
        outer.write(inner, "work/inner.zip")
    with zipfile.ZipFile(zipped(inner, "Di Poe", DOUBLE)) as archive:
        archive.extractall(tmp_path / "unpacked")
    inner.unlink()
    found = {each.person.name: len(each.hand_ins[0].notebooks) for each in seated(tmp_path)}
    assert found == {"Cy Ode": 1, "Di Poe": 1}


def test_litter_is_passed_over_and_a_wrong_kind_of_file_gets_a_row(tmp_path):
    for name in (".DS_Store", "__MACOSX/a.ipynb", "old-feedback/a.html", "notes.txt", "Cy.pdf"):
        write(tmp_path / name, "x")
    told = []
    (only,) = seated(tmp_path, [Person("Cy")], told.append)
    assert (only.person.name, kinds(only)) == ("Cy", ["no_notebook"])
    assert told == ["Left out, as it is not a hand-in: notes.txt"]


def test_a_newer_format_and_an_oversized_notebook_are_not_read(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "MOST_MEGABYTES", 1)
    zipped(tmp_path / "a.zip", "A", DOUBLE, format=2)
    zipped(tmp_path / "b.zip", "B", DOUBLE + " " * 2**20)
    assert [kinds(each) for each in seated(tmp_path)] == [["newer_format"], ["too_large"]]
    assert not grade(tmp_path).graded


@pytest.mark.parametrize("junk", [None, 7, "x", [], {"answers": [1]}, {"answers": 3}, "\ud800"])
def test_nonsense_in_the_cover_costs_nothing_else(tmp_path, junk):
    zipped(tmp_path / "cy.zip", junk, DOUBLE, made=junk, quiz=junk, language=junk)
    (only,) = grade(tmp_path, exercises=EXERCISES[1:]).graded
    assert only.name in ("cy", "x")
