"""A diagnosis as lines of text."""

from collections.abc import Iterator
from textwrap import wrap

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.views import wording
from ovillo.claude_code.views.fillers import brief
from ovillo.translation import t
from ovillo.ui.html import number

WIDTH = 96
MOST_ROWS = 12


def lines_of(diagnosis: Diagnosis) -> Iterator[str]:
    yield wording.overview(diagnosis)
    yield ""
    if not diagnosis.symptoms:
        yield from [*wrap(wording.verdict(diagnosis), WIDTH), ""]
    for rank, symptom in enumerate(diagnosis.leading, 1):
        yield from [*_in_full(rank, symptom), ""]
    others = diagnosis.symptoms[len(diagnosis.leading) :]
    yield from _section("others", list(map(_in_brief, others)))
    compactions = [
        t(
            "diagnosis.compaction_line",
            step=each.boundary.step,
            trigger=t(f"diagnosis.trigger.{each.boundary.trigger}"),
            before=brief(each.boundary.tokens_before),
            read=each.files_read,
            named=len(each.named),
            again=len(each.fetched_again),
        )
        for each in diagnosis.compactions
    ]
    yield from _section("compactions", compactions)
    if rows := wording.plugin_rows(diagnosis):
        yield f"{t('diagnosis.plugin')}:"
        yield from (f"   {times:>3}× {action} ({amount})" for action, times, amount in rows)
        yield ""
    if diagnosis.handover and diagnosis.sizes:
        yield from [f"{t('diagnosis.focus')}:", diagnosis.handover.focus, ""]
        yield from [f"{t('diagnosis.notes')}:", *diagnosis.handover.notes.split("\n")]
    yield from wrap(" ".join(wording.caveats(diagnosis)), WIDTH)


def _in_full(rank: int, symptom: Symptom) -> Iterator[str]:
    def indented(text: str) -> list[str]:
        return wrap(text, WIDTH, initial_indent="   ", subsequent_indent="   ")

    yield f"{rank}. {symptom.title} · {wording.place(symptom)}"
    yield from indented(symptom.sentence)
    yield from (f"     {quote}" for quote in symptom.shown_quotes)
    yield from indented(f"{t('diagnosis.cost')} {symptom.price}")
    yield from indented(f"{t('diagnosis.remedy')} {symptom.remedy}")
    yield f"   {wording.lesson(symptom.lesson)}"


def _in_brief(symptom: Symptom) -> str:
    size = f"{number(symptom.tokens)} tokens" if symptom.entries else ""
    parts = [symptom.title, f"{t('diagnosis.axis')} {symptom.step}", size, *symptom.quotes[:1]]
    return " · ".join(filter(None, parts))[: WIDTH + 20]


def _section(name: str, rows: list[str]) -> Iterator[str]:
    if rows:
        yield f"{t(f'diagnosis.{name}')}: {number(len(rows))}"
        yield from (f"   {row}" for row in rows[:MOST_ROWS])
        if len(rows) > MOST_ROWS:
            yield f"   {t('diagnosis.first_rows', count=MOST_ROWS)}"
        yield ""
