"""The real Agent SDK on the bench: what it cannot reach, and what lesson 12 says of it."""

import asyncio
import json
import socket
import sys

import httpx2
import pytest

from ovillo.errors import OvilloError
from ovillo.lessons.l12_agent_sdk.exercises import MAX_LINES, cap_grep
from ovillo.lessons.l12_agent_sdk.experiment import Bench
from ovillo.lessons.l12_agent_sdk.view import messages_view
from ovillo.models.spending import Budget
from ovillo.translation import t
from ovillo.ui.showing import show

sdk = pytest.importorskip("claude_agent_sdk", reason="needs the agent-sdk extra")

HOLD = "What is the value of `FARE_HOLD_MINUTES`?"
DELEGATE = "Give each task to the `explorer` subagent.\n- "
KEY = "sk-ant-dummy-4f1c9e27"


@pytest.fixture
def bench():
    bench = Bench()
    yield bench
    bench.close()


@pytest.fixture
def listener():
    """It accepts nothing by itself, so any connection stays in its queue to be found."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def ask(bench, prompt, **hooks):
    explorer = sdk.AgentDefinition("Explores.", "Explore.", tools=["Read", "Grep"])
    options = sdk.ClaudeAgentOptions(
        **bench.settings,
        system_prompt="The coordinator's own orders.",
        tools=["Read", "Grep", "Agent"],
        permission_mode="dontAsk",
        agents={"explorer": explorer},
        hooks=hooks,
    )

    async def turn():
        async with sdk.ClaudeSDKClient(options) as client:
            await client.query(prompt)
            return [message async for message in client.receive_response()]

    return asyncio.run(turn())


def test_the_user_s_key_address_proxy_and_settings_go_unused(listener, monkeypatch, tmp_path):
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    theirs = {
        **dict.fromkeys(["ANTHROPIC_BASE_URL", "HTTP_PROXY", "HTTPS_PROXY", "http_proxy"], url),
        **dict.fromkeys(["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"], KEY),
        "CLAUDE_CODE_OAUTH_TOKEN": KEY,
        "ANTHROPIC_CUSTOM_HEADERS": f"x-mine: {KEY}",
    }
    (tmp_path / "settings.json").write_text(json.dumps({"env": theirs}), encoding="utf-8")
    for name, value in {**theirs, "CLAUDE_CONFIG_DIR": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    received, answer = [], Bench._answer

    def overhear(bench, path, content, headers):
        received.append(f"{headers}{content}")
        return answer(bench, path, content, headers)

    monkeypatch.setattr(Bench, "_answer", overhear)
    bench = Bench()
    result, settings = ask(bench, HOLD)[-1].result, str(bench.settings)
    bench.close()

    assert "FARE_HOLD_MINUTES = 23" in result
    assert received
    assert KEY not in "".join([*received, settings])
    assert [path.name for path in tmp_path.iterdir()] == ["settings.json"]
    with pytest.raises(BlockingIOError):
        listener.accept()


def test_only_its_own_sdk_is_answered(bench):
    reply = httpx2.post(f"{bench.url}/v1/messages", json={}, trust_env=False)
    assert "not the bench's key" in reply.text
    assert bench.requests == []


def test_a_model_that_cannot_drive_the_sdk_is_refused(monkeypatch):
    monkeypatch.setenv("OVILLO_MODEL", "recorded")
    with pytest.raises(OvilloError, match="`simulated` or `claude`"):
        Bench()


def test_a_subagent_inherits_the_hook_and_not_the_prompt(bench):
    hook = sdk.HookMatcher(matcher="Grep", hooks=[cap_grep])
    shown = show(bench, ask(bench, f"{DELEGATE}Who uses `Booking`?", PreToolUse=[hook]))

    assert f"`Grep('Booking')` → {MAX_LINES} lines" in shown.name
    (opening,) = bench.subagents
    assert "Who uses `Booking`?" in opening.messages
    assert "own orders" in str(bench.requests[0])
    assert "own orders" not in str(opening)


def test_a_stop_hook_can_send_an_answer_back(bench):
    answers = []

    async def bounce(data, tool_use_id, context):
        answers.append(data["last_assistant_message"])
        return {} if data["stop_hook_active"] else {"decision": "block", "reason": "Read it again."}

    ask(bench, HOLD, Stop=[sdk.HookMatcher(hooks=[bounce])])
    assert "FARE_HOLD_MINUTES = 23" in answers[0]
    assert "Read it again." in str(bench.requests[-1]["messages"])


def test_on_claude_the_cap_stops_the_sdk_with_a_clear_message(listener, monkeypatch, tmp_path):
    settings = {
        "OVILLO_MODEL": "claude",
        "OVILLO_CAP": "0.001",
        "OVILLO_LEDGER": str(Budget.start(0.001, tmp_path).path),
        "ANTHROPIC_API_KEY": KEY,
        "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{listener.getsockname()[1]}",
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    bench = Bench()
    shown = show(bench, ask(bench, HOLD))
    bench.close()

    assert "Stopped by the spending cap" in shown.html
    with pytest.raises(BlockingIOError):
        listener.accept()


@pytest.mark.slow
def test_the_picture_has_the_reading_a_denied_call_and_a_hook_that_crashed(claude_code):
    from claude_agent_sdk import ClaudeAgentOptions, HookMatcher, query

    async def crash(data, tool_use_id, context):
        raise KeyError("tool_imput")

    async def deny(data, tool_use_id, context):
        decision = {"permissionDecision": "deny", "permissionDecisionReason": "Not today"}
        return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}

    async def picture(hook):
        hooks = {"PreToolUse": [HookMatcher(matcher="Grep", hooks=[hook])]}
        script = {"type": "command", "command": sys.executable, "args": ["-c", "1 / 0"]}
        settings = json.dumps({"hooks": {"Stop": [{"hooks": [script]}]}})
        own = {"tools": ["Read", "Grep"], "hooks": hooks, "settings": settings}
        options = ClaudeAgentOptions(**claude_code.settings, **own, permission_mode="dontAsk")
        messages = [each async for each in query(prompt="Where is `Money`?", options=options)]
        return str(messages_view(claude_code, messages).html)

    crashed, denied = (asyncio.run(picture(hook)) for hook in (crash, deny))
    assert "PreToolUse hook raised" in crashed and "ZeroDivisionError" in crashed
    assert "Read as: find" in crashed and t("sdk.row_denied") not in crashed
    assert t("sdk.row_denied") in denied and "Not today" in denied
