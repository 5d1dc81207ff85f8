"""Remembers what happens in a session, so that later hooks can go by facts.

The main fact is what the tools have shown. Claude Code has applied every permission rule by then,
so the plugin needs no copy of them.
"""

import os
import re
import time
import zlib
from contextlib import suppress

from ovillo.claude_code.shell import effect_of
from ovillo.plugin.event import HookRun

KEPT_SECONDS = 30 * 24 * 60 * 60  # since a session was last used
JUST_NOW = 60  # seconds
MOST_WORDS = 40  # of a command, to look for files among

_NUMBERED = r"(?:((?:[A-Za-z]:)?[^:\n]+):(?=\d+:))? *(?:\d+[:\t])?(.*)"  # path:12:text


def begin(run: HookRun) -> None:
    if kind := run.event.get("agent_type"):
        run.remember("main agent", "", kind)
    with suppress(KeyError, OSError):
        for file in os.scandir(os.environ["CLAUDE_PLUGIN_DATA"]):
            if file.stat().st_mtime < time.time() - KEPT_SECONDS:
                os.unlink(file)


def subagent(run: HookRun) -> None:
    run.remember("report", run.agent, "awaited")


def handed_back(run: HookRun) -> None:
    run.remember("report", run.agent, "handed back")


def call(run: HookRun) -> None:
    """A file is `read` if a tool opened it for the model. A search shows only some `lines`."""
    tool, asked = run.event["tool_name"], run.event["tool_input"]
    got = run.tool_output or run.event["tool_response"]
    if tool == "Grep":
        _lines(run, got.get("content", ""), [place(run, asked.get("path") or ".")])
    elif "command" in asked:
        _command(run, asked["command"], got.get("stdout", ""))
    elif "file_path" in asked:
        run.remember("read", place(run, asked["file_path"]))
        if tool != "Read":
            run.remember("changed", place(run, asked["file_path"]))


def place(run: HookRun, path: str) -> str:
    return os.path.realpath(os.path.join(run.event["cwd"], path.replace("\0", "")))


def mark_of(line: str) -> str:
    """What is remembered of a line, in place of its text."""
    return f"{zlib.crc32(line.strip().encode(errors='replace')):x}"


def _command(run: HookRun, command: str, output: str) -> None:
    words = re.findall(r"""(?<=")[^"]+|(?<=')[^']+|[^\s"';|&<>]+""", command)[:MOST_WORDS]
    files = [path for word in words if os.path.isfile(path := place(run, word))]
    effect = effect_of(command)
    if effect.kind == "read" and effect.path and output:
        run.remember("read", place(run, effect.path))
    elif effect.kind in ("read", "search"):
        _lines(run, output, files)
    else:
        for file in files:
            if os.stat(file).st_mtime > time.time() - JUST_NOW:
                run.remember("changed", file)


def _lines(run: HookRun, output: str, named: list[str]) -> None:
    """A line that gives no path is from one of the files that the call named."""
    marks: dict[str | None, list[str]] = {}
    for path, text in re.findall(f"(?m)^{_NUMBERED}", output):
        marks.setdefault(path or None, []).append(mark_of(text))
    for path, seen in marks.items():
        for file in filter(os.path.isfile, [place(run, path)] if path else named):
            run.remember("lines", file, " ".join(seen))
