"""Lesson 00: the agent loop's stop rule."""

from collections.abc import Iterator
from random import Random

from ovillo.agent.loop import keep_going
from ovillo.exercises.exercise import Case, Exercise
from ovillo.translation import t


def stop_rule_cases(rng: Random) -> Iterator[Case]:
    for limit in (rng.randint(5, 12), rng.randint(30, 90)):
        early = rng.randint(1, limit - 2)
        for about, stop_reason, steps, expected in [
            ("wants_a_tool", "tool_use", early, True),
            ("has_answered", "end_turn", early, False),
            ("wants_a_tool", "tool_use", 1, True),
            ("one_step_left", "tool_use", limit - 1, True),
            ("at_the_limit", "tool_use", limit, False),
            ("past_the_limit", "tool_use", limit + rng.randint(1, 5), False),
            ("cut_off", "max_tokens", early, False),
            ("refused", "refusal", early, False),
            ("other_reason", "stop_sequence", early, False),
            ("other_reason", "pause_turn", early, False),
            ("other_reason", "unheard_of", early, False),
            ("answered_at_the_limit", "end_turn", limit, False),
        ]:
            description = t(f"lesson_00.keep_going.{about}")
            yield Case(description, (stop_reason, steps, limit), expected=expected)


EXERCISES = [Exercise("00", keep_going, stop_rule_cases)]
