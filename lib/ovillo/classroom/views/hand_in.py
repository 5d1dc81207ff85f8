"""The button that makes a student's hand-in."""

import base64
from pathlib import Path

import ipywidgets

from ovillo.base.errors import OvilloError
from ovillo.base.translation import LANGUAGES, language, speaking, t
from ovillo.classroom.hand_in import Receipt, submit
from ovillo.ui.html import heading, note, small, stack
from ovillo.ui.markup import Html, tag
from ovillo.ui.style import BLUE
from ovillo.ui.widget import Panel, live, repaint


def hand_in() -> Panel:
    """Type your name and press the button to get the one zip that your teacher needs."""
    here, edition = Path.cwd(), language()
    workspace = here.parent if here.name in LANGUAGES else here
    name = ipywidgets.Text(placeholder=t("hand_in.your_name"))
    button = ipywidgets.Button(description=t("hand_in.make"), button_style="primary")
    outcome = live(Html())
    title = stack(heading(t("hand_in.title")), t("hand_in.save_first"))

    def make(_: object) -> None:
        with speaking(edition):
            try:
                repaint(outcome, _receipt(submit(workspace, name.value)))
            except OvilloError as error:
                repaint(outcome, note(str(error), "bad"))

    button.on_click(make)
    controls = ipywidgets.HBox([name, button], layout={"margin": "0 0 10px 0"})
    return Panel([live(title), controls, outcome], lambda: stack(title, small(t("hand_in.static"))))


def _receipt(receipt: Receipt) -> Html:
    """The link carries the zip itself, so it works on a hub as on the student's own machine."""
    file = receipt.path.name
    content = base64.b64encode(receipt.path.read_bytes()).decode("ascii")
    style = f"font-weight:600;color:inherit;border-bottom:1px solid {BLUE}"
    target = {"download": file, "href": f"data:application/zip;base64,{content}"}
    return stack(
        note(t("hand_in.written", path=file, count=receipt.notebooks), "good"),
        *(note(t("hand_in.damaged", file=damaged), "bad") for damaged in receipt.damaged),
        tag("a", style, t("hand_in.download", file=file), **target),
    )
