"""How the four verdicts look, everywhere: each has a colour, a sign and a word."""

from collections.abc import Iterable

from ovillo.comparison.scoring import Verdict
from ovillo.translation import t
from ovillo.ui.markup import Html, joined, span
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
