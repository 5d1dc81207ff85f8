"""Views as pages of their own, for a browser to print: an exam paper and its key."""

from collections.abc import Sequence

from ovillo.study import seal
from ovillo.study.mock_exam import MINUTES_A_QUESTION
from ovillo.study.questions import (
    LETTERS,
    Option,
    Question,
    letters,
    misconceptions,
    say,
    topic_name,
)
from ovillo.study.views import question
from ovillo.translation import t
from ovillo.ui.html import heading, inline
from ovillo.ui.markup import Html, bold, div, document, span, tag

#: It suits A4 and US Letter alike. Paper cannot scroll, so an exhibit too wide for it wraps.
PRINTED = """@page {margin:12mm} @media screen {body {padding:24px}}
body {font:13px/1.4 Helvetica,Arial,sans-serif; color:#000; max-width:760px; margin:auto}
section {break-inside:avoid; margin:0 0 16px 0} h1 {font-size:18px; margin:0 0 8px 0}
td, th {font-size:12px; line-height:1.3; padding:3px 10px 3px 0 !important}
pre {white-space: pre-wrap !important}"""


def page(title: str, *body: object) -> str:
    return seal.sealed(f"{document(title, PRINTED, *body)}<!-- {seal.BLANK} -->\n")


def paper(questions: Sequence[Question], version: int) -> str:
    minutes = MINUTES_A_QUESTION * len(questions)
    name = tag("p", "margin:16px 0", t("exam.paper_name"), " ", "_" * 48)
    rules = tag("p", "", t("exam.paper_rules", count=len(questions), minutes=minutes))
    sections = (
        tag("section", "", question.unanswered(each, question.nth_of(number, len(questions))))
        for number, each in enumerate(questions, 1)
    )
    return page(_title(questions, version), name, rules, sections, question.provenance(questions))


def key(questions: Sequence[Question], version: int) -> str:
    """The letters on one strip for marking, then the reasons for going over it in class."""
    strip, sections = [], []
    for number, each in enumerate(questions, 1):
        strip.append(span("display:inline-block;width:19%", f"{number}. ", bold(letters(each.key))))
        about = f"{question.nth_of(number, len(questions))} · {topic_name(each.topic)}"
        sections.append(tag("section", "", heading(about), map(_reason, LETTERS, each.options)))
    body = tag("section", "", strip), sections, question.provenance(questions)
    return page(t("exam.key_title", paper=_title(questions, version)), body)


def _title(questions: Sequence[Question], version: int) -> str:
    """Its code tells apart two papers of one version, whose questions or options differ."""
    printed = [(each.stem, [option.text for option in each.options]) for each in questions]
    code = seal.digest(repr(printed))[:4].upper()
    parts = t("exam.paper_title", version=version), questions[0].collection, code
    return " · ".join(filter(None, parts))


def _reason(letter: str, option: Option) -> Html:
    mark = t("quiz.mark_right" if option.correct else "quiz.mark_wrong")
    known = misconceptions().get(option.misconception or "")
    belief = say(known.name) if known else option.misconception
    named = belief and [" ", tag("i", "", "(", inline(belief), ")")]
    return div("", bold(f"{letter}. {mark}."), " ", question.written(say(option.why)), named)
