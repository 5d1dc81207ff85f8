"""A guess made before an experiment is run. Being surprised by the result is the point."""

from collections.abc import Sequence

from ovillo.errors import OvilloError
from ovillo.study.questions import MAX_OPTIONS
from ovillo.study.views.options import Options
from ovillo.study.views.question import lettered
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.markup import Html
from ovillo.ui.widget import Panel, live, repaint


def predict(question: str, options: Sequence[str]) -> Panel:
    """Ask "what do you think will happen?". There is no right answer in it, and nothing is kept."""
    if isinstance(options, str) or not 2 <= len(options) <= MAX_OPTIONS:
        raise OvilloError(t("quiz.predict_options", most=MAX_OPTIONS))
    texts = [str(option) for option in options]
    title = html.heading(Html(t("quiz.predict"), " ", html.inline(question)))
    hint = html.small(t("quiz.predict_hint"))
    remark = live(hint)
    choices = Options(
        lambda: repaint(remark, html.small(t("quiz.predicted")) if choices.chosen else hint)
    )
    choices.offer(texts)
    return Panel([live(title), choices, remark], lambda: Html(title, lettered(texts), hint))
