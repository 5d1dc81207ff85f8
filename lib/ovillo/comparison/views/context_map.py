"""The context map: a window drawn block by block, with the evidence for one question marked."""

import math
from collections.abc import Iterator, Mapping, Sequence
from textwrap import shorten
from typing import Any

from ovillo.agent.loop import Agent
from ovillo.comparison.probes import probe
from ovillo.comparison.window import Kind, Piece, pieces_of
from ovillo.translation import t
from ovillo.ui.html import Text, heading, made_by, number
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
    pieces = pieces_of(request, probe(agent.repo, about).symbol if about else None)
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
    rows: list[list[Html]] = [[] for _ in range(ROWS)]
    for row, piece, tokens, is_start in wrapped(pieces, per_row):
        rows[row].append(_block(piece, colours[piece.kind], 100 * tokens / per_row, is_start))
    label = f"{SMALL};text-align:right;padding:0 8px 0 0"
    track = f"display:flex;height:20px;margin:1px 0;background-color:{WASH}"
    lines = ([div(label, number(n * per_row)), div(track, row)] for n, row in enumerate(rows))
    return div(f"{GRID}:62px 1fr;align-items:center", lines, div(), legend or _legend(pieces))


def scale_for(window: int, peak: int) -> int:
    """The whole window; or, of one that is mostly empty, a round figure above the part in use."""
    return window if window <= 64_000 else min(window, 8_000 * math.ceil(max(peak, 1) / 8_000))


def wrapped(pieces: Sequence[Piece], per_row: int) -> Iterator[tuple[int, Piece, int, bool]]:
    """Each piece, split where a row ends: the row, the piece, its tokens there, if it starts."""
    offset = 0
    for piece in pieces:
        left = piece.tokens
        while left:
            row, column = divmod(offset, per_row)
            part = min(left, per_row - column)
            yield row, piece, part, left == piece.tokens
            offset, left = offset + part, left - part


def _block(piece: Piece, colour: str, width: float, is_start: bool) -> Html:
    label = shorten(piece.label[:200], 90, placeholder="…")
    style, mark = f"width:{width:.2f}%;background-color:{colour}", ""
    if piece.evidence and is_start:  # one line would be too thin to see
        style, mark = f"width:{width:.2f}%;min-width:12px;flex-shrink:0;{_GOLD}", "◆"
    gap = ";margin:0 1px 0 0" if width > 0.4 else ""
    return div(style + gap, mark, title=f"{label} · {number(piece.tokens)} tokens")


def _legend(pieces: Sequence[Piece]) -> Html:
    swatch = "width:12px;height:12px;margin:0 5px 0 0"
    entries = [
        key(div(f"{swatch};background-color:{colour}"), t(f"map.{kind}"), " ", bold(number(total)))
        for kind, colour in COLOURS.items()
        if (total := sum(piece.tokens for piece in pieces if piece.kind == kind))
    ]
    if any(piece.evidence for piece in pieces):
        entries.append(key(div(f"{swatch};{_GOLD}", "◆"), t("map.evidence")))
    return div("display:flex;flex-wrap:wrap;margin:6px 0 0 0;font-size:12px", entries)


def key(swatch: Html, *words: Text) -> Html:
    """One entry of a legend."""
    return div("display:flex;align-items:center;margin:0 16px 0 0", swatch, div("", words))
