"""Lesson 05: choosing what the next phase is told, and telling it."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.exercises.texts import text_exercise
from ovillo.lessons.l05_phase_summaries.summary import judge_summary, my_summary
from ovillo.techniques.findings import Citation, Finding
from ovillo.techniques.phases import inject
from ovillo.techniques.subagents import Task
from ovillo.translation import t

THINGS = ["berth", "cabin", "voucher", "permit", "shuttle", "locker", "kiosk", "ferry"]


def _findings(rng: Random, count: int) -> list[Finding]:
    names = (f"{thing}_{rng.randrange(100, 999)}" for thing in rng.sample(THINGS, count))
    return [
        Finding(t("lesson_05.helper", name=name), Citation("shop/kit.py", line, line, name))
        for line, name in enumerate(names, rng.randrange(10, 80))
    ]


def inject_cases(rng: Random) -> Iterator[Case]:
    summary = "\n".join(f"- {finding}" for finding in _findings(rng, 2))
    tasks = [Task(name, t("lesson_05.task", name=name)) for name in rng.sample(THINGS, 3)]
    for about, context, given in [
        ("one", summary, tasks[:1]),
        ("many", summary, tasks),
        ("closing_tag", f'END = "</context>"\n{summary}', tasks[:1]),
    ]:
        judge = partial(_judge_tasks, summary, given)
        yield Case(t(f"lesson_05.inject.{about}"), (context, list(given)), judge=judge)
    yield Case(t("lesson_05.inject.empty"), ("", list(tasks)), expected=tasks)


def _judge_tasks(summary: str, tasks: Sequence[Task], injected: Sequence[Task]) -> str | None:
    if [task.id for task in injected] != [task.id for task in tasks]:
        return t("lesson_05.inject.other_ids")
    for before, after in zip(tasks, injected, strict=True):
        parts = re.fullmatch(r"\s*<context>(.*?)</context>(.*)", after.question, re.DOTALL)
        if not parts or summary not in parts[1]:
            return t("lesson_05.inject.not_inside", task=after.id)
        if before.question not in parts[2]:
            return t("lesson_05.inject.no_question", task=after.id)
    return None


EXERCISES = [
    text_exercise("05", my_summary, judge_summary),
    Exercise("05", inject, inject_cases, core=False),
]
