"""Subagents: each reads in a window of its own, and only a short, checked summary comes back."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, replace

from ovillo.agent.compaction import Compaction
from ovillo.agent.findings import Summary, confirmed, merge
from ovillo.agent.loop import Agent, Part
from ovillo.agent.settings import require_functions
from ovillo.agent.tools import SCOPED, Tools
from ovillo.agent.trace import Asked, Trace
from ovillo.codebase.repo import Repo
from ovillo.errors import OvilloError
from ovillo.models.model import Model, ModelError, count_tokens
from ovillo.translation import t

FILLED = 0.75  # of the coordinator's window, once the reports are in it
LEAST_ROOM = 0.1  # of that window, for the reports, however full it is already


@dataclass(frozen=True)
class Task:
    """One subagent's job. The `id` names it in traces and reports."""

    id: str
    question: str


@dataclass(frozen=True)
class Report:
    task: Task
    summary: Summary
    trace: Trace
    error: str = ""  # why the subagent did not finish; an empty summary alone would hide that


def write_brief(question: str, max_tokens: int) -> str:
    """A subagent has seen nothing of the conversation, so the brief must say it all."""
    return t("agent.brief", question=question, tokens=max_tokens)


def accept(repo: Repo, reply: str, max_tokens: int) -> Summary:
    """Asking for a short, cited summary guarantees neither, so both are enforced here."""
    summary = Summary.parse(reply)
    return replace(summary, findings=confirmed(repo, summary.findings)).within(max_tokens)


@dataclass(frozen=True)
class Subagents(Part):
    """Runs tasks in subagents. As a part, it hands each new question to one."""

    tools: Tools = SCOPED
    parts: Sequence[Part] = (Compaction(),)
    max_tokens: int = 700  # of each summary
    at_once: int = 8
    write_brief: Callable[[str, int], str] = write_brief
    accept: Callable[[Repo, str, int], Summary] = accept

    def __post_init__(self) -> None:
        require_functions(self)
        for name, value in [("max_tokens", self.max_tokens), ("at_once", self.at_once)]:
            if not isinstance(value, int) or value < 1:
                raise OvilloError(t("agent.bad_number", name=name, value=value))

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
        pool = ThreadPoolExecutor(self.at_once)
        try:
            running = [
                pool.submit(copy_context().run, self.run, coordinator.model, coordinator.repo, task)
                for task in tasks
            ]
            reports = [future.result() for future in running]
        finally:
            pool.shutdown(cancel_futures=True)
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
        return _quoted(question, str(report.summary))


def integrate(
    coordinator: Agent,
    reports: Sequence[Report],
    merge: Callable[[Sequence[Summary]], Summary] = merge,
) -> str:
    """The one pass that sees every report, and so the only one that can compare them."""
    gaps = [t("agent.gap", task=report.task.id) for report in reports if report.error]
    window, used = coordinator.model.window, coordinator.request().tokens
    room = int(max(FILLED * window - used - count_tokens("\n".join(gaps)), LEAST_ROOM * window))
    together = merge([report.summary for report in reports]).within(room)
    return coordinator.ask(f"{_quoted(*gaps, str(together))}\n{t('agent.integrate')}")


def _quoted(*lines: str) -> str:
    """Tags set a report apart from an order. A report that quotes code must not close them."""
    body = "\n".join(lines).replace("</report>", "&lt;/report>")
    return f"<report>\n{body}\n</report>"
