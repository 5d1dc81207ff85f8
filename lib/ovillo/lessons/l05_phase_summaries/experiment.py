"""Phase 2 of a job: subagents write tests, and we count what they repeat and what they reuse."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ovillo.agent.loop import Agent
from ovillo.agent.subagents import Report, Subagents
from ovillo.agent.trace import Answered, Trace, UsedTool
from ovillo.codebase.repo import Repo
from ovillo.comparison.answer_key import answer_key
from ovillo.errors import OvilloError
from ovillo.lessons.l05_phase_summaries.trial_run import failures
from ovillo.simulator.simulated import Simulated
from ovillo.syntax import parse_python
from ovillo.techniques.subagents import Task
from ovillo.translation import t

_CODE_BLOCK = re.compile(r"^```(?:python3?|py)?[ \t]*\n(.*?)^```", re.DOTALL | re.MULTILINE)
_UNITTEST_CALLS = ("test", "setUp", "tearDown")


@dataclass(frozen=True)
class WrittenTest:
    """What one subagent handed in."""

    task: str
    code: str
    repeated_calls: int  # the same tool with the same arguments as in phase 1
    failure: str | None  # empty if the test passed; None if it was not run
    trace: Trace = field(repr=False)

    @property
    def helpers_reused(self) -> list[str]:
        """The sample repo's test helpers that it imports, or reaches through their module."""
        names = {node.name for node in self._nodes if isinstance(node, ast.alias)}
        names |= {node.attr for node in self._nodes if isinstance(node, ast.Attribute)}
        return sorted(names & {*answer_key()["test_helpers"]["names"]} - {*self.helpers_reinvented})

    @property
    def helpers_reinvented(self) -> list[str]:
        """The functions that it defines besides its tests."""
        names = (node.name for node in self._nodes if isinstance(node, ast.FunctionDef))
        return [name for name in names if not name.startswith(_UNITTEST_CALLS)]

    @property
    def _nodes(self) -> list[ast.AST]:
        return list(ast.walk(module)) if (module := parse_python(self.code)) else []


@dataclass(frozen=True)
class PhaseTwo:
    """The tests written under each way of handing over."""

    tests: Mapping[str, Sequence[WrittenTest]] = field(repr=False)
    repo: Repo = field(repr=False)
    model: str
    estimated: bool

    def run(self) -> Self:
        """Run these very tests, on a throwaway copy of the repo. That is not a sandbox."""
        sources = sorted({test.code for group in self.tests.values() for test in group} - {""})
        failed = dict(zip(sources, failures(self.repo, sources), strict=True))
        tests = {
            name: [replace(test, failure=failed.get(test.code, test.failure)) for test in group]
            for name, group in self.tests.items()
        }
        return replace(self, tests=tests)

    def figures(self, name: str) -> dict[str, int]:
        tests = self.tests[name]
        return {
            "tool_calls": sum(test.trace.tool_calls() for test in tests),
            "repeated_calls": sum(test.repeated_calls for test in tests),
            "helpers_reused": sum(len(test.helpers_reused) for test in tests),
            "helpers_reinvented": sum(len(test.helpers_reinvented) for test in tests),
            "passed": sum(test.failure == "" for test in tests),
            "total_tokens": sum(test.trace.total_tokens() for test in tests),
        }


def write_tests(phase_one: Agent, versions: Mapping[str, Sequence[Task]]) -> PhaseTwo:
    """Give each task to a new subagent, and run the test that it writes.

    `versions` names one or more wordings of the tasks, to be compared. `phase_one` lends its model
    and its repo, and is left as it was. A real model's code waits for you to read it and call
    `.run()` on the result.
    """
    if not (isinstance(versions, Mapping) and versions):
        raise OvilloError(t("phases.not_named"))
    tests = {name: written_tests(phase_one, tasks) for name, tasks in versions.items()}
    model = phase_one.model
    phase = PhaseTwo(tests, phase_one.repo, model.label, model.estimated)
    return phase.run() if isinstance(model, Simulated) else phase


def written_tests(phase_one: Agent, tasks: Sequence[Task]) -> list[WrittenTest]:
    team = Subagents(write_brief=lambda question, _: t("phases.brief", question=question))
    earlier = [(call.name, call.arguments) for call in phase_one.trace.of(UsedTool)]

    def written(report: Report) -> WrittenTest:
        reply = "".join(event.answer for event in report.trace.of(Answered))
        code = max(_CODE_BLOCK.findall(reply), key=len, default="")
        repeated = sum((c.name, c.arguments) in earlier for c in report.trace.of(UsedTool))
        failure = None if code else report.error or t("phases.no_test")
        return WrittenTest(report.task.id, code, repeated, failure, report.trace)

    return [written(each) for each in team.fan_out(Agent(phase_one.model, phase_one.repo), tasks)]
