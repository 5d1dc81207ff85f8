"""Keeps a learner's copies of a teacher's questions in step with the teacher's file.

The copies let review work when the file is gone. Each is the question's JSON with the other
fields of `Copy` as more keys.
"""

import json
import re
import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ovillo.errors import OvilloError
from ovillo.study.database import transaction
from ovillo.study.questions import Option, Question
from ovillo.study.teacher_questions import reading
from ovillo.translation import t

_MORE_KEYS = ("file", "corrected", "outlived")
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", *reading.YAML_SUFFIXES)


@dataclass(frozen=True)
class Copy:
    question: Question
    file: str = ""
    #: When its key last changed, if the learner had answered it by then.
    corrected: float | None = None
    #: Its file now holds other questions altogether, as when one name serves every week.
    outlived: bool = False


def load(path: Path) -> list[Question]:
    """A file's questions, for a learner who is about to be asked them."""
    questions = reading.load(path)
    file = path.expanduser().absolute()
    with transaction() as database:
        stored = _copies(database)
        _store(database, [Copy(question, str(file)) for question in questions], stored)
        _revise(database, stored, file, questions)
    return questions


def copies() -> list[Copy]:
    with transaction() as database:
        return _copies(database)


def reread() -> list[str]:
    """Read again each file that is still there, and return a warning for any that is faulty."""
    warnings = []
    for file in dict.fromkeys(_source(copy) for copy in copies() if not copy.outlived):
        if path := _find(file):
            try:
                questions = reading.load(path)
            except OvilloError:
                warnings.append(t("teacher.not_reread", path=path))
                continue
            with transaction() as database:
                theirs = [copy for copy in _copies(database) if _source(copy) == file]
                _revise(database, [replace(c, file=str(path)) for c in theirs], path, questions)
    return warnings


def _source(copy: Copy) -> Path:
    """The first release kept no path, and a question's id has only the file's name."""
    return Path(copy.file or f"{copy.question.collection}.csv")


def _find(file: Path) -> Path | None:
    """Where it was; or, if the workspace has moved or no path was kept, beside the notebook."""
    suffixes = [file.suffix] if file.is_absolute() else _SUFFIXES
    with suppress(OSError):
        if file.is_absolute() and file.is_file():
            return file
        beside = (Path(file.stem + suffix).absolute() for suffix in suffixes)
        return max(filter(Path.is_file, beside), key=lambda p: p.stat().st_mtime, default=None)
    return None


def _revise(
    database: sqlite3.Connection, stored: list[Copy], file: Path, questions: Sequence[Question]
) -> None:
    """Bring up to date those of `stored` that `file` still has, and withdraw those it dropped."""
    answered = {name for (name,) in database.execute("SELECT DISTINCT question FROM answers")}
    revised, dropped, is_revision = {}, [], False
    for copy in stored:
        name = copy.question.id
        same_file = not copy.outlived and _is_version_of(_source(copy), file)
        new = _successor(copy.question, questions, same_file)
        rekeyed = new is not None and _key_differs(copy.question, new)
        if new and (same_file or rekeyed or new.id == name):
            when = time.time() if rekeyed and name in answered else copy.corrected
            revised[name] = Copy(new.model_copy(update={"id": name}), str(file), when)
            is_revision |= same_file
        elif same_file:
            dropped.append(copy)
    for copy in dropped:
        if is_revision:
            database.execute("DELETE FROM own_questions WHERE id = ?", (copy.question.id,))
        else:
            revised[copy.question.id] = replace(copy, outlived=True)
    _store(database, revised.values(), _copies(database))
    _rekey_running_exam(database, revised)


def as_first_saved(stem: str) -> str:
    """A browser saves the second download of `week3.csv` as `week3 (1).csv`."""
    return re.sub(r" ?\(\d+\)$", "", stem)


def _is_version_of(earlier: Path, file: Path) -> bool:
    names = {as_first_saved(path.stem) for path in (earlier, file)}
    return len(names) == 1 and earlier.parent in (file.parent, Path())


def _successor(old: Question, questions: Sequence[Question], same_file: bool) -> Question | None:
    """By its id; by its words, in a version of its file; by its words and options, in any."""
    if same_id := next((new for new in questions if new.id == old.id), None):
        return same_id
    alike = [new for new in questions if (new.stem, new.exhibit) == (old.stem, old.exhibit)]
    if len(alike) != 1 or not same_file:
        alike = [new for new in alike if _by_text(new).keys() == _by_text(old).keys()]
    return alike[0] if len(alike) == 1 else None


def _store(database: sqlite3.Connection, fresh: Iterable[Copy], stored: list[Copy]) -> None:
    known = {copy.question.id: copy for copy in stored}
    for copy in fresh:
        if copy != known.get(copy.question.id):
            fields = {name: getattr(copy, name) for name in _MORE_KEYS}
            text = json.dumps(copy.question.model_dump(mode="json") | fields)
            database.execute("REPLACE INTO own_questions VALUES (?, ?)", (copy.question.id, text))


def _by_text(question: Question) -> dict[str, Option]:
    return {repr(sorted(option.text.items())): option for option in question.options}


def _key_differs(old: Question, new: Question) -> bool:
    """Whether an option went from right to wrong, or back. Mending a typo is no correction."""
    before, after = _by_text(old), _by_text(new)
    return any(before[text].correct != after[text].correct for text in before.keys() & after.keys())


def _rekey_running_exam(database: sqlite3.Connection, revised: dict[str, Copy]) -> None:
    """The options stay where they were shown, so that a chosen letter means what it did."""
    running = "exam IN (SELECT id FROM exams WHERE finished IS NULL)"
    items = database.execute(f"SELECT rowid, question FROM exam_items WHERE {running}").fetchall()
    for rowid, stored in items:
        shown = Question.model_validate_json(stored)
        now = _by_text(revised[shown.id].question) if shown.id in revised else {}
        if now.keys() == _by_text(shown).keys():
            options = tuple(now[text] for text in _by_text(shown))
            text = shown.model_copy(update={"options": options}).model_dump_json()
            database.execute("UPDATE exam_items SET question = ? WHERE rowid = ?", (text, rowid))


def _copies(database: sqlite3.Connection) -> list[Copy]:
    rows = database.execute("SELECT question FROM own_questions")
    stored = (json.loads(text) for (text,) in rows)
    return [
        Copy(Question(**each), **{name: each[name] for name in _MORE_KEYS if name in each})
        for each in stored
    ]
