"""The Agent SDK's bundled Claude Code, as it comes, talking to a scripted model on loopback.

Nothing chooses its tools or holds its subagents in the foreground. It has a scratch home and a
dummy key, and inherits only PATH.
"""

import os
import subprocess
from contextlib import contextmanager
from itertools import count

from ovillo.lessons.l12_agent_sdk.experiment import bundled_cli
from ovillo.models.model import Reply, block_text, blocks_of
from ovillo.simulator.api import Simulator
from ovillo.simulator.server import serving

_ids = count()


def call(tool, **arguments):
    return {"type": "tool_use", "id": f"toolu_{next(_ids)}", "name": tool, "input": arguments}


def delegate(prompt, kind="general-purpose"):
    return call("Agent", description=prompt[:30], prompt=prompt, subagent_type=kind)


class Asked:
    """One request."""

    def __init__(self, request):
        self.tools = [tool["name"] for tool in request.tools]
        self.system = request.system
        self.is_subagent = "cc_is_subagent=true" in request.system
        self.blocks = [b for message in request.messages for b in blocks_of(message["content"])]
        self.text = "\n".join(map(block_text, self.blocks))
        self.replies = sum(message["role"] == "assistant" for message in request.messages)
        self.results = [block_text(b) for b in self.blocks if b["type"] == "tool_result"]
        self.is_compaction = "create a detailed summary of the conversation" in self.text


def in_turn(*replies):
    """A script that gives these replies one after another, and then says that it is done."""
    return lambda asked: replies[asked.replies] if asked.replies < len(replies) else "Done."


class Rig:
    def __init__(self, home, repo, plugin=None):
        self.home, self.repo, self.plugin = home, repo, plugin
        self.requests = []
        self.tokens = lambda asked: 1_000  # the size that the model reports for a request
        home.mkdir(exist_ok=True)

    def run(self, script, prompt="Go on.", *flags):
        """One session to its end. It returns the session's requests."""
        first = len(self.requests)
        with self.started(script, prompt, *flags) as cli:
            out, errors = cli.communicate(timeout=90)
        assert cli.returncode == 0, out + errors
        return self.requests[first:]

    @contextmanager
    def started(self, script, prompt, *flags):
        rig = self

        class Scripted(Simulator):
            def reply_to(self, request):
                rig.requests.append(asked := Asked(request))
                said = script(asked)
                blocks = [{"type": "text", "text": said}] if isinstance(said, str) else said
                reason = "end_turn" if isinstance(said, str) else "tool_use"
                return Reply(blocks, reason, rig.tokens(asked), 10)

        plugin = ["--plugin-dir", self.plugin] if self.plugin else []
        with (
            serving(Scripted(window=10**6).handle) as url,
            self._cli("-p", prompt, *plugin, *flags, url=url) as cli,
        ):
            try:
                yield cli
            finally:
                cli.kill()

    def command(self, *arguments):
        """One that asks no model. It returns the exit code and the output."""
        with serving(Simulator().handle) as url, self._cli(*arguments, url=url) as cli:
            output = "".join(cli.communicate(timeout=90))
        return cli.returncode, output

    def _cli(self, *arguments, url):
        return subprocess.Popen(
            [bundled_cli(), *arguments],
            cwd=self.repo,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env={
                "PATH": os.environ["PATH"],
                **dict.fromkeys(("HOME", "TMPDIR", "CLAUDE_CODE_TMPDIR"), str(self.home)),
                "CLAUDE_CONFIG_DIR": str(self.home / ".claude"),
                "ANTHROPIC_BASE_URL": url,
                "ANTHROPIC_API_KEY": "dummy",
                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
                "CLAUDE_CODE_MAX_RETRIES": "0",
            },
        )

    def transcript(self):
        return max(self.home.glob(".claude/projects/*/*.jsonl"), key=lambda f: f.stat().st_mtime)
