"""One square for each finding: filled if it is still in the window, hollow if it is gone."""

from collections import defaultdict
from collections.abc import Mapping

from ovillo.lessons.l07_compaction.experiment import Survivors
from ovillo.simulator.ties import package_of
from ovillo.translation import t
from ovillo.ui.html import inline, made_by, number, small
from ovillo.ui.markup import Html, div
from ovillo.ui.showing import view_of
from ovillo.ui.style import GREEN, GREY, GRID


@view_of.register
def survivors_view(survivors: Survivors) -> Html:
    rows: dict[str, dict[str, bool]] = defaultdict(dict)
    for finding, held in survivors.findings.items():
        package = package_of(finding.citation.path) or finding.citation.path
        rows[f"`{package.rpartition('/')[2]}`"][str(finding)] = held
    if survivors.open_questions:
        rows[t("survival.open_questions")].update(survivors.open_questions)
    grid = f"{GRID}:auto 1fr auto;align-items:center;font-size:13px;max-width:440px"
    body = div(grid, (_row(label, items) for label, items in rows.items()))
    key = small(t("survival.key" if rows else "survival.none", tokens=number(survivors.tokens)))
    reading = survivors.reading and div("max-width:440px", small(survivors.reading))
    return Html(body, reading, key, made_by(survivors.model, estimated=True), name="survivors")


def _row(label: str, items: Mapping[str, bool]) -> list[Html]:
    box = "width:11px;height:11px;margin:1px 3px 1px 0;box-sizing:border-box;border:1px solid"
    looks = {
        True: f"{GREEN};background-color:{GREEN}",
        False: f"{GREY};background-color:transparent",
    }
    squares = (div(f"{box} {looks[held]}", title=text) for text, held in items.items())
    count = f"{sum(items.values())} / {len(items)}"
    return [
        div("padding:3px 12px 3px 0", inline(label)),
        div("display:flex;flex-wrap:wrap;padding:4px 0", squares),
        div("font-weight:600;text-align:right;white-space:nowrap", count),
    ]
