"""A question before it is answered, the feedback after, and the result of several."""

from collections import Counter
from collections.abc import Sequence

from ovillo.study.prose import prose
from ovillo.study.questions import (
    LETTERS,
    TOPICS,
    Question,
    Response,
    in_course_order,
    letters,
    misconceptions,
    say,
    topic_name,
)
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.html import inline
from ovillo.ui.markup import Html, bold, div, span
from ovillo.ui.style import GREEN, GREY, RED, tint


def nth_of(number: int, total: int) -> str:
    return t("quiz.question_of", number=number, total=total)


def written(text: str) -> Html:
    """A stem, an option or an explanation."""
    return prose(text, inline)


def stem(question: Question, title: str) -> Html:
    exhibit = html.exhibit(say(question.exhibit)) if question.exhibit else None
    return html.stack(
        Html(html.heading(title), div("", written(say(question.stem)))),
        exhibit,
        html.small(question.instruction),
    )


def option_texts(question: Question) -> list[str]:
    return [say(option.text) for option in question.options]


def lettered(texts: Sequence[str]) -> Html:
    return Html(
        div("padding:3px 0 3px 22px;text-indent:-22px", bold(f"{letter}."), " ", written(text))
        for letter, text in zip(LETTERS, texts, strict=False)
    )


def unanswered(question: Question, title: str) -> Html:
    """Nothing in this depends on which option is right."""
    return Html(stem(question, title), lettered(option_texts(question)), name="question")


def feedback(response: Response) -> Html:
    """Every option with its explanation, then the verdict."""
    return html.stack(explanations(response), verdict(response))


def explanations(response: Response) -> Html:
    return Html(_explained(response, index) for index in range(len(response.question.options)))


def verdict(response: Response) -> Html:
    outcome = "right" if response.correct else "wrong" if response.chosen else "passed"
    words = t(f"quiz.{outcome}", key=letters(response.question.key))
    return html.note(words, "good" if response.correct else "bad")


def result(responses: Sequence[Response]) -> Html:
    """The score, then where the misses were and which beliefs led to them."""
    right = sum(response.correct for response in responses)
    return html.stack(
        html.heading(t("quiz.score", right=right, asked=len(responses))),
        _topic_table(responses),
        _misconception_table(responses),
        html.small(t("quiz.misses_return")) if right < len(responses) else None,
    )


def walkthrough(responses: Sequence[Response]) -> Html:
    """Each question folded away under a line that says how it went."""

    def folded(number: int, response: Response) -> Html:
        outcome = "right" if response.correct else "wrong" if response.chosen else "blank"
        topic = topic_name(response.question.topic)
        summary = t(f"quiz.line_{outcome}", number=number, topic=topic)
        body = html.stack(stem(response.question, ""), feedback(response))
        return html.details(summary, body)

    return Html(folded(*each) for each in enumerate(responses, 1))


def provenance(questions: Sequence[Question]) -> Html:
    own = bool(questions) and all(question.use == "own" for question in questions)
    return html.small("" if own else t("quiz.unofficial"))


def tally(right: Sequence[bool | None]) -> str | None:
    return f"{right.count(True)} / {len(right)}" if right else None


def _explained(response: Response, index: int) -> Html:
    option = response.question.options[index]
    chosen = index in response.chosen
    colour = GREEN if option.correct else RED if chosen else GREY
    ground = tint(colour, 0.09) if option.correct or chosen else "transparent"
    marks = [t("quiz.mark_right" if option.correct else "quiz.mark_wrong")]
    if chosen:
        marks.append(t("quiz.mark_chosen"))
    belief = _belief(option.misconception) if chosen and option.misconception else ""
    box = f"border-left:3px solid {colour};background-color:{ground};padding:6px 12px"
    text = div("", bold(f"{LETTERS[index]}."), " ", written(say(option.text)))
    why = _remark(f"{', '.join(marks)}.", span("opacity:0.85", written(say(option.why))))
    return div(f"{box};margin:0 0 6px 0", text, why, belief)


def _belief(name: str) -> Html:
    known = misconceptions().get(name)
    words = inline(f"{say(known.name)}. {say(known.remedy)}" if known else name)
    link = known and html.lesson_link(known.lesson)
    return _remark(f"{t('quiz.misconception')}:", Html(words, " ", link))


def _remark(lead: str, words: Html) -> Html:
    return div("font-size:13px;margin:3px 0 0 0", bold(lead), " ", words)


def _topic_table(responses: Sequence[Response]) -> Html | None:
    rows = []
    for topic in in_course_order(each.question.topic for each in responses):
        right = [each.correct for each in responses if each.question.topic == topic]
        link = html.lesson_link(TOPICS[topic]) if topic in TOPICS and not all(right) else ""
        rows.append((topic_name(topic), tally(right), link))
    headers = [t("quiz.topic"), t("quiz.right_answers"), t("quiz.go_back_to")]
    return html.table(headers, rows) if len(rows) > 1 else None


def _misconception_table(responses: Sequence[Response]) -> Html | None:
    rows: list[list[html.Cell]] = []
    spoiled = Counter(name for response in responses for name in response.misconceptions)
    for name, times in spoiled.most_common():
        if known := misconceptions().get(name):
            rows.append([say(known.name), times, say(known.remedy), html.lesson_link(known.lesson)])
        else:
            rows.append([name, times, "", ""])
    headers = [t(f"quiz.{key}") for key in ("misconception", "times", "instead", "go_back_to")]
    return html.table(headers, rows) if rows else None
