"""Run a function in a child process that can be timed, limited and killed.

Exercise checks, the crash lesson and grading all come through here. The function travels by
cloudpickle, so one defined in a notebook takes its helpers along, and the child is a fresh
interpreter, so nothing depends on `fork`. It contains accidents; it is not a sandbox.
"""

import faulthandler
import io
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NoReturn, TypeVar, cast

import cloudpickle
import psutil

from ovillo.errors import OvilloError
from ovillo.techniques.files import patiently
from ovillo.translation import language, set_language, t

Result = TypeVar("Result")

#: All that a child inherits unless it is given the keys. Secrets have too many names to list.
_HARMLESS = (
    *("PATH", "PATHEXT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "TMPDIR", "TEMP", "TMP", "TZ"),
    *("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "SYSTEMROOT", "WINDIR", "COMSPEC"),
    *("LANG", "LC_ALL", "LC_CTYPE", "PYTHONHOME", "PYTHONUTF8", "PYTHONDONTWRITEBYTECODE"),
    *("PYTHONPYCACHEPREFIX", "OVILLO_HOME"),
)
_GLANCE_SECONDS = 0.05
_GRACE_SECONDS = 2
_COULD_NOT_REPLY = 74  # an exit status, the usual one for a failed write


class CannotRun(OvilloError):
    """This machine could not start the child or take its reply. The function is not to blame."""


class ChildFailed(OvilloError):
    """The child gave no result. If the function raised, its traceback is attached as a note."""


class OutOfMemory(ChildFailed):
    """It went over its memory limit."""


@dataclass
class Child(Generic[Result]):
    """A running function. `start` makes one, and ends it on the way out."""

    _process: psutil.Popen
    _mailbox: Path
    _seconds: float
    _megabytes: int | None
    _started: float = field(default_factory=time.monotonic)
    _family: set[psutil.Process] = field(default_factory=set)
    _is_killed: bool = False

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        """End it and all it started, as a power cut would: no `finally` runs, nothing flushes."""
        if self._is_killed:
            return
        for member in self._members():
            with suppress(psutil.Error):
                member.kill()
        if sys.platform != "win32":
            with suppress(OSError):  # also reaches orphans, which have left the family tree
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._is_killed = True

    def result(self, unless: threading.Event | None = None) -> Result:
        """Wait for what the function returns, or raise the `ChildFailed` that says why not.

        Setting `unless`, from another thread, kills it.
        """
        try:
            while self.alive and not (unless and unless.is_set()):
                self._require_within_limits()
                with suppress(psutil.TimeoutExpired):
                    self._process.wait(_GLANCE_SECONDS)
        finally:
            self.kill()
        if not (self._mailbox / "reply").exists():
            if self._process.returncode == _COULD_NOT_REPLY:
                raise CannotRun(t("runner.no_reply", path=self._mailbox.parent))
            self._require_within_limits()  # it may have ended itself, at its deadline
            raise ChildFailed(t("runner.died"))
        returned, value = pickle.loads((self._mailbox / "reply").read_bytes())
        if not returned:
            raise value
        return cast(Result, value)

    def _require_within_limits(self) -> None:
        if time.monotonic() > self._started + self._seconds:
            raise ChildFailed(t("runner.timed_out", seconds=self._seconds))
        used = 0
        for member in self._members() if self._megabytes else ():
            with suppress(psutil.Error):
                used += member.memory_info().rss
        if used > (self._megabytes or 0) * 2**20:
            raise OutOfMemory(t("runner.out_of_memory", megabytes=self._megabytes))

    def _members(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            self._family.update(self._process.children(recursive=True))
        return [self._process, *self._family]


def run(function: Callable[..., Result], *args: object, **options: Any) -> Result:
    """What `function(*args)` returns in a child process. The options are those of `start`."""
    with start(function, *args, **options) as child:
        return child.result()


@contextmanager
def start(
    function: Callable[..., Result],
    *args: object,
    seconds: float = 60,
    megabytes: int | None = None,
    folder: Path | None = None,
    keys: bool = False,
    environment: Mapping[str, str] | None = None,
) -> Iterator[Child[Result]]:
    """Start `function(*args)` in a child process, which never outlives the `with` block.

    It works in `folder`, or else in an empty scratch folder, and speaks the current language. It
    has no keyboard and what it prints is dropped. `keys=True` passes on the whole environment,
    API keys included; `environment` adds variables. `megabytes` is watched while `result` waits.
    """
    try:
        job = cloudpickle.dumps((function, args))
    except Exception as error:
        raise ChildFailed(t("runner.unsendable", cause=error)) from error
    command = [sys.executable, "-P", "-c", f"import {__name__} as runner; runner._serve()"]
    with scratch_folder() as mailbox:
        with _the_machines_part():
            (mailbox / "job").write_bytes(job)
            (mailbox / "work").mkdir()
            process = psutil.Popen(
                [*command, str(mailbox), str(os.getpid()), str(seconds), language()],
                cwd=folder or mailbox / "work",
                env={**_inherited(keys), **(environment or {})},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        child: Child[Result] = Child(process, mailbox, seconds, megabytes)
        try:
            yield child
        finally:
            child.kill()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty folder, which is thrown away afterwards."""
    with _the_machines_part():
        scratch = tempfile.TemporaryDirectory(prefix="ovillo-", ignore_cleanup_errors=True)
    with scratch as name:
        yield Path(name)


@contextmanager
def _the_machines_part() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        path = error.filename or tempfile.tempdir or "TMPDIR"
        raise CannotRun(t("runner.cannot_start", path=path, cause=error.strerror)) from error


def _inherited(keys: bool) -> dict[str, str]:
    return {
        **{name: value for name, value in os.environ.items() if keys or name in _HARMLESS},
        "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path),
        "PYTHONIOENCODING": "utf-8:replace",
        "PYTHONHASHSEED": "0",
    }


def _serve() -> NoReturn:
    """The child's whole life: read the job, do it, leave the reply."""
    scratch, parent, seconds, spoken = sys.argv[1:]
    mailbox = Path(scratch)
    set_language("es" if spoken == "es" else "en")
    threading.Thread(target=_follow, args=[psutil.Process(int(parent))], daemon=True).start()
    # A function stuck inside C code starves that thread. This timer needs no interpreter lock.
    faulthandler.dump_traceback_later(float(seconds) + _GRACE_SECONDS, exit=True)
    sys.stdout = io.TextIOWrapper(io.BufferedWriter(_Nowhere()), "utf-8", "replace")
    try:
        function, args = pickle.loads((mailbox / "job").read_bytes())
        reply = cloudpickle.dumps((True, function(*args)))
    except BaseException as error:
        reply = pickle.dumps((False, _portable(error)))
    try:
        (mailbox / "draft").write_bytes(reply)
        patiently((mailbox / "draft").replace, mailbox / "reply")
    except OSError:
        _leave(_COULD_NOT_REPLY)
    _leave()


class _Nowhere(io.RawIOBase):
    """Drops output with no system call. A loop that makes them can starve every other thread."""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        return len(data)


def _portable(error: BaseException) -> ChildFailed:
    """Not every exception survives pickling, so only its words go back."""
    words = str(error) if isinstance(error, OvilloError) else f"{type(error).__name__}: {error}"
    raised = ChildFailed(words)
    raised.add_note("".join(traceback.format_exception(error)))
    return raised


def _follow(parent: psutil.Process) -> NoReturn:
    with suppress(psutil.NoSuchProcess):
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(4 * _GLANCE_SECONDS)
    _leave()


def _leave(status: int = 0) -> NoReturn:
    """Exit now, without waiting for threads or processes that the function left running."""
    for descendant in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            descendant.kill()
    os._exit(status)
