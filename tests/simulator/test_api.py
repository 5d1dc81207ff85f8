"""The simulator through the real client, over real HTTP."""

import json
import re
import subprocess
import sys
import time

import anthropic
import pytest

from ovillo.errors import OvilloError
from ovillo.models.client import make_client
from ovillo.models.model import Request
from ovillo.simulator.api import Fault, Simulator
from ovillo.simulator.server import serving
from ovillo.simulator.simulated import Simulated

QUESTION = {"role": "user", "content": "a.py:4:class Loom:\nWhere is `Loom` defined?"}
CALL = {"role": "assistant", "content": [{"type": "tool_use", "id": "t", "name": "x", "input": {}}]}
RESULT = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t", "content": "."}]}


def create(simulator, messages=(QUESTION,), **more):
    with serving(simulator.handle) as url:
        client = make_client(url, "dummy")
        return client.messages.create(model="m", max_tokens=99, messages=list(messages), **more)


@pytest.mark.parametrize(
    ("messages", "more", "cause"),
    [
        ([QUESTION, CALL, QUESTION], {}, "tool_result"),
        ([QUESTION, RESULT], {}, "tool_result"),
        ([QUESTION, {"role": "assistant", "content": "It is"}], {}, "prefill"),
        ([QUESTION], {"tool_choice": {"type": "any"}}, "tool_choice"),
        ([{"role": "user", "content": "word " * 999}], {}, "prompt is too long"),
        ([{"role": "user", "content": " "}], {}, "empty"),
    ],
)
def test_it_rejects_what_the_real_api_rejects(messages, more, cause):
    with pytest.raises(anthropic.BadRequestError, match=cause):
        create(Simulator(window=1000), messages, **more)


def test_a_thinking_block_is_bound_to_its_history():
    model = Simulator(thinking=True)
    reply = {"role": "assistant", "content": [b.to_dict() for b in create(model).content]}
    assert create(model, [QUESTION, reply, QUESTION]).content[0].type == "thinking"
    with pytest.raises(anthropic.BadRequestError, match="different conversation"):
        create(model, [{"role": "user", "content": "edited"}, reply, QUESTION])


def test_faults_on_demand():
    with pytest.raises(anthropic.RateLimitError):
        create(Simulator(fault=Fault(429)))
    with pytest.raises(anthropic.OverloadedError):
        create(Simulator(fault=Fault(529, when="Loom")))
    assert create(Simulator(fault=Fault(529, when="Warp"))).stop_reason == "end_turn"
    assert create(Simulator(fault=Fault("cut_off"))).stop_reason == "max_tokens"


def test_streaming_and_counting_agree_with_a_plain_call():
    plain, arguments = create(Simulator()), {"model": "m", "messages": [QUESTION]}
    with serving(Simulator().handle) as url:
        messages = make_client(url, "dummy").messages
        with messages.stream(max_tokens=99, **arguments) as stream:
            assert stream.get_final_text() == plain.content[0].text
        assert messages.count_tokens(**arguments).input_tokens == plain.usage.input_tokens


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"{}",
        b'{"messages": 3}',
        b'{"messages": [{"role": "user"}]}',
        b"\xff",
        json.dumps({"messages": [QUESTION], "tools": [{}]}).encode(),
    ],
)
def test_a_malformed_body_is_a_400(body):
    assert Simulator().handle("/v1/messages", body).status == 400


def test_a_port_in_use_is_one_message():
    with serving(Simulator().handle) as url, pytest.raises(OvilloError, match="--port"):  # noqa: SIM117
        with serving(Simulator().handle, int(url.rpartition(":")[2])):
            pass


def test_ovillo_serve():
    command = [sys.executable, "-m", "ovillo", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline())[0]
            reply = make_client(url, "any").messages.create(
                model="m", max_tokens=99, messages=[QUESTION]
            )
            logged = server.stderr.readline()
        finally:
            server.kill()
    assert "a.py:4" in reply.content[0].text and "Read as: find `Loom`" in logged


def test_the_client_lets_a_reply_have_a_very_high_limit():
    reply = Simulated().send(Request("Be brief.", [QUESTION], max_tokens=30_000))
    assert "a.py:4" in reply.text


def usage_of(simulator, system, *turns, **more):
    messages = [{"role": "user", "content": turn} for turn in turns]
    body = {"model": "m", "max_tokens": 9, "system": system, "messages": messages, **more}
    usage = json.loads(simulator.handle("/v1/messages", json.dumps(body).encode()).body)["usage"]
    kinds = ("cache_read_input", "cache_creation_input", "input")
    return tuple(usage.get(f"{kind}_tokens") for kind in kinds)


def marked(text, **control):
    return [{"type": "text", "text": text, "cache_control": {"type": "ephemeral", **control}}]


def test_a_marked_prefix_is_written_once_and_then_read():
    simulator, system, question = Simulator(), "x" * 7000, "y" * 35
    assert usage_of(simulator, marked(system), question) == (0, 2000, 10)
    assert usage_of(simulator, marked(system), "z" * 70) == (2000, 0, 20)
    assert usage_of(simulator, system, question, marked(question)) == (2000, 20, 0)
    assert usage_of(simulator, marked("w" + system[1:]), question) == (0, 2000, 10)
    assert usage_of(simulator, marked(system), question, model="other") == (0, 2000, 10)
    assert usage_of(simulator, system, question) == (None, None, 2010)
    assert usage_of(simulator, marked(question), question) == (0, 0, 20)  # too short to store
    assert usage_of(simulator, system, "z" * 35, cache_control={"type": "ephemeral"})[:2] == (
        2000,
        10,
    )


@pytest.mark.parametrize(("control", "read"), [({}, 0), ({"ttl": "1h"}, 2000)])
def test_a_prefix_lasts_as_long_as_it_was_asked_to(monkeypatch, control, read):
    simulator, system = Simulator(), marked("x" * 7000, **control)
    usage_of(simulator, system, "a")
    later = time.monotonic() + 301
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert usage_of(simulator, system, "a")[0] == read


@pytest.mark.parametrize(
    ("edit", "cleared"),
    [
        ({}, 0),
        ({"trigger": {"type": "tool_uses", "value": 5}}, 0),
        ({"trigger": {"type": "tool_uses", "value": 4}}, 2),
        ({"trigger": {"type": "input_tokens", "value": 99}, "keep": {"value": 1}}, 4),
        ({"trigger": {"type": "tool_uses", "value": 1}, "exclude_tools": ["read"]}, 0),
        ({"trigger": {"type": "tool_uses", "value": 1}, "clear_at_least": {"value": 999}}, 0),
    ],
)
def test_old_tool_results_are_cleared_before_the_model_sees_them(edit, cleared):
    messages, seen = [QUESTION], []
    for number in range(5):
        call = {"type": "tool_use", "id": f"t{number}", "name": "read", "input": {}}
        result = {"type": "tool_result", "tool_use_id": call["id"], "content": "code " * 70}
        messages += [
            {"role": "assistant", "content": [call]},
            {"role": "user", "content": [result]},
        ]
    edits = {"edits": [{"type": "clear_tool_uses_20250919", **edit}]}
    with serving(Simulator(watch=lambda request, move: seen.append(request)).handle) as url:
        reply = make_client(url, "dummy").beta.messages.create(
            model="m", max_tokens=99, messages=messages, context_management=edits
        )
    results = [message["content"][0]["content"] for message in seen[0].messages[2::2]]
    assert ["code" in result for result in results] == [False] * cleared + [True] * (5 - cleared)
    assert reply.usage.input_tokens == seen[0].tokens
    applied = reply.context_management.applied_edits if reply.context_management else []
    assert sum(each.cleared_tool_uses for each in applied) == cleared
