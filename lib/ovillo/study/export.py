"""Questions for other tools: JSON, Moodle's GIFT and Anki's text import."""

import csv
import io
import json
import re
from collections.abc import Callable, Sequence
from itertools import groupby

from ovillo.study import seal
from ovillo.study.prose import prose
from ovillo.study.questions import LETTERS, Option, Question, say
from ovillo.translation import language, t
from ovillo.ui.markup import Html, bold, div, tag, with_breaks


def described(question: Question) -> dict[str, object]:
    """A question as plain data, in the current language."""
    return {
        "id": question.id,
        "topic": question.topic,
        "difficulty": question.difficulty,
        "use": question.use,
        "stem": say(question.stem),
        "exhibit": say(question.exhibit) or None,
        "options": [
            {
                "text": say(option.text),
                "correct": option.correct,
                "why": say(option.why),
                "misconception": option.misconception,
            }
            for option in question.options
        ],
        **({} if question.shuffle else {"shuffle": False}),
    }


def as_json(questions: Sequence[Question]) -> str:
    document = {
        "format": 1,
        "checksum": seal.BLANK,
        "language": language(),
        "notice": _notice(questions),
        "questions": [described(question) for question in questions],
    }
    return seal.sealed(json.dumps(document, ensure_ascii=False, indent=1) + "\n")


def as_gift(questions: Sequence[Question]) -> str:
    """One Moodle category a topic."""
    blocks = [f"// {notice}"] if (notice := _notice(questions)) else []
    for topic, group in groupby(questions, key=lambda question: question.topic):
        blocks.append(f"$CATEGORY: ovillo/{topic.replace('/', '//')}")
        for question in group:
            options = "".join(
                f"{_gift_option(each, len(question.key))}\n" for each in question.options
            )
            title = _gift(Html(question.id))
            blocks.append(f"::{title}::[html]{_gift(_stem(question))} {{\n{options}}}")
    return seal.sealed("\n\n".join([*blocks, f"// {seal.BLANK}\n"]))


def as_anki(questions: Sequence[Question]) -> str:
    """A card's id is stable, so importing a later export updates the card and keeps its history."""
    text = io.StringIO()
    text.write("#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n")
    text.write(f"# {seal.BLANK}\n")
    cards = csv.writer(text, delimiter="\t", lineterminator="\n")
    for question in (each.shuffled(0) for each in questions):
        lettered = list(zip(LETTERS, question.options, strict=False))
        front = (_paragraph(f"{letter}. ", prose(say(x.text))) for letter, x in lettered)
        back = (_anki_reason(*pair) for pair in sorted(lettered, key=lambda x: not x[1].correct))
        cards.writerow(
            [
                f"ovillo-{language()}-{question.id}",
                div("text-align:left", _stem(question), front),
                div("text-align:left", back, tag("small", "", _notice([question]))),
                f"ovillo::{'_'.join(question.topic.split())}",
            ]
        )
    return seal.sealed(text.getvalue())


FORMATS: dict[str, Callable[[Sequence[Question]], str]] = {
    "json": as_json,
    "gift": as_gift,
    "anki": as_anki,
}


def _notice(questions: Sequence[Question]) -> str:
    return t("quiz.unofficial") if any(each.use != "own" for each in questions) else ""


def _stem(question: Question) -> Html:
    exhibit = question.exhibit and tag("pre", "", with_breaks(say(question.exhibit)))
    several = tag("p", "", bold(question.instruction)) if len(question.key) > 1 else None
    return Html(_paragraph(prose(say(question.stem))), exhibit, several)


def _paragraph(*content: str | Html) -> Html:
    inside = Html(content)
    return tag("div" if "<pre" in inside.html else "p", "", inside)  # a `p` cannot hold a block


def _anki_reason(letter: str, option: Option) -> Html:
    mark = t("quiz.mark_right" if option.correct else "quiz.mark_wrong")
    return _paragraph(bold(f"{letter}. {mark}."), " ", prose(say(option.why)))


def _gift_option(option: Option, correct_options: int) -> str:
    """With several answers, a wrong tick costs what a right one earns, so ticking all is no use."""
    if correct_options == 1:
        sign = "=" if option.correct else "~"
    else:
        sign = f"~%{(100 if option.correct else -100) / correct_options:.7g}%"
    why = f"#{_gift(prose(say(option.why)))}" if option.why else ""
    # Some parsers end the options at the first closing brace, escaped or not.
    return f"{sign}{_gift(prose(say(option.text)))}{why}".replace(r"\}", r"&\#125;")


def _gift(markup: Html) -> str:
    """Escape GIFT's own signs.

    It has no dependable escape for a backslash, nor any for a leading `%` or `[`, which it takes
    for a weight or a text format. Those become HTML character references.
    """
    referenced = re.sub(r"\\|^[%[]", lambda found: f"&#{ord(found[0])};", markup.html)
    return re.sub(r"[~=#{}:]", r"\\\g<0>", referenced)
