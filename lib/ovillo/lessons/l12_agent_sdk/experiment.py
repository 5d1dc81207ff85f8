"""A safe place to run the real Agent SDK: a copy of the sample repo, and a model on loopback."""

import atexit
import json
import logging
import os
import re
import secrets
import shutil
import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from email.message import Message as Headers
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

import psutil

from ovillo.claude_code.diagnosis import Diagnosis, diagnose
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.choose import choose_model
from ovillo.errors import OvilloError
from ovillo.lessons.l12_agent_sdk.relay import relay
from ovillo.models.claude import Claude
from ovillo.models.model import Reply, Request, block_text, blocks_of
from ovillo.models.prices import DEFAULT
from ovillo.runner import scratch_folder
from ovillo.simulator.api import HttpResponse, error
from ovillo.simulator.server import serving
from ovillo.simulator.simulated import Simulated
from ovillo.translation import t

VERSION = "0.2.205"  # it made the stored results, and the simulator knows its wording
REQUIREMENT = f"claude-agent-sdk=={VERSION}"
WINDOW = 1_000_000  # the SDK decides when to compact, and it expects a real window
REPLY_TOKENS = 8_000  # the SDK asks for 128,000, and the cap would have to reserve them all
FIRST_DATE = 1_600_000_000  # any moment in the past

#: What a program needs in order to start. The SDK's process inherits nothing else.
INHERITED = {"PATH", "PATHEXT", "SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PROGRAMFILES"}


@dataclass(frozen=True)
class Opening:
    """A subagent's first request: all that it knows when it starts."""

    system: str
    tools: list[str]
    messages: list[str]

    @classmethod
    def of(cls, body: dict[str, Any]) -> Self:
        blocks = (block for message in body["messages"] for block in blocks_of(message["content"]))
        tools = [tool["name"] for tool in body.get("tools", [])]
        return cls(block_text(blocks_of(body["system"])[-1]), tools, list(map(block_text, blocks)))


def is_installed() -> bool:
    return find_spec("claude_agent_sdk") is not None


def bundled_cli() -> Path:
    """Left to itself the SDK may run another `claude` on the machine, of another version."""
    spec = find_spec("claude_agent_sdk")
    name = "claude.exe" if os.name == "nt" else "claude"
    if spec and spec.origin and (cli := Path(spec.origin).parent / "_bundled" / name).exists():
        return cli
    raise OvilloError(t("sdk.no_cli", requirement=REQUIREMENT))


def _copy_of_the_sample(folder: Path) -> Path:
    """Glob lists files by date of change, so each gets a date of its own, in order of name."""
    root = sample_repo().scratch().copy_to(folder).root
    for position, path in enumerate(sorted(root.rglob("*"))):
        os.utime(path, (FIRST_DATE + 60 * position,) * 2)
    return root


def _repeatable(data: bytes) -> bytes:
    """Claude Code quotes a hook's command and a subagent's time, which would move every count."""
    data = data.replace(json.dumps(sys.executable, ensure_ascii=False)[1:-1].encode(), b"python")
    return re.sub(rb"(duration_ms(?:: |>))\d+", rb"\g<1>100", data)


def _repeatable_copy(transcript: Path, folder: Path) -> Path:
    """Records with no `uuid` are bookkeeping, written at moments that differ from run to run."""
    shutil.copytree(transcript.parent, folder, dirs_exist_ok=True)  # with the subagents' files
    lines = [line for line in transcript.read_bytes().splitlines() if b'"uuid":' in line]
    (copy := folder / transcript.name).write_bytes(_repeatable(b"\n".join(lines)))
    return copy


class Bench:
    """It lasts until `close`, or until Python ends. `requests` holds all that the SDK has sent."""

    def __init__(self) -> None:
        if not isinstance(model := choose_model(window=WINDOW), Simulated | Claude):
            raise OvilloError(t("sdk.wrong_model", model=model.label))
        self.model, self._open = model, ExitStack()
        atexit.register(self.close)
        self.folder = self._open.enter_context(scratch_folder()).resolve()
        self.repo = _copy_of_the_sample(self.folder / "repo")
        self.requests: list[dict[str, Any]] = []
        self.readings: dict[str, str] = {}  # by each answer, how the simulator read its request
        self._key = secrets.token_hex(16)  # others on this machine can reach the port too
        self.url = self._open.enter_context(serving(self._answer))
        self._open.callback(self.kill_cli)
        # The SDK logs each failure as well as raising it, and once is enough.
        logging.getLogger("claude_agent_sdk").addHandler(logging.NullHandler())

    def __repr__(self) -> str:
        return f"<bench on {self.model.label}>"

    @property
    def settings(self) -> dict[str, Any]:
        """The arguments of `ClaudeAgentOptions` that tie it to this bench."""
        return {
            "cwd": self.repo,
            "cli_path": bundled_cli(),
            "model": self.model.label if isinstance(self.model, Claude) else DEFAULT,
            "setting_sources": [],  # a key in the user's settings.json would beat the one below
            "include_hook_events": True,  # or a hook that crashes would do so unseen
            "env": self._environment(),
        }

    @property
    def subagents(self) -> list[Opening]:
        """The first request of each subagent so far."""
        return [
            Opening.of(body)
            for body in self.requests
            if "cc_is_subagent=true" in str(body.get("system"))
            and all(message["role"] != "assistant" for message in body["messages"])
        ]

    def diagnose(self, session_id: str) -> Diagnosis:
        """One of this bench's sessions, with its citations checked against its repo."""
        if not (files := list(self.folder.glob(f"config/projects/*/{session_id}.jsonl"))):
            raise OvilloError(t("sdk.no_session", session=session_id))
        diagnosis = diagnose(_repeatable_copy(files[0], self.folder / "diagnosed"), self.repo)
        if isinstance(self.model, Simulated):  # Claude Code records the model that it asked for
            diagnosis.transcript.model, diagnosis.transcript.main.estimated = "simulated", True
        return diagnosis

    def kill_cli(self) -> None:
        """End this bench's SDK processes at once, with no chance to save anything."""
        for child in psutil.Process().children():
            with suppress(psutil.Error):
                if Path(child.cwd()) == self.repo:
                    child.kill()

    def close(self) -> None:
        self._open.close()

    def _environment(self) -> dict[str, str]:
        """The SDK lays `env` over the whole of ours, so a variable can only be emptied."""
        emptied = {name: "" for name in os.environ if name.upper() not in INHERITED}
        folders = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP")
        return {
            **emptied,
            **dict.fromkeys([*folders, "CLAUDE_CODE_TMPDIR"], str(self.folder)),
            "CLAUDE_CONFIG_DIR": str(self.folder / "config"),
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": self._key,
            "CLAUDE_CODE_ENTRYPOINT": "sdk-py",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1",
            "CLAUDE_CODE_FORK_SUBAGENT": "0",
            "CLAUDE_CODE_MAX_OUTPUT_TOKENS": str(REPLY_TOKENS),
            "CLAUDE_CODE_MAX_RETRIES": "2" if isinstance(self.model, Claude) else "0",
        }

    def _keep_reading(self, request: Request, reply: Reply) -> None:
        self.readings[reply.text.strip()] = reply.reading

    def _answer(self, path: str, content: bytes, headers: Headers) -> HttpResponse:
        if headers["x-api-key"] != self._key:
            return error(400, "x-api-key: this is not the bench's key")
        if path.partition("?")[0] == "/v1/messages":
            self.requests.append(json.loads(content))
        if isinstance(self.model, Claude):
            return relay(self.model, path, content, headers)
        return replace(self.model, watch=self._keep_reading).handle(path, _repeatable(content))
