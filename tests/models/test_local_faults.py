"""What the servers that people run get wrong. None of it may pass for a result."""

import json
import pickle

import pytest

from ovillo import lab
from ovillo.agent.loop import Agent
from ovillo.agent.trace import UsedTool
from ovillo.cli.local_check import is_chosen, local_model
from ovillo.codebase.repo import ScratchRepo
from ovillo.comparison.choose import choose_model
from ovillo.errors import OvilloError
from ovillo.lessons.l11_real_models.experiment import design_probe
from ovillo.models import local
from ovillo.models.model import ModelError, Request

ANSWER = "`BERTHS = 23` (rules.py:1)"
THOUGHT = {"type": "thinking", "thinking": "Let me see.", "signature": ""}


def said(*content, stop="end_turn", tokens=10):
    blocks = [{"type": "text", "text": c} if isinstance(c, str) else c for c in content]
    usage = {"input_tokens": tokens, "output_tokens": 5}
    return {"type": "message", "content": blocks, "stop_reason": stop, "usage": usage}


def call(name="read", **fields):
    return {"type": "tool_use", "id": "call1", "name": name, **fields}


def request_of(*sizes):
    roles = ["user", "assistant"] * len(sizes)
    return Request(
        "", [{"role": r, "content": "x" * 4 * n} for r, n in zip(roles, sizes, strict=False)]
    )


def size(messages):
    return len(json.dumps(messages)) // 4


def keeps_last_tokens(body):
    return said(ANSWER, tokens=min(size(body["messages"]), 4_096))


def drops_first_messages(body):
    messages = body["messages"]
    while size(messages) > 4_096:
        messages = messages[1:]
    return said(ANSWER, tokens=size(messages))


@pytest.fixture
def serve(api, monkeypatch):
    """The local server gives these replies in turn, and then repeats the last."""
    monkeypatch.setenv("OVILLO_MODEL", "local")
    monkeypatch.setenv("OVILLO_LOCAL_URL", api.url)
    local._watches.clear()

    def serve(*replies, status=200):
        def answer(path, headers, content):
            reply = replies[min(len(api.requests), len(replies) - 1)]
            api.requests.append(json.loads(content))
            return status, reply(api.requests[-1]) if callable(reply) else reply, {}

        api.answer = answer
        return choose_model()

    return serve


@pytest.fixture
def ask(tmp_path):
    def ask(model):
        agent = Agent(model, ScratchRepo(tmp_path, [("rules.py", "BERTHS = 23\n")]))
        return agent.ask("How many berths?"), [use.output for use in agent.trace.of(UsedTool)]

    return ask


def test_a_server_that_cuts_silently_gives_no_position_effect(serve):
    serve(keeps_last_tokens)
    with pytest.raises(ModelError, match="read only 4096 tokens"):
        lab.run_probe(design_probe, tokens=8_000)


@pytest.mark.parametrize(
    ("server", "sizes"), [(keeps_last_tokens, [4_150]), (drops_first_messages, [900, 900, 2_500])]
)
def test_cutting_is_caught_when_a_session_outgrows_the_window(serve, server, sizes):
    model = serve(server)
    assert model.send(request_of(2_000)).text == ANSWER
    with pytest.raises(ModelError, match="dropped the rest"):
        model.send(request_of(*sizes))


def test_a_thrifty_tokenizer_is_believed_after_one_extra_call(serve, api):
    model = serve(lambda body: said(ANSWER, tokens=size(body["messages"]) // 2))
    assert {model.send(request_of(n)).text for n in (3_000, 5_000, 9_000)} == {ANSWER}
    assert len(api.requests) == 4


def test_a_server_that_counts_nothing_is_warned_of_once(serve, caplog):
    model = serve(said(ANSWER, tokens=0))
    for _ in range(2):
        model.send(request_of(3_000))
    assert caplog.text.count("cannot tell whether it cuts") == 1


def test_the_stated_window_is_enforced_without_compaction(serve, api, monkeypatch):
    monkeypatch.setenv("OVILLO_LOCAL_WINDOW", "2048")
    with pytest.raises(ModelError, match="OVILLO_LOCAL_WINDOW is 2048"):
        serve(said(ANSWER)).send(request_of(3_000))
    assert not api.requests


@pytest.mark.parametrize("spent", [[THOUGHT], [THOUGHT, "`BERTHS ="], ["<think>It is"], []])
def test_a_thinking_model_is_given_room(serve, api, spent):
    model = serve(said(*spent, stop="max_tokens"), said(f"<think>Is it 9?</think>\n{ANSWER}"))
    assert model.send(request_of(10)).text == ANSWER
    assert api.requests[1]["max_tokens"] > api.requests[0]["max_tokens"] + 1_000


def test_a_model_that_only_thinks_is_not_scored(serve):
    serve(said(THOUGHT, stop="max_tokens"))
    with pytest.raises(ModelError, match="Switch its thinking off"):
        lab.run_probe(design_probe, tokens=200)


def test_answers_that_were_cut_off_are_counted_beside_the_chart(serve, monkeypatch):
    monkeypatch.setenv("OVILLO_SIZE", "small")
    serve(said("Certainly! To find that value, I will first", stop="max_tokens"))
    assert "scored as wrong: 15" in lab.run_probe(design_probe, tokens=200).html


@pytest.mark.parametrize("stop", ["end_turn", "stop", None])
def test_a_tool_call_is_run_whatever_its_label(serve, ask, stop):
    model = serve(said("Looking.", call(input={"path": "rules.py"}), stop=stop), said(ANSWER))
    answer, [output] = ask(model)
    assert (answer, "BERTHS = 23" in output) == (ANSWER, True)


def test_of_calls_repeated_up_to_the_limit_only_the_first_is_run(serve, ask):
    calls = [call(input={"path": path}) for path in ("rules.py", "a.py", "b.p")]
    assert len(ask(serve(said(*calls, stop="max_tokens"), said(ANSWER)))[1]) == 1
    with pytest.raises(ModelError, match="cut off"):
        ask(serve(said(calls[-1], stop="max_tokens")))


@pytest.mark.parametrize(
    "reply",
    [
        said('<tool_call>\n{"name": "read", "arguments": {}}\n</tool_call>'),
        said('{"name": "read", "parameters": {"path": "rules.py"}}'),
        said("I will look.", stop="tool_use"),
    ],
)
def test_a_tool_call_that_came_as_text_is_no_answer(serve, ask, reply):
    with pytest.raises(ModelError, match="chat template"):
        ask(serve(reply))


@pytest.mark.parametrize(
    ("block", "told"),
    [
        (call(), "`path` must be of type string, and it is null"),
        (call(input=None), "`path` must be"),
        (call(input="{broken"), "`path` must be"),
        (call(input={"path": None}), "`path` must be"),
        (
            call(input={"path": "rules.py", "start": "1"}),
            '`start` must be of type integer, and it is "1"',
        ),
        (call(input='{"path": "rules.py"}'), "BERTHS = 23"),
        (call(id=None, input={"path": "rules.py"}), "BERTHS = 23"),
        (call("search", input={"pattern": "BERTHS", "path": None}), "BERTHS = 23"),
    ],
)
def test_untidy_arguments_are_read_or_named(serve, ask, block, told):
    _, [output] = ask(serve(said(block, stop="tool_use"), said(ANSWER)))
    assert told in output


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [
        (200, {**said(), "content": None}, "stopped without an answer"),
        (200, said({"type": "text", "text": None}), "stopped without an answer"),
        (200, {**said(), "content": "Hello"}, "not a Messages API reply"),
        (200, {"error": "No model is loaded"}, "No model is loaded"),
        (400, {"error": "No model is loaded"}, "400: No model is loaded"),
        (500, {"error": "out of memory"}, "500: out of memory"),
        (500, {"error": "the context length is exceeded"}, "does not fit"),
    ],
)
def test_an_odd_body_is_reported_for_what_it_is(serve, ask, status, body, message):
    with pytest.raises(ModelError, match=message):
        ask(serve(body, status=status))


def test_a_server_s_key_has_a_variable_of_its_own(api, ask, monkeypatch, language):
    monkeypatch.setenv("OVILLO_LOCAL_URL", api.url)
    model = choose_model("local")
    with pytest.raises(ModelError, match="OVILLO_LOCAL_KEY") as refusal:
        ask(model)
    assert "ANTHROPIC" not in str(refusal.value)

    monkeypatch.setenv("OVILLO_LOCAL_KEY", f' "{api.key}"\n')
    assert ask(model)
    assert api.key.encode() not in pickle.dumps(choose_model("local"))


def test_a_spend_limit_is_not_tried_again(on_claude, ask):
    on_claude.faults.append("spend_limit")
    with pytest.raises(ModelError, match="429: Spend limit"):
        ask(choose_model())
    assert len(on_claude.requests) == 1


def test_the_doctor_tries_one_tool_call_on_the_chosen_model(serve, monkeypatch):
    serve(said(call(input={"path": "limits.py"})), lambda body: said(str(body["messages"][-1])))
    assert is_chosen()
    assert "called a tool and answered" in local_model()

    monkeypatch.delenv("OVILLO_MODEL")
    assert not is_chosen()


@pytest.mark.parametrize(
    ("replies", "problem"),
    [([said("12")], "without calling"), ([said(call()), said("12")], "still gave a wrong")],
)
def test_the_doctor_says_how_a_model_fails(serve, replies, problem):
    serve(*replies)
    with pytest.raises(OvilloError, match=problem):
        local_model()
