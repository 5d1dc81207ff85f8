"""The class at a glance: who passed what, what they believe wrongly, what to teach again."""

from itertools import groupby
from pathlib import Path
from textwrap import shorten

from ovillo.classroom import gradebook, insight
from ovillo.classroom.gradebook import Gradebook, Student
from ovillo.classroom.marking import as_edited
from ovillo.classroom.synthetic import synthetic_class
from ovillo.classroom.views.feedback import outcome_told
from ovillo.errors import OvilloError
from ovillo.exercises.registry import all_exercises
from ovillo.exercises.releases import Column
from ovillo.study.questions import TOPICS, misconceptions, say, topic_name
from ovillo.study.views.exercise import evidence
from ovillo.syllabus import LESSONS
from ovillo.translation import t
from ovillo.ui.html import (
    Bar,
    Cell,
    bars,
    details,
    heading,
    lesson_link,
    note,
    percent,
    small,
    stack,
    table,
)
from ovillo.ui.markup import Html, div, tag
from ovillo.ui.style import AMBER, GREEN, GREY, GRID, RED, RULE, SMALL, tint

_MARKS = {
    "passed": ("✓", GREEN),
    "failed": ("✗", RED),
    "unsolved": ("·", GREY),
    **dict.fromkeys(("unread", "pending"), ("?", AMBER)),
}
_MOST_MISCONCEPTIONS = 6
_MOST_LESSONS = 3
_LONGEST_STEM = 160


def class_report(grades: str | Path | None = None) -> Html:
    """Show the class behind the CSV that `ovillo grade` wrote, or else a synthetic class."""
    if grades is None:
        return report(synthetic_class(), note(t("class_report.synthetic")))
    sheet = Path(grades).expanduser()
    if sheet.is_dir() or not gradebook.record_beside(sheet).is_file():
        raise OvilloError(t("class_report.not_graded", path=sheet.absolute()))
    try:
        return report(as_edited(sheet))
    except OvilloError as error:  # then it is shown without the teacher's marks
        return report(gradebook.load(gradebook.record_beside(sheet)), note(str(error)))


def report(book: Gradebook, warning: Html | None = None) -> Html:
    sections = (_grid, _to_read, _teach_again, _own_questions, _misconceptions, _folded)
    drawn = (section(book) for section in sections)
    spaced = (div("margin:0 0 24px 0", each) for each in drawn if each is not None)
    return stack(warning, *spaced, name="class report")


def _grid(book: Gradebook) -> Html:
    lessons = [list(group) for _, group in groupby(book.exercises, lambda each: each.lesson)]
    numbers = (div(f"{SMALL};padding:0 0 2px 6px", group[0].lesson) for group in lessons)
    head = div(), numbers, div(f"{SMALL};padding:0 0 2px 10px", t("class_report.score"))
    layout = f"{GRID}:{'auto ' * (len(lessons) + 1)}1fr;align-items:center;font-size:13px"
    grid = div(layout, head, (_row(student, lessons, book) for student in book.students))
    title = t("class_report.grid", graded=len(book.graded), students=len(book.students))
    return Html(heading(title), div("overflow-x:auto", grid), small(t("class_report.legend")))


def _row(student: Student, lessons: list[list[Column]], book: Gradebook) -> Html:
    had = {exercise.id: exercise for exercise in book.exercises_of(student)}
    name = div("min-width:90px;max-width:190px;padding:0 6px 0 0;line-height:1.2", student.name)
    marks = ([_mark(student, had.get(exercise.id)) for exercise in group] for group in lessons)
    cells = (div("display:flex;padding:1px 0 1px 5px", each) for each in marks)
    absent = tag("i", "", t(f"grading.status_{student.status}"))
    score = student.score if student.exercises is None else f"{student.score}/{len(had)}"
    total = score if student.status == "graded" else absent
    return Html(name, cells, div("padding:0 0 0 10px;white-space:nowrap", total))


def _mark(student: Student, exercise: Column | None) -> Html:
    box = "box-sizing:border-box;width:21px;height:21px;line-height:19px;margin:0 1px"
    if exercise is None:
        return div(box, title=t("class_report.not_in_their_release"))
    shape = f"{box};text-align:center;border-radius:{3 if exercise.core else 11}px"
    if student.status != "graded":
        return div(f"{shape};border:1px dashed {RULE}")
    verdict = student.outcomes.get(exercise.id)
    sign, colour = _MARKS[verdict.status if verdict else "unsolved"]
    ground = tint(colour, 0.12 if colour == GREY else 0.32)
    told = outcome_told(student, exercise.id)
    look = f"font-size:12px;border:1px solid transparent;background-color:{ground}"
    return div(f"{shape};{look}", sign, title=told.replace("`", ""))


def _to_read(book: Gradebook) -> Html | None:
    """Exercise by exercise, each under the checklist that its lesson gives."""
    parts: list[Html | str] = []
    for exercise in all_exercises():
        if waiting := [student for student in book.students if exercise.id in student.to_read]:
            parts += [f"`{exercise.id}`", *(small(f"☐ {each}") for each in exercise.checklist())]
            parts += [details(s.name, evidence(s.verdicts[exercise.id])) for s in waiting]
    title = heading(t("class_report.to_read"))
    return stack(title, small(t("class_report.to_read_means")), *parts) if parts else None


def _teach_again(book: Gradebook) -> Html:
    weak = insight.to_teach_again(book)[:_MOST_LESSONS]
    title, bar = heading(t("class_report.teach_again")), percent(insight.GOOD_ENOUGH)
    if not weak:
        return stack(title, t("class_report.nothing_weak", share=bar))
    rows = [
        [
            lesson_link(each.lesson) if each.lesson in LESSONS else topic_name(each.lesson),
            f"{each.passed}/{each.tried}" if each.tried else None,
            percent(each.right / each.answered) if each.answered else None,
            _point(book, each.lesson),
        ]
        for each in weak
    ]
    headers = [t(f"class_report.{name}") for name in ("lesson", "core", "quiz", "point")]
    return Html(title, table(headers, rows, t("class_report.weak_means", share=bar)))


def _point(book: Gradebook, lesson: str) -> str | None:
    """The kit's remedy for the commonest misconception, or else the teacher's name for theirs."""
    beliefs = (misconceptions().get(name) for name, _ in insight.commonest_misconceptions(book))
    remedies = (say(belief.remedy) for belief in beliefs if belief and belief.lesson == lesson)
    own = (q for q in insight.own_questions(book) if TOPICS.get(q.topic, q.topic) == lesson)
    named = (t("class_report.undo", belief=_named(q.misconception)) for q in own if q.misconception)
    return next(remedies, None) or next(named, None)


def _named(misconception: str) -> str:
    known = misconceptions().get(misconception)
    return say(known.name) if known else misconception


def _own_questions(book: Gradebook) -> Html | None:
    rows: list[list[Cell]] = [
        [
            shorten(each.stem, _LONGEST_STEM, placeholder="…") or each.question,
            topic_name(each.topic),
            f"{each.right}/{each.answered}",
            _named(each.misconception) or None,
        ]
        for each in insight.own_questions(book)
    ]
    if not rows:
        return None
    headers = [t(f"class_report.{name}") for name in ("question", "topic", "right", "belief")]
    caption = t("class_report.own_means")
    return Html(heading(t("class_report.own_questions")), table(headers, rows, caption))


def _misconceptions(book: Gradebook) -> Html:
    commonest = insight.commonest_misconceptions(book)[:_MOST_MISCONCEPTIONS]
    title = t("class_report.misconceptions")
    if not commonest:
        return stack(heading(title), t("class_report.no_misconceptions"))
    rows = [Bar(_named(name), count, colour=AMBER) for name, count in commonest]
    asked = sum(bool(student.quiz) for student in book.graded)
    return bars(title, rows, caption=t("class_report.self_reported", count=asked), top=asked)


def _folded(book: Gradebook) -> Html:
    headers = [
        t(f"class_report.{n}") for n in ("lesson", "exercise", "passed", "failed", "stumble")
    ]
    by_exercise: list[list[Cell]] = [
        [each.lesson, f"`{each.id}`", *insight.tally(book, each.id)] for each in book.exercises
    ]
    remarks = [[student.name, str(each)] for student in book.students for each in student.remarks]
    remark_headers = [t("grading.column_name"), t("grading.column_remarks")]
    return stack(
        details(t("class_report.by_exercise"), table(headers, by_exercise)),
        details(t("class_report.remarks", count=len(remarks)), table(remark_headers, remarks))
        if remarks
        else None,
    )
