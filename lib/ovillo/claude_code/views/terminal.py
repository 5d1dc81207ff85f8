"""A diagnosis as lines of text."""

from collections.abc import Iterator
from textwrap import wrap

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.views import wording
from ovillo.claude_code.views.fillers import brief
from ovillo.translation import t
from ovillo.ui.html import number, percent

WIDTH = 96
MOST_ROWS = 12


def lines_of(diagnosis: Diagnosis) -> Iterator[str]:
    yield from [wording.overview(diagnosis), ""]
    if diagnosis.spent_on:
        yield from [t("diagnosis.shares"), *_account(diagnosis), ""]
    if not diagnosis.symptoms:
        yield from [*wrap(wording.verdict(diagnosis), WIDTH), ""]
    for rank, symptom in enumerate(diagnosis.symptoms[:MOST_ROWS], 1):
        yield from [*_in_full(rank, symptom), ""]
    yield from _left_out(len(diagnosis.symptoms))
    for listing in wording.listings(diagnosis):
        yield f"{listing.title} ({' · '.join(listing.headers)}):"
        for row in listing.rows[:MOST_ROWS]:
            cells = (number(cell) if isinstance(cell, int) else cell or "–" for cell in row)
            yield f"   {' · '.join(cells)}"
        yield from [*_left_out(len(listing.rows)), ""]
    for title, text in wording.drafts(diagnosis):
        yield from [f"{title}:", *text.rstrip().split("\n"), ""]
    yield from wrap(wording.caveats(diagnosis), WIDTH)


def _account(diagnosis: Diagnosis) -> Iterator[str]:
    total = sum(diagnosis.sizes)
    for spent in diagnosis.spent_on:
        name = t(f"diagnosis.fills.{spent.kind}")
        yield f"{percent(spent.tokens / total):>7} {brief(spent.tokens):>6}  {name}"
    for sentence in wording.spending(diagnosis):
        yield from _indented(sentence)


def _in_full(rank: int, symptom: Symptom) -> Iterator[str]:
    yield f"{rank}. {symptom.title} · {wording.place(symptom)}"
    yield from _indented(symptom.sentence)
    yield from (f"     {quote}" for quote in symptom.shown_quotes)
    yield from _indented(f"{t('diagnosis.cost')} {symptom.price}")
    yield from _indented(f"{t('diagnosis.remedy')} {symptom.remedy}")
    yield f"   {wording.lesson(symptom.lesson)}"


def _indented(text: str) -> list[str]:
    return wrap(text, WIDTH, initial_indent="   ", subsequent_indent="   ")


def _left_out(rows: int) -> list[str]:
    return _indented(t("diagnosis.first_rows", count=MOST_ROWS)) if rows > MOST_ROWS else []
