import pytest

from ovillo.agent.loop import Part
from ovillo.agent.trace import Answered, Bounced, Called
from ovillo.comparison.exploration import new_agent
from ovillo.errors import OvilloError
from ovillo.models.model import ModelError
from ovillo.simulator.api import Fault
from ovillo.simulator.simulated import Simulated

VALUE = "What is the value of `FARE_HOLD_MINUTES`?"
WHERE = "Where is `Money` defined?"


def test_a_question_is_searched_read_and_answered():
    agent = new_agent()
    assert "= 23" in agent.ask(VALUE)
    kinds = " ".join(type(event).__name__ for event in agent.trace.events)
    assert kinds == "Asked Called UsedTool Called UsedTool Called Answered"
    sizes = [call.reply.input_tokens for call in agent.trace.of(Called)]
    assert sizes == sorted(sizes) and agent.trace.peak_tokens() == sizes[-1]
    assert agent.trace.total_tokens() > sum(sizes)


@pytest.mark.parametrize("fault", [Fault(529, "Money"), Fault("cut_off", "Money")])
def test_a_failed_question_leaves_the_conversation_as_it_was(fault):
    agent = new_agent(model=Simulated(fault=fault))
    agent.ask(VALUE)
    before = list(agent.messages)
    with pytest.raises(ModelError):
        agent.ask(WHERE)
    assert agent.messages == before
    assert "= 23" in agent.ask(VALUE)


def test_the_step_limit_is_an_error_and_not_half_an_answer():
    with pytest.raises(ModelError, match="after 2 calls"):
        new_agent(max_steps=2).ask(VALUE)


def test_bouncing_ends_and_the_objection_stays_on_record():
    class Never(Part):
        def object_to(self, agent, answer):
            return "Read it again."

    agent = new_agent(parts=[Never()])
    agent.ask(VALUE)
    assert len(agent.trace.of(Bounced)) == agent.max_bounces
    assert agent.trace.of(Answered)[0].objection == "Read it again."


def test_a_tools_error_goes_back_to_the_model():
    agent = new_agent()
    assert "no package for packages/nowhere" in agent.ask("Survey `packages/nowhere`.")
    assert agent.messages[2]["content"][0]["is_error"]


def test_an_empty_question_is_refused():
    with pytest.raises(OvilloError, match="empty"):
        new_agent().ask("  ")
