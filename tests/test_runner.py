import _thread
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from ovillo import runner, translation
from ovillo.errors import OvilloError


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def family_that_hangs(folder):
    """A function that starts a process of its own, says who they both are, and never ends."""

    def hang():
        grandchild = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
        (folder / "draft").write_text(f"{os.getpid()} {grandchild.pid}", encoding="utf-8")
        (folder / "draft").replace(folder / "pids")
        time.sleep(300)

    return hang


def assert_family_ends(folder):
    pids = (folder / "pids").read_text(encoding="utf-8").split()
    until(lambda: all(gone(int(pid)) for pid in pids))


def test_a_closure_runs_elsewhere_and_its_prints_do_no_harm(capfd):
    extra = 2

    def add(number):
        print("ñ" * 200_000)
        os.write(1, b"raw")
        return number + extra, os.getpid()

    total, pid = runner.run(add, 40)
    assert total == 42
    assert pid != os.getpid()
    assert capfd.readouterr().out == ""


def test_the_child_speaks_our_language_and_loads_nothing_heavy(language):
    spoken, modules = runner.run(lambda: (translation.language(), set(sys.modules)))
    assert spoken == language
    assert not modules & {"anthropic", "ipywidgets", "IPython", "pydantic"}


def test_keys_stay_behind_unless_asked_for(monkeypatch):
    monkeypatch.setenv("SCHOOL_LOGIN", "dummy")

    def look():
        return os.environ.get("SCHOOL_LOGIN")

    assert runner.run(look) is None
    assert runner.run(look, keys=True) == "dummy"
    assert runner.run(look, environment={"SCHOOL_LOGIN": "other"}) == "other"


def test_it_works_in_the_given_folder_or_in_one_that_is_thrown_away(tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit", encoding="utf-8")
    assert runner.run(lambda: Path.cwd(), folder=tmp_path) == tmp_path.resolve()
    assert not runner.run(lambda: Path.cwd()).exists()


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda: 1 / 0, "ZeroDivisionError: division by zero"),
        (lambda: input(), "EOFError"),
        (lambda: sys.exit(3), "SystemExit: 3"),
        (lambda: os._exit(0), "ended before it gave a result"),
        (lambda: threading.Lock(), "cannot pickle"),
    ],
)
def test_every_way_of_giving_no_result_is_named(function, words):
    with pytest.raises(runner.ChildFailed, match=words):
        runner.run(function)


def test_what_cannot_travel_is_refused_plainly():
    with pytest.raises(OvilloError, match="cannot be sent"):
        runner.run(print, threading.Lock())


def test_the_memory_limit_stops_it():
    def hoard():
        kept = b"x" * 300 * 2**20
        time.sleep(300)
        return len(kept)

    with pytest.raises(runner.OutOfMemory, match="150 MB"):
        runner.run(hoard, megabytes=150)


def test_the_deadline_stops_even_code_that_never_yields():
    with runner.start(lambda n: 9**n, 9**12, seconds=1) as child:
        with pytest.raises(runner.ChildFailed, match="still running"):
            child.result()
        assert not child.alive


def test_a_kill_is_real_and_takes_the_whole_family(tmp_path):
    hang = family_that_hangs(tmp_path)

    def tidy_worker():
        try:
            hang()
        finally:
            (tmp_path / "tidied").touch()

    with runner.start(tidy_worker) as child:
        until((tmp_path / "pids").exists)
        assert child.alive
        child.kill()
        assert not child.alive
        with pytest.raises(runner.ChildFailed, match="ended before"):
            child.result()
    assert not (tmp_path / "tidied").exists()
    assert_family_ends(tmp_path)


def test_an_interrupt_leaves_no_process(tmp_path):
    def interrupt():
        until((tmp_path / "pids").exists)
        _thread.interrupt_main()

    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        runner.run(family_that_hangs(tmp_path))
    assert_family_ends(tmp_path)


def test_a_child_does_not_outlive_its_parent(tmp_path):
    hang = family_that_hangs(tmp_path)

    def wait_for_it():  # it says who it is, since on Windows a launcher stands between the two
        (tmp_path / "parent").write_text(str(os.getpid()), encoding="utf-8")
        runner.run(hang, seconds=300)

    with runner.start(wait_for_it) as parent:
        until((tmp_path / "pids").exists)
        psutil.Process(int((tmp_path / "parent").read_text(encoding="utf-8"))).kill()
        assert_family_ends(tmp_path)
        until(lambda: not parent.alive)
