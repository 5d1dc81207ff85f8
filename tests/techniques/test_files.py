"""What every writer gets from a draft: the old file's mode, no litter, and patience."""

import os
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ovillo.errors import OvilloError
from ovillo.storage import write_atomic
from ovillo.techniques import files
from tests.systems import needs_git, needs_links, windows_lacks

KILLED = """
import os, pathlib, sys
from ovillo.storage import write_atomic
os.fsync = lambda _: os._exit(9)
write_atomic(pathlib.Path(sys.argv[1]), "new")
"""


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@windows_lacks("POSIX modes")
@pytest.mark.parametrize("kept", [0o600, 0o640, 0o666, 0o755])
def test_a_file_keeps_its_mode_and_its_draft_is_private(tmp_path, kept):
    write_atomic(path := tmp_path / "a", "old")
    path.chmod(kept)
    with files.draft_of(path) as draft:
        assert mode(draft) == 0o600
        draft.write_bytes(b"new")
    assert (mode(path), path.read_bytes()) == (kept, b"new")


def test_a_new_file_has_the_usual_mode(tmp_path):
    write_atomic(tmp_path / "a", "new")
    (tmp_path / "b").touch()
    assert mode(tmp_path / "a") == mode(tmp_path / "b")


@needs_links
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to("a")
    write_atomic(tmp_path / "link", "new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "a").read_bytes() == b"new"


@windows_lacks("FIFO that lies in a folder")
def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:  # noqa: PTH123
        write_atomic(pipe, "new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)


def test_a_read_only_file_is_left_alone(tmp_path, monkeypatch):
    write_atomic(tmp_path / "a", "old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write whatever the mode
    with pytest.raises(OvilloError, match="Permission denied"):
        write_atomic(tmp_path / "a", "new")
    assert (tmp_path / "a").read_bytes() == b"old"


def test_the_longest_name_can_be_written(tmp_path):
    write_atomic(tmp_path / ("ñ" * 127), "new")
    assert len(names(tmp_path)) == 1


def test_a_killed_write_loses_nothing_and_its_draft_is_cleared_once_it_is_old(tmp_path):
    for name in ("a", "mine.tmp", ".a.tmp"):
        write_atomic(tmp_path / name, "old")
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path / "a"]).returncode == 9
    write_atomic(tmp_path / "b", "new")
    assert len(names(tmp_path)) == 5  # it might still be in use
    for file in tmp_path.iterdir():
        os.utime(file, (0, time.time() - 2 * files.ABANDONED_SECONDS))
    write_atomic(tmp_path / "b", "new")
    assert names(tmp_path) == [".a.tmp", "a", "b", "mine.tmp"]
    assert (tmp_path / "a").read_bytes() == b"old"


def test_the_lock_keeps_a_second_holder_out(tmp_path):
    with files.locked(tmp_path / "a"), pytest.raises(BlockingIOError):
        files.locked(tmp_path / "a", wait=False).__enter__()


@needs_git
def test_git_does_not_see_the_lock(tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    with files.locked(tmp_path / "a", wait=False):
        assert subprocess.check_output(["git", "status", "--porcelain"], cwd=tmp_path) == b""


@pytest.fixture
def refuse_renames(monkeypatch):
    def refuse(times):
        refusals, replace = iter(range(times)), Path.replace

        def held_open(source, target):
            if next(refusals, None) is None:
                return replace(source, target)
            raise PermissionError(13, "Access is denied")

        monkeypatch.setattr(Path, "replace", held_open)
        monkeypatch.setattr(files, "RETRY_SECONDS", (0,) * 9)

    return refuse


def test_a_refused_rename_is_tried_again(tmp_path, refuse_renames):
    refuse_renames(3)
    write_atomic(tmp_path / "a", "new")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"a": b"new"}


def test_a_rename_that_stays_refused_is_named_and_loses_nothing(tmp_path, refuse_renames):
    write_atomic(tmp_path / "a", "old")
    refuse_renames(1_000)
    with pytest.raises(OvilloError, match="Access is denied"):
        write_atomic(tmp_path / "a", "new")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"a": b"old"}
