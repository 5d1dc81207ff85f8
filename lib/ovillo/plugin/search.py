"""Scoped search: shortens a flood once the tool has run, so no call is ever rewritten.

A call that sets its own bounds is left alone, which is how the model gets the rest. A call that
fails never comes here.
"""

import re
from collections import Counter
from typing import Any

from ovillo.claude_code.shell import effect_of, is_open_search
from ovillo.plugin.event import HookRun, quoted

LONGEST_HIT = 300  # characters; minified code has lines of many thousands
CHARACTERS_A_LINE = 100  # a read of very long lines stops sooner
LEAST_SAVING = 800  # characters: about twice what saying so takes
NAMED_FILES = 5

# These are compiled only when there is something to cut.
_COMPLAINT = (  # a program's own, which Bash mixes with the results
    r"(?:\S*/)?(?:\w*grep|rg|ag|ack|bfs|find|ls|tree|git|sort|uniq|cut|tr|cat|nl|xargs|\w*sh|cd"
    r"|fatal|error|warning|\(eval\)):(?: |\d+: (?:no|command|permission) )|\[fd error"
)
_FAILURE = (
    r"FAIL|ERROR|FATAL|Traceback \(|not ok \d|panic(?::|ked at)|[✗✕✘●]|\d (?:fail|error)|<failure"
    r"|Failure[:!]|Failed |(?:Error|Exception): |error(?:\[\w+\]| [A-Z]+\d+)?: "
)
_MAY_BE_A_LOG = r"(?i)(?:\.(?:log|out|output|err|txt|xml|jsonl?|tap|trx|\d+)|(?:^|[/\\])[^./\\]+)$"


def cap(run: HookRun) -> None:
    tool, asked, got = (run.event[key] for key in ("tool_name", "tool_input", "tool_response"))
    is_bounded = asked.get("limit") or asked.get("allow_large")
    if tool == "Read" and got.get("type") == "text" and not is_bounded:
        _cap_read(run, got)
    elif tool == "Grep" and "head_limit" not in asked:
        _cap_grep(run, asked, got)
    elif tool == "Bash" and not (got.get("persistedOutputPath") or got.get("interrupted")):
        _cap_command(run, asked["command"], got)  # Claude Code has already cut what it persists


def _cap_read(run: HookRun, got: dict[str, Any]) -> None:
    file = got["file"]
    path, start, total = file["filePath"], file["startLine"], file["totalLines"]
    if kept := _top_of(run, path, file["content"], start, total):
        run.tool_output = {
            **got,
            "file": file | {"content": "\n".join(kept), "numLines": len(kept)},
        }


def _cap_grep(run: HookRun, asked: dict[str, Any], got: dict[str, Any]) -> None:
    is_list = "content" not in got
    lines = got["filenames"] if is_list else got["content"].split("\n")
    found = got.get("totalFiles" if is_list else "totalLines", 0)
    total = max(found - asked.get("offset", 0), len(lines))
    offset = asked.get("offset", 0) + run.settings["search"]["search_lines"]
    how = run.sentences["rest_of_grep"].format(offset=offset)
    if kept := _first_hits(run, f"Grep {asked['pattern']}", lines, total, how):
        shown = {"filenames": kept} if is_list else {"content": "\n".join([*kept, "…"])}
        run.tool_output = {**got, **shown}
        if total > len(kept):
            run.tool_output["appliedLimit"] = run.settings["search"]["search_lines"]


def _cap_command(run: HookRun, command: str, got: dict[str, Any]) -> None:
    if len(output := got["stdout"]) < LEAST_SAVING:
        return
    lines, kept = output.split("\n"), []
    if is_open_search(command):
        first = run.settings["search"]["search_lines"] + 1
        how = run.sentences["rest_of_command"].format(first=first, last=len(lines))
        kept = _first_hits(run, command, lines, len(lines), how)
    elif re.fullmatch(r"\s*cat\s[^;&|<>\n]+", command) and (path := effect_of(command).path):
        kept = _top_of(run, path, output, 1, len(lines))
    if kept:
        run.tool_output = {**got, "stdout": "\n".join([*kept, "…"])}


def _top_of(run: HookRun, path: str, text: str, start: int, total: int) -> list[str]:
    """The lines to keep of a file, or none if it is to stay whole."""
    most = run.settings["search"]["read_lines"]
    whole_lines = text[: most * CHARACTERS_A_LINE + 1].split("\n")[:-1]
    kept = whole_lines[:most]
    rest = text[len("\n".join(kept)) :]
    fits = len(text) <= most * CHARACTERS_A_LINE and text.count("\n") <= most
    if fits or not kept or len(rest) < LEAST_SAVING:
        return []
    if re.search(_MAY_BE_A_LOG, path) and re.search(_FAILURE, rest):
        return []
    last = start + len(kept) - 1
    notice = run.sentences["cut_read"].format(first=start, last=last, total=total, next=last + 1)
    run.tell_model("cut", total - last, f"{notice}\n{quoted(path)}")
    return kept


def _first_hits(run: HookRun, call: str, lines: list[str], total: int, how: str) -> list[str]:
    """The first lines, and any later one that tells of an error. None if all are to stay."""
    most, size = run.settings["search"]["search_lines"], sum(map(len, lines))
    if size - sum(len(line[:LONGEST_HIT]) for line in lines[:most]) < LEAST_SAVING:
        return []
    complaint, failure = re.compile(_COMPLAINT), re.compile(_FAILURE)
    kept, dropped = [], []
    for number, line in enumerate(lines):
        if complaint.match(line) or failure.search(line):
            kept.append(line)
        elif number < most:
            kept.append(line if len(line) <= LONGEST_HIT else f"{line[:LONGEST_HIT]}…")
        else:
            dropped.append(line)
    if size - sum(map(len, kept)) < LEAST_SAVING:
        return []
    notice = run.sentences["cut_search"].format(kept=len(kept), total=total, how=how)
    run.tell_model(
        "cut", total - len(kept), f"{notice}\n{quoted(call[:200])}{_where(run, dropped)}"
    )
    return kept


def _where(run: HookRun, dropped: list[str]) -> str:
    """The files that hold most of what was left out; or, for a list of files, their folders."""
    starts = filter(None, map(re.compile(r"([^\s:]*[./][^\s:]*):|(\S+/)[^\s/]+$").match, dropped))
    places = Counter(start[1] or start[2] for start in starts).most_common(NAMED_FILES)
    listed = ", ".join(f"{place[-120:]} ({count})" for place, count in places)
    return f"\n{run.sentences['cut_where']}\n{quoted(listed)}" if listed else ""
