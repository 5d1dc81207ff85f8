"""The Agent SDK's way to Claude. The other end is always the loopback stand-in."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import httpx2
import pytest

from ovillo.comparison.choose import choose_model
from ovillo.lessons.l12_agent_sdk.relay import relay
from ovillo.models.prices import DEFAULT
from ovillo.simulator.server import serving

HEADERS = {"content-type": "application/json", "x-api-key": "the bench's key"}


def ask(claude, path="/v1/messages?beta=true", **changes):
    body = {"model": DEFAULT, "max_tokens": 8_000, "messages": [{"role": "user", "content": "Hi"}]}
    return relay(claude, path, json.dumps(body | changes).encode(), HEADERS)


def test_a_call_is_charged_what_the_server_bills(on_claude):
    model = choose_model()
    assert ask(model).status == 200
    assert model.budget.spent == pytest.approx(on_claude.billed)
    assert on_claude.billed > 0


def test_forty_calls_at_once_never_pass_the_cap(on_claude):
    on_claude.spendthrift = True
    model = choose_model()
    model = replace(model, budget=replace(model.budget, cap=0.02))
    with ThreadPoolExecutor(40) as pool:
        responses = list(pool.map(ask, [model] * 40))

    refused = [response for response in responses if response.status != 200]
    assert 0.01 < on_claude.billed <= 0.02
    assert len(refused) == 40 - len(on_claude.requests)
    assert all(b"spending cap" in response.body for response in refused)


@pytest.mark.parametrize(
    ("fault", "status"), [("revoked", 401), ("echo", 403), ("rate_limit", 429), ("overloaded", 529)]
)
def test_a_refusal_is_passed_on_free_of_charge_and_without_the_key(fault, status, on_claude):
    on_claude.faults.append(fault)
    model = choose_model()
    response = ask(model)
    assert (response.status, model.budget.spent) == (status, 0)
    assert on_claude.key.encode() not in response.body


def test_the_sdk_is_told_how_long_to_wait(on_claude):
    on_claude.faults.append("long_wait")
    body = {"model": DEFAULT, "messages": []}
    with serving(partial(relay, choose_model())) as url:
        reply = httpx2.post(f"{url}/v1/messages", json=body, trust_env=False)
    assert (reply.status_code, reply.headers["retry-after"]) == (429, "3600")


@pytest.mark.parametrize("fault", ["hang_up", "web_page"])
def test_a_call_whose_cost_is_unknown_is_charged_its_worst_case(fault, on_claude):
    on_claude.faults.append(fault)
    model = choose_model()
    ask(model)
    assert model.budget.spent > model.price.of(output=8_000)


def test_what_could_not_be_capped_is_not_sent(on_claude):
    model = choose_model()
    assert b"OVILLO_CLAUDE_MODEL" in ask(model, model="claude-opus-5-6").body
    assert ask(model, "/v1/messages/batches").status == 404
    assert on_claude.connections == 0
