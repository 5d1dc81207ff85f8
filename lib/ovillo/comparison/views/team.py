"""A coordinator's window beside its subagents'. Everything is to one scale, so area is tokens."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ovillo.agent.loop import Agent
from ovillo.agent.trace import Called
from ovillo.comparison.probes import definitions
from ovillo.comparison.readings import readings
from ovillo.comparison.views.context_map import key_to, rows_of
from ovillo.comparison.window import Piece, pieces_of
from ovillo.models.model import WINDOW
from ovillo.translation import t
from ovillo.ui.html import heading, made_by, number, small, stack
from ovillo.ui.markup import Html, div, rich
from ovillo.ui.style import RULE, SMALL

TOKENS_PER_PIXEL = 12.5
ALONE, COORDINATOR, SUBAGENT = WINDOW // 3, 2_000, 875  # tokens in a row of each kind of window

Team = Mapping[str, Sequence[Piece]]  # by agent, the main one first


def windows(agents: Mapping[str, Agent], about: str = "") -> Html:
    """Each agent's window at its fullest, beside those of the subagents that it launched.

    The keys are titles. `about` is a name in the code: the evidence for each definition is marked.
    """
    teams = {title: _at_their_fullest(agent, about) for title, agent in agents.items()}
    panels = [Html(heading(title), _panel(agents[title], team)) for title, team in teams.items()]
    drawn = [piece for team in teams.values() for pieces in team.values() for piece in pieces]
    sources = dict.fromkeys(made_by(a.model.label, a.model.estimated) for a in agents.values())
    key = key_to(drawn, sizes=False)
    return Html(stack(*panels), key, small(t("team.scale")), sources, name="windows")


def _at_their_fullest(agent: Agent, about: str) -> Team:
    """Each one's largest request, with neighbours of one kind joined to keep the page light."""
    team, marked = {}, definitions(agent.repo, about)
    for name in dict.fromkeys([agent.name, *(call.agent for call in agent.trace.of(Called))]):
        requests = agent.trace.requests(name) or [agent.request()]
        pieces = pieces_of(max(requests, key=lambda request: request.tokens), marked)
        runs = groupby(pieces, lambda piece: (piece.kind, piece.label if piece.evidence else ""))
        team[name] = [
            Piece(kind, line or t(f"map.{kind}"), sum(piece.tokens for piece in run), bool(line))
            for (kind, line), run in runs
        ]
    return team


def _panel(agent: Agent, team: Team) -> Html:
    trace, window = agent.trace, agent.model.window
    totals = rich(
        "team.totals",
        peak=number(trace.peak_tokens(agent.name)),
        total=number(trace.total_tokens()),
        requests=number(len(trace.requests())),
    )
    own, subagents = team[agent.name], [name for name in team if name != agent.name]
    if subagents or window <= 2 * WINDOW:
        title = t("team.coordinator") if subagents else ""
        room = small(t("team.room", window=number(window))) if window <= 2 * WINDOW else None
        main = _tile(title, own, COORDINATOR, min(window, 2 * WINDOW), room)
        tiles = (_tile(name, team[name], SUBAGENT) for name in subagents)
        rest = f"display:flex;flex-wrap:wrap;padding:0 0 0 12px;border-left:1px solid {RULE}"
        picture = div("display:flex;align-items:flex-start", main, div(rest, tiles))
    else:
        picture = _alone(own)
    read = [(name, line) for name in subagents[:1] for line in readings(trace, name)[-1:]]
    reading = [small(t("team.first", name=name, reading=line)) for name, line in read]
    figures = div("font-size:13px;margin:-4px 0 8px 0", totals)
    return Html(figures, div("overflow-x:auto", picture), reading)


def _alone(pieces: Sequence[Piece]) -> Html:
    """A very large window: one wide page, with a break where the usual one would end."""
    rows, fit = rows_of(pieces, ALONE), round(WINDOW / ALONE)
    look = f"{SMALL};margin:2px 0;border-top:1px dashed"
    edge = div(look, "↑ ", t("team.edge", window=number(WINDOW))) if rows[fit:] else None
    return div(_width(ALONE), rows[:fit], edge, rows[fit:])


def _tile(
    name: str, pieces: Sequence[Piece], per_row: int, room: int = 0, caption: Html | None = None
) -> Html:
    weight = "font-weight:700" if any(piece.evidence for piece in pieces) else "opacity:0.75"
    label = div(f"font-size:11px;white-space:nowrap;overflow:hidden;{weight}", name.split("/")[-1])
    tip = f"{name} · {number(sum(piece.tokens for piece in pieces))} tokens"
    rows = rows_of(pieces, per_row, room)
    return div(f"{_width(per_row)};margin:0 10px 6px 0", label, rows, caption, title=tip)


def _width(tokens: int) -> str:
    return f"flex-shrink:0;width:{tokens / TOKENS_PER_PIXEL:.0f}px"
