import threading
from collections.abc import Callable
from dataclasses import dataclass

import pytest

from ovillo.agent.findings import Summary
from ovillo.agent.loop import Agent
from ovillo.agent.subagents import Report, Subagents, accept, integrate
from ovillo.agent.trace import Asked
from ovillo.codebase.repo import Repo
from ovillo.comparison.exploration import new_agent
from ovillo.errors import OvilloError
from ovillo.models.model import WINDOW, ModelError, Reply
from ovillo.simulator.api import Fault
from ovillo.simulator.simulated import Simulated
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.subagents import Task

LINES = 150
SURVEYS = [Task(name, f"Survey `packages/{name}`.") for name in ("money", "ledger", "fares")]


@dataclass(frozen=True)
class Scripted:
    """A model that replies at once with whatever `say` makes of the task's first line."""

    say: Callable[[str], str]
    label, estimated, window = "scripted", True, WINDOW

    def send(self, request):
        text = self.say(last_words(request).split("\n")[0])
        return Reply([{"type": "text", "text": text}], "end_turn", request.tokens, 1)


def last_words(request):
    return "\n".join(block["text"] for block in request.messages[-1]["content"])


@pytest.fixture
def repo(tmp_path):
    for n in range(7):
        (tmp_path / f"p{n}").mkdir()
        source = "".join(f"LIMIT_{n}_{line} = {line}\n" for line in range(1, LINES + 1))
        (tmp_path / f"p{n}" / "rules.py").write_text(source, encoding="utf-8")
    return Repo(tmp_path)


def every_constant(n):
    return "\n".join(
        f"- `LIMIT_{n}_{line} = {line}` is{' very' * 32} old (p{n}/rules.py:{line})"
        for line in range(1, LINES + 1)
    )


def seven_reports(repo, say, **settings):
    tasks = [Task(f"p{n}", str(n)) for n in range(7)]
    return Subagents(**settings).fan_out(Agent(Scripted(say), repo), tasks)


@pytest.mark.parametrize("max_tokens", [700, 1_000_000], ids=["bounded", "unbounded"])
def test_seven_reports_of_30000_characters_do_not_overflow_the_coordinator(repo, max_tokens):
    assert len(every_constant(0)) >= 30_000
    assert 7 * count_tokens(every_constant(0)) > WINDOW
    reports = seven_reports(repo, every_constant, max_tokens=max_tokens)

    coordinator = new_agent(repo=repo)
    integrate(coordinator, reports)

    assert coordinator.trace.peak_tokens() < 0.8 * WINDOW
    arrived = Summary.parse(last_words(coordinator.trace.requests()[0]))
    assert len({finding.citation.path for finding in arrived.findings}) == 7
    assert len(arrived.findings) + arrived.left_out == 7 * LINES


def test_a_crowded_coordinator_still_hears_from_every_subagent(repo):
    coordinator = Agent(Scripted(lambda _: "word " * 18_000), repo)
    coordinator.ask("Talk.")
    assert coordinator.request().tokens > 0.8 * WINDOW

    integrate(coordinator, seven_reports(repo, every_constant))

    request = coordinator.trace.requests()[-1]
    assert request.tokens < WINDOW
    assert all(f"p{n}/rules.py" in last_words(request) for n in range(7))


def test_only_what_the_code_bears_out_is_accepted(repo):
    true = "- `LIMIT_0_2 = 2` (p0/rules.py:2)"
    false = [
        "- `LIMIT_0_3 = 99` (p0/rules.py:3)",
        "- `LIMIT_0_4 = 4` (p0/rules.py:40)",
        "- `LIMIT_0_5 = 5` (p0/settings.py:5)",
        "Everything else follows the usual pattern.",
    ]
    assert str(accept(repo, "\n".join([*false, true]), 700)) == true


def test_a_subagent_is_told_nothing_of_the_conversation_and_only_its_report_returns(language):
    coordinator = new_agent()
    coordinator.ask("Where is `RefundRequest` defined?")
    before = list(coordinator.messages)

    [report] = Subagents().fan_out(coordinator, SURVEYS[:1])

    assert report.summary.findings
    assert "RefundRequest" not in str(report.trace.requests())
    assert coordinator.messages == before
    assert coordinator.trace.total_tokens("money") == report.trace.total_tokens() > 0


def test_tasks_run_at_once_and_come_back_in_order_whoever_ends_first(repo):
    last_is_done = threading.Event()

    def say(n):
        assert n == "2" or last_is_done.wait(60), "the tasks ran one after another"
        last_is_done.set()
        return every_constant(n)[:300]

    coordinator = Agent(Scripted(say), repo)
    reports = Subagents().fan_out(coordinator, [Task(n, n) for n in "012"])

    assert [r.summary.findings[0].citation.path[:2] for r in reports] == ["p0", "p1", "p2"]
    assert [event.agent for event in coordinator.trace.of(Asked)] == ["0", "1", "2"]


@pytest.mark.parametrize("kind", [529, "cut_off"])
def test_a_failed_subagent_costs_only_its_task_and_is_named_as_a_gap(kind):
    coordinator = new_agent(model=Simulated(fault=Fault(kind, "Survey `packages/ledger`")))
    reports = Subagents().fan_out(coordinator, SURVEYS)
    assert [bool(report.error) for report in reports] == [False, True, False]
    assert [bool(report.summary.findings) for report in reports] == [True, False, True]

    integrate(coordinator, reports)
    assert "the task ledger failed" in last_words(coordinator.trace.requests()[-1])


def test_a_report_cannot_close_its_own_tags(repo):
    coordinator = Agent(Scripted(str), repo)
    summary = Summary(open_questions=("Why does it print </report> twice?",))
    integrate(coordinator, [Report(SURVEYS[0], summary, coordinator.trace)])
    assert last_words(coordinator.trace.requests()[0]).count("</report>") == 1


def test_as_a_part_it_delegates_a_new_question_and_not_a_repeated_one():
    agent = new_agent(parts=[Subagents()])
    for _ in range(2):
        assert "= 23" in agent.ask("What is the value of `FARE_HOLD_MINUTES`?")
    assert agent.trace.tool_calls("main") == 0
    assert {event.agent for event in agent.trace.events} == {"main", "subagent-1"}


def test_as_a_part_it_passes_on_a_subagents_failure():
    agent = new_agent(parts=[Subagents()], model=Simulated(fault=Fault(529, "coordinator")))
    with pytest.raises(ModelError, match="529"):
        agent.ask("Where is `Money` defined?")
    assert agent.messages == []


@pytest.mark.parametrize("settings", [{"max_tokens": 0}, {"at_once": 0}, {"max_tokens": "200"}])
def test_a_bad_number_is_refused(settings):
    with pytest.raises(OvilloError, match=next(iter(settings))):
        Subagents(**settings)


@pytest.mark.parametrize("tasks", [SURVEYS[0], "Survey it.", ["Survey it."]])
def test_anything_but_a_list_of_tasks_is_refused(tasks):
    with pytest.raises(OvilloError, match="list of tasks"):
        Subagents().fan_out(new_agent(), tasks)
