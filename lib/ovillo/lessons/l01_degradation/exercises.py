"""Lesson 01: two of the three signs of degradation."""

from collections.abc import Iterator
from random import Random

from ovillo.comparison.signs import contradicts, is_generic
from ovillo.exercises.exercise import Case, Exercise
from ovillo.translation import t


def _details(rng: Random) -> dict[str, object]:
    thing = rng.choice(["berth", "cabin", "voucher", "permit", "shuttle"])
    value, other_value, line, other_line = rng.sample(range(11, 99), 4)
    return {
        "name": f"{thing.upper()}_LIMIT",
        "path": f"packages/{thing}s/rules.py",
        "other_path": f"packages/{thing}s/legacy.py",
        "value": value,
        "other_value": other_value,
        "line": line,
        "other_line": other_line,
    }


def generic_cases(rng: Random) -> Iterator[Case]:
    for _ in range(2):
        details = _details(rng)
        for answer, expected in [
            ("guess", True),
            ("cited", False),
            ("guess_capitalised", True),
            ("guess_with_file", True),
            ("hedged_but_cited", False),
            ("admits", False),
            ("guess_with_clock", True),
        ]:
            said = t(f"lesson_01.answer.{answer}", **details)
            yield Case(t(f"lesson_01.is_generic.{answer}"), (said,), expected=expected)
    bare = t("lesson_01.answer.value_only", **_details(rng))
    for about, expected in [("hedge", True), ("no_hedge", False)]:
        for opening in t(f"lesson_01.openings.{about}").split("|"):
            for said in (f"{opening} {bare}", f"{opening.upper()} {bare}"):
                yield Case(t(f"lesson_01.is_generic.{about}"), (said,), expected=expected)


def contradiction_cases(rng: Random) -> Iterator[Case]:
    for _ in range(2):
        details = _details(rng)
        first = t("lesson_01.answer.cited", **details)
        for answer, expected in [
            ("other_value", True),
            ("reworded", False),
            ("other_file", True),
            ("other_line", True),
            ("value_only", False),
            ("more_detail", False),
            ("admits", False),
            ("guess", True),
            ("guess_with_file", True),
        ]:
            later = t(f"lesson_01.answer.{answer}", **details)
            about = t(f"lesson_01.contradicts.{answer}")
            yield Case(about, (first, later), expected=expected)
            yield Case(about, (later, first), expected=expected)
        file = t("lesson_01.answer.file_only", **details)
        decimal = t("lesson_01.answer.value_only", **details | {"value": f"{details['value']}.5"})
        for about, other in [("file_only", first), ("file_and_value", decimal)]:
            yield Case(t(f"lesson_01.contradicts.{about}"), (file, other), expected=False)
        for name in ("s3.py", "2fa.py"):
            pair = file, file.replace("rules.py", name)
            yield Case(t("lesson_01.contradicts.guess_with_file"), pair, expected=True)


EXERCISES = [
    Exercise("01", is_generic, generic_cases),
    Exercise("01", contradicts, contradiction_cases, core=False),
]
