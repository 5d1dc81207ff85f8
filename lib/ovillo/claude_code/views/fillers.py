"""The colour and the name of each thing that fills a window."""

from collections import defaultdict
from collections.abc import Iterable

from ovillo.claude_code.transcript import Filler
from ovillo.translation import t
from ovillo.ui.html import number, percent
from ovillo.ui.markup import Html, bold, div, span
from ovillo.ui.style import BLUE, GREEN, GREY, PURPLE, RED, tint

RANKS = ("#f0a400", "#ffd95c", "#ff8040")  # the symptoms that lead. Black reads on each

#: Where the context map has the same thing, it has the same hue.
COLOURS: dict[Filler, str] = {
    "preamble": tint(GREY, 0.62),
    "instructions": tint(GREEN, 0.85),
    "mcp": tint(RED, 0.8),
    "talk": tint(GREY, 0.4),
    "thinking": tint(PURPLE, 0.35),
    "search": tint(BLUE, 0.9),
    "read": tint(BLUE, 0.48),
    "summary": PURPLE,
    "command": tint(RED, 0.45),
    "edit": tint(GREEN, 0.5),
    "added": tint(GREY, 0.2),
}


def brief(tokens: int) -> str:
    """950, 9.5k, 95k and 1.2M."""
    if tokens < 1_000:
        return str(tokens)
    value, unit = (tokens / 1e6, "M") if tokens >= 999_500 else (tokens / 1e3, "k")
    return number(round(value, 1) if value < 10 else round(value)) + unit


def swatch(colour: str) -> Html:
    size = "display:inline-block;width:11px;height:11px;margin:0 5px 0 0"
    return span(f"{size};background-color:{colour}")


def legend(amounts: Iterable[tuple[Filler, float]], lead: str = "") -> Html:
    """Each kind with its share, the largest first."""
    totals: dict[Filler, float] = defaultdict(float)
    for kind, amount in amounts:
        totals[kind] += amount
    whole = sum(totals.values())
    keys = (
        Html(swatch(COLOURS[kind]), t(f"diagnosis.fills.{kind}"), " ", bold(percent(part / whole)))
        for kind, part in sorted(totals.items(), key=lambda total: -total[1])
        if part >= whole / 200 > 0  # or it would read 0%
    )
    row = (div("margin:0 14px 0 0", key) for key in [lead, *keys] if key)
    return div("display:flex;flex-wrap:wrap;margin:6px 0 0 0;font-size:12px", row)
