"""Lesson 09: from the symptom in a trace to its remedy."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.lessons.l09_traps.experiment import REMEDIES, Turn
from ovillo.translation import t

THINGS = ("berth", "cabin", "voucher", "permit", "shuttle")


def diagnose(turns: Sequence[Turn], window: int) -> str:
    main = [turn for turn in turns if turn.agent == "main"]
    others = [turn for turn in turns if turn.agent != "main"]
    tasks = [turn.question for turn in others]
    explored = {call for turn in main for call in turn.calls}
    first_answer = {turn.question: turn.answer for turn in reversed(main)}

    if len(set(tasks)) < len(tasks):
        return "manifest"
    if any(call in explored for turn in others for call in turn.calls):
        return "phase_summary"
    if any(not turn.calls and turn.answer != first_answer[turn.question] for turn in main):
        return "notes"
    if any(turn.peak_tokens > window / 2 for turn in main):
        return "subagents"
    return "none"


def _one_of(remedies: Sequence[str]) -> Callable[[str], str | None]:
    def judge(answer: str) -> str | None:
        if answer not in REMEDIES:
            return t("lesson_09.no_remedy", known=", ".join(f'`"{name}"`' for name in REMEDIES))
        return None if answer in remedies else t(f"lesson_09.needs.{remedies[0]}")

    return judge


def diagnosis_cases(rng: Random) -> Iterator[Case]:
    one, two = rng.sample(THINGS, 2)
    name, (value, other) = f"{one.upper()}_LIMIT", rng.sample(range(11, 99), 2)
    window, search = 4_000 * rng.randrange(3, 50), f"search('{name}')"

    def asked(figure: int, *calls: str, peak: int = window // 10) -> Turn:
        return Turn("main", t("questions.value", name=name), calls, f"`{name} = {figure}`", peak)

    def task(thing: str, *calls: str, peak: int = window // 10) -> Turn:
        question = t("questions.survey", path=f"{thing}s")
        return Turn(f"{thing}s", question, (f"list_files('{thing}s')", *calls), "…", peak)

    first, full = asked(value, search), asked(value, search, peak=window // 2 + 1)
    early = replace(task(one, peak=window), agent="a")
    changed = ["notes", "subagents"]
    for about, turns, remedies in [
        ("healthy", [first, task(one), task(two)], ["none"]),
        ("task_twice", [task(one), task(two), task(one)], ["manifest"]),
        ("call_repeated", [first, task(one), task(two, search)], ["phase_summary"]),
        ("answer_changed", [first, task(one), asked(other)], changed),
        ("main_full", [full, asked(value)], ["subagents"]),
        ("same_answer", [first, asked(value)], ["none"]),
        ("reread", [first, asked(other, search)], ["none"]),
        ("half_full", [asked(value, search, peak=window // 2)], ["none"]),
        ("subagent_full", [first, task(one, peak=window - 1)], ["none"]),
        ("two_symptoms", [full, task(one, search)], ["phase_summary"]),
        ("two_symptoms", [first, task(one, search), asked(other)], ["phase_summary"]),
        ("answer_changed", [asked(other, search), asked(value)], changed),
        ("answer_changed", [first, replace(asked(value), answer=f"`{name}")], changed),
        ("any_name", [first, early, early], ["manifest"]),
        ("any_name", [first, early, task("zone", peak=window)], ["none"]),
        ("any_name", [first, task("zone", search)], ["phase_summary"]),
        ("among_subagents", [task(one, search), task(two, search)], ["none"]),
        ("two_questions", [first, replace(asked(other), question="?")], ["none"]),
        ("three_symptoms", [full, task(one, search), task(one, search)], ["manifest"]),
    ]:
        yield Case(t(f"lesson_09.diagnose.{about}"), (turns, window), judge=_one_of(remedies))


EXERCISES = [Exercise("09", diagnose, diagnosis_cases)]
