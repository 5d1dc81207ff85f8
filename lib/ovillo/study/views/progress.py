"""A learner's progress at a glance, with the next thing to do."""

from ovillo.study import database, rounds
from ovillo.study.next_step import Standing, standing
from ovillo.study.progress import reset as forget
from ovillo.study.views.freshness import keep_fresh
from ovillo.study.views.question import tally
from ovillo.study.views.quiz import review_outlook
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.controls import Notice, Page, reveal, row
from ovillo.ui.markup import Html, bold
from ovillo.ui.plain import plain
from ovillo.ui.widget import Panel


class ProgressPanel(Panel):
    """A saved notebook shows none of it: notebooks get shared, and progress is personal."""

    def __init__(self) -> None:
        self.page, self.notice = Page(), Notice()
        button = self.notice.button
        self.refresh = button(t("progress.refresh"), self._refresh)
        self.reset = button(t("progress.reset"), self._ask_to_reset)
        self.keep = button(t("progress.keep"), self._refresh, main=True)
        self.confirm = button(t("progress.confirm"), self._reset)
        self._question = row(self.keep, self.confirm)
        parts = [self.page, row(self.refresh, self.reset), self.notice, self._question]
        super().__init__(parts, lambda: html.note(t("progress.preview")))
        self.add_class("ovillo-progress")
        self._refresh()
        keep_fresh(lambda: self.page.show(_overview(standing())))

    def __str__(self) -> str:
        return plain(_overview(standing()))

    def _refresh(self) -> None:
        self.page.show(_overview(standing()))
        reveal(self._question, False)

    def _ask_to_reset(self) -> None:
        self.notice.say(t("progress.reset_warning"))
        reveal(self._question, True)
        self.keep.focus()

    def _reset(self) -> None:
        forget()
        self._refresh()


def progress(reset: bool = False) -> ProgressPanel:
    """Your exercises and quizzes, what is due and what to do next. `reset=True` erases it all."""
    if reset:
        forget()
    return ProgressPanel()


def _overview(now: Standing) -> Html:
    step = now.next_step
    advice = html.inline(t(f"progress.next_{step.action}"))
    rows = [
        [
            html.lesson_link(each.lesson),
            tally(each.core),
            tally(each.optional),
            tally(each.quiz),
            tally(each.topic),
            t("progress.done") if each.done and each.core.asked + each.quiz.asked else "",
        ]
        for each in now.lessons
    ]
    headers = [t(f"progress.{key}") for key in ("lesson", "core", "optional", "quiz", "topic")]
    how = t("progress.review_here") if now.reviews_due else ""
    scores = [tally(rounds.score(exam.responses)) or "" for exam in now.exams if not exam.running]
    return html.stack(
        *(
            html.note(t("progress.set_aside", path=path), "bad")
            for path in database.damaged_files()
        ),
        html.note(Html(bold(t("progress.next")), " ", advice, " ", html.lesson_link(step.lesson))),
        html.table([*headers, ""], rows, t("progress.caption")),
        f"{review_outlook(now.appointments)} {how}".strip(),
        t("progress.exams", scores=", ".join(scores)) if scores else t("progress.no_exams"),
    )
