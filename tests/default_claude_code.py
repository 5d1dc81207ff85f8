"""The Agent SDK's own Claude Code as it comes, with its default tools and background subagents.

It works in a scratch repo, and its model is a script on loopback: the tests read what it sends.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

import pytest

import build_notebooks
from ovillo.lessons.l12_agent_sdk.experiment import Bench, is_installed
from ovillo.models.model import Reply, block_text, blocks_of
from ovillo.simulator.simulated import Simulated

SWITCHED_OFF = ("CLAUDE_CODE_DISABLE_BACKGROUND_TASKS", "CLAUDE_CODE_FORK_SUBAGENT")  # by the bench
IDS = count()


def call(tool, **arguments):
    return {"type": "tool_use", "id": f"toolu_{next(IDS)}", "name": tool, "input": arguments}


def delegate(subagent, task):
    return call("Agent", description="A task", prompt=task, subagent_type=subagent)


def turn_of(request):
    """How many replies the model has given in this conversation."""
    return sum(message["role"] == "assistant" for message in request.messages)


def is_subagent(request):
    return "cc_is_subagent=true" in request.system


def results_in(request):
    """What each tool call of a conversation returned, in the order of the calls."""
    blocks = [block for message in request.messages for block in blocks_of(message["content"])]
    results = {b["tool_use_id"]: block_text(b) for b in blocks if b["type"] == "tool_result"}
    return [results[block["id"]] for block in blocks if block["type"] == "tool_use"]


def source_cells(lesson, language):
    (source,) = build_notebooks.FOLDER.glob(f"src/{lesson}_*.py")
    return build_notebooks.edition(source, language).cells


def text_of(request):
    return "\n".join(block_text(b) for m in request.messages for b in blocks_of(m["content"]))


@dataclass(frozen=True)
class Scripted(Simulated):
    """`script` takes a request, and gives a text, a list of calls, a reply or an HTTP status."""

    script: Callable = str
    seen: list = field(default_factory=list)

    def reply_to(self, request):
        self.seen.append(request)
        said = self.script(request)
        if isinstance(said, str):
            return Reply([{"type": "text", "text": said}], "end_turn", request.tokens, 1)
        return Reply(said, "tool_use", request.tokens, 1) if isinstance(said, list) else said


class DefaultBench(Bench):
    """A bench that switches nothing off, and loads the repo's CLAUDE.md and .claude folder."""

    @property
    def settings(self):
        settings = super().settings
        for name in SWITCHED_OFF:
            del settings["env"][name]
        return settings | {"setting_sources": ["project"]}

    def write(self, files):
        for name, text in files.items():
            (self.repo / name).parent.mkdir(parents=True, exist_ok=True)
            (self.repo / name).write_text(text, encoding="utf-8")

    def run(self, script, *prompts, **options):
        """One session with that script as its model. It gives the requests that were made."""
        self.model = Scripted(window=self.model.window, script=script)
        self.converse(*prompts, **options)
        return self.model.seen

    def converse(self, *prompts, **options):
        from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

        claude_code = {
            "system_prompt": {"type": "preset", "preset": "claude_code"},
            "permission_mode": "dontAsk",
            "wait_for_background_agents": True,
        }

        async def session():
            chosen = ClaudeAgentOptions(**self.settings | claude_code | options)
            async with ClaudeSDKClient(chosen) as client:
                for prompt in prompts:
                    await client.query(prompt)
                    [message async for message in client.receive_response()]

        asyncio.run(asyncio.wait_for(session(), 120))


@pytest.fixture
def claude_code():
    if not is_installed():
        pytest.skip("needs the agent-sdk extra")
    bench = DefaultBench()
    yield bench
    bench.close()
