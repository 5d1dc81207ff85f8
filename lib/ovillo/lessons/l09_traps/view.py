"""A trace to diagnose: one row for each question, and no word of what is wrong."""

import re
from collections.abc import Sequence

from ovillo.lessons.l09_traps.experiment import Incident, Turn
from ovillo.translation import t
from ovillo.ui.html import Cell, details, inline, made_by, number, small, table
from ovillo.ui.markup import Html, div, span
from ovillo.ui.showing import view_of
from ovillo.ui.style import MONO

_HANDED_OVER = re.compile(r"<(context|report)>.*?</\1>", re.DOTALL)
_HEADERS = ("agent", "exchange", "calls", "peak")


@view_of.register
def incident_view(incident: Incident) -> Html:
    headers = [t(f"incidents.{header}") for header in _HEADERS]
    window = t("incidents.window", tokens=number(incident.window))
    source = made_by(incident.trace.model, incident.trace.estimated)
    return Html(table(headers, map(_row, incident.turns), window), source, name="incident")


def _row(turn: Turn) -> list[Cell]:
    question = inline(_opening(_HANDED_OVER.sub("", turn.question)))
    exchange = Html(question, small(_opening(turn.answer, 60)))
    return [span("white-space:nowrap", turn.agent), exchange, _calls(turn.calls), turn.peak_tokens]


def _calls(calls: Sequence[str]) -> Html | None:
    """Folded, in a column of one width, so that opening a row moves nothing sideways."""
    if not calls:
        return None
    style = f"{MONO};font-size:11px;word-break:break-all;padding:2px 0"
    return div("width:230px", details(number(len(calls)), Html(div(style, call) for call in calls)))


def _opening(text: str, characters: int = 75) -> str:
    """The start of the first line, cut between words and outside backticks."""
    line = text.strip().partition("\n")[0].removeprefix("- ")
    if len(line) <= characters:
        return line
    kept = line[:characters].rpartition(" ")[0]
    return f"{kept.rpartition('`')[0] if kept.count('`') % 2 else kept} …"
