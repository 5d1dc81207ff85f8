"""The grades as a CSV that Excel opens with a double click, and what the teacher writes in it."""

import csv
import io
import re
from collections.abc import Iterable
from functools import partial
from itertools import zip_longest
from pathlib import Path

from ovillo.classroom.gradebook import Edits, Gradebook, Student
from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.storage import write_atomic
from ovillo.study.tables import Cells, read_tables
from ovillo.translation import LANGUAGES, language, speaking, t

_SCORES = ("score", "max_score", "core_score", "core_max")
_BEFORE = ("name", "email", "status", *_SCORES)
_AFTER = ("quiz_right", "quiz_answered", "files", "remarks")


def write_sheet(book: Gradebook, path: Path, delimiter: str | None = None) -> None:
    """Excel needs a byte order mark to read accents, and in most of Spanish, semicolons."""
    text = io.StringIO()
    added = dict.fromkeys(name for student in book.students for name in student.edits.columns)
    headings = [*_headings(book), *added]
    writer = csv.DictWriter(
        text, headings, delimiter=delimiter or (";" if language() == "es" else ",")
    )
    writer.writeheader()
    writer.writerows(_row(student, book) for student in book.students)
    write_atomic(path, text.getvalue().encode("utf-8-sig"))


def take_edits(book: Gradebook, path: Path) -> None:
    """Give each student the marks, remarks and columns that their row now has.

    The sheet may have been sorted, or saved again in another form.
    """
    for edition in LANGUAGES:
        with speaking(edition):
            ours = {fold(each): each for each in _headings(book)}
        table, *_ = read_tables(path, partial(_has_all, ours))
        if table.headings.cells:
            break
    else:
        raise OvilloError(t("grading.other_headings", path=path))
    headings = [ours.get(fold(each), each.strip()) for each in table.headings.cells]
    name, unread = next(iter(ours.values())), list(book.students)
    for line, cells in table.rows:
        pairs = list(zip_longest(headings, map(str.strip, cells), fillvalue=""))
        row = {heading: cell for heading, cell in pairs if heading}
        namesakes = (each for each in unread if _inert(each.name) == row[name])
        with speaking(edition):
            found = [(each, edits) for each in namesakes if (edits := _edits(each, row, book))]
        if len(found) != 1 or any(cell != row.get(heading, "") for heading, cell in pairs):
            raise OvilloError(t("grading.row_not_carried", path=path, place=table.place(line)))
        student, edits = found[0]
        unread.remove(student)
        student.edits = edits


def _has_all(headings: Iterable[str], cells: Cells) -> bool:
    return set(headings) <= set(map(fold, cells))


def _edits(student: Student, row: dict[str, str], book: Gradebook) -> Edits | None:
    """None unless the row is this student's, and differs from ours only in what can be carried."""

    def written(edits: Edits) -> dict[str, str]:
        return _row(student.model_copy(update={"edits": edits}), book)

    untouched, note = written(Edits()), row[_heading("remarks")].removeprefix("'")
    read = {h: re.sub(r"^(\d+)[.,]0+$", r"\1", row[h]) for h in untouched}  # 1.00 is 1
    marks = {e.id: read[e.id] for e in book.exercises if read[e.id] != untouched[e.id]}
    for remark in student.remarks:
        note = note.replace(str(remark), "")
    edits = Edits(
        marks={name: mark == "1" for name, mark in marks.items() if mark},
        note=note.strip(),
        columns={heading: cell for heading, cell in row.items() if heading not in untouched},
    )
    before, after = written(student.edits), written(edits)
    fixed = [_heading(name) for name in (*_BEFORE, *_AFTER) if name != "remarks"]
    is_theirs = all(read[heading] in (before[heading], after[heading]) for heading in fixed)
    return edits if is_theirs and set(marks.values()) <= {"0", "1", ""} else None


def _heading(name: str) -> str:
    return t(f"grading.column_{name}")


def _headings(book: Gradebook) -> list[str]:
    return [*map(_heading, _BEFORE), *(each.id for each in book.exercises), *map(_heading, _AFTER)]


def _row(student: Student, book: Gradebook) -> dict[str, str]:
    had = book.exercises_of(student)
    core = [exercise for exercise in had if exercise.core]
    marked = {*student.edits.marks, *(each.id for each in had if student.status == "graded")}
    points = {name: int(name in student.passed) for name in marked}
    pending = dict.fromkeys(student.pending, t("grading.pending"))
    quiz = [answer.correct for answer in student.first_answers]
    cells = [
        *(student.name, student.email, t(f"grading.status_{student.status}")),
        *(student.score, len(had), student.passes(core), len(core)),
        *(pending.get(each.id) or points.get(each.id, "") for each in book.exercises),
        *((sum(quiz), len(quiz)) if quiz else ("", "")),
        " | ".join(student.files),
        " ".join(filter(None, [*map(str, student.remarks), student.edits.note])),
    ]
    ours = zip(_headings(book), (_inert(str(cell)) for cell in cells), strict=True)
    return dict(ours) | student.edits.columns


def _inert(cell: str) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
