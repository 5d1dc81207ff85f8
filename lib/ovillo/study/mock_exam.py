"""A timed mock exam. All of its state is in the progress file, so no kernel owns it.

The clock is a stored deadline: it keeps running while the kernel is off. The questions are stored
as they were shown, so a later release of the bank cannot change what a chosen letter meant.
"""

import json
import math
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass

from ovillo.errors import OvilloError
from ovillo.study import progress, selection
from ovillo.study.database import transaction
from ovillo.study.questions import Question, Response
from ovillo.translation import t

QUESTIONS = 20
MINUTES_A_QUESTION = 2


@dataclass(frozen=True)
class Exam:
    """An exam as it stood when it was read. Times are seconds since the epoch."""

    id: int
    started: float
    deadline: float | None
    finished: float | None
    position: int
    responses: tuple[Response, ...]
    flagged: frozenset[int]

    @property
    def running(self) -> bool:
        return self.finished is None

    @property
    def timed_out(self) -> bool:
        return not self.running and self.finished == self.deadline

    @property
    def incomplete(self) -> list[int]:
        """The positions where fewer options are chosen than the question asks for."""
        return [
            position
            for position, response in enumerate(self.responses)
            if len(response.chosen) < len(response.question.key)
        ]

    def seconds_left(self) -> int | None:
        return None if self.deadline is None else max(0, math.ceil(self.deadline - time.time()))


def require_minutes(minutes: object) -> float:
    if not isinstance(minutes, int | float) or not 0 <= minutes < math.inf:
        raise OvilloError(t("exam.bad_minutes", minutes=repr(minutes)))
    return minutes


def start(pool: Sequence[Question], count: int, minutes: float) -> Exam:
    """Begin an exam, or join the one that is running. Zero minutes means no limit."""
    now = time.time()
    deadline = now + 60 * minutes if require_minutes(minutes) else None
    exams()  # an exam that ran out of time counts as history for this one
    questions = selection.for_exam(pool, count, progress.answers(), seed=now)
    with transaction() as database:
        if not database.execute("SELECT 1 FROM exams WHERE finished IS NULL").fetchone():
            insert = "INSERT INTO exams (started, deadline) VALUES (?, ?)"
            exam_id = database.execute(insert, (now, deadline)).lastrowid
            database.executemany(
                "INSERT INTO exam_items (exam, position, question) VALUES (?, ?, ?)",
                [(exam_id, at, each.model_dump_json()) for at, each in enumerate(questions)],
            )
        return _read(database)[-1]


def exams() -> list[Exam]:
    """Every exam, oldest first. One whose time ran out is handed in as it stood."""
    with transaction() as database:
        _enforce_deadline(database)
        return _read(database)


def repeats(exam: Exam) -> list[Response]:
    """The responses to questions that the learner had met, anywhere, before the exam began."""
    met = {answer.question for answer in progress.answers() if answer.at < exam.started}
    return [response for response in exam.responses if response.question.id in met]


def latest() -> Exam | None:
    return next(reversed(exams()), None)


def choose(exam: Exam, position: int, chosen: frozenset[int]) -> None:
    _change_item(exam, position, "chosen", json.dumps(sorted(chosen)))


def flag(exam: Exam, position: int, flagged: bool) -> None:
    _change_item(exam, position, "flagged", flagged)


def go_to(exam: Exam, position: int) -> None:
    if not 0 <= position < len(exam.responses):
        raise OvilloError(t("exam.no_such_question", total=len(exam.responses)))
    with transaction() as database:
        database.execute("UPDATE exams SET position = ? WHERE id = ?", (position, exam.id))


def finish(exam: Exam) -> None:
    """Hand in. Doing it twice, or from two notebooks, records the answers once."""
    with transaction() as database:
        _enforce_deadline(database)
        _hand_in(database, exam.id, time.time())


def _change_item(exam: Exam, position: int, column: str, value: object) -> None:
    """One column of one question, so two notebooks never overwrite each other's other answers."""
    with transaction() as database:
        _enforce_deadline(database)
        database.execute(
            f"UPDATE exam_items SET {column} = ? WHERE exam = ? AND position = ?"
            " AND exam IN (SELECT id FROM exams WHERE finished IS NULL)",
            (value, exam.id, position),
        )


def _enforce_deadline(database: sqlite3.Connection) -> None:
    late = "SELECT id, deadline FROM exams WHERE finished IS NULL AND deadline <= ?"
    for exam_id, deadline in database.execute(late, (time.time(),)).fetchall():
        _hand_in(database, exam_id, deadline)


def _hand_in(database: sqlite3.Connection, exam_id: int, at: float) -> None:
    close = "UPDATE exams SET finished = ? WHERE id = ? AND finished IS NULL"
    if database.execute(close, (at, exam_id)).rowcount:
        responses, _ = _items(database, exam_id)
        for response in responses:
            progress.add_response(database, response, "exam", at)


def _read(database: sqlite3.Connection) -> list[Exam]:
    rows = database.execute("SELECT * FROM exams ORDER BY id").fetchall()
    return [
        Exam(exam_id, started, deadline, finished, position, *_items(database, exam_id))
        for exam_id, started, deadline, finished, position in rows
    ]


def _items(
    database: sqlite3.Connection, exam_id: int
) -> tuple[tuple[Response, ...], frozenset[int]]:
    select = "SELECT question, chosen, flagged FROM exam_items WHERE exam = ? ORDER BY position"
    rows = database.execute(select, (exam_id,)).fetchall()
    responses = tuple(
        Response(Question.model_validate_json(question), frozenset(json.loads(chosen)))
        for question, chosen, _ in rows
    )
    return responses, frozenset(position for position, row in enumerate(rows) if row[2])
