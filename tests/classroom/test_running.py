"""A failure of the teacher's machine is never a student's zero."""

import errno
import os
from dataclasses import replace
from pathlib import Path

import pytest

from ovillo import runner
from ovillo.classroom import running
from ovillo.classroom.grading import grade
from ovillo.errors import OvilloError
from ovillo.exercises.registry import all_exercises
from tests.classroom.made_up import DOUBLE, EXERCISES, notebook, write, zipped

FULL = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def refuse(*_, **__):
    raise FULL


def test_a_full_temporary_disk_stops_the_grading(tmp_path, monkeypatch):
    zipped(tmp_path / "a.zip", "A", DOUBLE)
    monkeypatch.setattr(running.tempfile, "TemporaryFile", refuse)
    with pytest.raises(OvilloError, match=r"Nothing was graded.*No space left.*TMPDIR"):
        grade(tmp_path, exercises=EXERCISES)


@pytest.mark.slow
def test_a_disk_that_fills_up_halfway_stops_it_even_if_the_answer_hides_the_error(
    tmp_path, monkeypatch
):
    zipped(tmp_path / "a.zip", "A", "def double(n):\n    return None")

    def fill(done, total):
        monkeypatch.setattr(running.tempfile, "TemporaryFile", refuse)

    with pytest.raises(OvilloError, match="No space left"):
        grade(tmp_path, exercises=EXERCISES, progress=fill)


@pytest.mark.slow
@pytest.mark.parametrize("mishap", ["os.kill(os.getpid(), 9)", "raise OSError(28, 'No space')"])
def test_an_answer_that_met_a_passing_fault_is_run_again(tmp_path, mishap):
    once = f"import os\ndef double(n):\n    if os.path.exists({str(tmp_path / 'fault')!r}):\n"
    once += f"        os.remove({str(write(tmp_path / 'fault', ''))!r})\n        {mishap}\n"
    zipped(tmp_path / "in/a.zip", "A", once + "    return 2 * n")
    assert grade(tmp_path / "in", exercises=EXERCISES).students[0].score == 1


@pytest.mark.slow
def test_a_check_that_our_own_solution_fails_gives_nobody_a_zero(tmp_path):
    def cases(rng):
        import a_broken_installation  # noqa: F401

    zipped(tmp_path / "a.zip", "A", DOUBLE)
    with pytest.raises(OvilloError, match=r"own solution to `double` fails.*a_broken_install"):
        grade(tmp_path, exercises=[replace(EXERCISES[0], cases=cases)])


@pytest.mark.slow
def test_our_solution_is_a_fair_control_for_every_kind_of_exercise():
    """A text's is not its `solution` function. Any other kind would have to be told apart too."""
    exercises = all_exercises()
    for exercise in [exercises[0], *(e for e in exercises if getattr(e, "is_text", False))]:
        running._require_ours_to_pass(running.Submission(exercise, (), "en"), seed=1)


def test_a_file_that_the_system_will_not_read_stops_it(tmp_path, monkeypatch):
    locked = write(tmp_path / "Ana/01.ipynb", notebook(DOUBLE))
    read = Path.read_bytes
    denied = PermissionError(errno.EACCES, "Permission denied", str(locked))

    def read_bytes(path):
        if path == locked:
            raise denied
        return read(path)

    monkeypatch.setattr(Path, "read_bytes", read_bytes)
    with pytest.raises(OvilloError, match=r"01\.ipynb: Permission denied"):
        grade(tmp_path, exercises=EXERCISES)


def test_a_child_that_cannot_be_started_is_not_blamed(monkeypatch):
    monkeypatch.setattr(Path, "write_bytes", refuse)
    with pytest.raises(runner.CannotRun, match="No space left"):
        runner.run(int)


def test_nor_is_one_that_cannot_write_its_reply():
    with pytest.raises(runner.CannotRun, match="disk is not full"):
        runner.run(lambda: Path("../draft").mkdir())
