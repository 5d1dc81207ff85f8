"""The colour and the name of each thing that fills a window."""

from collections import Counter
from collections.abc import Iterable

from ovillo.base.translation import t
from ovillo.claude_code.transcript import Entry, Filler
from ovillo.ui.html import number
from ovillo.ui.markup import Html, bold, div, span
from ovillo.ui.style import BLUE, GREEN, GREY, PURPLE, RED, tint

GOLD = "#f0a400"  # the symptoms that matter most

#: The first five are the context map's, so that the lessons' pictures and these read alike.
COLOURS: dict[Filler, str] = {
    "preamble": GREY,
    "talk": tint(GREY, 0.55),
    "search": tint(BLUE, 0.9),
    "read": tint(BLUE, 0.42),
    "summary": PURPLE,
    "command": tint(RED, 0.38),
    "edit": tint(GREEN, 0.45),
    "added": tint(GREY, 0.22),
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


def legend(entries: Iterable[Entry], *more: Html) -> Html:
    """Each kind with its tokens, the largest first."""
    totals: Counter[Filler] = Counter()
    for entry in entries:
        totals[entry.kind] += entry.tokens
    keys = [
        Html(swatch(COLOURS[kind]), t(f"diagnosis.fills.{kind}"), " ", bold(brief(tokens)))
        for kind, tokens in totals.most_common()
        if tokens
    ]
    row = (div("margin:0 14px 0 0", key) for key in [*keys, *more])
    return div("display:flex;flex-wrap:wrap;margin:6px 0 0 0;font-size:12px", row)
