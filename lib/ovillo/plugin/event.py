"""One run of a hook: what Claude Code told it, what it remembers, and what it says back."""

import os
import re
from contextlib import suppress
from typing import Any

from ovillo.plugin.settings import Settings

#: Claude Code cuts a hook's output near 10,000 characters.
MOST_CHARACTERS = 9_000
HANDBACK = "SubagentHandback"  # in auto mode, the tool through which a subagent reports


class HookRun:
    """Everything that it says starts with `[ovillo:ACTION COUNT]`, which `diagnose` looks for."""

    def __init__(self, event: dict[str, Any], settings: Settings, kit: dict[str, Any]) -> None:
        self.event, self.settings, self.kit = event, settings, kit
        self.name: str = event["hook_event_name"]
        self.session = file_name(event.get("session_id"))
        self.agent = file_name(event.get("agent_id", "main"))
        self.context: list[str] = []  # for the model
        self.objections: list[str] = []  # reasons to send its answer back
        self.remarks: list[str] = []  # for the user
        self.tool_output: dict[str, Any] | None = None

    @property
    def answer(self) -> str:
        if self.event.get("tool_name") == HANDBACK:
            return str(self.event["tool_input"].get("message") or "")
        return self.event.get("last_assistant_message") or ""

    @property
    def room(self) -> int:
        """The characters that are left for the model."""
        return MOST_CHARACTERS - sum(len(text) + 2 for text in self.context)

    def say(self, name: str, /, **values: object) -> str:
        """A sentence. They come with the plugin, since the catalogue is slow to load."""
        return str(self.kit["sentences"][name]).format(**values)

    def tell_model(self, action: str, count: int, text: str) -> None:
        self.context.append(_marked(action, count, text))

    def tell_user(self, action: str, count: int, text: str) -> None:
        self.remarks.append(_marked(action, count, text))

    def turn_down(self, action: str, count: int, text: str) -> None:
        self.objections.append(_marked(action, count, text))

    def send_back(self, action: str, count: int, text: str) -> bool:
        """Only once, or an answer that cannot be mended would go round for ever."""
        if self.name == "PreToolUse":  # Claude Code keeps no count of these
            is_first = bool(self.objections) or (
                self.last("report", self.agent) != "sent back"
                and self.remember("report", self.agent, "sent back")
            )
        else:
            is_first = not self.event.get("stop_hook_active")
        if is_first:
            self.turn_down(action, count, text)
        return is_first

    def remember(self, kind: str, key: str, value: str = "") -> bool:
        """Keep a fact for this session's later hooks, outside the repo. False if it cannot."""
        with suppress(KeyError, OSError):
            os.makedirs(os.environ["CLAUDE_PLUGIN_DATA"], exist_ok=True)
            with open(self._memory(), "ab") as file:
                row = "\0".join([kind, key, value]).replace("\n", " ")
                return bool(file.write(f"{row}\n".encode(errors="replace")))
        return False

    def recall(self, kind: str) -> dict[str, list[str]]:
        """Each key's values, the oldest first."""
        facts: dict[str, list[str]] = {}
        with suppress(KeyError, OSError), open(self._memory(), "rb") as file:
            rows = filter(lambda row: row.startswith(f"{kind}\0".encode()), file)
            for _, key, *value in (row.decode(errors="replace")[:-1].split("\0") for row in rows):
                facts.setdefault(key, []).append("".join(value))
        return facts

    def last(self, kind: str, key: str = "") -> str:
        return self.recall(kind).get(key, [""])[-1]

    def output(self) -> dict[str, Any]:
        """As Claude Code reads it. It may turn a call down, and never approves one."""
        specific = {
            "additionalContext": _joined(self.context),
            "updatedToolOutput": self.tool_output,
        }
        if self.name == "PreCompact":
            return {"instructions": specific["additionalContext"]}
        output: dict[str, Any] = {"systemMessage": "\n".join(self.remarks)} if self.remarks else {}
        if (reason := _joined(self.objections)) and self.name == "PreToolUse":
            specific |= {"permissionDecision": "deny", "permissionDecisionReason": reason}
        elif reason:
            output |= {"decision": "block", "reason": reason}
        if specific := {key: value for key, value in specific.items() if value}:
            output["hookSpecificOutput"] = {"hookEventName": self.name, **specific}
        return output

    def _memory(self) -> str:
        return os.path.join(os.environ["CLAUDE_PLUGIN_DATA"], f"session-{self.session}")


def quoted(text: str) -> str:
    """Text from the repo, as data: it cannot leave its quotation, or close a tag around it."""
    return "\n".join(f"> {line}" for line in defused(text).splitlines())


def defused(text: str) -> str:
    return re.sub(r"<(?=\s*/(?!check>)|[A-Za-z]+[-_:][A-Za-z])", "&lt;", text)


def fitting(lines: list[str], room: float) -> list[str]:
    """The first of these that fit whole once they are quoted."""
    kept = []
    for line in lines:
        if (size := len(quoted(line)) + 1) <= room:
            kept.append(line)
            room -= size
    return kept


def file_name(identifier: object) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", str(identifier))[:80]


def _marked(action: str, count: int, text: str) -> str:
    return f"[ovillo:{action} {count}] {text}"


def _joined(texts: list[str]) -> str:
    return "\n\n".join(texts)[:MOST_CHARACTERS]
