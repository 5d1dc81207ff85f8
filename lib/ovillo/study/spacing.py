"""Spaced review: a missed question comes back, and less often each time it is answered right.

No schedule is stored. It is worked out by replaying the answers through FSRS, so it cannot drift
from them, and an answer counts the same wherever it was given.
"""

import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from ovillo.study.progress import Progress
from ovillo.study.questions import Copy, Question, bank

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


def schedule(now: Progress) -> list[Appointment]:
    """Every question that was ever missed, or whose key was corrected, soonest first."""
    from fsrs import Card, Rating, Scheduler

    steps = (AFTER_A_MISS,)
    scheduler = Scheduler(learning_steps=steps, relearning_steps=steps, enable_fuzzing=False)
    cards: dict[str, Card] = {}
    for answer in sorted(now.answers, key=lambda answer: answer.at):
        if answer.question in cards or not answer.correct:
            when = datetime.fromtimestamp(answer.at, UTC)
            card = cards.get(answer.question) or Card(card_id=len(cards), due=when)
            rating = Rating.Good if answer.correct else Rating.Again
            cards[answer.question], _ = scheduler.review_card(card, rating, when)
    appointments, latest = [], now.latest
    for asked in (each for each in (*bank(), *now.copies.values()) if each.id in latest):
        if isinstance(asked, Copy) and asked.corrected and latest[asked.id].at < asked.corrected:
            appointments.append(Appointment(asked, asked.corrected, corrected=True))
        elif asked.id in cards:
            appointments.append(Appointment(asked, cards[asked.id].due.timestamp()))
    return sorted(appointments, key=lambda appointment: appointment.due)
