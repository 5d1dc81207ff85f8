"""From the blocks of a record to entries: what each one is, and which file it touches."""

import posixpath
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from ovillo.claude_code.breaks import EDITORS
from ovillo.claude_code.records import Json
from ovillo.claude_code.shell import SHELLS, effect_of
from ovillo.claude_code.transcript import Filler, WindowEntry
from ovillo.techniques.findings import count_tokens

IMAGE_TOKENS = 1_500  # about what a screenshot takes. Its base64 text says nothing about that
FRAME_TOKENS = 40  # what the API wraps round a call and its result
LONGEST_TARGET = 300
KEPT_OF_A_WRITE = 2_000  # characters

DELEGATING = ("Agent", "Task")
_KINDS: dict[str, Filler] = {
    **dict.fromkeys(("Read", "NotebookRead"), "read"),
    **dict.fromkeys(("Grep", "Glob", "LS"), "search"),
    **dict.fromkeys(EDITORS, "edit"),
    **dict.fromkeys((*DELEGATING, "Workflow"), "summary"),
    **dict.fromkeys(("TodoWrite", "TaskCreate", "TaskUpdate", "AskUserQuestion"), "talk"),
    **dict.fromkeys(("ExitPlanMode", "exit_plan_mode"), "talk"),
}
_TARGETS = ("command", "pattern", "url", "query", "description", "subject", "path", "task_id")
_ASIDE = re.compile(r"\s*<(system-reminder|local-command|ide_|task-notification|teammate-message)")
_PREFACE = re.compile(r"(?s)\s*(?:<(system[-_]\w+|ide_\w+)>.*?</\1>\s*(?=\S))*")  # to typed words
_NUMBERED = re.compile(r"^ *(\d{1,9})[→\t](.*)", re.MULTILINE)
_ABSOLUTE = re.compile(r"/|[A-Za-z]:/|~")


def text_in(document: Json, key: str) -> str:
    """A field that should be text. There is no schema, so it may be anything."""
    return value if isinstance(value := document.get(key), str) else ""


def blocks_in(content: Any) -> list[Json]:
    blocks = content if isinstance(content, list) else [content or ""]
    return [
        block if isinstance(block, dict) else {"type": "text", "text": block} for block in blocks
    ]


def place(path: str, cwd: str, folder: str) -> str:
    """A path with `/`, and relative to the session's folder if it is inside."""
    path, cwd, folder = (each.replace("\\", "/") for each in (path, cwd, folder))
    whole = posixpath.normpath(path if _ABSOLUTE.match(path) else posixpath.join(cwd, path))
    inside = whole.removeprefix(f"{folder.rstrip('/')}/") if folder else whole
    return _short(inside) if path else ""


def is_outside(path: str) -> bool:
    """Of the session's folder, for a path that `place` gave."""
    return bool(_ABSOLUTE.match(path))


def fill(entry: WindowEntry, content: Any) -> WindowEntry:
    for block in blocks_in(content):
        if block.get("type") in ("image", "document"):
            entry.tokens += IMAGE_TOKENS
        elif text := text_in(block, "text"):
            entry.add_text(f"\n{text}" if entry.data else text)
    return entry


def call_entry(block: Json, line: int, cwd: str, folder: str) -> WindowEntry:
    tool, arguments = _short(text_in(block, "name")), dict(block.get("input") or {})
    entry = WindowEntry(_KINDS.get(tool, "command"), "call", line, tool=tool, outcome="waiting")
    entry.tokens = FRAME_TOKENS + sum(count_tokens(str(value)) for value in arguments.values())
    path = text_in(arguments, "file_path") or text_in(arguments, "notebook_path")
    if mcp_server(tool):
        entry.kind, path = "mcp", ""
    elif tool in SHELLS:
        entry.kind, path, entry.first_line = effect_of(text_in(arguments, "command"))
    entry.path = place(path, cwd, folder)
    named = next(filter(None, (text_in(arguments, key) for key in _TARGETS)), entry.path)
    if entry.kind == "search" and (under := text_in(arguments, "path")) not in ("", named, folder):
        named = f"{named} {under}"
    entry.target = _short(named.replace(f"{folder}/", "") if folder else named)
    if "content" in arguments:
        arguments["content"] = text_in(arguments, "content")[:KEPT_OF_A_WRITE]
    entry.arguments = arguments
    return entry


def mcp_server(tool: str) -> str:
    return _short(tool.split("__")[1]) if tool.startswith("mcp__") else ""


def user_entry(block: Json, line: int, is_meta: bool) -> WindowEntry:
    """Claude Code also writes in the user's name: reminders, and what its own commands print."""
    text = _PREFACE.sub("", text_in(block, "text"), 1)
    if text.startswith("<bash-stdout>"):
        return fill(WindowEntry("command", "aside", line, tool="!"), [block])
    if is_meta or _ASIDE.match(text) or text.startswith(("<command-name>", "<bash-input>")):
        return fill(WindowEntry("added", "aside", line), [block])
    return fill(WindowEntry("talk", "prompt", line), [block])


def attached_entries(attachment: Json, line: int, cwd: str, folder: str) -> Iterator[WindowEntry]:
    """The attachments that have a name. The others show in the API's count, as `added`."""

    def aside(kind: Filler, target: str, text: Any, **fields: Any) -> WindowEntry:
        return fill(WindowEntry(kind, "aside", line, target=_short(target), **fields), text)

    path = place(text_in(attachment, "filename"), cwd, folder)
    match attachment:
        case {"type": "file", "content": {"file": {"content": str(text)}}}:
            yield aside("read", path, text, tool="@", path=path, first_line=1)
        case {"type": "edited_text_file"}:  # somebody else changed a file that the agent had read
            yield aside("added", "", text_in(attachment, "snippet"), path=path)
        case {"type": "instructions"} | {"type": "nested_memory"}:
            for file in attachment.get("files") or [attachment["content"]]:
                yield aside("instructions", place(file["path"], cwd, folder), file["content"])
        case {"type": "skill_listing", "content": text}:
            yield aside("instructions", "skills", text)
        case {"type": "mcp_instructions_delta", "addedNames": names, "addedBlocks": texts}:
            yield from (aside("mcp", *each) for each in zip(names, texts, strict=True))
        case {"type": "deferred_tools_delta", "addedNames": names}:
            for server, tools in groupby(names, mcp_server):
                yield aside("mcp" if server else "added", server, "\n".join(tools))


def typed_words(prompt: WindowEntry) -> list[str]:
    """How a prompt begins, less a program's preface and the tags round a slash command."""
    start = _PREFACE.sub("", prompt.text, 1)[:2_000]
    return re.sub(r"<command-message>[^<]*|</?(?:command|bash)-\w+>", " ", start).split()


def lines_shown(read: WindowEntry) -> dict[str, str]:
    """The text of each line that a read showed, by its number."""
    text = read.text
    if read.first_line and not _NUMBERED.match(text):
        return {str(n): line for n, line in enumerate(text.split("\n"), read.first_line)}
    return dict(_NUMBERED.findall(text))


def _short(text: str) -> str:
    """One line, with no half of a surrogate pair, which could not be written out."""
    return " ".join(text[:LONGEST_TARGET].split("\n")).encode(errors="replace").decode()
