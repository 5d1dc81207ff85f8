"""Lesson 11: a probe that varies one thing."""

from collections.abc import Iterator
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.lessons.l11_real_models.experiment import design_probe
from ovillo.translation import t

_WORDS = ("BERTH", "KENNEL", "SHUTTLE", "VOUCHER", "GALLEY", "TRANSIT", "PERMIT", "LOUNGE")


def probe_cases(rng: Random) -> Iterator[Case]:
    for half in (2, rng.randint(3, 5)):
        word, *others = rng.sample(_WORDS, 3)
        name, value = f"{word}_DAYS", rng.randint(11, 99)
        evidence = f"rules.py:{rng.randint(2, 40)}:{name} = {value}"
        noise = [
            f"misc.py:{n}:{rng.choice(others)}_{n} = {n + 100}" for n in range(1, 2 * half + 1)
        ]
        midway = [*noise[:half], evidence, *noise[half:]]
        leaks = [f"test_rules.py:7:assert {name} == {value}", evidence]
        twins = [f"old.py:3:{name}_V1 = {value + 7}", f"old.py:4:LEGACY_{name} = {value + 9}"]
        for about, given, depth, expected in [
            ("first", noise, 0.0, [evidence, *noise]),
            ("last", noise, 1.0, [*noise, evidence]),
            ("middle", noise, 0.5, midway),
            ("leak", [*noise, leaks[0]], 0.0, [evidence, *noise]),
            ("leaks_first", [*leaks, *noise], 0.5, midway),
            ("look_alikes", [*twins, *noise], 1.0, [*twins, *noise, evidence]),
            ("no_noise", [], 0.5, [evidence]),
        ]:
            description = t(f"lesson_11.design_probe.{about}")
            yield Case(description, (name, evidence, list(given), depth), expected=expected)


EXERCISES = [Exercise("11", design_probe, probe_cases)]
