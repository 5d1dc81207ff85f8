"""The grades as a CSV that Excel opens with a double click."""

import csv
import io
from pathlib import Path

from ovillo.base.storage import write_atomic
from ovillo.base.translation import language, t
from ovillo.classroom.gradebook import Gradebook, Student

_BEFORE = ("name", "email", "status", "score", "max_score", "core_score", "core_max")
_AFTER = ("quiz_right", "quiz_answered", "files", "remarks")


def write_sheet(book: Gradebook, path: Path, delimiter: str | None = None) -> None:
    """Excel needs a byte order mark to read accents, and in most of Spanish, semicolons."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter or (";" if language() == "es" else ","))
    before, after = ([t(f"grading.column_{name}") for name in part] for part in (_BEFORE, _AFTER))
    writer.writerow([*before, *(exercise.id for exercise in book.exercises), *after])
    writer.writerows(map(_inert, _row(student, book)) for student in book.students)
    write_atomic(path, text.getvalue().encode("utf-8-sig"))


def _row(student: Student, book: Gradebook) -> list[str | int]:
    core = [exercise for exercise in book.exercises if exercise.core]
    graded = student.status == "graded"
    quiz = [answer.correct for answer in student.first_answers]
    return [
        *(student.name, student.email, t(f"grading.status_{student.status}")),
        *(student.score, len(book.exercises), student.passes(core), len(core)),
        *(student.passes([exercise]) if graded else "" for exercise in book.exercises),
        *((sum(quiz), len(quiz)) if quiz else ("", "")),
        " | ".join(student.files),
        " ".join(map(str, student.remarks)),
    ]


def _inert(cell: str | int) -> str | int:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
