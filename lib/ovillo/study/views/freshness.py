"""Keeps what is shown of a learner's progress true, as they answer elsewhere and time passes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from ovillo.errors import OvilloError
from ovillo.study import database
from ovillo.translation import language, speaking

LOOK_EVERY = 2  # seconds between looks at the progress file, which any notebook may write
REDRAW_EVERY = 20  # seconds between redraws when it has not changed, for what has fallen due
MOST_PANELS = 8  # a kernel is never told that a panel has left the page

_watched: list[Callable[[], None]] = []


def keep_fresh(redraw: Callable[[], None]) -> None:
    """Call `redraw` from the kernel's event loop, for as long as it is among the newest few."""
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:  # outside a kernel
        return
    _watched[:] = [*_watched, redraw][-MOST_PANELS:]
    edition = language()

    def look(drawn: tuple[int | None, float]) -> None:
        if redraw in _watched:
            now = _moment()
            loop.call_later(LOOK_EVERY, look, now)
            if now != drawn:
                with speaking(edition), suppress(OvilloError):  # the panel's buttons will tell it
                    redraw()

    loop.call_later(LOOK_EVERY, look, _moment())


def _moment() -> tuple[int | None, float]:
    """It changes whenever a panel may have gone stale."""
    written = None
    with suppress(OSError):
        written = database.location().stat().st_mtime_ns
    return written, time.time() // REDRAW_EVERY
