"""Lesson 12's own hooks, and what it says of the defaults, on Claude Code as it comes."""

import json
import re

import pytest

from ovillo.lessons.l12_agent_sdk.exercises import MAX_LINES, cap_grep
from tests.default_claude_code import (
    call,
    delegate,
    is_subagent,
    results_in,
    source_cells,
    text_of,
    turn_of,
)

sdk = pytest.importorskip("claude_agent_sdk", reason="needs the agent-sdk extra")
pytestmark = pytest.mark.slow


def from_the_lesson(function, language="en", **names):
    """Run the cell that defines a function, and give all that it then knows."""
    (cell,) = (c for c in source_cells("12", language) if f"def {function}(" in c.source)
    exec(cell.source, names)
    return names


def on(event, hook, matcher=None):
    return {event: [sdk.HookMatcher(matcher=matcher, hooks=[hook])]}


def test_there_is_no_grep_for_a_hook_to_cap(claude_code):
    def script(request):
        return (
            "Done." if turn_of(request) else [call("Bash", command="grep -rn import packages/l*")]
        )

    first, last = claude_code.run(script, "Search.", hooks=on("PreToolUse", cap_grep, "Grep"))
    tools = {tool["name"] for tool in first.tools}
    assert {"Bash", "Read", "Agent"} <= tools
    assert not {"Grep", "Glob"} & tools
    assert len(results_in(last)[0].splitlines()) > 2 * MAX_LINES


def test_bash_stops_at_30000_characters(claude_code):
    claude_code.write({"under.txt": "123456789\n" * 2_990, "over.txt": "123456789\n" * 3_010})
    calls = [call("Bash", command=f"cat {name}.txt") for name in ("under", "over")]
    _, last = claude_code.run(lambda request: "Done." if turn_of(request) else calls, "Look.")
    under, over = (result.count("123456789") for result in results_in(last))
    assert under == 2_990
    assert over < 300


def test_subagent_stop_gets_the_report_of_each_background_subagent_that_finished(claude_code):
    reports, saved = {"fares": "Año <1> & more", "ledger": "Two\nlines", "payments": 400}, {}
    agents = {name: sdk.AgentDefinition("Surveys.", "Survey.") for name in reports}

    def script(request):
        if is_subagent(request):
            return next(
                report for name, report in reports.items() if f"Do {name}" in text_of(request)
            )
        return "Done." if turn_of(request) else [delegate(name, f"Do {name}") for name in reports]

    async def save(data, tool_use_id, context):
        saved[data["agent_type"]] = data["last_assistant_message"]
        return {}

    requests = claude_code.run(script, "Survey.", agents=agents, hooks=on("SubagentStop", save))
    assert all("Async agent launched" in result for result in results_in(requests[-1]))
    assert saved == {"fares": "Año <1> & more", "ledger": "Two\nlines"}


@pytest.mark.parametrize(("language", "count"), [("en", 100), ("es", 200), ("en", 2_000)])
def test_each_note_comes_back_or_is_counted_and_can_be_found(claude_code, language, count):
    notes = claude_code.folder / "NOTES.md"
    lines = [f"- `LÍMITE_{n:04} = {n}` (packages/inventory/settings.py:{n})" for n in range(count)]
    notes.write_text("\n".join(lines) + "\n", encoding="utf-8")
    hook = from_the_lesson("put_notes_back", language, notes=notes)["put_notes_back"]

    def script(request):
        if "Go on." not in text_of(request):
            return "<summary>Nothing.</summary>"
        asked = "tool_use" in json.dumps(request.messages)
        return "Done." if asked else [call("Read", file_path=str(notes), limit=1)]

    options = {"hooks": on("SessionStart", hook, "compact"), "add_dirs": [notes.parent]}
    *_, after, last = claude_code.run(script, "Hi.", "/compact", "Go on.", **options)
    arrived = [line for line in lines if line in text_of(after)]
    said = re.search(rf"</notes>\n\D*(\d+).*{re.escape(str(notes))}", text_of(after))
    left_out = int(said[1]) if said else 0
    assert arrived == lines[left_out:]
    assert len(arrived) >= 100
    assert lines[0] in results_in(last)[0]


def test_told_to_wait_an_hour_it_does_not_try_again(on_claude, claude_code):
    on_claude.faults.extend(["long_wait"] * 3)
    claude_code.converse("Hi.")
    assert len(on_claude.requests) == 1


def test_a_hook_that_says_too_much_is_cut_to_its_start(claude_code):
    async def hook(data, tool_use_id, context):
        said = {"hookEventName": "UserPromptSubmit", "additionalContext": "ñ" * 10_100}
        return {"hookSpecificOutput": said}

    (request,) = claude_code.run(lambda _: "Done.", "Hi.", hooks=on("UserPromptSubmit", hook))
    assert text_of(request).count("ñ") == 2_000
