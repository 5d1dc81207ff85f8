"""Scoped search: shortens a flood once the tool has run, so no call is ever rewritten.

The end always stays, and the model is told how to get the rest. A call that sets its own bounds is
left alone, and one that fails never comes here.
"""

import os
import re
from collections import Counter
from typing import Any

from ovillo.claude_code.shell import effect_of, is_open_search
from ovillo.plugin.event import HookRun, quoted
from ovillo.plugin.watching import place
from ovillo.techniques.search import keep_the_end, snippet

CHARACTERS_A_LINE = 100  # a read of very long lines stops sooner
LEAST_SAVING = 800  # characters: about twice what saying so takes
LAST_LINES = 30  # of a file
NAMED_FILES = 5

_OVERWRITES = r"(?<![>\d])>(?![>&]|\s*/dev/null)|\btee (?!-a)|(?i:Set-Content|Out-File)"


def cap(run: HookRun) -> None:
    tool, asked, got = (run.event[key] for key in ("tool_name", "tool_input", "tool_response"))
    if tool == "Read" and got.get("type") == "text":
        _cap_read(run, asked, got)
    elif tool == "Grep" and "head_limit" not in asked:
        _cap_grep(run, asked, got)
    elif "command" in asked and not (got.get("persistedOutputPath") or got.get("interrupted")):
        _cap_command(run, asked["command"], got)  # Claude Code has already cut what it persists


def guard(run: HookRun) -> None:
    """A file must not be written afresh from the part of it that the plugin let through."""
    asked = run.event["tool_input"]
    command = asked.get("command", "")
    if command and not re.search(_OVERWRITES, command):
        return
    for path, (first, last) in _withheld(run).items():
        is_target = (
            os.path.basename(path) in command or place(run, asked.get("file_path", "")) == path
        )
        if is_target and first <= last and os.path.exists(path):
            notice = run.say("read_the_rest", first=first, last=last, count=last - first + 1)
            run.turn_down("guarded", 1, f"{notice}\n{quoted(path)}")


def _withheld(run: HookRun) -> dict[str, tuple[int, int]]:
    """For each file that was cut, the first and last line that this agent has yet to see."""
    rows = run.recall(f"cut for {run.agent}").items()
    return {path: (int(told[-1].split()[0]), int(told[-1].split()[1])) for path, told in rows}


def _cap_read(run: HookRun, asked: dict[str, Any], got: dict[str, Any]) -> None:
    file = got["file"]
    path, start, text = place(run, file["filePath"]), file["startLine"], file["content"]
    is_bounded = asked.get("limit") or asked.get("allow_large")
    kept = [] if is_bounded else _top_of(run, path, text, start, file["totalLines"])
    if kept:
        shown = {"content": "\n".join(kept), "numLines": len(kept)}
        run.tool_output = {**got, "file": file | shown}
    elif gap := _withheld(run).get(path):
        after = start + text.count("\n") + 1
        if start <= gap[0] < after:
            run.remember(f"cut for {run.agent}", path, f"{after} {min(gap[1], file['totalLines'])}")


def _cap_grep(run: HookRun, asked: dict[str, Any], got: dict[str, Any]) -> None:
    is_list = "content" not in got
    lines = got["filenames"] if is_list else got["content"].split("\n")
    how = run.say("rest_of_grep", count=len(lines))
    if kept := _ends_of(run, f"Grep {asked['pattern']}", lines, how):
        run.tool_output = {
            **got,
            **({"filenames": kept.split("\n")} if is_list else {"content": kept}),
        }


def _cap_command(run: HookRun, command: str, got: dict[str, Any]) -> None:
    if len(output := got["stdout"]) < LEAST_SAVING:
        return
    lines, kept = output.split("\n"), ""
    if is_open_search(command):
        shell = "powershell" if run.event["tool_name"] == "PowerShell" else "command"
        kept = _ends_of(run, command, lines, run.say(f"rest_of_{shell}", count=len(lines)))
    elif re.fullmatch(r"\s*(?i:cat|Get-Content)\s[^;&|<>\n]+", command):
        path = effect_of(command).path
        top = path and _top_of(run, place(run, path), output, 1, len(lines))
        kept = "\n".join([*top, "…"]) if top else ""
    if kept:
        run.tool_output = {**got, "stdout": kept}


def _top_of(run: HookRun, path: str, text: str, start: int, total: int) -> list[str]:
    """The lines to keep of a file, or none if it is to stay whole. Its end goes beside them."""
    most = run.settings["search"]["read_lines"]
    kept = text[: most * CHARACTERS_A_LINE + 1].split("\n")[:-1][:most]
    rest = text[len("\n".join(kept)) :].strip("\n")
    ending = "\n".join(map(snippet, rest.split("\n")[-LAST_LINES:]))
    fits = len(text) <= most * CHARACTERS_A_LINE and text.count("\n") <= most
    if fits or not kept or len(rest) - len(ending) < LEAST_SAVING:
        return []
    last = start + len(kept) - 1
    total -= text.endswith("\n")  # Claude Code counts what follows the last line end
    first_unseen, last_unseen = _withheld(run).get(path, (total + 1, 0))
    first_unseen = first_unseen if first_unseen < min(start, last_unseen + 1) else last + 1
    if not run.remember(f"cut for {run.agent}", path, f"{first_unseen} {total}"):
        return []  # the guard would not know
    notice = run.say("cut_read", first=start, last=last, total=total, next=last + 1)
    told = [notice, quoted(path), run.say("cut_ending"), quoted(ending)]
    run.tell_model("cut", total - last, "\n".join(told))
    return kept


def _ends_of(run: HookRun, call: str, lines: list[str], how: str) -> str:
    """The first and last lines of a search, or nothing if all are to stay."""
    most = run.settings["search"]["search_lines"]
    kept = keep_the_end("\n".join(lines), most, "", run.kit["sentences"]["cut_here"])
    if sum(map(len, lines)) - len(kept) < LEAST_SAVING:
        return ""
    notice = run.say("cut_search", kept=min(most, len(lines)), total=len(lines), how=how)
    dropped = set(lines) - set(kept.split("\n"))
    told = f"{notice}\n{quoted(call[:200])}{_where(run, [x for x in lines if x in dropped])}"
    run.tell_model("cut", max(len(lines) - most, 0), told)
    return kept


def _where(run: HookRun, dropped: list[str]) -> str:
    """The files that hold most of what was left out; or, for a list of files, their folders."""
    starts = filter(None, map(re.compile(r"([^\s:]*[./][^\s:]*):|(\S+/)[^\s/]+$").match, dropped))
    places = Counter(start[1] or start[2] for start in starts).most_common(NAMED_FILES)
    listed = ", ".join(f"{place[-120:]} ({count})" for place, count in places)
    return f"\n{run.say('cut_where')}\n{quoted(listed)}" if listed else ""
