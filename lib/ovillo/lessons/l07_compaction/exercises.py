"""Lesson 07: what to tell a compaction to keep, and when to run it."""

import re
from collections.abc import Callable, Iterator
from random import Random

from ovillo.base.translation import t
from ovillo.exercises.exercise import Case, Exercise

_PACKAGES = ["berths", "cabins", "vouchers", "permits", "shuttles", "gift_wrap"]
_NAMES = ["QuotaBook", "GRACE_HOURS", "settle_up", "NightTariff", "DEPOSIT_CENTS", "WaitList"]


def write_focus(leads: dict[str, str]) -> str:
    packages = sorted({path.split("/")[1] for path in leads.values()})
    return f"Keep {', '.join(packages)}: above all {', '.join(leads)}, and the open questions."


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
        wanted = [*names, *(packages[folder] for folder in folders)]
        yield Case(t(f"lesson_07.write_focus.{about}"), (leads,), judge=_names_only(wanted))


def _names_only(wanted: list[str]) -> Callable[[str], str | None]:
    def judge(focus: str) -> str | None:
        words = re.findall(r"\w+", focus)
        if missing := [word for word in wanted if word not in words]:
            return t("lesson_07.write_focus.missing", name=missing[0])
        if extra := [word for word in _PACKAGES + _NAMES if word in words and word not in wanted]:
            return t("lesson_07.write_focus.extra", name=extra[0])
        if ".py" in focus:
            return t("lesson_07.write_focus.file")
        if not re.search("open question|preguntas abiertas", focus, re.IGNORECASE):
            return t("lesson_07.write_focus.no_questions")
        return None

    return judge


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
    Exercise("07", write_focus, focus_cases),
    Exercise("07", should_compact, timing_cases, core=False),
]
