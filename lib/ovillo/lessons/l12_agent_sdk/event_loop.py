"""The Agent SDK starts a child process, and not every event loop can.

Jupyter on Windows may run its kernel on one that cannot. IPython lets us choose what runs a cell
that uses `await`, so such cells are moved to a loop that can, and stay plain SDK code.
"""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import wait
from contextlib import closing
from functools import partial
from typing import Any

from IPython.core.getipython import get_ipython


def allow_subprocesses() -> bool:
    """Let this kernel's cells start a process with `await`. False if there is no way to."""
    shell = get_ipython()
    try:
        own = asyncio.get_running_loop()
    except RuntimeError:  # a script, whose loop is yet to be chosen
        return True
    if not shell or _starts_processes(own):
        return True
    spare = getattr(asyncio, "ProactorEventLoop", asyncio.SelectorEventLoop)()  # Windows has both
    if not _starts_processes(spare):
        spare.close()
        return False
    threading.Thread(target=spare.run_forever, daemon=True).start()
    shell.loop_runner = partial(_run_on, spare)
    return True


def _starts_processes(loop: asyncio.AbstractEventLoop) -> bool:
    """Asked to run a program with no name, a loop refuses at once, and says why."""
    attempt = loop.subprocess_exec(asyncio.SubprocessProtocol, "")
    try:
        with closing(attempt):
            attempt.send(None)
    except (OSError, RuntimeError) as refusal:
        return not isinstance(refusal, NotImplementedError)
    return True


def _run_on(loop: asyncio.AbstractEventLoop, cell: Coroutine[Any, Any, Any]) -> Any:
    running = asyncio.run_coroutine_threadsafe(cell, loop)
    try:
        while not wait([running], timeout=0.1).done:  # on Windows, one long wait ignores Ctrl-C
            pass
    except KeyboardInterrupt:
        running.cancel()
        raise
    return running.result()
