"""The mock exam on screen. It only mirrors the progress file, so a restart loses nothing."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import ipywidgets

from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study import progress, selection
from ovillo.study.mock_exam import MINUTES_A_QUESTION, QUESTIONS, Exam
from ovillo.study.progress import Progress
from ovillo.study.questions import Question, Response, bank, letters, positions
from ovillo.study.teacher_questions import revisions
from ovillo.study.views import question
from ovillo.study.views.options import Options
from ovillo.study.views.screen import Screen, later
from ovillo.translation import catalogue, t
from ovillo.ui import html
from ovillo.ui.controls import onward, reveal, row
from ovillo.ui.markup import Html, div
from ovillo.ui.plain import plain
from ovillo.ui.style import BLUE
from ovillo.ui.widget import live, repaint

ANSWERED, FLAGGED = "●", "⚑"


class MockExam(Screen):
    """The rules and the last result between exams; one question at a time during one."""

    def __init__(self, pool: list[Question], count: int, minutes: float) -> None:
        self._pool, self._count = pool, count
        self._seen = Progress()  # as it was last drawn
        self._position = 0  # its own, so that another notebook cannot turn the page under a click
        self._ticking: asyncio.TimerHandle | None = None
        actions = {
            "start": self._start,
            "next": lambda: self._step(1),
            "previous": lambda: self._step(-1),
            "flag": self._flag,
            "hand_in": self._ask_to_finish,
            "confirm": self._finish,
            "go_back": lambda: self._go_to(self._position),
        }
        preview = html.stack(self._rules(), html.small(t("exam.run_to_start")))
        super().__init__("exam", actions, preview)
        onward(self.buttons["next"], self.buttons["hand_in"])
        self.clock = live(Html()).add_class("ovillo-clock")
        self.options = Options(lambda: self.notice.run(lambda: self._choose(self.options.chosen)))
        self.minutes = ipywidgets.BoundedFloatText(
            minutes,
            max=max(minutes, 24 * 60),
            step=1,
            description=t("exam.minutes"),
            style={"description_width": "initial"},
            layout={"width": "240px"},
        )
        self.row.children = (self.minutes, *self.row.children)
        self.numbers = row()
        legend = live(html.small(t("exam.legend", answered=ANSWERED, flagged=FLAGGED)))
        self._overview = ipywidgets.VBox([self.numbers, legend])
        self.children = (self.clock, self.page, self.options, self.notice, self.row, self._overview)
        self._refresh()
        self.follow(self._catch_up)

    def reply(self, reply: str) -> str:
        """Letters answer and move on; a number goes to that question; or start, flag, finish."""
        self._refresh()
        commands = {"start": self._start, "flag": self._flag, "finish": self._finish}
        for name, command in commands.items():
            if fold(reply) in catalogue("exam")[f"word_{name}"].values():
                command()
                return str(self)
        if not (exam := self._seen.running):
            raise OvilloError(t("exam.not_running"))
        asked = exam.responses[self._position].question
        if reply.strip().isdecimal():
            self._go_to(int(reply) - 1)
        elif not (chosen := positions(reply, len(asked.options))):
            raise OvilloError(t("exam.bad_reply", reply=reply))
        elif not Response(asked, chosen).complete:
            raise OvilloError(asked.instruction)
        else:
            self._choose(chosen)
            self._step(1)
        return str(self)

    def __str__(self) -> str:
        self._refresh()
        if not (exam := self._seen.running):
            return plain(self.page.view, t("exam.say_start"))
        response = exam.responses[self._position]
        return plain(
            _clock(exam),
            self._stranger(exam),
            question.unanswered(response.question, self._title(exam)),
            t("exam.your_answer", chosen=letters(response.chosen)) if response.chosen else None,
            _outstanding(exam),
        )

    def _start(self) -> None:
        """Begin an exam, or join the one that another notebook has begun."""
        with progress.changing() as now:
            if not now.running:
                exam = Exam.draw(self._pool, self._count, self.minutes.value, now.answers)
                now.exams.append(exam)
        self._refresh()

    @contextmanager
    def _sitting(self) -> Iterator[tuple[Progress, Exam]]:
        """The exam that is on screen, as it is stored now. Once it is over, nothing changes it."""
        try:
            with progress.changing() as now:
                if not now.running or not self._shows(now.running):
                    raise OvilloError(t("exam.not_running"))
                yield now, now.running
        finally:
            self._refresh()

    def _choose(self, chosen: frozenset[int]) -> None:
        with self._sitting() as (_, exam):
            exam.responses[self._position].chosen = chosen

    def _flag(self) -> None:
        with self._sitting() as (_, exam):
            exam.responses[self._position].flagged ^= True

    def _go_to(self, position: int) -> None:
        with self._sitting() as (_, exam):
            if not 0 <= position < len(exam.responses):
                raise OvilloError(t("exam.no_such_question", total=len(exam.responses)))
            self._position = exam.position = position
        self.page.focus()

    def _step(self, by: int) -> None:
        self._go_to(min(max(self._position + by, 0), len(self.numbers.children) - 1))

    def _ask_to_finish(self) -> None:
        self._refresh()
        if exam := self._seen.running:
            self.notice.say(f"{_outstanding(exam)} {t('exam.final')}".strip())
            self.offer("confirm", "go_back", main="confirm")
            self.buttons["confirm"].focus()

    def _finish(self) -> None:
        with self._sitting() as (now, exam):
            now.hand_in(exam, time.time())

    def _shows(self, exam: Exam) -> bool:
        return bool(self._seen.running and self._seen.running.started == exam.started)

    def _catch_up(self) -> None:
        """Another panel may have reset progress, or handed the exam in."""
        if progress.read().exams != self._seen.exams:
            self.notice.say("")
            self._refresh()

    def _refresh(self) -> None:
        now = progress.read()
        if (exam := now.running) and not self._shows(exam):
            self._position = exam.position
            jumps = (partial(self._go_to, position) for position in range(len(exam.responses)))
            self.numbers.children = [self.notice.button("", jump) for jump in jumps]
        self._seen = now
        if exam:
            self._draw_question(exam)
            self.offer("next", "previous", "flag", "hand_in", main="next")
        else:
            last = now.exams and Html(self._stranger(now.exams[-1]), _last_result(now))
            self.page.show(html.stack(last or None, self._rules()))
            self.offer("start", main="start")
        for part in (self.clock, self.options, self._overview):
            reveal(part, bool(exam))
        reveal(self.minutes, not exam)
        self._tick()

    def _draw_question(self, exam: Exam) -> None:
        response = exam.responses[self._position]
        asked = response.question
        stem = Html(self._stranger(exam), question.stem(asked, self._title(exam)))
        if (stem, response.chosen) != (self.page.view, self.options.chosen):
            self.page.show(stem)
            self.options.offer(question.option_texts(asked), len(asked.key), response.chosen)
        self.buttons["previous"].disabled = response is exam.responses[0]
        self.buttons["next"].disabled = response is exam.responses[-1]
        self.buttons["flag"].description = t("exam.unflag" if response.flagged else "exam.flag")
        for number, each in enumerate(exam.responses, 1):
            button = self.numbers.children[number - 1]
            marks = ANSWERED * each.complete + FLAGGED * each.flagged
            button.description = f"{number} {marks}".strip()
            button.layout.min_width = "80px"
            button.layout.border = f"2px solid {BLUE if each is response else 'transparent'}"

    def _tick(self) -> None:
        """Redraw the clock each second. The deadline holds whether or not this runs."""
        if self._ticking:
            self._ticking.cancel()
        if exam := self._seen.running:
            repaint(self.clock, _clock(exam))
            if exam.deadline:
                self._ticking = later(1, self._tick if exam.seconds_left() else self._refresh)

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


def exam(
    minutes: float | None = None,
    count: int = QUESTIONS,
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
        minutes = MINUTES_A_QUESTION * count
    if not isinstance(minutes, int | float) or not 0 <= minutes < math.inf:
        raise OvilloError(t("exam.bad_minutes", minutes=repr(minutes)))
    return MockExam(pool, count, minutes)


def _clock(exam: Exam) -> Html:
    left = exam.seconds_left()
    words = t("exam.no_limit") if left is None else t("exam.time_left", time=_duration(left))
    style = "text-align:right;font-weight:600;font-variant-numeric:tabular-nums"
    return div(style, words, role="timer")


def _duration(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def _outstanding(exam: Exam) -> str:
    incomplete = _listing("incomplete", [not each.complete for each in exam.responses])
    return f"{incomplete} {_listing('flagged', [each.flagged for each in exam.responses])}".strip()


def _listing(name: str, applies: list[bool]) -> str:
    found = [str(number) for number, does in enumerate(applies, 1) if does]
    wording = f"exam.{name}_{'one' if len(found) == 1 else 'many'}"
    return t(wording, numbers=", ".join(found)) if found else ""


def _last_result(now: Progress) -> Html:
    exam = now.exams[-1]
    taken = _duration((exam.finished or exam.started) - exam.started)
    ending = "exam.timed_out" if exam.finished == exam.deadline else "exam.handed_in"
    repeats = [response.correct for response in exam.repeats(now.answers)]
    counts = {"count": len(repeats), "total": len(exam.responses), "right": sum(repeats)}
    return html.stack(
        html.note(t(ending, time=taken)),
        t("exam.repeats", **counts) if repeats else t("exam.no_repeats"),
        question.result(exam.responses),
        Html(html.heading(t("exam.walkthrough")), question.walkthrough(exam.responses)),
    )
