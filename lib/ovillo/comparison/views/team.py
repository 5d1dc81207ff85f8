"""A coordinator's window beside its subagents'. Everything is to one scale, so area is tokens."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from ovillo.agent.loop import Agent
from ovillo.comparison.readings import readings
from ovillo.comparison.views.context_map import COLOURS, THREAD, key, wrapped
from ovillo.comparison.window import Piece, pieces_of
from ovillo.models.model import WINDOW, Request, block_text
from ovillo.techniques.findings import count_tokens
from ovillo.translation import t
from ovillo.ui.html import heading, inline, made_by, number, small, stack
from ovillo.ui.markup import Html, div, rich
from ovillo.ui.style import RULE, SMALL, WASH

TOKENS_PER_PIXEL = 12.5
ROW = 11  # pixels high
ALONE, COORDINATOR, SUBAGENT = WINDOW // 3, 2_000, 875  # tokens in a row of each kind of window


def windows(agents: Mapping[str, Agent], about: str = "") -> Html:
    """Each agent's window at its fullest, beside those of the subagents that it launched.

    The keys are titles. `about` is a name in the code: whatever shows it is marked.
    """
    panels = [_panel(title, agent, about) for title, agent in agents.items()]
    sources = dict.fromkeys(made_by(a.model.label, a.model.estimated) for a in agents.values())
    return Html(stack(*panels), _legend(about), small(t("team.scale")), sources, name="windows")


def _panel(title: str, agent: Agent, about: str) -> Html:
    trace = agent.trace
    totals = rich(
        "team.totals",
        peak=number(trace.peak_tokens(agent.name)),
        total=number(trace.total_tokens()),
        requests=number(len(trace.requests())),
    )
    own = _pieces(trace.requests(agent.name) or [agent.request()], about)
    names = dict.fromkeys(event.agent for event in trace.events if event.agent != agent.name)
    team = {name: _pieces(trace.requests(name), about) for name in names}
    window = agent.model.window
    picture = _team(own, window, team) if team or window <= 2 * WINDOW else _alone(own)
    figures = div("font-size:13px;margin:-4px 0 8px 0", totals)
    reading = [small(line) for name in [*names][:1] for line in readings(trace, name)[-1:]]
    return Html(heading(title), figures, reading, div("overflow-x:auto;padding:0 0 8px 0", picture))


def _alone(pieces: Sequence[Piece]) -> Html:
    """A very large window: one wide page, with a break where the usual one would end."""
    rows, fit = _rows(pieces, ALONE), round(WINDOW / ALONE)
    words = f"{SMALL};font-size:11px;width:{_pixels(ALONE)};text-align:right"
    edge = div(
        f"{words};margin:2px 0;border-top:1px dashed", "↑ ", t("team.edge", window=number(WINDOW))
    )
    return Html(rows[:fit], edge if rows[fit:] else None, rows[fit:])


def _team(own: Sequence[Piece], window: int, team: Mapping[str, Sequence[Piece]]) -> Html:
    drawn = min(window, 2 * WINDOW)
    room = small(t("team.room", window=number(window))) if drawn == window else None
    coordinator = _tile(t("team.coordinator") if team else "", own, COORDINATOR, drawn)
    size = f"flex-shrink:0;width:{_pixels(COORDINATOR)};padding:0 14px 0 0;box-sizing:content-box"
    left = div(f"{size};margin:0 14px 0 0;border-right:1px solid {RULE}", coordinator, room)
    tiles = (_tile(name, pieces, SUBAGENT) for name, pieces in team.items())
    return div(
        "display:flex;align-items:flex-start", left, div("display:flex;flex-wrap:wrap", tiles)
    )


def _tile(name: str, pieces: Sequence[Piece], per_row: int, window: int = 0) -> Html:
    tip = f"{name} · {number(sum(piece.tokens for piece in pieces))} tokens"
    weight = "font-weight:700" if any(piece.evidence for piece in pieces) else "opacity:0.75"
    label = div(f"font-size:11px;white-space:nowrap;overflow:hidden;{weight}", name.split("/")[-1])
    rows = _rows(pieces, per_row, window)
    return div(f"width:{_pixels(per_row)};margin:0 10px 6px 0", label, rows, title=tip)


def _rows(pieces: Sequence[Piece], per_row: int, window: int = 0) -> list[Html]:
    """The pieces laid out like words on a page, and then the empty rest of `window`."""
    used = sum(piece.tokens for piece in pieces)
    rows: list[list[Html]] = [[] for _ in range(math.ceil(max(used, window) / per_row))]
    for row, piece, tokens, is_start in wrapped(pieces, per_row):
        width = f"width:{_pixels(tokens)}"
        plain = f"{width};background-color:{COLOURS[piece.kind]}"
        rows[row].append(_mark(width, is_start) if piece.evidence else div(plain))
    size = f"width:{_pixels(per_row)};height:{ROW}px;margin:0 0 1px 0"
    return [div(f"display:flex;{size};background-color:{WASH}", row) for row in rows]


def _mark(size: str, signed: bool = True) -> Html:
    look = f"background-color:{THREAD};color:#000;font-size:8px;line-height:{ROW}px"
    least, sign = (f"min-width:{ROW}px;flex-shrink:0;", "◆") if signed else ("", "")
    return div(f"{size};{least}{look};text-align:center", sign)


def _pieces(requests: Sequence[Request], about: str) -> list[Piece]:
    """The largest request, with neighbours of one kind joined to keep the page light."""
    if not requests:
        return []
    request = max(requests, key=lambda request: request.tokens)
    runs = groupby(_marked(request, about), key=lambda piece: (piece.kind, piece.evidence))
    return [Piece(kind, "", sum(p.tokens for p in run), marked) for (kind, marked), run in runs]


def _marked(request: Request, about: str) -> Iterator[Piece]:
    """Each piece, split around the lines that show `about`: one block can hold forty reports."""
    blocks = (block for message in request.messages for block in message["content"])
    outputs = (block_text(block) for block in blocks if block["type"] == "tool_result")
    name = re.compile(rf"\b{re.escape(about)}\b")
    for piece in pieces_of(request):
        text = next(outputs) if piece.kind in ("search", "read") else piece.label
        left = piece.tokens
        if about and name.search(text):
            for line in text.split("\n"):
                tokens = min(left, count_tokens(line))
                yield replace(piece, tokens=tokens, evidence=bool(name.search(line)))
                left -= tokens
        yield replace(piece, tokens=left)


def _legend(about: str) -> Html:
    square = f"width:{ROW}px;height:{ROW}px;margin:0 5px 0 0"
    entries = [
        key(div(f"{square};background-color:{colour}"), t(f"map.{kind}"))
        for kind, colour in COLOURS.items()
        if kind != "notes"
    ]
    if about:
        entries.append(key(_mark(square), inline(t("team.shows", name=about))))
    return div("display:flex;flex-wrap:wrap;font-size:12px", entries)


def _pixels(tokens: int) -> str:
    return f"{tokens / TOKENS_PER_PIXEL:.1f}px"
