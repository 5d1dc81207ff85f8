"""Lesson 05: choosing what the next phase is told, and telling it."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.exercises.texts import text_exercise
from ovillo.lessons.l05_phase_summaries.summary import judge_summary, my_summary
from ovillo.techniques.findings import Citation, Finding
from ovillo.techniques.phases import inject, summarise_phase
from ovillo.techniques.subagents import Task
from ovillo.translation import t

THINGS = ["berth", "cabin", "voucher", "permit", "shuttle", "locker", "kiosk", "ferry"]


def _findings(rng: Random, kind: str, count: int) -> list[Finding]:
    names = (f"{thing}_{rng.randrange(100, 999)}" for thing in rng.sample(THINGS, count))
    return [
        Finding(t(f"lesson_05.{kind}", name=name), Citation("shop/kit.py", line, line, name))
        for line, name in enumerate(names, rng.randrange(10, 80))
    ]


def summary_cases(rng: Random) -> Iterator[Case]:
    def case(about: str, findings: list[Finding], topic: str, kept: list[Finding]) -> Case:
        """The budget is what `kept` needs, and too little for one finding more."""
        budget = sum(finding.tokens for finding in kept) + (100 if about == "repeat" else 2)
        judge = partial(_judge_summary, findings, kept, budget)
        return Case(t(f"lesson_05.summarise_phase.{about}"), (findings, topic, budget), judge=judge)

    helpers, others = _findings(rng, "helper", 3), _findings(rng, "other", 3)
    [long] = _findings(rng, "long_helper", 1)
    topic = t("lesson_05.topic")
    yield case("all_fit", helpers[:2], topic, helpers[:2])
    yield case("some_fit", helpers, topic, helpers[:2])
    yield case("topic_last", [*others[:2], *helpers[:2]], topic, helpers[:2])
    yield case("room_left", [others[0], helpers[0], others[1]], topic, [helpers[0], others[0]])
    yield case("other_topic", [*helpers, others[0]], t("lesson_05.other_topic"), others[:1])
    yield case("capitals", [others[0], helpers[0]], topic.upper(), helpers[:1])
    yield case("repeat", [helpers[0], others[0], helpers[0]], topic, [helpers[0], others[0]])
    yield case("too_long", [long, helpers[0]], topic, helpers[:1])
    yield case("no_room", helpers[:1], topic, [])


def _judge_summary(
    findings: Sequence[Finding], kept: Sequence[Finding], max_tokens: int, summary: str
) -> str | None:
    whole = {str(finding): finding for finding in findings}
    lines = [line.strip().removeprefix("- ") for line in summary.splitlines() if line.strip()]
    if broken := [line for line in lines if line not in whole]:
        return t("lesson_05.summarise_phase.broken", line=broken[0])
    if len(set(lines)) < len(lines):
        return t("lesson_05.summarise_phase.twice")
    if (spent := sum(whole[line].tokens for line in lines)) > max_tokens:
        return t("lesson_05.summarise_phase.over", spent=spent, tokens=max_tokens)
    if missing := [finding for finding in kept if str(finding) not in lines]:
        return t("lesson_05.summarise_phase.missing", finding=missing[0])
    if lines != [str(finding) for finding in kept]:
        return t("lesson_05.summarise_phase.order", finding=kept[0] if kept else "")
    return None


def inject_cases(rng: Random) -> Iterator[Case]:
    summary = "\n".join(f"- {finding}" for finding in _findings(rng, "helper", 2))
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
    Exercise("05", summarise_phase, summary_cases, core=False),
    Exercise("05", inject, inject_cases, core=False),
]
