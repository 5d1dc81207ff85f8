"""A round of questions with feedback at once: a lesson's, the diagnostic, practice and review."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import ipywidgets

from ovillo.errors import OvilloError
from ovillo.study import next_step, progress, selection, spacing
from ovillo.study.questions import (
    Question,
    Response,
    bank,
    in_course_order,
    positions,
    topic_name,
)
from ovillo.study.rounds import Round, instruction
from ovillo.study.teacher_questions import revisions
from ovillo.study.views import freshness, question
from ovillo.study.views.options import Options
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.controls import Notice, Page, onward, reveal, row
from ovillo.ui.markup import Html, div
from ovillo.ui.plain import plain
from ovillo.ui.widget import Panel

Stage = Literal["asking", "explaining", "over"]


class Quiz(Panel):
    """Asks what `draw` returns, and ends with `closing`.

    The right answers stay in the kernel until the learner responds. A saved notebook shows
    `preview`, which must not depend on progress. `news`, which `draw` may fill, opens a round.
    """

    def __init__(
        self,
        draw: Callable[[], Sequence[Question]],
        source: progress.Source,
        preview: Html,
        closing: Callable[[Sequence[Response]], Html] = question.result,
        news: Sequence[Html | None] = (),
    ) -> None:
        self._draw, self._source, self._closing, self._news = draw, source, closing, news
        self.page, self.options, self.notice = Page(), Options(), Notice()
        self.footer = Page()
        self._stage: Stage = "asking"
        self._buttons: dict[Stage, ipywidgets.Button] = {
            "asking": self._button("asking", self._check),
            "explaining": self._button("explaining", self._advance),
            "over": self._button("over", self.begin),
        }
        self.give_up = self._button("asking", lambda: self._explain(frozenset()), main=False)
        self.give_up.description = t("quiz.dont_know")
        onward(self._buttons["asking"], self._buttons["explaining"])
        buttons = row(*self._buttons.values(), self.give_up)
        parts = [self.page, self.options, self.notice, buttons, self.footer]
        super().__init__(parts, lambda: html.stack(preview, html.small(t("quiz.run_to_answer"))))
        self.add_class("ovillo-quiz")
        self.begin()

    @property
    def main(self) -> ipywidgets.Button:
        """The button that goes on from here."""
        return self._buttons[self._stage]

    def begin(self) -> None:
        self.round = Round(self._draw(), self._source)
        self.footer.show(question.provenance(self.round.questions))
        self._advance()

    def reply(self, reply: str) -> str:
        """Respond in writing, and read the feedback and whatever comes next."""
        current = self.round.current
        if current is None:
            raise OvilloError(t("quiz.over"))
        chosen = frozenset() if reply.strip() == "?" else positions(reply, len(current.options))
        if chosen is None:
            raise OvilloError(t("quiz.bad_reply", reply=reply))
        response = self.round.respond(chosen)
        self._advance()
        return plain(question.feedback(response), str(self))

    def __str__(self) -> str:
        if self.round.current is None:
            return plain(self._opening(), self._closing(self.round.responses), self.footer.view)
        return plain(self._opening(), question.unanswered(self.round.current, self._title()))

    def redraw_ending(self) -> None:
        """Say again how things stand, unless a round is under way."""
        if self._stage == "over":
            self._advance()

    def _opening(self) -> Html | None:
        return None if self.round.responses else html.stack(*self._news)

    def _button(
        self, stage: Stage, action: Callable[[], None], main: bool = True
    ) -> ipywidgets.Button:
        """It acts only at its own stage, so presses that queue for a busy kernel count once."""

        def press() -> None:
            if self._stage == stage:
                action()
                self.page.focus()

        return self.notice.button("", press, main)

    def _check(self) -> None:
        if self.round.current and not self.options.chosen:
            raise OvilloError(instruction(self.round.current))
        self._explain(self.options.chosen)

    def _explain(self, chosen: frozenset[int]) -> None:
        title = self._title()
        response = self.round.respond(chosen)
        stem = question.stem(response.question, title)
        # The verdict comes first, so that a small window shows it without scrolling.
        view = html.stack(question.verdict(response), Html(stem, question.explanations(response)))
        self._show("explaining", view, "next" if self.round.current else "see_result")

    def _advance(self) -> None:
        if current := self.round.current:
            self.options.offer(question.option_texts(current), len(current.key))
            self._show("asking", question.stem(current, self._title()), "check")
        else:
            self._show("over", self._closing(self.round.responses), f"again_{self._source}")

    def _show(self, stage: Stage, view: Html, action: str) -> None:
        self._stage = stage
        self.page.show(Html(self._opening(), view))
        self.main.description = t(f"quiz.{action}")
        for button in self._buttons.values():
            reveal(button, button is self.main)
        reveal(self.options, stage == "asking")
        reveal(self.give_up, stage == "asking")

    def _title(self) -> str:
        return question.nth_of(len(self.round.responses) + 1, len(self.round.questions))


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

    def pool(history: Sequence[progress.Answer]) -> list[Question]:
        available = own or selection.released(history)
        return [each for each in available if menu.value in ("", each.topic)]

    def draw() -> list[Question]:
        history = progress.answers()
        return selection.for_practice(pool(history), count, history)

    samples = sorted(pool([]), key=lambda each: each.use == "lesson")[:count]
    panel = Quiz(draw, "practice", _preview(samples, whole=False))
    panel.children = (menu, *panel.children)
    menu.observe(lambda _: panel.notice.run(panel.begin), "value")
    return panel


def review(early: bool = False) -> Quiz:
    """The questions you missed, each when it falls due. `early=True` asks them all now."""
    news: list[Html | None] = []

    def draw() -> list[Question]:
        faults = [html.note(warning, "bad") for warning in revisions.reread()]
        asked = [each for each in spacing.schedule() if early or each.seconds_away <= 0]
        corrected = sum(each.corrected for each in asked)
        told = html.note(t("quiz.corrected", count=corrected)) if corrected else None
        news[:] = [*faults, told]
        return [each.question for each in asked]

    def closing(responses: Sequence[Response]) -> Html:
        outlook = html.note(review_outlook(spacing.schedule()))
        return html.stack(question.result(responses) if responses else None, outlook)

    panel = Quiz(draw, "review", html.note(t("quiz.review_preview")), closing, news)
    freshness.keep_fresh(panel.redraw_ending)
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
