"""The mock exam on screen. It only mirrors the progress file, so a restart loses nothing."""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path

import ipywidgets

from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study import mock_exam, selection
from ovillo.study.mock_exam import Exam
from ovillo.study.questions import Question, bank, letters, positions
from ovillo.study.rounds import instruction, score
from ovillo.study.teacher_questions import revisions
from ovillo.study.views import question
from ovillo.study.views.freshness import keep_fresh
from ovillo.study.views.options import Options
from ovillo.translation import LANGUAGES, catalogue, t
from ovillo.ui import html
from ovillo.ui.controls import Notice, Page, onward, reveal, row
from ovillo.ui.markup import Html, div
from ovillo.ui.plain import plain
from ovillo.ui.style import BLUE
from ovillo.ui.widget import Panel, live, repaint

ANSWERED, FLAGGED = "●", "⚑"


class MockExam(Panel):
    """The rules and the last result between exams; one question at a time during one."""

    def __init__(self, pool: list[Question], count: int, minutes: float) -> None:
        self._pool, self._count = pool, count
        self._position = 0
        self._ticking: asyncio.TimerHandle | None = None
        self.exam: Exam | None = None
        self.page, self.notice, self.clock = Page(), Notice(), live(Html())
        self.options = Options(lambda: self.notice.run(self._choose))
        self.minutes = ipywidgets.BoundedFloatText(
            minutes,
            max=max(minutes, 24 * 60),
            step=1,
            description=t("exam.minutes"),
            style={"description_width": "initial"},
            layout={"width": "240px"},
        )
        button = self.notice.button
        self.start = button(t("exam.start"), self._start, main=True)
        self.next = button(t("exam.next"), self._go_on, main=True)
        self.previous = button(t("exam.previous"), lambda: self._go_to(max(self._position - 1, 0)))
        self.flag = button("", self._flag)
        self.hand_in = button(t("exam.hand_in"), self._ask_to_finish)
        self.confirm = button(t("exam.confirm"), self._finish, main=True)
        self.go_back = button(t("exam.go_back"), lambda: self._go_to(self._position))
        onward(self.next, self.hand_in)
        self._confirming = row(self.confirm, self.go_back)
        self.numbers = row()
        self._before = row(self.minutes, self.start)
        self._steps = row(self.next, self.previous, self.flag, self.hand_in)
        legend = live(html.small(t("exam.legend", answered=ANSWERED, flagged=FLAGGED)))
        self._overview = ipywidgets.VBox([self.numbers, legend])
        preview = html.stack(self._rules(), html.small(t("exam.run_to_start")))
        buttons = [self._before, self._steps, self.notice, self._confirming, self._overview]
        super().__init__([self.clock, self.page, self.options, *buttons], lambda: preview)
        self.clock.add_class("ovillo-clock")
        self.add_class("ovillo-exam")
        self._refresh()
        keep_fresh(self._follow)

    def reply(self, reply: str) -> str:
        """Letters answer and move on; a number goes to that question; or start, flag, finish."""
        self._refresh()
        command = _COMMANDS.get(fold(reply))
        if command == "start":
            self._start()
        elif not (self.exam and self.exam.running):
            raise OvilloError(t("exam.not_running"))
        elif command:
            self._flag() if command == "flag" else self._finish()
        elif reply.strip().isdecimal():
            self._go_to(int(reply) - 1)
        else:
            current = self.exam.responses[self._position].question
            chosen = positions(reply, len(current.options))
            if chosen is None:
                raise OvilloError(t("exam.bad_reply", reply=reply))
            if len(chosen) != len(current.key):
                raise OvilloError(instruction(current))
            mock_exam.choose(self.exam, self._position, chosen)
            self._go_on()
        return str(self)

    def __str__(self) -> str:
        self._refresh()
        if not (self.exam and self.exam.running):
            return plain(self.page.view, t("exam.say_start"))
        response = self.exam.responses[self._position]
        return plain(
            _clock(self.exam),
            self._stranger(self.exam),
            question.unanswered(response.question, self._title(self.exam)),
            t("exam.your_answer", chosen=letters(response.chosen)) if response.chosen else None,
            _outstanding(self.exam),
        )

    @property
    def _sitting(self) -> Exam:
        if self.exam is None:  # progress was reset under a press that was already on its way
            raise OvilloError(t("exam.not_running"))
        return self.exam

    def _start(self) -> None:
        mock_exam.start(self._pool, self._count, self.minutes.value)
        self._refresh()
        self.page.focus()

    def _choose(self) -> None:
        mock_exam.choose(self._sitting, self._position, self.options.chosen)
        self._refresh()

    def _flag(self) -> None:
        mock_exam.flag(self._sitting, self._position, self._position not in self._sitting.flagged)
        self._refresh()

    def _go_to(self, position: int) -> None:
        mock_exam.go_to(self._sitting, position)
        self._position = position
        self._refresh()
        self.page.focus()

    def _go_on(self) -> None:
        self._go_to(min(self._position + 1, len(self._sitting.responses) - 1))

    def _ask_to_finish(self) -> None:
        self._refresh()
        if self.exam and self.exam.running:
            self.notice.say(f"{_outstanding(self.exam)} {t('exam.final')}".strip())
            reveal(self._steps, False)
            reveal(self._confirming, True)
            self.confirm.focus()

    def _finish(self) -> None:
        mock_exam.finish(self._sitting)
        self._refresh()
        self.page.focus()

    def _follow(self) -> None:
        """Another panel may have reset progress, or handed the exam in."""
        if mock_exam.latest() != self.exam:
            self.notice.say("")
            self._refresh()

    def _refresh(self) -> None:
        before, self.exam = self.exam, mock_exam.latest()
        running = bool(self.exam and self.exam.running)
        if self.exam and running:
            if before is None or before.id != self.exam.id:
                self._position = self.exam.position
                self.numbers.children = [
                    self.notice.button("", partial(self._go_to, position))
                    for position in range(len(self.exam.responses))
                ]
            self._draw_question(self.exam)
            self._tick()
        else:
            last = Html(self._stranger(self.exam), _result(self.exam)) if self.exam else None
            self.page.show(html.stack(last, self._rules()))
        for part in (self.clock, self.options, self._steps, self._overview):
            reveal(part, running)
        reveal(self._before, not running)
        reveal(self._confirming, False)

    def _draw_question(self, exam: Exam) -> None:
        response = exam.responses[self._position]
        current = response.question
        stem = Html(self._stranger(exam), question.stem(current, self._title(exam)))
        if (stem, response.chosen) != (self.page.view, self.options.chosen):
            self.page.show(stem)
            self.options.offer(question.option_texts(current), len(current.key), response.chosen)
        self.previous.disabled = self._position == 0
        self.next.disabled = self._position == len(exam.responses) - 1
        self.flag.description = t("exam.unflag" if self._position in exam.flagged else "exam.flag")
        for position, button in enumerate(self.numbers.children):
            answered, flagged = position not in exam.incomplete, position in exam.flagged
            marks = ANSWERED * answered + FLAGGED * flagged
            outline = BLUE if position == self._position else "transparent"
            button.description = f"{position + 1} {marks}".strip()
            button.layout.min_width = "80px"
            button.layout.border = f"2px solid {outline}"

    def _tick(self) -> None:
        """Redraw the clock each second. The deadline holds whether or not this runs."""
        if self._ticking:
            self._ticking.cancel()
        if not (self.exam and self.exam.running):
            return
        repaint(self.clock, _clock(self.exam))
        if self.exam.deadline:
            step = self._tick if self.exam.seconds_left() else self._refresh
            with suppress(RuntimeError):  # outside a kernel there is no event loop
                self._ticking = asyncio.get_running_loop().call_later(1, step)

    def _title(self, exam: Exam) -> str:
        return question.nth_of(self._position + 1, len(exam.responses))

    def _stranger(self, exam: Exam) -> Html | None:
        """A notice, if `exam` was not drawn from the questions that this cell asked for."""
        drawn = [response.question for response in exam.responses]
        theirs, ours = drawn[0].collection, self._pool[0].collection
        if theirs == ours and not (ours and {q.id for q in drawn} - {q.id for q in self._pool}):
            return None
        wanted, found = (
            t("exam.from_file", name=name) if name else t("exam.from_kit")
            for name in (ours, theirs)
        )
        found = t("exam.from_earlier", name=theirs) if theirs == ours else found
        if exam.running:
            return html.stack(html.note(t("exam.other_running", found=found, wanted=wanted), "bad"))
        return html.stack(html.note(t("exam.other_result", found=found, wanted=wanted)))

    def _rules(self) -> Html:
        rules = html.inline(t("exam.rules", count=self._count))
        keys = html.small(t("exam.keys"))
        return Html(html.heading(t("exam.title")), rules, keys, question.provenance(self._pool))


_COMMANDS = {
    catalogue("exam")[f"word_{command}"][edition]: command
    for command in ("start", "flag", "finish")
    for edition in LANGUAGES
}


def exam(
    minutes: float | None = None,
    count: int = mock_exam.QUESTIONS,
    questions: str | Path | None = None,
) -> MockExam:
    """A timed mock exam with no feedback until the end. If one is running, this resumes it.

    `minutes` defaults to two a question, and 0 means no limit. `questions` is a teacher's own
    spreadsheet or YAML file, asked in place of the kit's. One exam runs at a time: if the one that
    is running is on other questions, it is shown with a notice that says so.
    """
    pool = revisions.load(Path(questions)) if questions else selection.examinable(bank())
    count = min(selection.require_count(count), len(pool))
    if minutes is None:
        minutes = mock_exam.MINUTES_A_QUESTION * count
    return MockExam(pool, count, mock_exam.require_minutes(minutes))


def _clock(exam: Exam) -> Html:
    left = exam.seconds_left()
    words = t("exam.no_limit") if left is None else t("exam.time_left", time=_duration(left))
    style = "text-align:right;font-weight:600;font-variant-numeric:tabular-nums"
    return div(style, words, role="timer")


def _duration(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def _outstanding(exam: Exam) -> str:
    lists = {"incomplete": exam.incomplete, "flagged": sorted(exam.flagged)}
    return " ".join(_listing(name, found) for name, found in lists.items() if found)


def _listing(name: str, found: list[int]) -> str:
    numbers = ", ".join(str(position + 1) for position in found)
    return t(f"exam.{name}_{'one' if len(found) == 1 else 'many'}", numbers=numbers)


def _repeats(exam: Exam) -> str:
    repeats, whole = score(mock_exam.repeats(exam)), score(exam.responses)
    if not repeats.asked:
        return t("exam.no_repeats")
    return t("exam.repeats", count=repeats.asked, total=whole.asked, right=repeats.right)


def _result(exam: Exam) -> Html:
    taken = _duration((exam.finished or exam.started) - exam.started)
    return html.stack(
        html.note(t("exam.timed_out" if exam.timed_out else "exam.handed_in", time=taken)),
        _repeats(exam),
        question.result(exam.responses),
        Html(html.heading(t("exam.walkthrough")), question.walkthrough(exam.responses)),
    )
