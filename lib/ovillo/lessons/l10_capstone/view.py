"""The capstone's scorecard, where its tokens went, and the bug once a design has found it."""

from collections.abc import Callable, Iterable
from statistics import fmean

from ovillo.errors import OvilloError
from ovillo.lessons.l10_capstone.experiment import Run
from ovillo.lessons.l10_capstone.scorecard import BUDGET, CRITERIA, Marks, Scorecard, bug
from ovillo.translation import t
from ovillo.ui.html import (
    bars,
    details,
    heading,
    inline,
    lesson_link,
    made_by,
    note,
    number,
    pre,
    side_by_side,
    small,
    stack,
    table,
)
from ovillo.ui.markup import Html, bold, div, joined, span
from ovillo.ui.showing import view_of
from ovillo.ui.style import GREEN, RED


@view_of.register
def scorecard_view(card: Scorecard, what: str = "marks") -> Html:
    """`what` is `marks`, `tokens` or `diagnosis`. Only the last can give the bug away."""
    if what not in _PAGES:
        raise OvilloError(t("capstone.no_such_page", what=what, known=", ".join(_PAGES)))
    trace = card.days[0].run.after["favour"]
    page = _PAGES[what](card), made_by(trace.model, trace.estimated)
    return Html(page, name=f"{what}: {card.points}/{card.possible}")


def _marks(card: Scorecard) -> Html:
    outcome = "passed" if card.passed else "failed"
    headline = t(f"capstone.{outcome}", points=card.points, most=card.possible)
    rows = [
        [_criterion(name, card.days), *(_point(name, day) for day in card.days)]
        for name in CRITERIA
    ]
    headers = [t("capstone.criterion"), *map(_seed, card.days)]
    return stack(note(headline, "good" if card.passed else "bad"), table(headers, rows))


def _criterion(name: str, days: list[Marks]) -> Html:
    """What is asked; then why the first point was lost, with any other reasons folded away."""
    title = bold(inline(t(f"capstone.{name}", budget=number(BUDGET))))
    lost = [(day, day.misses[name]) for day in days if name in day.misses]
    if not lost:
        return title
    (day, first), *rest = lost
    on_every_seed = [miss for _, miss in lost] == [first] * len(days)
    why = first.why if on_every_seed else f"{_seed(day)}: {first.why}"
    others = "\n".join(f"{_seed(day)}: {miss.why}" for day, miss in rest if miss != first)
    folded = details(t("capstone.other_seeds"), others) if others else ""
    lessons = sorted({lesson for _, miss in lost for lesson in miss.lessons})
    return Html(
        title, div("", inline(why)), folded, div("", joined(" · ", map(lesson_link, lessons)))
    )


def _point(name: str, day: Marks) -> Html:
    colour, sign, word = (RED, "✗", "point_lost") if name in day.misses else (GREEN, "✓", "point")
    style = f"color:{colour};font-weight:700;font-size:16px"
    spent = small(number(day.run.tokens())) if name == "budget" else ""
    return div("white-space:nowrap", span(style, sign, title=t(f"capstone.{word}")), spent)


def _seed(day: Marks) -> str:
    return t("capstone.seed", seed=day.run.day.seed)


def _tokens(card: Scorecard) -> Html:
    bills = [_bill(day.run) for day in card.days]
    rows = [(t(f"capstone.bill_{k}"), round(fmean(bill[k] for bill in bills))) for k in bills[0]]
    total = round(fmean(day.run.tokens() for day in card.days))
    caption = t("capstone.bill_total", total=number(total), budget=number(BUDGET))
    return bars(t("capstone.bill"), rows, caption=caption)


def _bill(run: Run) -> dict[str, int]:
    def cost(steps: Iterable[str]) -> int:
        return sum(run.after[s].total_tokens() for s in steps if s in run.after)

    return {
        "before": sum(trace.total_tokens() for trace in run.before.values()),
        "after": cost(["favour", *run.day.suspects]),
        "integration": cost(["integration"]),
        "errands": cost(run.day.errands),
        "closing": cost(["diagnosis", "favour_again"]),
    }


def _diagnosis(card: Scorecard) -> Html:
    if any("kept" in day.misses for day in card.days):
        return note(t("capstone.sealed"))
    run, places = card.days[0].run, bug()
    uses = {
        f"`{place.path}`": pre(_lines_with(place.name, run.repo.lines(place.path)))
        for place in places
    }
    low, high = sorted(int(str(place.value)) for place in places)
    return stack(
        Html(heading(t("capstone.agent_says")), inline(run.answer("diagnosis"))),
        side_by_side(uses),
        note(t("capstone.solved", low=low, high=high), "good"),
    )


def _lines_with(name: str, lines: list[str]) -> str:
    """Where the constant is set, and each test of it with the line that follows."""
    shown = []
    for index, line in enumerate(lines):
        if name in line:
            shown.append("\n".join(lines[index : index + 1 + line.endswith(":")]))
    return "\n...\n".join(shown)


_PAGES: dict[str, Callable[[Scorecard], Html]] = {
    "marks": _marks,
    "tokens": _tokens,
    "diagnosis": _diagnosis,
}
