import pickle
import socket
import traceback

import cloudpickle
import pytest

from measure import explore
from ovillo.agent.loop import Agent
from ovillo.agent.trace import Called
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.choose import choose_model
from ovillo.comparison.comparison import compare
from ovillo.comparison.probes import probe
from ovillo.comparison.scoring import Verdict
from ovillo.comparison.script import Ask, plan
from ovillo.errors import OvilloError
from ovillo.models.claude import dollars
from ovillo.models.model import ModelError
from ovillo.models.prices import PRICES

WHERE = "Where is `FareHold` defined?"
VALUE = "What is the value of `FARE_HOLD_MINUTES`?"


def new_agent(**options):
    return Agent(choose_model(**options), sample_repo())


def script(*names):
    return [Ask(probe(sample_repo(), name)) for name in names]


def test_a_wordy_thinking_model_with_parallel_calls_is_scored_right(on_claude):
    run = explore("all", script("FareHold", "FARE_HOLD_MINUTES"))

    assert [outcome.verdict for outcome in run.outcomes] == [Verdict.CORRECT] * 2
    assert (run.trace.model, run.trace.estimated) == ("claude-haiku-5-5", False)
    replies = [call.reply for call in run.trace.of(Called)]
    assert all(reply.content[0]["type"] == "thinking" for reply in replies)
    assert max(len(reply.tool_calls) for reply in replies) > 1
    assert on_claude.rejected == []


def test_cached_tokens_count_as_context_and_are_paid_at_their_own_price(on_claude):
    agent = new_agent()
    agent.ask(WHERE)

    assert all(body["cache_control"] == {"type": "ephemeral"} for body in on_claude.requests)
    assert [call.reply.input_tokens for call in agent.trace.of(Called)] == on_claude.usage
    assert agent.model.budget.spent == pytest.approx(on_claude.billed)


@pytest.mark.parametrize(
    ("faults", "words"),
    [
        (["revoked"], "key is not valid"),
        (["retired"], "may have been retired"),
        (["rate_limit"] * 4, "rate limit"),
        (["long_wait"], "rate limit"),
        (["overloaded"] * 4, "overloaded"),
        (["too_long"], "does not fit"),
        (["refusal"], "declined"),
        (["max_tokens"], "cut off"),
        (["model_context_window_exceeded"], "cut off"),
        (["hang_up"], "broke or timed out"),
        (["web_page"], "not a Messages API reply"),
        (["other_api"], "not a Messages API reply"),
        (["echo"], "403"),
    ],
)
def test_each_fault_has_its_message_and_loses_nothing(on_claude, faults, words):
    agent = new_agent()
    agent.ask(WHERE)
    before = list(agent.messages)
    on_claude.faults.extend([None, *faults])  # in mid-question, after a tool call

    with pytest.raises(ModelError, match=words) as raised:
        agent.ask(VALUE)

    assert on_claude.key not in "".join(traceback.format_exception(raised.value))
    assert agent.messages == before
    assert "FARE_HOLD_MINUTES = " in agent.ask(VALUE)
    assert on_claude.rejected == []
    assert agent.model.budget.spent >= on_claude.billed - 1e-12


def test_a_busy_server_is_tried_again_at_no_cost(on_claude):
    on_claude.faults.extend(["rate_limit", "overloaded"])
    agent = new_agent()

    assert "FareHold" in agent.ask(WHERE)
    assert agent.model.budget.spent == pytest.approx(on_claude.billed)


def test_an_experiment_keeps_its_answers_when_the_model_fails(on_claude):
    explore("naive", script("FareHold"))
    on_claude.faults.extend([None] * len(on_claude.requests) + ["retired"])

    run = explore("naive", script("FareHold", "FARE_HOLD_MINUTES"))

    assert [outcome.verdict for outcome in run.outcomes] == [Verdict.CORRECT]
    assert "retired" in run.stopped


def test_a_comparison_keeps_its_rows_when_the_model_fails_between_two(on_claude):
    explore("naive", script("FareHold"))
    on_claude.faults.extend([None] * len(on_claude.requests) + ["retired"])

    comparison = compare(["naive", "scoped"], lambda repo, seed: script("FareHold"), seeds=[0])

    assert comparison.strategies == ["naive"]
    assert "retired" in comparison.stopped


@pytest.mark.parametrize(
    ("key", "words"), [("", "needs an API key"), ("sk-ant…", "not valid"), ("a b", "not valid")]
)
def test_a_missing_or_mangled_key_is_found_before_any_call(on_claude, monkeypatch, key, words):
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    with pytest.raises(OvilloError, match=words):
        choose_model()
    assert on_claude.connections == 0


def test_a_key_pasted_with_quotes_and_a_line_end_works(on_claude, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", f'"{on_claude.key}"\r\n')
    assert "FareHold" in new_agent().ask(WHERE)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("ANTHROPIC_WORKSPACE_ID", '"wrkspc_01" '),
        ("ANTHROPIC_CUSTOM_HEADERS", "X-Other: secret\r\nAnthropic-Workspace-Id: wrkspc_01"),
    ],
)
def test_a_key_for_several_workspaces_names_one(on_claude, monkeypatch, variable, value):
    on_claude.workspace = "wrkspc_01"
    with pytest.raises(ModelError, match=r"400.*workspaces"):
        new_agent().ask(WHERE)

    monkeypatch.setenv(variable, value)

    assert "FareHold" in new_agent().ask(WHERE)
    assert "X-Other" not in on_claude.headers


def test_a_workspace_s_name_is_not_its_id(on_claude, monkeypatch, language):
    monkeypatch.setenv("ANTHROPIC_WORKSPACE_ID", "Mi año")
    with pytest.raises(ModelError, match="ANTHROPIC_WORKSPACE_ID"):
        new_agent().ask(WHERE)
    assert on_claude.connections == 0


def test_a_server_that_is_not_there_costs_nothing(on_claude, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{closed.getsockname()[1]}")
        agent = new_agent()
        with pytest.raises(ModelError, match="Could not connect"):
            agent.ask(WHERE)
    assert agent.model.budget.spent == 0


def test_the_lab_s_window_holds_although_claude_s_is_larger(on_claude):
    with pytest.raises(ModelError, match="does not fit"):
        new_agent(window=50).ask(WHERE)
    assert on_claude.requests == []


def test_the_key_is_in_no_pickle_or_repr(on_claude):
    agent = new_agent()
    agent.ask(WHERE)

    assert on_claude.key.encode() not in cloudpickle.dumps(agent) + pickle.dumps(agent.trace)
    assert on_claude.key not in repr([agent.model, vars(agent.model), agent.trace.events])


def test_a_model_with_no_listed_price_needs_one(on_claude, monkeypatch):
    monkeypatch.setenv("OVILLO_CLAUDE_MODEL", "claude-next")
    with pytest.raises(OvilloError, match="needs a price for claude-next"):
        choose_model()
    monkeypatch.setenv("OVILLO_CLAUDE_PRICE", "3/15")
    assert choose_model().price.of(fresh=1_000_000, output=1_000_000) == 18


def test_a_long_prompt_makes_the_whole_call_dearer():
    price = PRICES["claude-haiku-5-5"]
    assert price.of(fresh=100_000) == pytest.approx(0.01)
    assert price.of(fresh=100_000, read=100_000, output=1_000) == pytest.approx(0.0575)


@pytest.mark.parametrize("typed", ["0.5", "0,50", "$0.50", " .5 ", 0.5])
def test_an_amount_is_read_as_people_write_it(typed):
    assert dollars(typed) == 0.5


@pytest.mark.parametrize("typed", ["nan", "inf", "-1", "two", ""])
def test_what_is_not_an_amount_never_lifts_the_cap(typed):
    with pytest.raises(OvilloError, match="not an amount"):
        dollars(typed)


def test_the_estimate_comes_before_the_first_call(on_claude, capsys):
    shown = []
    on_claude.before_reply = lambda: shown.append(capsys.readouterr().err)

    compare(["naive"], lambda repo, seed: script("FareHold"), seeds=[0])

    assert f"about {len(on_claude.requests)} calls" in shown[0]
    assert 'size="small"' in shown[0]


def test_a_run_that_the_cap_would_cut_short_is_not_begun(on_claude, monkeypatch):
    monkeypatch.setenv("OVILLO_CAP", "0.0001")
    with pytest.raises(OvilloError, match=r'not begun.*size="small"'):
        compare(["naive"], lambda repo, seed: script("FareHold"))
    assert on_claude.connections == 0


def test_a_small_run_has_one_seed_and_a_shorter_session(monkeypatch):
    full = plan(sample_repo())
    monkeypatch.setenv("OVILLO_SIZE", "small")

    assert len(plan(sample_repo())) < len(full) / 2
    assert len(compare(["naive"], lambda repo, seed: script("FareHold")).rows) == 1
