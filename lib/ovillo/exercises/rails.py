"""Keeps a cell that is run again from doing again what it did outside its notebook.

It may have deleted a folder, installed a package or paid for a model's answer. This contains such
accidents. It is no sandbox: code that means to get round it can.
"""

import _thread
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from ovillo import runner
from ovillo.exercises.cases import happens_within
from ovillo.translation import t

#: Python's audit events, and how many of their first arguments are paths that would be changed.
_CHANGES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.chmod"), 1),
    **{"os.rename": 2, "shutil.rmtree": 1, "sqlite3.connect": 1, "open": 1},
}
_PROGRAMS = ("subprocess.Popen", "os.system", "os.exec", "os.forkpty", "os.startfile")
_NETWORK = ("socket.connect", "socket.sendto", "socket.getaddrinfo")
_LOOPBACK = ("127.0.0.1", "::1", "localhost", None)

_on = threading.Event()


@contextmanager
def contained(seconds: float) -> Iterator[None]:
    """No network, no programs, and no changes outside the temporary folder. It ends in time."""
    _install()
    done = threading.Event()
    threading.Thread(target=_interrupt_unless, args=(done, seconds), daemon=True).start()
    _on.set()
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        done.set()
        _on.clear()


@cache
def _install() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # it may be inherited as ignored
    sys.addaudithook(_refuse)


def _interrupt_unless(done: threading.Event, seconds: float) -> None:
    """As the learner would, with the stop button. Only a real signal ends a POSIX `sleep`."""
    if happens_within(seconds, done):
        return
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def _refuse(event: str, args: tuple[Any, ...]) -> None:
    if _on.is_set() and _reaches_out(event, args):
        raise PermissionError(t("exercises.contained"))


def _reaches_out(event: str, args: tuple[Any, ...]) -> bool:
    if event in _PROGRAMS:
        return runner.__name__ not in str(args[:2])  # the lessons start children of their own
    if event in _NETWORK:
        address = args if event == "socket.getaddrinfo" else args[1]
        return address[0] not in _LOOPBACK
    if event not in _CHANGES or (event == "open" and not args[2] & (os.O_WRONLY | os.O_RDWR)):
        return False
    paths = (os.fsdecode(each) for each in args[: _CHANGES[event]] if not isinstance(each, int))
    scratch = Path(tempfile.gettempdir()).resolve()
    return any(p != os.devnull and not Path(p).resolve().is_relative_to(scratch) for p in paths)
