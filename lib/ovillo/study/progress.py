"""What a learner has done: exercises passed and questions answered, in either language."""

import json
import sqlite3
import time
from dataclasses import dataclass
from typing import Any, Literal

from ovillo.study.database import TABLES, transaction
from ovillo.study.questions import Question, Response

Source = Literal["diagnostic", "lesson", "practice", "review", "exam"]


@dataclass(frozen=True)
class Answer:
    """One response to one question. `at` is in seconds since the epoch."""

    question: str
    topic: str
    correct: bool
    misconceptions: tuple[str, ...]
    source: Source
    at: float


def record_exercise(exercise_id: str, passed: bool) -> None:
    """A pass is kept for good, so running the other language's blank cell does not undo it."""
    with transaction() as database:
        database.execute(
            "INSERT INTO exercises VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET passed = max(passed, excluded.passed)",
            (exercise_id, passed),
        )


def exercise_results() -> dict[str, bool]:
    """Each exercise that was tried, and whether it has ever passed."""
    with transaction() as database:
        rows = database.execute("SELECT id, passed FROM exercises ORDER BY id")
        return {exercise_id: bool(passed) for exercise_id, passed in rows}


def record_response(response: Response, source: Source) -> None:
    with transaction() as database:
        add_response(database, response, source, time.time())


def add_response(
    database: sqlite3.Connection, response: Response, source: Source, at: float
) -> None:
    """Part of the caller's transaction, so that a whole exam is recorded or none of it."""
    question = response.question
    misconceptions = json.dumps(response.misconceptions)
    database.execute(
        "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        (question.id, question.topic, response.correct, misconceptions, source, at),
    )
    if question.use == "own":
        # A copy that is there came from the file, and may be newer than the question as shown.
        insert = "INSERT OR IGNORE INTO own_questions VALUES (?, ?)"
        database.execute(insert, (question.id, question.model_dump_json()))


def own_questions() -> list[Question]:
    """A teacher's questions that were answered here, as their file last had them."""
    with transaction() as database:
        select = "SELECT question FROM own_questions WHERE id IN (SELECT question FROM answers)"
        rows = database.execute(select).fetchall()
    return [Question.model_validate_json(stored) for (stored,) in rows]


def answers() -> list[Answer]:
    """Every response, oldest first."""
    with transaction() as database:
        rows = database.execute("SELECT * FROM answers ORDER BY id").fetchall()
    return [
        Answer(question, topic, bool(correct), tuple(json.loads(misconceptions)), source, at)
        for _, question, topic, correct, misconceptions, source, at in rows
    ]


def summary() -> dict[str, Any]:
    """The record that goes into a hand-in. It is self-reported: the learner can edit its source.

    `{"answers": [{"question", "topic", "correct", "misconceptions", "source"}]}`, oldest first,
    so a question that was answered twice is there twice.
    """
    return {
        "answers": [
            {
                "question": answer.question,
                "topic": answer.topic,
                "correct": answer.correct,
                "misconceptions": list(answer.misconceptions),
                "source": answer.source,
            }
            for answer in answers()
        ]
    }


def reset() -> None:
    """Forget everything, mock exams included."""
    with transaction() as database:
        for table in TABLES:
            database.execute(f"DELETE FROM {table}")
