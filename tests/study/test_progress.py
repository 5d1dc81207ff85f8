import gzip
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from ovillo import lab, storage
from ovillo.errors import OvilloError
from ovillo.study import database, progress
from ovillo.study.questions import Copy, Response, bank
from tests.study.exams import begun

FORMAT_1 = Path(__file__).with_name("fixtures") / "progress-1.sqlite"


def run_sql(statement):
    with closing(sqlite3.connect(database.location())) as connection, connection:
        connection.execute(statement)


def test_a_pass_outlasts_a_later_failure():
    for name, passed in [("a", False), ("a", True), ("a", False), ("b", False)]:
        progress.record_exercise(name, passed)
    assert progress.exercise_results() == {"a": True, "b": False}


def test_the_summary_is_json_and_names_the_misconception_chosen():
    question = next(each for each in bank() if len(each.key) == 1)
    wrong = next(at for at, option in enumerate(question.options) if not option.correct)
    progress.record_response(Response(question, frozenset({wrong})), "lesson")
    assert json.loads(json.dumps(progress.summary()))["answers"] == [
        {
            "question": question.id,
            "topic": question.topic,
            "correct": False,
            "misconceptions": [question.options[wrong].misconception],
            "source": "lesson",
        }
    ]


def test_kernels_writing_at_once_lose_nothing_even_when_they_find_a_damaged_file():
    database.location().write_bytes(b"not a database")
    script = (
        "import sys; from ovillo.study import progress\n"
        "print(flush=True); input()\n"
        "for n in range(25): progress.record_exercise(f'{sys.argv[1]}{n}', True)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", script, name], **pipes) for name in "abc"]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    for kernel in kernels:
        kernel.communicate()
    assert len(progress.exercise_results()) == 75
    assert [path.read_bytes() for path in database.damaged_files()] == [b"not a database"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"notes, saved over it",
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data.replace(b"CREATE TABLE answers", b"CREATE \xff\xfeBLE answers"),
    ],
    ids=["overwritten", "truncated", "garbled pages", "garbled schema"],
)
def test_a_damaged_file_is_set_aside_with_a_message(damage, capsys, language):
    kept = []
    for _ in range(2):
        progress.record_exercise("a", True)
        kept.append(damage(database.location().read_bytes()))
        database.location().write_bytes(kept[-1])
        assert progress.exercise_results() == {}
        assert str(database.damaged_files()[-1]) in capsys.readouterr().err
    assert [path.read_bytes() for path in database.damaged_files()] == kept


@pytest.mark.parametrize("damage", ["DROP TABLE answers", "UPDATE exam_items SET question = '{'"])
def test_a_file_that_lacks_a_table_or_garbles_a_row_is_set_aside(damage):
    shutil.copy(FORMAT_1, database.location())
    run_sql(damage)
    assert progress.read().answers == []
    assert len(database.damaged_files()) == 1


def test_a_newer_format_is_refused_and_left_alone():
    progress.record_exercise("a", True)
    run_sql("PRAGMA user_version = 2")
    before = database.location().read_bytes()
    with pytest.raises(storage.NewerFormat):
        progress.reset()
    assert database.location().read_bytes() == before


def test_a_home_that_cannot_be_a_folder_gets_a_message(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("OVILLO_HOME", str(tmp_path / "file"))
    with pytest.raises(OvilloError, match="OVILLO_HOME"):
        progress.read()


def test_reset_forgets_everything():
    shutil.copy(FORMAT_1, database.location())
    progress.reset()
    assert not (progress.exercise_results() or progress.read().answers or progress.own_questions())
    assert progress.read().exams == []


def test_reading_writes_nothing_and_a_change_keeps_all_the_rest():
    shutil.copy(FORMAT_1, database.location())
    before = progress.read()
    assert database.location().read_bytes() == FORMAT_1.read_bytes()
    with progress.changing() as now:
        for each in (before, now):
            each.copies["x"] = Copy(**dict(bank()[0], id="x"), file="a\udcf1o.csv")
    assert progress.read() == before


def test_format_1_still_opens():
    shutil.copy(FORMAT_1, database.location())
    assert progress.exercise_results() == {"should_stop": True}
    handed_in, running = progress.read().exams
    assert [response.correct for response in handed_in.responses] == [True, False, False]
    assert (running.running, running.position) == (True, 2)
    assert [at for at, each in enumerate(running.responses) if each.flagged] == [1]
    assert len(lab.review().questions) == 2


def test_a_candidate_of_the_first_release_keeps_their_history_and_gets_two_unseen_exams():
    """They took the diagnostic, nine quizzes and one mock exam, and have begun a short one."""
    stored = FORMAT_1.parent / "87eabf3" / "progress-after-a-mock.sqlite.gz"
    database.location().write_bytes(gzip.decompress(stored.read_bytes()))
    assert len(progress.read().answers) == 9 + 36 + 20
    assert {answer.question for answer in progress.read().answers} < {each.id for each in bank()}
    handed_in, running = progress.read().exams
    assert [response.correct for response in handed_in.responses] == [True] * 17 + [False] * 3
    assert handed_in.repeats(progress.read().answers) == []
    assert len(lab.review().questions) == 3
    assert running.running and running.responses[0].correct
    lab.exam().reply("finish")
    for _ in range(2):
        met = {answer.question for answer in progress.read().answers}
        begun().reply("finish")
        assert len(progress.read().latest.keys() - met) == 20
