"""What a learner has done, in either language: exercises, answers and mock exams.

It is small, so it is read whole. Only `changing` writes it, and no kernel owns any of it.
"""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from ovillo.study import database
from ovillo.study.mock_exam import Exam
from ovillo.study.questions import Answer, Copy, Question, Response, Source


@dataclass
class Progress:
    #: Each exercise that was tried, and whether it has ever passed.
    exercises: dict[str, bool] = field(default_factory=dict)
    answers: list[Answer] = field(default_factory=list)  # oldest first, like the exams
    exams: list[Exam] = field(default_factory=list)
    copies: dict[str, Copy] = field(default_factory=dict)  # of a teacher's questions, by id

    @property
    def latest(self) -> dict[str, Answer]:
        """The last answer to each question."""
        return {answer.question: answer for answer in self.answers}

    @property
    def running(self) -> Exam | None:
        """One exam runs at a time."""
        return next((exam for exam in self.exams if exam.running), None)

    def add(self, response: Response, source: Source, at: float) -> None:
        asked = response.question
        outcome = response.correct, response.misconceptions
        self.answers.append(Answer(asked.id, asked.topic, *outcome, source, at))
        if asked.use == "own":  # a copy that is there came from the file, and may be newer
            self.copies.setdefault(asked.id, Copy(**dict(asked)))

    def hand_in(self, exam: Exam, at: float) -> None:
        exam.finished = at
        for response in exam.responses:
            self.add(response, "exam", at)

    @classmethod
    def from_tables(cls, tables: database.Tables) -> Self:
        exercises = {name: bool(passed) for name, passed in tables["exercises"]}
        answers = [
            Answer(question, topic, bool(correct), json.loads(misconceptions), source, at)
            for _, question, topic, correct, misconceptions, source, at in tables["answers"]
        ]
        exams = {number: Exam(*row) for number, *row in tables["exams"]}
        for number, _, question, chosen, flagged in tables["exam_items"]:
            shown, ticked = Question.model_validate_json(question), frozenset(json.loads(chosen))
            exams[number].responses.append(Response(shown, ticked, bool(flagged)))
        copies = {name: Copy(**json.loads(copy)) for name, copy in tables["own_questions"]}
        return cls(exercises, answers, list(exams.values()), copies)

    def tables(self) -> database.Tables:
        exams = list(enumerate(self.exams, 1))
        return {
            "exercises": list(self.exercises.items()),
            "answers": [
                (n, a.question, a.topic, a.correct, json.dumps(a.misconceptions), a.source, a.at)
                for n, a in enumerate(self.answers, 1)
            ],
            "exams": [(n, e.started, e.deadline, e.finished, e.position) for n, e in exams],
            "exam_items": [
                (n, at, item.question.model_dump_json(), str(sorted(item.chosen)), item.flagged)
                for n, exam in exams
                for at, item in enumerate(exam.responses)
            ],
            # Unlike pydantic's, this JSON can hold a file's name that is not valid text.
            "own_questions": [(c.id, json.dumps(c.model_dump())) for c in self.copies.values()],
        }


def read() -> Progress:
    with database.held():
        return _load()[0]


@contextmanager
def changing() -> Iterator[Progress]:
    """Progress as it stands, to be saved when the block ends. Other kernels wait meanwhile."""
    with database.held():
        now, stored = _load()
        yield now
        database.save({name: rows for name, rows in now.tables().items() if rows != stored[name]})


def _load() -> tuple[Progress, database.Tables]:
    """An exam whose time ran out is handed in as it stood."""
    try:
        now = Progress.from_tables(stored := database.load())
    except (ValueError, KeyError):
        database.set_aside()
        now, stored = Progress(), database.load()
    if (exam := now.running) and exam.deadline and exam.deadline <= time.time():
        now.hand_in(exam, exam.deadline)
    return now, stored


def record_exercise(exercise_id: str, passed: bool) -> None:
    """A pass is kept for good, so running the other language's blank cell does not undo it."""
    with changing() as now:
        now.exercises[exercise_id] = passed or now.exercises.get(exercise_id, False)


def exercise_results() -> dict[str, bool]:
    return read().exercises


def record_response(response: Response, source: Source) -> None:
    with changing() as now:
        now.add(response, source, time.time())


def reset() -> None:
    """Forget everything, mock exams included."""
    with changing() as now:
        for part in (now.exercises, now.answers, now.exams, now.copies):
            part.clear()


def summary() -> dict[str, Any]:
    """The record that goes into a hand-in: each answer, without its time. It is self-reported."""
    answers = map(asdict, read().answers)
    return {"answers": [{key: each[key] for key in each if key != "at"} for each in answers]}


def own_questions() -> list[Copy]:
    """A teacher's questions that were answered here, as their file last had them."""
    now = read()
    return [now.copies[name] for name in now.latest if name in now.copies]
