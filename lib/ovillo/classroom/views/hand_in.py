"""The button that makes a student's hand-in."""

import base64
from pathlib import Path
from threading import Timer

import ipywidgets

from ovillo.classroom.hand_in import Receipt, submit
from ovillo.errors import OvilloError
from ovillo.translation import LANGUAGES, language, speaking, t
from ovillo.ui.html import heading, note, small, stack
from ovillo.ui.markup import Html, tag
from ovillo.ui.style import BLUE
from ovillo.ui.widget import Panel, live, repaint

_NAME_ARRIVES_SECONDS = 0.5


def hand_in() -> Panel:
    """Type your name and press the button to get the one zip that your teacher needs."""
    workspace, edition = workspace_here(), language()
    # The name is sent whole, on leaving the box. Sent key by key, all but the first letter would
    # wait for a busy kernel to answer, and the click would get there before them.
    name = ipywidgets.Text(placeholder=t("hand_in.your_name"), continuous_update=False)
    button = ipywidgets.Button(description=t("hand_in.make"), button_style="primary")
    bar = ipywidgets.IntProgress(layout={"visibility": "hidden"})
    outcome = live(Html())
    title = stack(heading(t("hand_in.title")), t("hand_in.save_first"))

    def make(_: object = None) -> None:
        if button.disabled:
            return
        button.disabled = True
        with speaking(edition):
            repaint(outcome, small(t("hand_in.grading")))
            try:
                repaint(outcome, _receipt(submit(workspace, name.value, tell=advance)))
            except OvilloError as error:
                repaint(outcome, note(str(error), "bad"))
            finally:
                button.disabled, bar.layout.visibility = False, "hidden"

    def on_enter(_: object, message: dict[str, object], buffers: object) -> None:
        """The page sends the key just before the name that was typed, so wait for that."""
        if message.get("event") == "submit":
            Timer(_NAME_ARRIVES_SECONDS, make).start()

    def advance(done: int, total: int) -> None:
        bar.max, bar.value, bar.layout.visibility = max(total, 1), done, "visible"

    def withdraw(_: object) -> None:
        """A correction can still arrive after the click, so a link never outlasts its name."""
        with speaking(edition):
            if "download=" in outcome.value:
                repaint(outcome, note(t("hand_in.name_changed")))

    button.on_click(make)
    name.on_msg(on_enter)
    name.observe(withdraw, "value")
    controls = ipywidgets.HBox([name, button, bar], layout={"margin": "0 0 10px 0"})
    return Panel([live(title), controls, outcome], lambda: stack(title, small(t("hand_in.static"))))


def workspace_here() -> Path:
    """A kernel works in its notebook's folder, which is one of the workspace's editions."""
    here = Path.cwd()
    return here.parent if here.name in LANGUAGES else here


def _receipt(receipt: Receipt) -> Html:
    """The link carries the zip itself, so it works on a hub as on the student's own machine."""
    file = receipt.path.name
    content = base64.b64encode(receipt.path.read_bytes()).decode("ascii")
    style = f"font-weight:600;color:inherit;border-bottom:1px solid {BLUE}"
    target = {"download": file, "href": f"data:application/zip;base64,{content}"}
    warnings = [note(warning, "bad") for warning in receipt.warnings()]
    return stack(
        *warnings,
        note(receipt.contents(file), "info" if warnings else "good"),
        tag("a", style, t("hand_in.download", file=file), **target),
    )
