"""The learner's phase summary, judged by what phase 2 does with it."""

from random import Random

from ovillo.agent.loop import Agent
from ovillo.agent.trace import UsedTool
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.readings import readings
from ovillo.exercises.result import CheckResult
from ovillo.exercises.texts import verdict
from ovillo.lessons.l05_phase_summaries.experiment import written_tests
from ovillo.simulator.simulated import Simulated
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.phases import inject
from ovillo.techniques.subagents import Task
from ovillo.translation import t

BUDGET = 300
UNTESTED = (
    "goodwill_credit_cents",
    "needs_manual_review",
    "itinerary_headline",
    "points_earned_on_leg",
)


def my_summary() -> str:
    return t("lesson_05.my_summary.ours")


def judge_summary(summary: str, rng: Random) -> CheckResult:
    if (spent := count_tokens(summary.strip())) > BUDGET:
        return verdict(t("lesson_05.my_summary.too_long", spent=spent, tokens=BUDGET), [])
    explorer = Agent(Simulated(direct=True), sample_repo())
    explorer.ask(t("lesson_05.find_helpers"))
    tasks = [Task(name, t("lesson_05.task", name=name)) for name in UNTESTED]
    tests = written_tests(explorer, inject(summary, tasks))
    worst = max(tests, key=lambda test: (len(test.helpers_reinvented), test.repeated_calls))
    problem = ""
    if worst.helpers_reinvented or not worst.helpers_reused:
        names = ", ".join(f"`{name}`" for name in worst.helpers_reinvented)
        problem = t("lesson_05.my_summary.reinvented", task=worst.task, names=names)
    elif worst.repeated_calls > 2:
        problem = t("lesson_05.my_summary.hunted", calls=sum(x.repeated_calls for x in tests))
    reading = t("exercises.tried_on", reading="".join(readings(worst.trace)[-1:]))
    listed = any(call.name == "list_files" for call in worst.trace.of(UsedTool))
    waste = t("lesson_05.my_summary.listed") if listed and not problem else ""
    return verdict(problem, [reading, waste])
