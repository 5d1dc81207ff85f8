"""A timed mock exam, as the learner's progress keeps it.

The clock is a deadline: it keeps running while the kernel is off. The questions are kept as they
were shown, so a later release of the bank cannot change what a chosen letter meant.
"""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from ovillo.study import selection
from ovillo.study.questions import Answer, Question, Response

QUESTIONS = 20
MINUTES_A_QUESTION = 2


@dataclass
class Exam:
    """Times are seconds since the epoch. `started` tells one exam from another."""

    started: float
    deadline: float | None
    finished: float | None = None
    position: int = 0
    responses: list[Response] = field(default_factory=list)

    @classmethod
    def draw(
        cls, pool: Sequence[Question], count: int, minutes: float, history: Sequence[Answer]
    ) -> Self:
        """An exam that begins now. Zero minutes means no limit."""
        now = time.time()
        blank = [Response(each) for each in selection.for_exam(pool, count, history, seed=now)]
        return cls(now, now + 60 * minutes if minutes else None, responses=blank)

    @property
    def running(self) -> bool:
        return self.finished is None

    def seconds_left(self) -> int | None:
        return None if self.deadline is None else max(0, math.ceil(self.deadline - time.time()))

    def repeats(self, history: Sequence[Answer]) -> list[Response]:
        """The responses to questions that the learner had met, anywhere, before it began."""
        met = {answer.question for answer in history if answer.at < self.started}
        return [response for response in self.responses if response.question.id in met]
