"""Spaced review: a missed question comes back, and less often each time it is answered right.

No schedule is stored. It is worked out by replaying the answers through FSRS, so it cannot drift
from them, and an answer counts the same wherever it was given.
"""

import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from ovillo.study import progress
from ovillo.study.questions import Question, bank
from ovillo.study.teacher_questions import revisions

AFTER_A_MISS = timedelta(minutes=10)


@dataclass(frozen=True)
class Appointment:
    question: Question
    due: float
    #: The teacher has changed the key since the learner last answered, so it is due at once.
    corrected: bool = False

    @property
    def seconds_away(self) -> float:
        return self.due - time.time()


def schedule() -> list[Appointment]:
    """Every question that was ever missed, or whose key was corrected, soonest first."""
    from fsrs import Card, Rating, Scheduler

    steps = (AFTER_A_MISS,)
    scheduler = Scheduler(learning_steps=steps, relearning_steps=steps, enable_fuzzing=False)
    cards: dict[str, Card] = {}
    last: dict[str, float] = {}
    for answer in sorted(progress.answers(), key=lambda answer: answer.at):
        last[answer.question] = answer.at
        if answer.question in cards or not answer.correct:
            when = datetime.fromtimestamp(answer.at, UTC)
            card = cards.get(answer.question) or Card(card_id=len(cards), due=when)
            rating = Rating.Good if answer.correct else Rating.Again
            cards[answer.question], _ = scheduler.review_card(card, rating, when)
    appointments = []
    for copy in (*map(revisions.Copy, bank()), *revisions.copies()):
        name = copy.question.id
        if copy.corrected and last.get(name, copy.corrected) < copy.corrected:
            appointments.append(Appointment(copy.question, copy.corrected, corrected=True))
        elif name in cards:
            appointments.append(Appointment(copy.question, cards[name].due.timestamp()))
    return sorted(appointments, key=lambda appointment: appointment.due)
