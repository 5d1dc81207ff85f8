"""The context map: a window drawn block by block, with the evidence for one question marked."""

import math
from collections.abc import Mapping, Sequence
from textwrap import shorten
from typing import Any

from ovillo.agent.loop import Agent
from ovillo.comparison.probes import probe
from ovillo.comparison.window import Kind, Piece, pieces_of
from ovillo.translation import t
from ovillo.ui.html import heading, made_by, number
from ovillo.ui.markup import Html, bold, div
from ovillo.ui.showing import view_of
from ovillo.ui.style import BLUE, GREEN, GREY, GRID, PURPLE, SMALL, WASH, tint

THREAD = "#f0a400"  # the evidence: the one warm colour on the map
ROWS = 8

_GOLD = (
    f"background-color:{THREAD};color:#000;font-size:9px;"
    "display:flex;align-items:center;justify-content:center"
)

COLOURS: dict[Kind, str] = {
    "preamble": GREY,
    "talk": tint(GREY, 0.55),
    "search": tint(BLUE, 0.9),
    "read": tint(BLUE, 0.42),
    "summary": PURPLE,
    "notes": GREEN,
}


@view_of.register
def window_view(agent: Agent, about: str | None = None) -> Html:
    """An agent's window as it is now. `about` names a symbol whose evidence is to be marked."""
    request, window = agent.request(), agent.model.window
    pieces = pieces_of(request, [probe(agent.repo, about).symbol] if about else [])
    title = heading(t("map.window", tokens=number(request.tokens), window=number(window)))
    picture = context_map(pieces, scale_for(window, request.tokens))
    return Html(title, picture, made_by(agent.model.label, estimated=True), name="context map")


def context_map(
    pieces: Sequence[Piece],
    scale: int,
    colours: Mapping[Any, str] = COLOURS,
    legend: Html | None = None,
) -> Html:
    """It reads like a page: the request starts at the top left, and `scale` tokens fill it.

    A window with other kinds of piece than the lab's brings its own colours and legend.
    """
    per_row = math.ceil(max(scale, sum(piece.tokens for piece in pieces)) / ROWS)
    label = f"{SMALL};text-align:right;padding:0 8px 0 0"
    rows = enumerate(rows_of(pieces, per_row, ROWS * per_row, 20, colours))
    lines = ([div(label, number(n * per_row)), row] for n, row in rows)
    return div(f"{GRID}:62px 1fr;align-items:center", lines, div(), legend or key_to(pieces))


def scale_for(window: int, peak: int) -> int:
    """The whole window; or, of one that is mostly empty, a round figure above the part in use."""
    return window if window <= 64_000 else min(window, 8_000 * math.ceil(max(peak, 1) / 8_000))


def rows_of(
    pieces: Sequence[Piece],
    per_row: int,
    room: int = 0,
    height: int = 11,
    colours: Mapping[Any, str] = COLOURS,
) -> list[Html]:
    """The pieces laid out like words on a page, and then whatever is left of `room` tokens."""
    used, offset = sum(piece.tokens for piece in pieces), 0
    rows: list[list[Html]] = [[] for _ in range(math.ceil(max(used, room) / per_row))]
    for piece in pieces:
        left = piece.tokens
        while left:
            row, column = divmod(offset, per_row)
            part = min(left, per_row - column)
            width = 100 * part / per_row
            rows[row].append(_block(piece, colours[piece.kind], width, left == piece.tokens))
            offset, left = offset + part, left - part
    track = f"display:flex;height:{height}px;margin:1px 0;background-color:{WASH}"
    return [div(track, row) for row in rows]


def _block(piece: Piece, colour: str, width: float, is_start: bool) -> Html:
    label = shorten(piece.label[:200], 90, placeholder="…")
    style, mark = f"width:{width:.2f}%;background-color:{colour}", ""
    if piece.evidence and is_start:  # one line would be too thin to see
        style, mark = f"width:{width:.2f}%;min-width:12px;flex-shrink:0;{_GOLD}", "◆"
    gap = ";margin:0 1px 0 0" if width > 0.4 else ""
    return div(style + gap, mark, title=f"{label} · {number(piece.tokens)} tokens")


def key_to(pieces: Sequence[Piece], sizes: bool = True) -> Html:
    """The colours that these pieces use, each with its tokens."""

    def entry(look: str, sign: str, *words: object) -> Html:
        swatch = div(f"width:12px;height:12px;margin:0 5px 0 0;{look}", sign)
        return div("display:flex;align-items:center;margin:0 16px 0 0", swatch, div("", words))

    entries = []
    for kind, colour in COLOURS.items():
        if total := sum(piece.tokens for piece in pieces if piece.kind == kind):
            size = [" ", bold(number(total))] if sizes else None
            entries.append(entry(f"background-color:{colour}", "", t(f"map.{kind}"), size))
    if any(piece.evidence for piece in pieces):
        entries.append(entry(_GOLD, "◆", t("map.evidence")))
    return div("display:flex;flex-wrap:wrap;margin:6px 0 0 0;font-size:12px", entries)
