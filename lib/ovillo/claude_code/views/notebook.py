"""A diagnosis in a notebook, where a slider picks a step and shows its context map."""

from pathlib import Path
from typing import cast

import ipywidgets

from ovillo.claude_code.diagnosis import Diagnosis, diagnose
from ovillo.claude_code.sessions import StoredSession, projects_folder, sessions_of
from ovillo.claude_code.views.fillers import COLOURS, legend
from ovillo.claude_code.views.page import write_page
from ovillo.claude_code.views.picture import GUTTER, MARGIN, Picture
from ovillo.claude_code.views.report import report
from ovillo.claude_code.views.step import name_of, step_view
from ovillo.comparison.views.context_map import context_map, scale_for
from ovillo.comparison.window import Kind, Piece
from ovillo.errors import OvilloError
from ovillo.translation import t
from ovillo.ui.controls import Notice, Page, reveal, row
from ovillo.ui.html import lesson_link, small, stack
from ovillo.ui.markup import Html
from ovillo.ui.showing import view_of
from ovillo.ui.stepper import stepper
from ovillo.ui.widget import Panel

LISTED = 30
MOST_TOKENS = 1_000_000  # the transcript does not say how large the window is


@view_of.register
def diagnosis_view(diagnosis: Diagnosis, step: int | None = None) -> Html | Panel:
    """The whole report; or with `step`, a slider that starts there."""
    if step is None:
        return _report(diagnosis)
    if not 1 <= step <= len(diagnosis.sizes):
        raise OvilloError(t("diagnosis.no_such_step", step=step, steps=len(diagnosis.sizes)))
    return _stepper(diagnosis, step)


def my_sessions() -> Panel:
    """Pick one of your own Claude Code sessions, and diagnose it.

    Nothing is read until a button is pressed, and nothing of it is saved with the notebook.
    """
    notice, result, steps = Notice(), Page(), ipywidgets.VBox()
    choice = ipywidgets.Dropdown(layout={"width": "auto", "flex": "1"})
    anonymous = ipywidgets.Checkbox(description=t("diagnosis.anonymous"), indent=False)
    listed: list[StoredSession] = []
    shown: list[Path] = []  # the session on screen, once there is one

    def list_them() -> None:
        listed[:] = sessions_of(None)[:LISTED]
        describe(0)
        if not listed:
            notice.say(t("diagnosis.none_anywhere", path=projects_folder()))

    def describe(index: int | None) -> None:
        choice.options = [(_described(each, anonymous.value), each.file) for each in listed]
        choice.index = index if listed else None
        reveal(choosing, bool(listed))

    def show(file: Path) -> None:
        diagnosis = diagnose(file, anonymous=anonymous.value)
        shown[:] = [file]
        result.show(_report(diagnosis))
        first = min(diagnosis.leading[0].step if diagnosis.leading else 1, len(diagnosis.sizes))
        steps.children = [_stepper(diagnosis, first)] if first else []

    def show_again() -> None:
        """The screen is cleared first: reading takes a moment, and may fail."""
        result.show(Html())
        steps.children = []
        describe(choice.index)
        for file in shown:
            show(file)

    def save() -> None:
        out = Path(f"{t('diagnosis.file_name')}-{listed[choice.index].modified:%Y%m%d-%H%M%S}.html")
        write_page(diagnose(choice.value, anonymous=True), out, choice.value)
        notice.say(t("diagnosis.saved", path=out), "good")

    anonymous.observe(lambda _: notice.run(show_again), "value")
    run = notice.button(t("diagnosis.diagnose"), lambda: show(choice.value), main=True)
    choosing = row(choice, run, notice.button(t("diagnosis.save"), save))
    reveal(choosing, False)
    start = row(notice.button(t("diagnosis.list"), list_them), anonymous)
    return Panel([start, choosing, notice, result, steps], lambda: small(t("diagnosis.unopened")))


def _described(session: StoredSession, anonymous: bool) -> str:
    about = f"{session.modified:%Y-%m-%d %H:%M} · {session.megabytes}"
    return about if anonymous else f"{about} · {session.opening()}"


def _report(diagnosis: Diagnosis) -> Html:
    picture = None
    if diagnosis.sizes:
        picture = Html(Picture(diagnosis).showing(), small(t("diagnosis.how_to_read")))
    return stack(*report(diagnosis, picture, lesson_link), name="diagnosis")


def _stepper(diagnosis: Diagnosis, start: int) -> Panel:
    def detail(step: int) -> Html:
        return stack(step_view(diagnosis, step), _window(diagnosis, step))

    def saved(step: int) -> Html:
        return stack(detail(step), small(t("html.run_to_change", label=t("map.step"), option=step)))

    chart = Picture(diagnosis).showing
    return stepper(len(diagnosis.sizes), start, chart, detail, saved, margins=(GUTTER, MARGIN))


def _window(diagnosis: Diagnosis, at: int) -> Html:
    """The context map of one request, fitted to the API's count of it."""
    thread = diagnosis.transcript.main
    step = thread.steps[at - 1]
    window = step.window()
    scale = step.tokens / (sum(entry.tokens for entry in window) or 1)
    pieces = [Piece(cast(Kind, e.kind), name_of(e), int(e.tokens * scale)) for e in window]
    key = legend((entry.kind, entry.tokens) for entry in window)
    drawn = context_map(pieces, scale_for(MOST_TOKENS, thread.peak_tokens), COLOURS, key)
    return Html(small(t("diagnosis.window")), drawn)
