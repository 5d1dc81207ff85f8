"""Lesson 15: a detector of floods."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.translation import t


def find_floods(sizes: list[int], limit: int) -> dict[int, int]:
    """For each step that grew the window by `limit` tokens or more, what that growth cost."""
    floods = {}
    for step in range(1, len(sizes)):  # sizes[step - 1] is its request, and sizes[step] the next
        growth = sizes[step] - sizes[step - 1]
        if growth >= limit:
            end = step + 1
            while end < len(sizes) and sizes[end] >= sizes[end - 1]:
                end += 1
            floods[step] = growth * (end - step)
    return floods


def flood_cases(rng: Random) -> Iterator[Case]:
    for limit in (1_000 * rng.randint(4, 6), 1_000 * rng.randint(15, 30)):
        a, b = (limit + 100 * rng.randint(1, 30) for _ in range(2))
        few, start = 100 * rng.randint(1, 9), limit + 1_000 * rng.randint(4, 20)
        for about, growths, expected in [
            ("last", [a], {1: a}),
            ("none", [few, few, few], {}),
            ("carried", [few, a, few, few], {2: 3 * a}),
            ("two", [a, few, b, few], {1: 4 * a, 3: 2 * b}),
            ("at_the_limit", [limit - 1, limit, few], {2: 2 * limit}),
            ("compacted", [a, few, -a, few, few], {1: 2 * a}),
            ("still_larger", [a, b, -few, few], {1: 2 * a, 2: b}),
            ("afterwards", [a, -a, b, few, few], {1: a, 3: 3 * b}),
            ("level", [a, 0, few], {1: 3 * a}),
            ("fall", [few, -a - few], {}),
            ("one_less", [a, -1, few], {1: a}),
            ("one_request", [], {}),
        ]:
            sizes = list(accumulate(growths, initial=start))
            yield Case(t(f"lesson_15.find_floods.{about}"), (sizes, limit), expected=expected)


EXERCISES = [Exercise("15", find_floods, flood_cases)]
