import pytest

from ovillo.agent.findings import Summary, confirmed
from ovillo.agent.tools import SCOPED, UNSCOPED
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.answer_key import answer_key, flow_probes
from ovillo.comparison.exploration import new_agent
from ovillo.translation import t

both_toolsets = pytest.mark.parametrize("tools", [SCOPED, UNSCOPED], ids=["scoped", "unscoped"])


def findings(answer):
    found = Summary.parse(answer).findings
    assert found and confirmed(sample_repo(), found) == found
    return found


@both_toolsets
def test_it_traces_each_flow_exactly(language, tools):
    for probe in flow_probes():
        answer = new_agent(tools).ask(probe.question)
        assert {finding.citation.symbol for finding in findings(answer)} == set(probe.reaches)


def test_a_flow_asked_again_comes_from_memory():
    agent, question = new_agent(), flow_probes()[0].question
    first, calls = agent.ask(question), agent.trace.tool_calls()
    assert set(agent.ask(question).split("\n")) == set(first.split("\n"))
    assert agent.trace.tool_calls() == calls


@both_toolsets
def test_it_finds_the_helpers(tools):
    found = findings(new_agent(tools).ask("Find the test helpers."))
    assert [f.citation.symbol for f in found] == answer_key()["test_helpers"]["names"]


def test_it_finds_the_disagreement_unless_the_cap_hides_it():
    question, bug = "Find where two places disagree about a constant.", answer_key()["bug"]
    assert [f.citation.path for f in findings(new_agent(UNSCOPED).ask(question))] == bug["paths"]
    capped = new_agent(SCOPED).ask(question)
    assert bug["constant"] not in capped and "left out" in capped


def test_a_survey_keeps_to_its_budget_and_its_focus():
    agent = new_agent()
    answer = agent.ask("Survey `packages/refunds` in at most 200 tokens. Constants first.")
    assert Summary.parse(answer).tokens <= 200
    assert all(finding.citation.symbol.isupper() for finding in findings(answer))


def test_a_name_that_is_not_there_is_not_bluffed(language):
    answer = new_agent().ask(t("questions.where", name="NoSuchLoom"))
    assert answer == t("simulator.nothing", subject="NoSuchLoom")


def test_what_it_cannot_do_gets_a_refusal_and_an_offer():
    refusal = new_agent().ask("Rename load_live_booking to load_booking")
    assert refusal.startswith(t("simulator.declined")) and "- Who calls " in refusal


def test_it_suggests_only_questions_that_it_can_answer_on_this_repo(language):
    lead, *suggested = new_agent().ask({"en": "hello", "es": "hola"}[language]).split("\n")
    assert lead == t("simulator.no_request") and len(suggested) == 4
    for question in suggested:
        assert findings(new_agent().ask(question.removeprefix("- ")))
