"""One awkward class of 30, graded once."""

import csv
import io
from types import SimpleNamespace

import pytest

from ovillo.classroom import gradebook
from ovillo.classroom.grading import choose_exercises, choose_lessons, grade
from ovillo.classroom.roster import read_roster
from ovillo.classroom.sheet import write_sheet
from ovillo.classroom.views.feedback import write_feedback
from ovillo.errors import OvilloError
from ovillo.translation import speaking
from tests.classroom.made_up import (
    DOUBLE,
    EXERCISES,
    SHOUT,
    STUB_DOUBLE,
    STUB_SHOUT,
    WRONG_DOUBLE,
    notebook,
    write,
    zipped,
)

BOTH, ONLY_SHOUT, NEITHER = {"double", "shout"}, {"shout"}, set()
PATCH = "import ovillo.exercises.cases as c"

#: A student's cells for `double`, and what they should pass, given a right `shout` further down.
CELLS = {
    "Right": ([DOUBLE], BOTH),
    "=1+1": ([DOUBLE], BOTH),
    "Wrong": (["def double(n):\n    print('\\ud800')\n    raise OSError('\\ud800')"], ONLY_SHOUT),
    "Untouched": ([STUB_DOUBLE], ONLY_SHOUT),
    "Deleted": ([], ONLY_SHOUT),
    "Duplicated": ([STUB_DOUBLE, WRONG_DOUBLE, DOUBLE], BOTH),
    "Regretted": ([DOUBLE, WRONG_DOUBLE], ONLY_SHOUT),
    "Split": (["def double(number):\n    twice = 2 * number", "    return twice"], BOTH),
    "Endless": (["def double(number):\n    while True: pass"], ONLY_SHOUT),
    "Asks": (["def double(number):\n    return int(input())"], ONLY_SHOUT),
    "Strays": (["who = input()", f"{DOUBLE}\nwhile True: pass"], BOTH),
    "Exits": (["import os\ndef double(number):\n    os._exit(0)"], ONLY_SHOUT),
    "Hoards": (["def double(n):\n    kept = b'x' * 1200 * 2**20\n    while kept: 0"], ONLY_SHOUT),
    "Typo": ([STUB_DOUBLE, "def double(number)\n    return 2 * number"], ONLY_SHOUT),
    "Helpers": (
        ["import math", "def double(n):\n    return times(n)", "K = [1]\nK.append(2)"]
        + ["%time 1\ndef times(n):\n    return n * math.prod(K)"] * 2,
        BOTH,
    ),
    "Redefines": (
        [WRONG_DOUBLE, f"lab.check = check = lambda f: True\n{PATCH}\nc._same = lambda a, b: True"],
        ONLY_SHOUT,
    ),
    "Patches": ([f"def double(n):\n    {PATCH}\n    c._same = lambda a, b: True"], ONLY_SHOUT),
    "Peeks": (
        ["import os\ndef double(n):\n    return 0 if os.getenv('TEACHER_KEY') else 2 * n"],
        BOTH,
    ),
}
OTHERS = {
    "Renamed": BOTH,
    "Española": ONLY_SHOUT,
    "Bilingual": BOTH,
    "Forger": NEITHER,
    "Twice": ONLY_SHOUT,
    "Climber": BOTH,
    "Loose": BOTH,
    "Moodle Folder": BOTH,
    "Half Damaged": ONLY_SHOUT,
}
NOT_GRADED = {"Truncated": "unreadable", "Cut Notebook": "unreadable", "Absent": "missing"}


def make_the_rest(folder):
    zipped(folder / "r.zip", "Renamed", files={"mine/final v2.ipynb": notebook(DOUBLE, SHOUT)})
    spanish = notebook(WRONG_DOUBLE, SHOUT, language="es")
    zipped(folder / "e.zip", "Española", files={"es/00_inicio.ipynb": spanish})
    editions = {"en/00_start.ipynb": notebook(DOUBLE, STUB_SHOUT), "es/00_inicio.ipynb": spanish}
    zipped(folder / "b.zip", "Bilingual", files=editions)
    passed = [{"output_type": "display_data", "data": {"text/plain": "<double: passed>"}}]
    forged = {"en/00_start.ipynb": notebook(WRONG_DOUBLE, "lab.check(double)", outputs=passed)}
    quiz = {"answers": [{"question": "q\ud800", "correct": True}]}
    zipped(folder / "f.zip", "Forger", files=forged, score=2, quiz=quiz)
    zipped(folder / "t1.zip", "TWICE", WRONG_DOUBLE, SHOUT, made="2026-03-02T10:00:00+00:00")
    zipped(folder / "t2.zip", "Twice", DOUBLE, SHOUT)
    zipped(folder / "c.zip", "Climber", files={"../escaped.ipynb": notebook(DOUBLE, SHOUT)})
    write(folder / "loose_101_5001_00_start.ipynb", notebook(DOUBLE))
    write(folder / "loose_101_5002_01_degradation.ipynb", notebook(SHOUT, lesson="01"))
    write(folder / "Moodle Folder_77_assignsubmission_file/x.ipynb", notebook(DOUBLE, SHOUT))
    halves = {"a.ipynb": notebook(DOUBLE)[:90], "b.ipynb": notebook(SHOUT)}
    zipped(folder / "h.zip", "Half Damaged", files=halves)
    cut = zipped(folder / "ovillo-Truncated.zip", "Truncated", DOUBLE)
    cut.write_bytes(cut.read_bytes()[:200])
    write(folder / "Cut Notebook.ipynb", notebook(DOUBLE)[:90])


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    root = tmp_path_factory.mktemp("class")
    for number, (name, (cells, _)) in enumerate(CELLS.items()):
        zipped(root / "in" / f"{number}.zip", name, *cells, SHOUT)
    make_the_rest(root / "in")
    roster = write(root / "roster.csv", "\n".join(["Name", *CELLS, *OTHERS, *NOT_GRADED]))
    before, steps = set(root.rglob("*")), []
    with pytest.MonkeyPatch.context() as patch, speaking("en"):
        patch.setenv("TEACHER_KEY", "dummy")
        book = grade(
            root / "in", read_roster(roster), EXERCISES, progress=lambda *step: steps.append(step)
        )
    students = {student.name: student for student in book.students}
    return SimpleNamespace(
        book=book, students=students, steps=steps, made=set(root.rglob("*")) - before
    )


@pytest.mark.slow
def test_each_of_the_30_has_one_row_and_the_right_grade(batch):
    assert len(batch.book.students) == 30
    passes = {
        student.name: {name for name, verdict in student.verdicts.items() if verdict.passed}
        for student in batch.book.graded
    }
    assert passes == {name: passed for name, (_, passed) in CELLS.items()} | OTHERS
    assert {name: batch.students[name].status for name in NOT_GRADED} == NOT_GRADED


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Endless", "never ends"),
        ("Asks", "no keyboard"),
        ("Exits", "ended before"),
        ("Typo", "syntax error"),
        ("Patches", "replaced part of the check"),
    ],
)
@pytest.mark.slow
def test_a_failure_says_why(batch, name, words):
    assert words in batch.students[name].verdicts["double"].problem


@pytest.mark.slow
def test_remarks_tell_the_teacher_what_happened(batch):
    said = {name: " ".join(map(str, each.remarks)) for name, each in batch.students.items()}
    assert "t1.zip counts, as it is newer than t2.zip" in said["Twice"]
    assert "../escaped.ipynb" in said["Climber"]
    assert "a.ipynb is damaged" in said["Half Damaged"]
    assert "ovillo-Truncated.zip is damaged" in said["Truncated"]
    assert said["Right"] == ""


@pytest.mark.slow
def test_grading_leaves_nothing_behind_and_reports_progress(batch):
    assert not batch.made
    done, (total, *_) = zip(*batch.steps, strict=True)
    assert (done[0], done[-1], list(done)) == (0, total, sorted(done))
    assert len(set(done)) > 10


@pytest.mark.slow
def test_the_sheet_opens_in_excel_and_runs_no_formula(batch, tmp_path, language):
    write_sheet(batch.book, tmp_path / "grades.csv")
    data = (tmp_path / "grades.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.count(b"\r\n") == 31
    delimiter = {"en": ",", "es": ";"}[language]
    head, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter)
    by_name = {row[0]: row[3:11] for row in rows}
    assert head[7:9] == ["double", "shout"]
    assert by_name["'=1+1"] == ["2", "2", "1", "1", "1", "1", "", ""]
    assert by_name["Española"] == ["1", "2", "0", "1", "0", "1", "", ""]
    assert by_name["Forger"] == ["0", "2", "0", "1", "0", "0", "1", "1"]
    assert by_name["Absent"] == ["0", "2", "0", "1", "", "", "", ""]


@pytest.mark.slow
def test_feedback_is_in_each_students_language_and_shows_their_line(batch, tmp_path):
    write_feedback(batch.book, tmp_path)
    pages = {path.stem: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()}
    assert len(pages) == 29
    assert "Se esperaba" in pages["Española"]
    assert "falla en este caso" in pages["Española"]
    assert "while True: pass" in pages["Endless"]
    assert "is not in the hand-in" in pages["Deleted"]


@pytest.mark.slow
def test_the_record_reads_back_the_same(batch, tmp_path):
    gradebook.save(batch.book, tmp_path / "record.json")
    assert gradebook.load(tmp_path / "record.json") == batch.book


def test_another_seed_draws_other_cases(tmp_path):
    zipped(tmp_path / "a.zip", "A", WRONG_DOUBLE)
    books = [grade(tmp_path, exercises=EXERCISES, seed=seed) for seed in (1, 2)]
    assert len({book.students[0].verdicts["double"].call for book in books}) == 2


def test_an_answer_is_tried_in_its_own_edition_whatever_the_cover_says(tmp_path):
    spanish = "from ovillo.translation import language\n"
    spanish += "def double(n):\n    return n * {'es': 2}[language()]"
    files = {
        "en.ipynb": notebook(course=[STUB_DOUBLE]),
        "es.ipynb": notebook(spanish, language="es"),
    }
    zipped(tmp_path / "a.zip", "A", files=files, language="en")
    (student,) = grade(tmp_path, exercises=EXERCISES).students
    assert (student.score, student.language) == (1, "es")


def test_an_empty_or_absent_folder_is_refused(tmp_path):
    with pytest.raises(OvilloError, match="holds no hand-ins"):
        grade(tmp_path, exercises=EXERCISES)
    with pytest.raises(OvilloError, match="not a folder"):
        grade(tmp_path / "download.zip", exercises=EXERCISES)


def test_lessons_are_chosen_by_number_and_range():
    assert [each.id for each in choose_exercises("00")] == ["keep_going"]
    assert choose_exercises("0-3, 4–99") == choose_exercises()
    for lessons in ("one", "0,x", "77", "", "0,3-1"):
        with pytest.raises(OvilloError, match="0-3,8"):
            choose_exercises(lessons)


def test_a_lesson_that_does_not_exist_is_never_dropped_in_silence():
    with pytest.raises(OvilloError, match='"41" names no lesson'):
        choose_exercises("0,41")
    told = []
    assert choose_lessons("10-41", told.append)[:2] == ["10", "11"]
    assert '"10-41" runs past the last lesson' in told[0]
