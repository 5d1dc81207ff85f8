"""What a quiz, a mock exam and the progress panel share: a page, and the buttons that it needs."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from ipywidgets import Button

from ovillo.errors import OvilloError
from ovillo.study import database
from ovillo.translation import language, speaking, t
from ovillo.ui.controls import Notice, Page, reveal, row
from ovillo.ui.markup import Html
from ovillo.ui.widget import Panel

LOOK_EVERY = 2  # seconds between looks at the progress file, which any notebook may write
REDRAW_EVERY = 20  # seconds between redraws when it has not changed, for what has fallen due
MOST_FOLLOWERS = 8  # a kernel is never told that a panel has left the page

_followers: list["Screen"] = []


class Screen(Panel):
    """It has a button for each of `actions`, labelled by the sentence of that name in `area`.

    A saved notebook shows `preview`, which must not depend on progress: notebooks get shared.
    """

    def __init__(self, area: str, actions: Mapping[str, Callable[[], None]], preview: Html) -> None:
        self.page, self.notice, self._actions = Page(), Notice(), actions
        self.buttons = {name: Button(description=t(f"{area}.{name}")) for name in actions}
        for name, button in self.buttons.items():
            button.on_click(partial(self._press, name))
        self.row = row(*self.buttons.values())
        super().__init__([self.page, self.notice, self.row], lambda: preview)
        self.add_class(f"ovillo-{area}")

    def offer(self, *names: str, main: str = "") -> None:
        """Show these buttons and no others."""
        self.offered = names
        for name, button in self.buttons.items():
            reveal(button, name in names)
            button.button_style = "primary" if name == main else ""

    def _press(self, name: str, _: object) -> None:
        """Only a button on offer acts, so presses that queue for a busy kernel count once.

        A page that the press has turned gets the keyboard.
        """
        if name in self.offered:
            shown = self.page.view
            self.notice.run(self._actions[name])
            if self.page.view != shown:
                self.page.focus()

    def follow(self, redraw: Callable[[], None]) -> None:
        """Call `redraw` as progress changes and time passes, while this is among the newest few."""
        _followers[:] = [*_followers, self][-MOST_FOLLOWERS:]
        edition = language()

        def look(drawn: object) -> None:
            if self in _followers:
                later(LOOK_EVERY, partial(look, now := _moment()))
                if now != drawn:
                    with speaking(edition), suppress(OvilloError):  # the buttons will tell it
                        redraw()

        later(LOOK_EVERY, partial(look, _moment()))


def later(seconds: float, action: Callable[[], None]) -> asyncio.TimerHandle | None:
    try:
        return asyncio.get_running_loop().call_later(seconds, action)
    except RuntimeError:  # outside a kernel there is no event loop
        return None


def _moment() -> object:
    """It changes whenever a panel may have gone stale."""
    written = None
    with suppress(OSError):
        written = database.location().stat().st_mtime_ns
    return written, time.time() // REDRAW_EVERY
