"""A diagnosis as a whole: where the tokens went, the picture, the symptoms and the drafts."""

from collections.abc import Callable

from ovillo.claude_code.diagnosis import LEADING, Diagnosis
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.views import wording
from ovillo.claude_code.views.fillers import RANKS, legend
from ovillo.translation import t
from ovillo.ui.html import Text, details, heading, inline, note, number, pre, small, stack, table
from ovillo.ui.markup import Html, bold, div, span
from ovillo.ui.style import GREY, MONO, SMALL, tint

MOST_ROWS = 100

Link = Callable[[str], Text]  # from a lesson's number


def report(diagnosis: Diagnosis, picture: Html | None, link: Link = wording.lesson) -> Html:
    cards = [_card(rank, each, link) for rank, each in enumerate(diagnosis.symptoms[:MOST_ROWS], 1)]
    verdict = note(wording.verdict(diagnosis), "good" if diagnosis.healthy else "info")
    others = f"{t('diagnosis.others')}: {number(len(diagnosis.symptoms) - LEADING)}"
    return stack(
        heading(wording.overview(diagnosis)),
        _account(diagnosis) if diagnosis.spent_on else None,
        picture,
        *(cards[:LEADING] or [verdict]),
        details(others, stack(*cards[LEADING:])) if cards[LEADING:] else None,
        Html(map(_listed, wording.listings(diagnosis))),
        Html(details(title, pre(text, None)) for title, text in wording.drafts(diagnosis)),
        small(wording.caveats(diagnosis)),
        name="diagnosis",
    )


def _account(diagnosis: Diagnosis) -> Html:
    key = legend(((each.kind, each.tokens) for each in diagnosis.spent_on), t("diagnosis.shares"))
    return Html(key, map(small, wording.spending(diagnosis)))


def _card(rank: int, symptom: Symptom, link: Link) -> Html:
    colour = RANKS[rank - 1] if rank <= LEADING else GREY
    circle = "display:inline-block;width:18px;height:18px;line-height:18px;border-radius:9px"
    ink = "text-align:center;font-size:12px;font-weight:700;color:#000"
    badge = span(f"{circle};{ink};background-color:{colour}", str(rank))
    title = Html(badge, " ", bold(symptom.title), span(SMALL, " · ", wording.place(symptom)))
    remedy = Html(inline(symptom.remedy), " ", link(symptom.lesson))
    return div(
        f"padding:8px 14px;border-left:3px solid {colour};background-color:{tint(colour, 0.09)}",
        div("margin:0 0 3px 0", title),
        div("", symptom.sentence),
        (div(f"{MONO};{SMALL};overflow-wrap:anywhere", line) for line in symptom.shown_quotes),
        div("", bold(t("diagnosis.cost")), " ", symptom.price),
        div("", bold(t("diagnosis.remedy")), " ", remedy),
    )


def _listed(listing: wording.Tabulated) -> Html:
    """Folded away, except for what the plugin did."""
    caption = t("diagnosis.first_rows", count=MOST_ROWS) if listing.rows[MOST_ROWS:] else ""
    drawn = table(listing.headers, listing.rows[:MOST_ROWS], caption)
    if listing.name == "plugin":
        return Html(heading(listing.title), drawn)
    return details(f"{listing.title}: {number(len(listing.rows))}", drawn)
