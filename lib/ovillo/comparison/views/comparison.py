"""Strategies side by side: how their answers fared, and what they cost."""

from statistics import fmean

from ovillo.comparison.comparison import Comparison
from ovillo.comparison.scoring import Verdict
from ovillo.comparison.strategies import STRATEGIES
from ovillo.comparison.views.verdicts import LOOKS, badges
from ovillo.errors import OvilloError
from ovillo.translation import t
from ovillo.ui.html import Bar, bars, heading, inline, made_by, note, percent, small, stack
from ovillo.ui.markup import Html, div
from ovillo.ui.showing import view_of
from ovillo.ui.style import CHART, SMALL, tint

MEASURES = ("verdicts", *Verdict, "peak_tokens", "total_tokens", "tool_calls")


@view_of.register
def comparison_view(comparison: Comparison, *measures: str) -> Html:
    """One chart for each of `measures`; by default, the verdicts and the total tokens."""
    for measure in measures:
        if measure not in MEASURES:
            raise OvilloError(t("comparison.no_measure", name=measure, known=", ".join(MEASURES)))
    charts = [
        _verdicts(comparison) if measure == "verdicts" else _measure(comparison, measure)
        for measure in measures or ("verdicts", "total_tokens")
    ]
    seeds = len(comparison.values(comparison.strategies[0], "reasked"))
    method = small(t("comparison.seeds", count=seeds) if seeds > 1 else t("comparison.one_seed"))
    stopped = comparison.stopped and note(comparison.stopped, "bad")
    source = made_by(comparison.model, comparison.estimated)
    return Html(stack(stopped, *charts), method, source, name="comparison")


def _measure(comparison: Comparison, measure: str) -> Html:
    per = 1000 if measure.endswith("tokens") else 1
    rows = []
    for name in comparison.strategies:
        values = [value / per for value in comparison.values(name, measure)]
        mean = round(fmean(comparison.values(name, measure)) / per, 1 if max(values) < 100 else 0)
        spread = (round(min(values)), round(max(values))) if min(values) < max(values) else None
        rows.append(Bar(_label(name), mean, spread))
    return bars(t(f"comparison.{measure}"), rows, unit="k" if per > 1 else "")


def _verdicts(comparison: Comparison) -> Html:
    chart = div(CHART, (_verdict_row(comparison, name) for name in comparison.strategies))
    return Html(heading(t("comparison.verdicts")), chart, div("margin:6px 0 0 0", badges(Verdict)))


def _verdict_row(comparison: Comparison, name: str) -> list[Html]:
    asked = sum(comparison.values(name, "reasked")) or 1
    segments = []
    for verdict, (colour, sign) in LOOKS.items():
        if count := int(sum(comparison.values(name, verdict))):
            words = f"{sign} {count}" if count / asked > 0.045 else sign
            style = (
                f"overflow:hidden;width:{100 * count / asked:.1f}%;margin:0 1px 0 0;white-space:"
                f"nowrap;text-align:center;font-size:12px;background-color:{tint(colour, 0.5)}"
            )
            segments.append(div(style, words, title=f"{t(f'map.{verdict}')}: {count}"))
    shares = comparison.values(name, "accuracy")
    spread = f"{percent(min(shares))}–{percent(max(shares))}" if min(shares) < max(shares) else ""
    return [
        div("padding:4px 14px 4px 0", inline(_label(name))),
        div("display:flex;line-height:22px;min-width:0", segments),
        div("font-weight:600;text-align:right;padding:0 0 0 12px", percent(fmean(shares))),
        div(f"{SMALL};text-align:right;padding:0 0 0 8px", spread),
    ]


def _label(name: str) -> str:
    """The kit's own strategies have English names, which Spanish gives after its own word."""
    return t(f"comparison.strategy_{name}") if name in STRATEGIES else f"`{name}`"
