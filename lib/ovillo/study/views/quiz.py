"""A round of questions with feedback at once: a lesson's, the diagnostic, practice and review."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import ipywidgets

from ovillo.errors import OvilloError
from ovillo.study import next_step, progress, selection, spacing
from ovillo.study.questions import (
    Answer,
    Question,
    Response,
    Source,
    bank,
    in_course_order,
    positions,
    topic_name,
)
from ovillo.study.teacher_questions import revisions
from ovillo.study.views import question
from ovillo.study.views.options import Options
from ovillo.study.views.screen import Screen
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.controls import Page, onward, reveal
from ovillo.ui.markup import Html, div
from ovillo.ui.plain import plain


class Quiz(Screen):
    """Asks what `draw` returns, and ends with `closing`.

    The right answers stay in the kernel until the learner responds. `news`, which `draw` may fill,
    opens a round.
    """

    def __init__(
        self,
        draw: Callable[[], Sequence[Question]],
        source: Source,
        preview: Html,
        closing: Callable[[Sequence[Response]], Html] = question.result,
        news: Sequence[Html | None] = (),
    ) -> None:
        self._draw, self._source, self._closing, self._news = draw, source, closing, news
        actions = {
            "check": self._check,
            "dont_know": lambda: self._explain(frozenset()),
            "next": self._advance,
            "see_result": self._advance,
            f"again_{source}": self.begin,
        }
        super().__init__("quiz", actions, html.stack(preview, html.small(t("quiz.run_to_answer"))))
        onward(self.buttons["check"], self.buttons["next"], self.buttons["see_result"])
        self.options, self.footer = Options(), Page()
        self.children = [self.page, self.options, self.notice, self.row, self.footer]
        self.begin()

    @property
    def current(self) -> Question:
        """The first question that has no response."""
        if self.is_over:
            raise OvilloError(t("quiz.over"))
        return self.questions[len(self.responses)]

    @property
    def is_over(self) -> bool:
        return len(self.responses) == len(self.questions)

    def begin(self) -> None:
        """Options are shuffled anew at each attempt, so remembering a letter is no help."""
        attempts = Counter(answer.question for answer in progress.read().answers)
        self.questions = [each.shuffled(attempts[each.id]) for each in self._draw()]
        self.responses: list[Response] = []
        self.footer.show(question.provenance(self.questions))
        self._advance()

    def reply(self, reply: str) -> str:
        """Respond in writing, and read the feedback and whatever comes next."""
        options = len(self.current.options)
        chosen = frozenset() if reply.strip() == "?" else positions(reply, options)
        if chosen is None:
            raise OvilloError(t("quiz.bad_reply", reply=reply))
        self._explain(chosen)
        self._advance()
        return plain(question.feedback(self.responses[-1]), str(self))

    def __str__(self) -> str:
        if self.is_over:
            return plain(self._opening(), self._closing(self.responses), self.footer.view)
        return plain(self._opening(), question.unanswered(self.current, self._title()))

    def redraw_ending(self) -> None:
        """Say again how things stand, unless a round is under way."""
        if f"again_{self._source}" in self.offered:
            self._advance()

    def _check(self) -> None:
        if not self.options.chosen:
            raise OvilloError(self.current.instruction)
        self._explain(self.options.chosen)

    def _explain(self, chosen: frozenset[int]) -> None:
        """Choosing nothing means "I don't know", which is a miss."""
        response, stem = Response(self.current, chosen), question.stem(self.current, self._title())
        if chosen and not response.complete:
            raise OvilloError(self.current.instruction)
        progress.record_response(response, self._source)
        self.responses.append(response)
        # The verdict comes first, so that a small window shows it without scrolling.
        view = html.stack(question.verdict(response), Html(stem, question.explanations(response)))
        self._show(view, "see_result" if self.is_over else "next")

    def _advance(self) -> None:
        if self.is_over:
            self._show(self._closing(self.responses), f"again_{self._source}")
        else:
            self.options.offer(question.option_texts(self.current), len(self.current.key))
            self._show(question.stem(self.current, self._title()), "check", "dont_know")

    def _show(self, view: Html, main: str, *others: str) -> None:
        self.page.show(Html(self._opening(), view))
        self.offer(main, *others, main=main)
        reveal(self.options, main == "check")

    def _opening(self) -> Html | None:
        return None if self.responses else html.stack(*self._news)

    def _title(self) -> str:
        return question.nth_of(len(self.responses) + 1, len(self.questions))


def quiz(lesson: str | int) -> Quiz:
    """The closing questions of a lesson, such as `"06"`, with feedback after each one."""
    questions = selection.for_lesson(selection.require_topic(lesson))
    return Quiz(lambda: questions, "lesson", _preview(questions))


def diagnostic() -> Quiz:
    """One question a topic, ending with the lessons that will repay your time most."""
    questions = selection.for_diagnostic()
    return Quiz(lambda: questions, "diagnostic", _preview(questions, whole=False), _where_to_go)


def practice(
    topic: str | int | None = None, count: int = 5, questions: str | Path | None = None
) -> Quiz:
    """Rounds of `count` questions with feedback at once: new ones first, then your misses.

    `topic` is a lesson number or a topic's name. `questions` is a teacher's own
    spreadsheet or YAML file, asked in place of the kit's.
    """
    selection.require_count(count)
    own = revisions.load(Path(questions)) if questions else None
    topics = in_course_order(each.topic for each in own or bank())
    menu = ipywidgets.Dropdown(
        description=t("quiz.topic"),
        options=[(t("quiz.every_topic"), ""), *((topic_name(each), each) for each in topics)],
        value="" if topic is None else selection.require_topic(topic, topics),
        style={"description_width": "initial"},
        layout={"margin": "0 0 10px 2px"},
    )

    def pool(history: Sequence[Answer]) -> list[Question]:
        available = own or selection.released(history)
        return [each for each in available if menu.value in ("", each.topic)]

    def draw() -> list[Question]:
        history = progress.read().answers
        return selection.for_practice(pool(history), count, history)

    samples = sorted(pool([]), key=lambda each: each.use == "lesson")[:count]
    panel = Quiz(draw, "practice", _preview(samples, whole=False))
    panel.children = [menu, *panel.children]
    menu.observe(lambda _: panel.notice.run(panel.begin), "value")
    return panel


def review(early: bool = False) -> Quiz:
    """The questions you missed, each when it falls due. `early=True` asks them all now."""
    news: list[Html | None] = []

    def draw() -> list[Question]:
        faults = [html.note(warning, "bad") for warning in revisions.reread()]
        appointments = spacing.schedule(progress.read())
        asked = [each for each in appointments if early or each.seconds_away <= 0]
        corrected = sum(each.corrected for each in asked)
        told = html.note(t("quiz.corrected", count=corrected)) if corrected else None
        news[:] = [*faults, told]
        return [each.question for each in asked]

    def closing(responses: Sequence[Response]) -> Html:
        outlook = html.note(review_outlook(spacing.schedule(progress.read())))
        return html.stack(question.result(responses) if responses else None, outlook)

    panel = Quiz(draw, "review", html.note(t("quiz.review_preview")), closing, news)
    panel.follow(panel.redraw_ending)
    return panel


def review_outlook(appointments: Sequence[spacing.Appointment]) -> str:
    """One sentence on what is due, or on when something will be."""
    if not appointments:
        return t("quiz.nothing_missed")
    if due := sum(each.seconds_away <= 0 for each in appointments):
        return t("quiz.due_now", count=due)
    minutes = appointments[0].seconds_away / 60
    # A hub stops only a kernel that has been silent for an hour, so hours are not counted down.
    if minutes < 60:
        wait = t("quiz.minutes", count=max(1, round(minutes)))
    elif minutes < 36 * 60:
        wait = t("quiz.some_hours" if minutes < 12 * 60 else "quiz.a_day")
    else:
        wait = t("quiz.days", count=round(minutes / 60 / 24))
    return t("quiz.due_later", wait=wait, count=len(appointments))


def _preview(questions: Sequence[Question], whole: bool = True) -> Html:
    """The first question and, if `whole`, the others folded away."""
    views = [
        question.unanswered(each.shuffled(0), question.nth_of(number, len(questions)))
        for number, each in enumerate(questions if whole else questions[:1], 1)
    ]
    rest = html.details(t("quiz.other_questions"), html.stack(*views[1:])) if views[1:] else None
    return html.stack(*views[:1], rest, question.provenance(questions))


def _where_to_go(responses: Sequence[Response]) -> Html:
    advice, lessons = next_step.advice({each.question.topic: each.correct for each in responses})
    links = (div("", html.lesson_link(lesson)) for lesson in lessons)
    return html.stack(
        question.result(responses),
        html.note(Html(html.inline(t(f"quiz.advice_{advice}")), links)),
        html.small(t("quiz.rough_guide")),
    )
