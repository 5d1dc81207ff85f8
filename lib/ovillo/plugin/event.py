"""One run of a hook: what Claude Code told it, and what it says back."""

import re
from typing import Any

from ovillo.plugin.settings import Settings

#: Claude Code cuts a hook's output near 10,000 characters.
MOST_CHARACTERS = 9_000


class HookRun:
    """Everything that it says starts with `[ovillo:ACTION COUNT]`, which `diagnose` looks for."""

    def __init__(self, event: dict[str, Any], settings: Settings, sentences: dict[str, str]):
        self.event, self.settings, self.sentences = event, settings, sentences
        self.name: str = event["hook_event_name"]
        self.session = file_name(event.get("session_id"))
        self.context: list[str] = []  # for the model
        self.objections: list[str] = []  # reasons to send its answer back
        self.remarks: list[str] = []  # for the user
        self.tool_output: dict[str, Any] | None = None

    @property
    def answer(self) -> str:
        return self.event.get("last_assistant_message") or ""

    @property
    def room(self) -> int:
        """The characters that are left for the model."""
        return MOST_CHARACTERS - sum(len(text) + 2 for text in self.context)

    def tell_model(self, action: str, count: int, text: str) -> None:
        self.context.append(_marked(action, count, text))

    def tell_user(self, action: str, count: int, text: str) -> None:
        self.remarks.append(_marked(action, count, text))

    def send_back(self, action: str, count: int, text: str) -> bool:
        """Only once, or an answer that cannot be mended would go round for ever."""
        if is_first := not self.event.get("stop_hook_active"):
            self.objections.append(_marked(action, count, text))
        return is_first

    def output(self) -> dict[str, Any]:
        """As Claude Code reads it. It never holds a decision about permissions."""
        specific = {
            "additionalContext": _joined(self.context),
            "updatedToolOutput": self.tool_output,
        }
        if self.name == "PreCompact":
            return {"instructions": specific["additionalContext"]}
        output: dict[str, Any] = {"systemMessage": "\n".join(self.remarks)} if self.remarks else {}
        if specific := {key: value for key, value in specific.items() if value}:
            output["hookSpecificOutput"] = {"hookEventName": self.name, **specific}
        if self.objections:
            output |= {"decision": "block", "reason": _joined(self.objections)}
        return output


def quoted(text: str) -> str:
    """Text from the repo, as data: it cannot leave its quotation, or close a tag around it."""
    harmless = re.sub(r"<(?=\s*/|[A-Za-z]+[-_:][A-Za-z])", "&lt;", text)
    return "\n".join(f"> {line}" for line in harmless.splitlines())


def fitting(lines: list[str], room: int) -> list[str]:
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
