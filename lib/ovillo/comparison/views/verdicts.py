"""How the four verdicts look, everywhere: each has a colour, a sign and a word."""

from collections.abc import Iterable

from ovillo.comparison.scoring import Verdict
from ovillo.translation import t
from ovillo.ui.html import inline
from ovillo.ui.markup import Html, div, joined, span
from ovillo.ui.style import AMBER, GREEN, RED, tint

LOOKS = {
    Verdict.CORRECT: (GREEN, "✓"),
    Verdict.GENERIC: (RED, "~"),
    Verdict.WRONG: ("#a3479b", "✗"),
    Verdict.STALE: (AMBER, "!"),
}


def badges(verdicts: Iterable[Verdict]) -> Html:
    def badge(verdict: Verdict) -> Html:
        colour, sign = LOOKS[verdict]
        pill = "font-size:12px;font-weight:600;padding:1px 8px;border-radius:9px;white-space:nowrap"
        return span(f"{pill};background-color:{tint(colour, 0.2)}", sign, " ", t(f"map.{verdict}"))

    return joined(" ", map(badge, verdicts))


def exchange(question: str, answer: str, verdict: Verdict) -> Html:
    """A question and its answer, as one card."""
    colour = LOOKS[verdict][0]
    box = f"border-left:3px solid {colour};background-color:{tint(colour, 0.07)};padding:8px 14px"
    apart = "display:flex;justify-content:space-between;align-items:baseline"
    head = div(apart, div("font-weight:600", inline(question)), badges([verdict]))
    return div(box, head, div("margin:4px 0 0 0", inline(answer)))
