"""The learner's brief, judged by the lesson's checklist and by the reports that it brings back."""

from ovillo.agent.loop import Agent
from ovillo.agent.subagents import Report, Subagents
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.answer_key import answer_key
from ovillo.comparison.readings import readings
from ovillo.exercises.result import CheckResult
from ovillo.exercises.texts import sentences_of, verdict
from ovillo.lessons.l04_subagents.checklist import BUDGET, checklist_of
from ovillo.simulator.simulated import Simulated
from ovillo.techniques.subagents import Task
from ovillo.translation import t

SLOT = "{package}"
POINTS = ("CONSTANTS", "VALUES", "PLACES", "SIZE")


def my_brief() -> str:
    return t("lesson_04.my_brief.ours")


def judge_brief(brief: str) -> CheckResult:
    """It goes to the two packages that disagree. A habit of the simulator's earns no point."""
    if SLOT not in brief:
        return verdict(t("lesson_04.my_brief.no_slot"))
    bug = answer_key()["bug"]
    folders = [path.rpartition("/")[0] for path in bug["paths"]]
    found = checklist_of(brief.replace(SLOT, folders[0]))
    team = Subagents(max_tokens=BUDGET, write_brief=lambda folder, _: brief.replace(SLOT, folder))
    coordinator = Agent(Simulated(direct=True), sample_repo())
    reports = team.fan_out(coordinator, [Task(folder, folder) for folder in folders])
    lacking = [report for report in reports if bug["constant"] not in _constants(report)]
    shown = (lacking or reports)[0]
    faults = [
        t(f"lesson_04.my_brief.{fault}", said=said.replace(folders[0], SLOT), tokens=BUDGET)
        for fault, said in found.faults.items()
    ]
    lacks = [
        t(f"lesson_04.my_brief.lacks_{point.lower()}", tokens=BUDGET)
        for point in POINTS
        if point not in found.met
    ]
    # A point that is missing from a brief in good form may be there in other words.
    is_in_form = "SIZE" in found.met and (len(lacks) == 1 or "PLACES" in found.met)
    may_be_said = found.unknown if lacks and is_in_form else []
    unread = [said.replace(folders[0], SLOT) for said in (*found.unread, *may_be_said)]
    if lacking and not lacks and found.tokens < BUDGET and _constants(shown):
        count = len(_constants(shown))
        faults.append(
            t("lesson_04.my_brief.too_few", folder=shown.task.id, count=count, tokens=BUDGET)
        )
    elif lacking and not lacks:  # it says all that it should, so the simulator took it wrongly
        unread = unread or [*sentences_of(brief)]
    reading = t("exercises.tried_on", reading="".join(readings(shown.trace)[-1:]))
    return verdict("".join(faults[:1]), unread, "".join(lacks[:1]), [reading])


def _constants(report: Report) -> list[str]:
    claims = ((found.citation.symbol or "", found.claim) for found in report.summary.findings)
    return [name for name, claim in claims if name.isupper() and f"{name} = " in claim]
