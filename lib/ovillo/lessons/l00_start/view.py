"""A box in which the learner asks the agent anything, and sees each call that it makes."""

import ipywidgets

from ovillo.codebase.repo import Repo
from ovillo.comparison.exploration import new_agent
from ovillo.comparison.views.conversation import trace_view
from ovillo.translation import t
from ovillo.ui.html import small
from ovillo.ui.markup import Html
from ovillo.ui.widget import Following, Panel


def ask_box(repo: Repo | None = None) -> Panel:
    """Each question goes to a new agent, on the sample repo or on the one that you give."""

    def answer(question: str) -> Html:
        if not question.strip():
            return small(t("lesson_00.ask.how"))
        agent = new_agent(repo=repo)
        agent.ask(question)
        return trace_view(agent.trace)

    hint = t("lesson_00.ask.placeholder")
    box = ipywidgets.Text(placeholder=hint, continuous_update=False, layout={"width": "auto"})
    return Panel([box, Following(box, answer)], lambda: small(t("lesson_00.ask.run_to_ask")))
