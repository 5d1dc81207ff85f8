"""The learner's brief, judged by the reports that it brings back."""

from random import Random

from ovillo.agent.loop import Agent
from ovillo.agent.subagents import Report, Subagents
from ovillo.agent.trace import Answered
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.answer_key import answer_key
from ovillo.comparison.readings import readings
from ovillo.exercises.result import CheckResult
from ovillo.exercises.texts import verdict
from ovillo.simulator.reading.clause import sentences
from ovillo.simulator.simulated import Simulated
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.subagents import Task
from ovillo.translation import t

SLOT = "{package}"
BUDGET = 200  # tokens of each report that the coordinator lets in
OTHERS = ("payments", "inventory", "notifications", "ledger")


def my_brief() -> str:
    return t("lesson_04.my_brief.ours")


def judge_brief(brief: str, rng: Random) -> CheckResult:
    """It goes to the two packages that disagree, and to one that has nothing to do with it."""
    if SLOT not in brief:
        return verdict(t("lesson_04.my_brief.no_slot"), [])
    bug = answer_key()["bug"]
    folders = [
        *(path.rpartition("/")[0] for path in bug["paths"]),
        f"packages/{rng.choice(OTHERS)}",
    ]
    team = Subagents(max_tokens=BUDGET, write_brief=lambda folder, _: brief.replace(SLOT, folder))
    coordinator = Agent(Simulated(direct=True), sample_repo())
    *disputed, other = team.fan_out(coordinator, [Task(folder, folder) for folder in folders])
    lacking = [report for report in disputed if bug["constant"] not in _constants(report)]
    shown = next(iter(lacking), other if not _constants(other) else disputed[0])
    if lacking or not _constants(other):
        problem = _what_came_instead(shown)
    else:
        problem = "" if asks_for_places(brief) else t("lesson_04.no_place")
    reading = t("exercises.tried_on", reading="".join(readings(shown.trace)[-1:]))
    return verdict(problem, [reading, "" if problem else _waste(disputed)])


def asks_for_places(brief: str) -> bool:
    asked = (word for sentence in sentences(brief) for word in sentence.words if word.wanted)
    return any(word.plays("cite") or word.plain in ("where", "donde") for word in asked)


def _constants(report: Report) -> list[str]:
    claims = ((found.citation.symbol or "", found.claim) for found in report.summary.findings)
    return [name for name, claim in claims if name.isupper() and f"{name} = " in claim]


def _reply(report: Report) -> str:
    return "".join(event.answer for event in report.trace.of(Answered)) or report.error


def _what_came_instead(report: Report) -> str:
    findings, constants = report.summary.findings, _constants(report)
    if not findings:
        said = _reply(report).partition("\n")[0]
        kind = "pasted" if said.startswith("```") else "no_findings"
        return t(f"lesson_04.my_brief.{kind}", folder=report.task.id, said=said)
    others = [f"`{f.citation.symbol}`" for f in findings if f.citation.symbol not in constants]
    return t(
        "lesson_04.my_brief.crowded_out" if others else "lesson_04.my_brief.too_few",
        folder=report.task.id,
        constants=len(constants),
        others=", ".join(others[:3]),
        tokens=BUDGET,
    )


def _waste(reports: list[Report]) -> str:
    longest = max(count_tokens(_reply(report)) for report in reports)
    return t("lesson_04.my_brief.cut", written=longest, tokens=BUDGET) if longest > BUDGET else ""
