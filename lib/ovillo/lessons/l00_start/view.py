"""A box in which the learner asks the agent anything, and sees each call that it makes."""

import ipywidgets

from ovillo.codebase.repo import Repo
from ovillo.comparison.exploration import new_agent
from ovillo.comparison.views.conversation import trace_view
from ovillo.translation import language, speaking, t
from ovillo.ui.controls import Notice, row
from ovillo.ui.html import small
from ovillo.ui.markup import Html
from ovillo.ui.widget import Panel, live, repaint


def ask_box(repo: Repo | None = None) -> Panel:
    """Each question goes to a new agent, on the sample repo or on the one that you give."""
    edition, notice, picture = language(), Notice(), live(Html())
    shown = {"": small(t("lesson_00.ask.run_to_ask"))}  # the last question, and its trace
    box = ipywidgets.Text(
        placeholder=t("lesson_00.ask.placeholder"),
        continuous_update=False,
        layout={"flex": "1", "min_width": "240px"},
    )

    def ask() -> None:
        if (question := box.value.strip()) in ("", *shown):
            return  # leaving the box to press the button has already asked it
        picture.add_class("ovillo-busy")
        try:
            with speaking(edition):
                agent = new_agent(repo=repo)
                agent.ask(question)
                shown.clear()
                shown[question] = trace_view(agent.trace)
        finally:
            picture.remove_class("ovillo-busy")
        repaint(picture, shown[question])

    box.observe(lambda _: notice.run(ask), "value")
    button = notice.button(t("lesson_00.ask.button"), ask, main=True)
    return Panel([row(box, button), notice, picture], lambda: Html(shown.values()))
