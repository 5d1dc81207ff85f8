"""The part that hands work to subagents, and the integration pass."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ovillo.agent.compaction import Compaction
from ovillo.agent.findings import Summary, status_of
from ovillo.agent.loop import Agent, Part
from ovillo.agent.settings import require_counts, require_functions
from ovillo.agent.tools import SCOPED, Tools
from ovillo.agent.trace import Asked, Trace
from ovillo.codebase.repo import Repo
from ovillo.errors import OvilloError
from ovillo.models.model import Model, ModelError
from ovillo.techniques import subagents
from ovillo.techniques.findings import count_tokens, tagged
from ovillo.techniques.subagents import Task
from ovillo.translation import t, template

FILLED = 0.75  # of the coordinator's window, once the reports are in it
LEAST_ROOM = 0.1  # of that window, for the reports, however full it is already


@dataclass(frozen=True)
class Report:
    task: Task
    summary: Summary
    trace: Trace
    error: str = ""  # why the subagent did not finish; an empty summary alone would hide that


def write_brief(question: str, max_tokens: int) -> str:
    return subagents.write_brief(question, max_tokens, template("agent.brief"))


def accept(repo: Repo, reply: str, max_tokens: int) -> Summary:
    report = Summary.parse(reply)
    return subagents.accept(report, lambda found: status_of(repo, found) == "ok", max_tokens)


@dataclass(frozen=True)
class Subagents(Part):
    """Runs tasks in subagents. As a part, it hands each new question to one.

    The prompts and the logic: `lab.techniques.subagents??`
    """

    tools: Tools = SCOPED
    parts: Sequence[Part] = (Compaction(),)
    max_tokens: int = 700  # of each summary
    at_once: int = 8
    write_brief: Callable[[str, int], str] = write_brief
    accept: Callable[[Repo, str, int], Summary] = accept

    def __post_init__(self) -> None:
        require_functions(self)
        require_counts(max_tokens=self.max_tokens, at_once=self.at_once)

    def run(self, model: Model, repo: Repo, task: Task) -> Report:
        subagent = Agent(model, repo, self.tools, self.parts, name=task.id)
        try:
            reply = subagent.ask(self.write_brief(task.question, self.max_tokens))
        except ModelError as error:
            return Report(task, Summary(), subagent.trace, str(error))
        return Report(task, self.accept(repo, reply, self.max_tokens), subagent.trace)

    def fan_out(self, coordinator: Agent, tasks: Sequence[Task]) -> list[Report]:
        """Run tasks in parallel. Reports and traces come back in task order, whoever ends first."""
        if not isinstance(tasks, Sequence) or not all(isinstance(task, Task) for task in tasks):
            raise OvilloError(t("agent.not_tasks"))
        work = partial(self.run, coordinator.model, coordinator.repo)
        reports = subagents.fan_out(work, tasks, self.at_once)
        for report in reports:
            coordinator.trace.events += report.trace.events
        return reports

    def before_question(self, agent: Agent, question: str) -> str:
        asked = [event.question for event in agent.trace.of(Asked, agent.name)]
        if question in asked[:-1]:
            return ""  # the coordinator has had its report
        [report] = self.fan_out(agent, [Task(t("agent.subagent", number=len(asked)), question)])
        if report.error:
            raise ModelError(report.error)
        return tagged("report", f"{question}\n{report.summary}")


def integrate(
    coordinator: Agent,
    reports: Sequence[Report],
    merge: Callable[[Sequence[Summary]], Summary] = Summary.merge,
) -> str:
    """The one pass that sees every report, and so the only one that can compare them.

    The prompt and the logic: `lab.techniques.subagents??`
    """
    failed = [report.task.id for report in reports if report.error]
    gaps = count_tokens("\n".join(t("agent.gap", task=task) for task in failed))
    window, used = coordinator.model.window, coordinator.request().tokens
    room = int(max(FILLED * window - used - gaps, LEAST_ROOM * window))
    together = merge([report.summary for report in reports]).within(room)
    prompts = t("agent.integrate"), template("agent.gap")
    return coordinator.ask(subagents.integration(together, failed, *prompts))
