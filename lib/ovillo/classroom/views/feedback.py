"""A page for each student: what passed, and for what did not, the case to look at."""

import re
from itertools import count, groupby
from pathlib import Path

from ovillo import syllabus
from ovillo.classroom.gradebook import Gradebook, Student
from ovillo.classroom.names import file_stem
from ovillo.exercises.releases import Column
from ovillo.exercises.result import CheckResult
from ovillo.storage import read_text, write_atomic, writing
from ovillo.study import seal
from ovillo.study.questions import misconceptions, say
from ovillo.study.views.exercise import evidence
from ovillo.translation import language, speaking, t
from ovillo.ui.html import heading, inline, note, small, stack
from ovillo.ui.markup import Html, bold, div, document, tag

#: Remarks about whose hand-in it is name classmates.
_FOR_THE_TEACHER = ("ambiguous", "may_be_theirs", "namesake", "nameless", "taken_as_one")
_SHEET = """body {font:14px/1.5 system-ui,sans-serif; max-width:860px; margin:32px auto;
padding:0 16px; overflow-wrap:break-word} h1 {font-size:22px}"""
#: Earlier releases' pages have no checksum, and this tells them from a teacher's own files.
_OUR_STYLE = re.compile(r"system-ui,sans-serif; ?max-width:860px; ?margin:32px auto")


def write_feedback(book: Gradebook, folder: Path) -> None:
    """One file for each student who handed in, in the language that they worked in.

    An earlier grading's pages are removed. Any other file stays, as does a page that was edited.
    """
    earlier = {path for path in folder.glob("*.html") if _is_a_page(path)}
    taken = {path.name.casefold() for path in folder.glob("*") if path not in earlier}
    for path in earlier:
        with writing(path):
            path.unlink()
    for student in book.students:
        if student.status == "missing":
            continue
        stem = file_stem(student.name)
        names = (f"{stem}.html" if n == 1 else f"{stem}-{n}.html" for n in count(1))
        name = next(each for each in names if each.casefold() not in taken)
        taken.add(name.casefold())
        with speaking(student.language or language()):
            write_atomic(folder / name, _page(student, book))


def _is_a_page(path: Path) -> bool:
    text = read_text(path) if path.is_file() else ""
    return seal.is_intact(text) if seal.has_seal(text) else bool(_OUR_STYLE.search(text))


def _page(student: Student, book: Gradebook) -> str:
    remarks = [note(str(each)) for each in student.remarks if each.kind not in _FOR_THE_TEACHER]
    results = _results(student, book) if student.status == "graded" else [t("feedback.unreadable")]
    page = document(t("feedback.title", name=student.name), _SHEET, stack(*remarks, *results))
    return seal.sealed(f"{page}<!-- {seal.BLANK} -->\n")


def _results(student: Student, book: Gradebook) -> list[str | Html]:
    had = book.exercises_of(student)
    core = [exercise for exercise in had if exercise.core]
    score = t(
        "feedback.score",
        score=student.score,
        most=len(had),
        core=student.passes(core),
        most_core=len(core),
    )
    parts: list[str | Html] = [score]
    for lesson, exercises in groupby(had, key=lambda exercise: exercise.lesson):
        title = heading(t("html.lesson", number=lesson, title=syllabus.title(lesson)))
        outcomes = stack(*(_outcome(student, exercise) for exercise in exercises))
        parts.append(div("margin:20px 0 0 0", title, outcomes))
    return [*parts, *_quiz(student), small(t("feedback.how"))]


def outcome_told(student: Student, name: str) -> str:
    if name in student.edits.marks:
        return t("feedback.by_hand", name=name, points=int(student.edits.marks[name]))
    if name in student.pending:
        return t("feedback.pending", name=name)
    verdict = student.verdicts.get(name)
    return verdict.headline(name) if verdict else t("feedback.absent", name=name)


def _outcome(student: Student, exercise: Column) -> Html:
    verdict = student.outcomes.get(exercise.id, CheckResult("unsolved"))
    optional = "" if exercise.core else f" {t('feedback.optional')}"
    told = f"{outcome_told(student, exercise.id)}{optional}\n{verdict.problem}".strip()
    if verdict.status == "failed":
        return stack(note(told, "bad"), *map(small, verdict.remarks), evidence(verdict))
    return stack(note(told, "good" if verdict.passed else "info"), evidence(verdict))


def _quiz(student: Student) -> list[str | Html]:
    answers = student.first_answers
    if not answers:
        return []
    shown = {name for answer in answers for name in answer.misconceptions}
    items = [
        tag("li", "", bold(inline(say(each.name)), "."), " ", inline(say(each.remedy)))
        for name, each in misconceptions().items()
        if name in shown
    ]
    items += [tag("li", "", name) for name in sorted(shown - misconceptions().keys())]
    right = sum(answer.correct for answer in answers)
    return [
        heading(t("feedback.questions")),
        t("feedback.quiz", right=right, answered=len(answers)),
        stack(t("feedback.think_again"), tag("ul", "", items)) if items else "",
    ]
