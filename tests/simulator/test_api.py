"""The simulator through the real client, over real HTTP."""

import json
import re
import subprocess
import sys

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
        finally:
            server.kill()
    assert "a.py:4" in reply.content[0].text


def test_the_client_lets_a_reply_have_a_very_high_limit():
    reply = Simulated().send(Request("Be brief.", [QUESTION], max_tokens=30_000))
    assert "a.py:4" in reply.text
