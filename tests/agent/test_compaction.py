from dataclasses import replace

import pytest

from ovillo.agent.compaction import ClearOldOutput, Compaction
from ovillo.agent.tools import UNSCOPED
from ovillo.agent.trace import Called, Compacted
from ovillo.codebase.repo import ScratchRepo
from ovillo.comparison.exploration import new_agent
from ovillo.comparison.script import survey
from ovillo.errors import OvilloError
from ovillo.lessons.l07_compaction.experiment import survivors
from ovillo.models.model import WINDOW, ModelError
from ovillo.prose.listings import code_lines
from ovillo.simulator.simulated import Simulated
from ovillo.techniques.compaction import transcript
from ovillo.techniques.findings import count_tokens
from ovillo.translation import t
from ovillo.ui.showing import show

with_and_without_thinking = pytest.mark.parametrize(
    "model", [Simulated(), Simulated(thinking=True)], ids=["plain", "thinking"]
)


def surveyed(*packages, **settings):
    agent = new_agent(**settings)
    for package in packages:
        agent.ask(survey(f"packages/{package}").question)
    return agent


def ask_value(agent, name):
    return agent.ask(t("questions.value", name=name))


def thinking_blocks(agent):
    return [b for message in agent.messages for b in message["content"] if b["type"] == "thinking"]


@with_and_without_thinking
def test_a_history_at_120_percent_of_the_window_is_compacted(model, language):
    agent = surveyed("bookings", "refunds", "hotels", tools=UNSCOPED, model=model, window=10**6)
    assert bool(thinking_blocks(agent)) == model.thinking
    agent.model = replace(agent.model, window=int(agent.request().tokens / 1.2))
    with pytest.raises(ModelError):
        ask_value(agent, "FARE_HOLD_MINUTES")

    agent.parts = [Compaction(focus="bookings")]
    assert "= 23" in ask_value(agent, "FARE_HOLD_MINUTES")
    (event,) = agent.trace.of(Compacted)
    assert event.tokens_before >= 1.2 * agent.model.window > 4 * event.tokens_after
    assert survivors(agent).kept("packages/bookings") > 0.5  # the oldest piece was carried along


@with_and_without_thinking
@pytest.mark.parametrize("windows", [1.2, 5])
@pytest.mark.parametrize("earlier", [0, 1])
def test_one_questions_output_may_overflow_alone(tmp_path, model, windows, earlier, language):
    padding = "# " + "old notes " * 10 + "\n"
    code = "BERTH_LIMIT = 23\n" + padding * int(windows * WINDOW / count_tokens(padding))
    repo = ScratchRepo(tmp_path, [("big.py", code), ("small.py", "CABIN_FEE = 7\n")])
    agent = new_agent(UNSCOPED, [Compaction()], repo=repo, model=model)
    for _ in range(earlier):
        ask_value(agent, "CABIN_FEE")

    assert "= 23" in ask_value(agent, "BERTH_LIMIT")
    assert agent.trace.of(Compacted)[0].tokens_before >= windows * WINDOW
    shown = transcript(agent.messages)
    missing = code.count("\n") - shown.count("\t") + 1  # the read's closing line went too
    assert t("agent.cut", count=missing) in shown
    assert "= 7" in ask_value(agent, "CABIN_FEE")
    assert agent.trace.peak_tokens() < WINDOW


@with_and_without_thinking
def test_many_results_of_one_question_may_overflow_together(model):
    agent = surveyed("bookings", tools=UNSCOPED, model=model)
    window = int(agent.trace.peak_tokens() / 1.2)
    agent = surveyed("bookings", tools=UNSCOPED, model=model, window=window, parts=[Compaction()])
    assert agent.trace.of(Compacted)[0].tokens_before >= 1.2 * window
    assert survivors(agent).findings


def test_a_failed_summary_leaves_the_conversation_whole():
    agent = surveyed("bookings")
    before = agent.messages[:]
    agent.model = replace(agent.model, window=50)
    with pytest.raises(ModelError):
        Compaction().compact(agent)
    assert agent.messages == before


@pytest.mark.parametrize("size", [0, -5, "1000"])
def test_a_summary_size_that_makes_no_sense_is_refused(size, language):
    with pytest.raises(OvilloError, match="summary_tokens"):
        Compaction(summary_tokens=size)


def test_with_nothing_new_to_summarise_the_model_is_not_called():
    agent = surveyed("bookings")
    Compaction().compact(agent)
    calls, summary = len(agent.trace.of(Called)), agent.messages[:]
    Compaction().compact(agent)
    assert (len(agent.trace.of(Called)), agent.messages) == (calls, summary)


@pytest.mark.parametrize("part", [Compaction, ClearOldOutput])
def test_when_is_told_whether_a_question_is_under_way(part):
    moments = []
    agent = new_agent(parts=[part(when=lambda *moment: moments.append(moment))])
    ask_value(agent, "FARE_HOLD_MINUTES")
    ask_value(agent, "MAX_PARTY_SIZE")
    assert [mid_question for _, _, mid_question in moments] == [False, True, True] * 2
    assert [m[:2] for m in moments] == [(c.request.tokens, WINDOW) for c in agent.trace.of(Called)]


@with_and_without_thinking
def test_clearing_keeps_every_answer_and_calls_no_model(model):
    agent = surveyed("bookings", "refunds", model=model)
    before, calls = agent.request().tokens, len(agent.trace.of(Called))
    ClearOldOutput().clear(agent)
    assert len(agent.trace.of(Called)) == calls
    assert agent.request().tokens < before
    assert not code_lines(transcript(agent.messages))
    assert survivors(agent).kept() == 1
    assert "= 23" in ask_value(agent, "FARE_HOLD_MINUTES")


def test_a_finding_survives_in_other_words_but_not_as_a_bare_name():
    agent = new_agent()
    ask_value(agent, "FARE_HOLD_MINUTES")
    for summary, kept in [
        ("Holds last 23 minutes, see lines 7-9 of packages/inventory/holds.py.", 1),
        ("We looked at `FARE_HOLD_MINUTES` in packages/inventory/holds.py.", 0),
        ("Another constant is at packages/inventory/holds.py:8.", 0),
    ]:
        agent.messages[:] = [{"role": "user", "content": [{"type": "text", "text": summary}]}]
        assert survivors(agent).kept() == kept
        assert f"{kept} / 1" in str(show(survivors(agent)))
