"""Lesson 07: what to tell a compaction to keep, and when to run it."""

from collections.abc import Iterator
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.exercises.texts import text_exercise
from ovillo.lessons.l07_compaction.focus import judge_focus, my_focus
from ovillo.translation import t


def should_compact(tokens: int, window: int, mid_question: bool) -> bool:
    limit = 0.85 if mid_question else 0.5
    return tokens > limit * window


def timing_cases(rng: Random) -> Iterator[Case]:
    for window in (32_000, 200_000, 1_000_000):
        for about, percent, beyond, mid_question, expected in [
            ("pause", rng.randint(5, 49), 0, False, False),
            ("pause", rng.randint(51, 84), 0, False, True),
            ("busy", rng.randint(51, 84), 0, True, False),
            ("busy", rng.randint(86, 99), 0, True, True),
            ("at_the_limit", 50, 0, False, False),
            ("past_the_limit", 50, 1, False, True),
            ("at_the_limit", 85, 0, True, False),
            ("past_the_limit", 85, 1, True, True),
            ("over", 120, 0, False, True),
        ]:
            description = t(f"lesson_07.should_compact.{about}", percent=percent)
            tokens = window * percent // 100 + beyond
            yield Case(description, (tokens, window, mid_question), expected=expected)


EXERCISES = [
    text_exercise("07", my_focus, judge_focus),
    Exercise("07", should_compact, timing_cases, core=False),
]
