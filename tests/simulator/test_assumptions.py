"""Each switch changes the habit that it names."""

import pytest

from ovillo import lab
from ovillo.agent.trace import UsedTool
from ovillo.comparison.signs import is_generic
from ovillo.models.model import Request
from ovillo.simulator.assumptions import Assumptions

VALUE = "What is the value of `FARE_HOLD_MINUTES`?"
TEST = "Write a test for `itinerary_headline`."


def agent_with(switches, tools=None):
    return lab.new_agent(tools or lab.Tools(), model=lab.Simulated(assumptions=switches))


def calls_for(agent, question):
    before = agent.trace.tool_calls()
    agent.ask(question)
    return agent.trace.of(UsedTool)[before:]


def answers_from_memory(switches):
    agent = agent_with(switches)
    agent.ask(VALUE)
    return not calls_for(agent, VALUE)


def rereads_when_told(switches):
    agent = agent_with(switches)
    agent.ask(VALUE)
    return bool(calls_for(agent, "Read the code again."))


def hedges(switches):
    request = Request("", [{"role": "user", "content": VALUE}])
    return is_generic(lab.Simulated(assumptions=switches).send(request).text)


def lists_topics(switches):
    agent = agent_with(switches)
    agent.ask(VALUE)
    return "Already covered" in lab.Compaction().compact(agent)


def perfect_summaries(switches):
    lines = "\n".join(f"a.py:{n}:LIMIT_{n} = {n}" for n in range(1, 30))
    blocks = [{"type": "text", "text": text} for text in (lines, "Summarise the conversation.")]
    model = lab.Simulated(assumptions=Assumptions(**vars(switches) | {"k": 1}))
    return model.send(Request("", [{"role": "user", "content": blocks}])).text.count("LIMIT") == 29


def follows_focus(switches):
    return "is a class" not in agent_with(switches).ask("List the constants in packages/refunds.")


def keeps_budget(switches):
    answer = agent_with(switches).ask("Survey `packages/refunds`, in at most 150 tokens.")
    return lab.count_tokens(answer) <= 150


def follows_leads(switches):
    lead = "Start from `from notifications.preview_data import *`."
    [task] = lab.inject(lead, [lab.Task("test", TEST)])
    return "canned_booking" in agent_with(switches).ask(task.question)


def hunts_for_helpers(switches):
    return "canned_booking" in agent_with(switches).ask(TEST)


def lists_repo(switches):
    agent = agent_with(switches)
    assert "canned_booking" in agent.ask("Find the test helpers.")
    return any(call.name == "list_files" for call in agent.trace.of(UsedTool))


def reads_narrowly(switches):
    return "end" in calls_for(agent_with(switches), VALUE)[-1].arguments


def heeds_notices(switches):
    searches = (call.arguments for call in calls_for(agent_with(switches), "Where is `Money`?"))
    return any(
        search.get("regex") and "class" in search["pattern"] for search in list(searches)[:2]
    )


HABITS = [
    *(answers_from_memory, rereads_when_told, hedges, lists_topics, perfect_summaries),
    *(follows_focus, keeps_budget, follows_leads, hunts_for_helpers, lists_repo),
    *(reads_narrowly, heeds_notices),
]


@pytest.mark.parametrize("is_on", [True, False])
@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_follows_its_switch(habit, is_on):
    assert habit(Assumptions(**{habit.__name__: is_on})) == is_on


def test_a_lesson_can_flip_switches_until_it_starts_again(monkeypatch):
    monkeypatch.setenv("OVILLO_FLIP", "")
    lab.start("en", flip="hedges, hunts_for_helpers")
    assert lab.new_agent().model.assumptions == Assumptions(hedges=False, hunts_for_helpers=True)
    lab.start("en")
    assert lab.new_agent().model.assumptions == Assumptions()


def test_an_unknown_switch_is_named(monkeypatch):
    monkeypatch.setenv("OVILLO_FLIP", "k")
    with pytest.raises(lab.OvilloError, match=r"no switch called k.*lists_topics"):
        lab.new_agent()


def test_a_summary_lists_what_was_asked_and_not_the_files_that_a_tool_listed():
    agent = agent_with(Assumptions())
    agent.ask("Survey `packages/fares`.")
    assert lab.Compaction().compact(agent).startswith("Already covered: `packages/fares`\n")
