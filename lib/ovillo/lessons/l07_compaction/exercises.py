"""Lesson 07: what to tell a compaction to keep, and when to run it."""

from collections.abc import Iterator
from functools import partial
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.exercises.texts import text_exercise
from ovillo.lessons.l07_compaction.focus import judge_focus, my_focus
from ovillo.simulator.reading.reader import read_focus
from ovillo.translation import t

_PACKAGES = ["berths", "cabins", "vouchers", "permits", "shuttles", "gift_wrap"]
_NAMES = ["QuotaBook", "GRACE_HOURS", "settle_up", "NightTariff", "DEPOSIT_CENTS", "WaitList"]


def write_focus(leads: dict[str, str]) -> str:
    packages = sorted({path.split("/")[1] for path in leads.values()})
    return f"Keep {', '.join(packages)}: above all {', '.join(leads)}, and the open questions."


def _write_focus_in_spanish(leads: dict[str, str]) -> str:
    packages = ", ".join(sorted({path.split("/")[1] for path in leads.values()}))
    return f"Conservá {packages}: sobre todo {', '.join(leads)}, y las preguntas abiertas."


def should_compact(tokens: int, window: int, mid_question: bool) -> bool:
    limit = 0.85 if mid_question else 0.5
    return tokens > limit * window


def focus_cases(rng: Random) -> Iterator[Case]:
    for about, folders, files in [
        ("one", [0], "rules.py"),
        ("two", [0, 1], "rules.py"),
        ("shared", [0, 1, 0, 2], "desk.py"),
        ("nested", [0, 1], "old/v1/rules.py"),
    ]:
        packages, names = rng.sample(_PACKAGES, 3), rng.sample(_NAMES, len(folders))
        leads = {n: f"packages/{packages[f]}/{files}" for n, f in zip(names, folders, strict=True)}
        yield Case(
            t(f"lesson_07.write_focus.{about}"), (leads,), judge=partial(_judge, dict(leads))
        )


def _judge(leads: dict[str, str], focus: str) -> str | None:
    """It is read as the simulator will read it, so what it asks to drop does not count."""
    wanted = read_focus(focus).wanted
    steps = (step for path in wanted.paths for step in path.split("/"))
    kept = {*wanted.names, *wanted.terms, *steps}
    needed = [*leads, *(path.split("/")[1] for path in leads.values())]
    if missing := [word for word in needed if word not in kept]:
        return t("lesson_07.write_focus.missing", name=missing[0])
    if extra := [word for word in _PACKAGES + _NAMES if word in kept and word not in needed]:
        return t("lesson_07.write_focus.extra", name=extra[0])
    return None if "question" in wanted.kinds else t("lesson_07.write_focus.no_questions")


def timing_cases(rng: Random) -> Iterator[Case]:
    for window in (32_000, 200_000, 1_000_000):
        for about, percent, mid_question, expected in [
            ("pause", rng.randint(5, 49), False, False),
            ("pause", rng.randint(51, 84), False, True),
            ("busy", rng.randint(51, 84), True, False),
            ("busy", rng.randint(86, 99), True, True),
            ("half", 50, False, False),
            ("over", 120, False, True),
        ]:
            description = t(f"lesson_07.should_compact.{about}", percent=percent)
            tokens = window * percent // 100
            yield Case(description, (tokens, window, mid_question), expected=expected)


EXERCISES = [
    text_exercise("07", my_focus, judge_focus),
    Exercise("07", write_focus, focus_cases, core=False, in_spanish=_write_focus_in_spanish),
    Exercise("07", should_compact, timing_cases, core=False),
]
