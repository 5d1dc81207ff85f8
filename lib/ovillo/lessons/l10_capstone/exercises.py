"""Lesson 10: a whole design, marked on days that the learner has not seen."""

from collections.abc import Iterator
from functools import cache, partial
from random import Random

from ovillo.agent.compaction import Compaction
from ovillo.agent.notes import Notes
from ovillo.agent.recovery import Recovery
from ovillo.agent.subagents import Subagents
from ovillo.agent.tools import Tools
from ovillo.errors import OvilloError
from ovillo.exercises.exercise import Case, Exercise, Function
from ovillo.lessons.l10_capstone.experiment import Day, Design
from ovillo.lessons.l10_capstone.scorecard import Marks, mark
from ovillo.translation import t

WINDOWS = (8_000, 7_000, 6_000)
UNSEEN = range(1_000, 100_000)  # the notebook practises on the first few seeds


def design_exploration(window: int) -> Design:
    def at_a_pause(tokens: int, window: int, mid_question: bool) -> bool:
        return tokens > (0.85 if mid_question else 0.3) * window

    return Design(
        tools=Tools(),
        parts=[Compaction(summary_tokens=window // 20, when=at_a_pause), Notes()],
        survey=Recovery(Subagents(max_tokens=400)),
    )


def design_cases(_: Random) -> Iterator[Case]:
    """A design that only just wins its days could lose others, so every seed gets the same ones."""
    rng = Random("design_exploration:0")
    days = [Day.draw(rng.choice(UNSEEN), window) for window in WINDOWS]

    @cache  # the three days are lived together, and reported one by one
    def marks(function: Function) -> list[Marks]:
        return mark([(function(day.window), day) for day in days])

    def trial(index: int, function: Function) -> str | None:
        try:
            return "\n".join(_complaints(marks(function)[index])) or None
        except OvilloError as error:
            return str(error)

    for index, day in enumerate(days):
        about = t("lesson_10.design_exploration.day", seed=day.seed, window=day.window)
        yield Case(about, (day.window,), trial=partial(trial, index))


def _complaints(marks: Marks) -> Iterator[str]:
    for miss in marks.misses.values():
        yield t("lesson_10.design_exploration.miss", why=miss.why, lessons=", ".join(miss.lessons))


EXERCISES = [Exercise("10", design_exploration, design_cases, seconds=20)]
