"""A learner's progress at a glance, with the next thing to do."""

from ovillo.study import database, spacing
from ovillo.study.next_step import next_step, standings
from ovillo.study.progress import read
from ovillo.study.progress import reset as forget
from ovillo.study.teacher_questions import revisions
from ovillo.study.views.question import tally
from ovillo.study.views.quiz import review_outlook
from ovillo.study.views.screen import Screen
from ovillo.translation import t
from ovillo.ui import html
from ovillo.ui.markup import Html, bold
from ovillo.ui.plain import plain


class ProgressPanel(Screen):
    def __init__(self) -> None:
        actions = {
            "refresh": self._refresh,
            "reset": self._ask_to_reset,
            "keep": self._refresh,
            "confirm": self._reset,
        }
        super().__init__("progress", actions, html.note(t("progress.preview")))
        self._refresh()
        self.follow(lambda: self.page.show(_overview()))

    def __str__(self) -> str:
        return plain(_overview())

    def _refresh(self) -> None:
        self.page.show(_overview())
        self.offer("refresh", "reset")

    def _ask_to_reset(self) -> None:
        self.notice.say(t("progress.reset_warning"))
        self.offer("keep", "confirm", main="keep")
        self.buttons["keep"].focus()

    def _reset(self) -> None:
        forget()
        self._refresh()


def progress(reset: bool = False) -> ProgressPanel:
    """Your exercises and quizzes, what is due and what to do next. `reset=True` erases it all."""
    if reset:
        forget()
    return ProgressPanel()


def _overview() -> Html:
    revisions.reread()
    appointments = spacing.schedule(now := read())
    reviews_due = any(each.seconds_away <= 0 for each in appointments)
    action, lesson = next_step(now, reviews_due)
    advice = html.inline(t(f"progress.next_{action}"))
    rows = [
        [
            html.lesson_link(number),
            tally(each.core),
            tally(each.optional),
            _quiz(each.quiz),
            tally(each.topic),
            t("progress.done") if each.done and (each.core or each.quiz) else "",
        ]
        for number, each in standings(now).items()
    ]
    headers = [t(f"progress.{key}") for key in ("lesson", "core", "optional", "quiz", "topic")]
    how = t("progress.review_here") if reviews_due else ""
    finished = (exam.responses for exam in now.exams if not exam.running)
    scores = ", ".join(tally([each.correct for each in responses]) or "" for responses in finished)
    damaged = (t("progress.set_aside", path=path) for path in database.damaged_files())
    return html.stack(
        *(html.note(warning, "bad") for warning in damaged),
        html.note(Html(bold(t("progress.next")), " ", advice, " ", html.lesson_link(lesson))),
        html.table([*headers, ""], rows, t("progress.caption")),
        f"{review_outlook(appointments)} {how}".strip(),
        t("progress.exams", scores=scores) if scores else t("progress.no_exams"),
    )


def _quiz(right: list[bool | None]) -> str | None:
    """A quiz that was left half way says so, or it would look like a poor score."""
    if 0 < (left := right.count(None)) < len(right):
        return t("progress.unanswered", tally=tally(right), count=left)
    return tally(right)
