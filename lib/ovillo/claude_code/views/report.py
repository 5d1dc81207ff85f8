"""A diagnosis as a whole: the picture, the three symptoms that matter most, and the rest."""

from collections.abc import Callable
from typing import Any

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.views import wording
from ovillo.claude_code.views.fillers import RANKS
from ovillo.claude_code.views.picture import badge
from ovillo.translation import t
from ovillo.ui.html import Text, details, heading, inline, note, number, pre, small, stack, table
from ovillo.ui.markup import Html, bold, div, span
from ovillo.ui.style import MONO, SMALL, tint

MOST_ROWS = 100

Link = Callable[[str], Text]  # from a lesson's number


def report(diagnosis: Diagnosis, picture: Html | None, link: Link = wording.lesson) -> Html:
    cards = [_card(rank, each, link) for rank, each in enumerate(diagnosis.leading, 1)]
    return stack(
        heading(wording.overview(diagnosis)),
        picture,
        *(cards or [note(wording.verdict(diagnosis), "good" if diagnosis.sizes else "info")]),
        _plugin(diagnosis),
        Html(_others(diagnosis, link), _compactions(diagnosis), _subagents(diagnosis)),
        _handover(diagnosis),
        small(" ".join(wording.caveats(diagnosis))),
        name="diagnosis",
    )


def _card(rank: int, symptom: Symptom, link: Link) -> Html:
    title = Html(badge(rank), " ", bold(symptom.title), span(SMALL, " · ", wording.place(symptom)))
    colour = RANKS[rank - 1]
    box = f"padding:8px 14px;border-left:3px solid {colour};background-color:{tint(colour, 0.09)}"
    return div(
        box,
        div("margin:0 0 3px 0", title),
        _evidence(symptom),
        div("", bold(t("diagnosis.cost")), " ", symptom.price),
        div(
            "", bold(t("diagnosis.remedy")), " ", inline(symptom.remedy), " ", link(symptom.lesson)
        ),
    )


def _evidence(symptom: Symptom) -> Html:
    return Html(div("", symptom.sentence), _quoted(symptom.shown_quotes))


def _quoted(lines: list[str]) -> Html:
    return Html(div(f"{MONO};{SMALL};overflow-wrap:anywhere", line) for line in lines if line)


def _others(diagnosis: Diagnosis, link: Link) -> Html | None:
    others = diagnosis.symptoms[len(diagnosis.leading) :]
    rows = [
        [
            each.title,
            each.step,
            _evidence(each),
            each.cost or None,
            Html(inline(each.remedy), " ", link(each.lesson)),
        ]
        for each in others[:MOST_ROWS]
    ]
    return _folded("others", len(others), rows)


def _compactions(diagnosis: Diagnosis) -> Html | None:
    def files(paths: list[str]) -> Html:
        return Html(bold(number(len(paths))), _quoted(paths))

    rows = [
        [
            each.boundary.step,
            t(f"diagnosis.trigger.{each.boundary.trigger}"),
            each.boundary.tokens_before,
            *map(files, (each.named, each.dropped, each.fetched_again)),
        ]
        for each in diagnosis.compactions[:MOST_ROWS]
    ]
    return _folded("compactions", len(diagnosis.compactions), rows)


def _subagents(diagnosis: Diagnosis) -> Html | None:
    subagents = diagnosis.transcript.subagents
    rows = [
        [each.step, Html(each.task), each.peak_tokens or None, each.report_tokens or None]
        for each in subagents[:MOST_ROWS]
    ]
    return _folded("subagents", len(subagents), rows)


def _plugin(diagnosis: Diagnosis) -> Html | None:
    if not (rows := wording.plugin_rows(diagnosis)):
        return None
    return Html(
        heading(t("diagnosis.plugin")), table(t("diagnosis.plugin.columns").split("|"), rows)
    )


def _folded(name: str, count: int, rows: list[list[Any]]) -> Html | None:
    if not rows:
        return None
    caption = t("diagnosis.first_rows", count=len(rows)) if count > len(rows) else ""
    headers = t(f"diagnosis.{name}.columns").split("|")
    return details(f"{t(f'diagnosis.{name}')}: {number(count)}", table(headers, rows, caption))


def _handover(diagnosis: Diagnosis) -> Html | None:
    if not (diagnosis.handover and diagnosis.sizes):
        return None
    return Html(
        details(t("diagnosis.focus"), pre(diagnosis.handover.focus, None)),
        details(t("diagnosis.notes"), pre(diagnosis.handover.notes, None)),
    )
