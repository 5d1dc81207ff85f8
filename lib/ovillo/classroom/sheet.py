"""The grades as a CSV that Excel opens with a double click."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from ovillo.classroom import gradebook
from ovillo.classroom.gradebook import Gradebook, Student
from ovillo.exercises.registry import all_exercises
from ovillo.storage import Damaged, read_text, write_atomic
from ovillo.translation import LANGUAGES, language, speaking, t

_BEFORE = ("name", "email", "status", "score", "max_score", "core_score", "core_max")
_AFTER = ("quiz_right", "quiz_answered", "files", "remarks")


def write_sheet(book: Gradebook, path: Path, delimiter: str | None = None) -> None:
    """Excel needs a byte order mark to read accents, and in most of Spanish, semicolons."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter or (";" if language() == "es" else ","))
    writer.writerow(_headings(exercise.id for exercise in book.exercises))
    writer.writerows(_row(student, book) for student in book.students)
    write_atomic(path, text.getvalue().encode("utf-8-sig"))


def is_as_written(path: Path) -> bool:
    """Whether this is a sheet of ours, in which the teacher has added and changed nothing.

    It may have been sorted or saved again. Without its record, only the headings can be checked.
    """
    text, record = read_text(path), gradebook.record_beside(path)
    book = gradebook.load(record) if record.is_file() and record.stat().st_size else None
    for edition in LANGUAGES:
        with speaking(edition):
            for delimiter in ",;":
                headings, *rows = _cells(text, delimiter) or [[]]
                if book and headings == _headings(each.id for each in book.exercises):
                    return _gist(rows) == _gist(_row(each, book) for each in book.students)
                ids = headings[len(_BEFORE) : -len(_AFTER)]
                if not book and headings == _headings(ids):
                    return set(ids) <= {each.id for each in all_exercises()}
    return False


def _cells(text: str, delimiter: str) -> list[list[str]]:
    try:
        return [row for row in csv.reader(io.StringIO(text), delimiter=delimiter) if any(row)]
    except csv.Error as error:
        raise Damaged(str(error)) from error


def _gist(rows: Iterable[Sequence[str]]) -> list[list[str]]:
    """Another release may word its remarks differently, so only their presence is compared."""
    return sorted([*row[:-1], str(bool(row[-1]))] for row in rows)


def _headings(exercises: Iterable[str]) -> list[str]:
    before, after = ([t(f"grading.column_{name}") for name in part] for part in (_BEFORE, _AFTER))
    return [*before, *exercises, *after]


def _row(student: Student, book: Gradebook) -> list[str]:
    had = book.exercises_of(student)
    core = [exercise for exercise in had if exercise.core]
    marked = {exercise.id for exercise in had if student.status == "graded"}
    quiz = [answer.correct for answer in student.first_answers]
    cells = [
        *(student.name, student.email, t(f"grading.status_{student.status}")),
        *(student.score, len(had), student.passes(core), len(core)),
        *(student.passes([each]) if each.id in marked else "" for each in book.exercises),
        *((sum(quiz), len(quiz)) if quiz else ("", "")),
        " | ".join(student.files),
        " ".join(map(str, student.remarks)),
    ]
    return [_inert(str(cell)) for cell in cells]


def _inert(cell: str) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
