import threading
from dataclasses import replace

import pytest

from ovillo import runner
from ovillo.agent.loop import Agent
from ovillo.agent.subagents import Subagents
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.choose import choose_model
from ovillo.models.model import Request
from ovillo.models.spending import Budget, CapReached
from ovillo.techniques.subagents import Task

QUESTION = "Where is `FareHold` defined?"
REQUEST = Request("Be brief.", [{"role": "user", "content": QUESTION}])


def forty_at_once():
    coordinator = Agent(choose_model(), sample_repo())
    tasks = [Task(f"task-{n}", QUESTION) for n in range(40)]
    return Subagents(at_once=40).fan_out(coordinator, tasks)


def test_forty_subagents_at_once_never_pass_the_cap(on_claude, monkeypatch):
    """Every reply is as dear as it can be, and none comes until ten calls are under way."""
    monkeypatch.setenv("OVILLO_CAP", "0.10")
    on_claude.spendthrift = True
    crowded = threading.Event()
    on_claude.before_reply = lambda: (
        len(on_claude.usage) >= 10 and crowded.set(),
        crowded.wait(60),
    )

    reports = forty_at_once()

    assert crowded.is_set()
    assert 0.09 < on_claude.billed <= 0.10
    assert choose_model().budget.spent == pytest.approx(on_claude.billed)
    errors = [report.error for report in reports if report.error]
    assert errors
    assert all("spending cap of 0.1 USD" in error for error in errors)


@pytest.mark.slow
def test_calls_wait_for_each_other_when_only_their_worst_cases_pass_the_cap(on_claude, monkeypatch):
    monkeypatch.setenv("OVILLO_CAP", "0.05")
    assert 40 * choose_model().worst_case(replace(REQUEST, max_tokens=8_000)) > 0.05

    assert all(report.summary.findings for report in forty_at_once())


@pytest.mark.parametrize("handed_over", [True, False], ids=["pickled", "chosen_again"])
@pytest.mark.slow
def test_a_child_process_spends_from_its_parent_s_budget(on_claude, monkeypatch, handed_over):
    monkeypatch.setenv("OVILLO_CAP", "0.02")
    on_claude.spendthrift = True
    model = choose_model()
    model.send(REQUEST)

    def spend_it_all(given):
        for _ in range(20):
            choose_model(given).send(REQUEST)

    with pytest.raises(runner.ChildFailed, match="spending cap"):
        runner.run(spend_it_all, model if handed_over else None, keys=True, seconds=300)

    assert len(on_claude.usage) == 4
    assert model.budget.spent == pytest.approx(on_claude.billed)
    with pytest.raises(CapReached):
        model.send(REQUEST)


@pytest.mark.slow
def test_a_child_killed_in_mid_call_is_charged_its_worst_case(on_claude):
    model, arrived, killed = choose_model(), threading.Event(), threading.Event()
    on_claude.before_reply = lambda: (arrived.set(), killed.wait(60))

    with runner.start(model.send, REQUEST, keys=True, seconds=300):
        assert arrived.wait(300)
    killed.set()

    assert model.budget.spent == model.worst_case(replace(REQUEST, max_tokens=8_000))
    assert model.budget.spent > on_claude.billed


def test_an_interrupted_call_is_charged_its_worst_case(tmp_path):
    budget = Budget.start(1, tmp_path)
    with pytest.raises(KeyboardInterrupt), budget.reserve(0.25):
        raise KeyboardInterrupt
    assert budget.spent == 0.25


def test_raising_the_cap_forgets_no_spending(on_claude, monkeypatch):
    monkeypatch.delenv("OVILLO_LEDGER")
    choose_model().send(REQUEST)
    monkeypatch.setenv("OVILLO_CAP", "2")

    budget = choose_model().budget

    assert (budget.cap, budget.spent) == (2, pytest.approx(on_claude.billed))
