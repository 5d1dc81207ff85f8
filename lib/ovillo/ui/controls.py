"""The controls that quizzes, the mock exam and the progress panel are made of."""

from collections.abc import Callable
from typing import Any

import ipywidgets

from ovillo.errors import OvilloError
from ovillo.ui import html
from ovillo.ui.markup import Html
from ovillo.ui.widget import live, repaint


class Page(ipywidgets.Output):
    """A view whose links to other notebooks work: JupyterLab resolves them only in an output.

    `focus()` gives it the keyboard, and panel.js then brings its panel into view from the top.
    """

    view = Html()

    def __init__(self) -> None:
        super().__init__()
        self.add_class("ovillo-page")

    def show(self, view: Html) -> None:
        if view == self.view:
            return  # redrawing would close what the reader has unfolded
        self.view = view
        data = {"text/html": view._repr_html_()}
        self.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},)


class Notice(ipywidgets.VBox):
    """Where an action's error appears. Raised from a callback, it would reach only a hidden log."""

    def __init__(self) -> None:
        self.text = live(Html())
        super().__init__([self.text])

    def say(self, message: str, tone: html.Tone = "info") -> None:
        repaint(self.text, html.note(message, tone) if message else Html())

    def run(self, action: Callable[[], object]) -> None:
        self.say("")
        try:
            action()
        except OvilloError as error:
            self.say(str(error), "bad")

    def button(self, label: str, action: Callable[[], object], main: bool = False) -> Any:
        button = ipywidgets.Button(description=label, button_style="primary" if main else "")
        button.on_click(lambda _: self.run(action))
        return button


def row(*widgets: ipywidgets.Widget) -> ipywidgets.HBox:
    layout = {"flex_flow": "row wrap", "align_items": "center", "margin": "4px 0"}
    return ipywidgets.HBox(widgets, layout=layout)


def onward(*buttons: ipywidgets.Button) -> None:
    """Enter, on a question or an option, presses the first of these that can be pressed."""
    for button in buttons:
        button.add_class("ovillo-onward")


def reveal(widget: ipywidgets.Widget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"
