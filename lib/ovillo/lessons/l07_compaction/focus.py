"""The learner's focus, judged by what a compaction keeps with it."""

from random import Random

from ovillo.agent.compaction import Compaction
from ovillo.agent.loop import Agent
from ovillo.codebase.repo import sample_repo
from ovillo.exercises.result import CheckResult
from ovillo.exercises.texts import verdict
from ovillo.lessons.l07_compaction.experiment import Survivors, survivors
from ovillo.simulator.simulated import Simulated
from ovillo.translation import t

NEEDED = ("bookings", "refunds")
DETOURS = ("hotels", "baggage", "loyalty", "insurance")
ENOUGH = 0.75  # of the findings in each package that is needed


def my_focus() -> str:
    return t("lesson_07.my_focus.ours")


def judge_focus(focus: str, rng: Random) -> CheckResult:
    left = kept_with(focus)
    share = {package: left.kept(f"packages/{package}") for package in (*NEEDED, *DETOURS)}
    short = [package for package in NEEDED if share[package] < ENOUGH]
    lost = [q for q, held in left.open_questions.items() if not held and _is_about(q, NEEDED)]
    problem = ""
    if short:
        percent = round(100 * share[short[0]])
        problem = t("lesson_07.my_focus.lost", package=short[0], percent=percent)
    elif lost:
        problem = t("lesson_07.my_focus.no_questions", question=lost[0])
    detours = ", ".join(f"`{package}`" for package in DETOURS if share[package] > 0.5)
    waste = t("lesson_07.my_focus.detours", packages=detours) if detours else ""
    return verdict(problem, [t("exercises.tried_on", reading=left.reading), waste])


def kept_with(focus: str) -> Survivors:
    """The lesson's session, compacted."""
    agent = Agent(Simulated(direct=True), sample_repo())
    for package in (*NEEDED, *DETOURS):
        agent.ask(t("lesson_07.survey", package=package))
    Compaction(focus=focus).compact(agent)
    return survivors(agent)


def _is_about(question: str, packages: tuple[str, ...]) -> bool:
    return any(f"packages/{package}/" in question for package in packages)
