"""The files with which lessons 02 to 08 close, taken from their sources and run in Claude Code.

The model is a script, so these show what reaches a model, and not what Claude makes of it.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import yaml

from ovillo import lab
from ovillo.models.model import Reply
from ovillo.translation import t
from tests.default_claude_code import (
    call,
    delegate,
    is_subagent,
    results_in,
    source_cells,
    text_of,
    turn_of,
)

pytestmark = pytest.mark.slow

FILE = re.compile(r"(?ms)^`(\S+)`\n\n```\w+\n(.*?)^```$")
EXPLORER = ".claude/agents/explorer.md"


def files_of(lesson, language):
    return dict(FILE.findall(source_cells(lesson, language)[-1].source))


@pytest.fixture
def install(claude_code, language):
    """Copies a lesson's files into the repo, with this Python's path where the lesson says."""

    def install(lesson):
        python, files = json.dumps(sys.executable), files_of(lesson, language)
        claude_code.write({name: text.replace('"PYTHON"', python) for name, text in files.items()})
        return files

    return install


def once(*calls):
    return lambda request: "Done." if turn_of(request) else list(calls)


@pytest.mark.parametrize("lesson", ["05", "06", "07", "08"])
def test_no_hook_needs_a_shell_or_a_program_on_the_path(lesson, language):
    """In PowerShell a bare variable is empty, and Python then exits with 2, which blocks."""
    events = json.loads(files_of(lesson, language)[".claude/settings.json"])["hooks"]
    hooks = [hook for groups in events.values() for group in groups for hook in group["hooks"]]
    assert {hook["command"] for hook in hooks} == {"PYTHON"}
    assert not any(re.search(r"\$(?!\{)", " ".join(hook["args"])) for hook in hooks)


def test_02_is_the_same_in_both_languages():
    assert files_of("02", "es") == files_of("02", "en")


@pytest.mark.parametrize("language", ["en"])
def test_02_a_search_and_a_read_are_capped_in_subagents_too(claude_code, install):
    claude_code.write({"big.py": "".join(f"VALUE_{n} = {n}\n" for n in range(2_000))})

    def script(request):
        floods = [
            call("Bash", command="grep -rn Booking packages"),
            call("Read", file_path="big.py"),
        ]
        helper = [] if is_subagent(request) else [delegate("Explore", "Look.")]
        return once(*floods, *helper)(request)

    def outputs():
        last = {is_subagent(request): request for request in claude_code.run(script, "Look.")}
        return [results_in(last[inside])[:2] for inside in (False, True)]

    without = outputs()
    install("02")
    for (flood, whole), (search, page) in zip(without, outputs(), strict=True):
        assert len(search) < 4_000 < len(flood)
        saved = Path(re.search(r"saved to: (.+)", search)[1]).read_text(encoding="utf-8")
        assert sorted(saved.splitlines()) == sorted(flood.splitlines())
        assert saved.partition("\n")[0] in search
        assert saved.splitlines()[-1] not in search
        assert "VALUE_0 " in page
        assert len(page) < len(whole) / 3


def test_03_the_rule_reaches_the_model(claude_code, install):
    (rule,) = install("03").values()
    (request,) = claude_code.run(lambda _: "Done.", "Hi.")
    assert rule.strip() in text_of(request)


@pytest.mark.parametrize("source", ["lesson 04", "the starter"])
def test_04_an_explorer_that_searches_as_it_is_told_gets_lines(claude_code, install, source):
    definition = install("04")[EXPLORER] if source == "lesson 04" else t("project.explorer")
    claude_code.write({EXPLORER: definition})

    def script(request):
        if not is_subagent(request):
            return once(delegate("explorer", "Who uses `Booking`?"))(request)
        told = dict(re.findall(r'`(output_mode): "(\w+)"`', request.system))
        told["head_limit"] = int(re.search(r"head_limit\D+(\d+)", request.system)[1])
        return "A report." if turn_of(request) else [call("Grep", pattern="Booking", **told)]

    requests = claude_code.run(script, "Our secret plan.")
    explorer, main = [request for request in requests if is_subagent(request)][-1], requests[-1]
    allowed = yaml.safe_load(definition.split("---")[1])["tools"].split(", ")
    assert {tool["name"] for tool in explorer.tools} == {*allowed} == {"Read", "Grep", "Glob"}
    hits = re.findall(r"(?m)^\S+:\d+:.*Booking", results_in(explorer)[0])
    assert len(hits) == 20
    assert "secret plan" not in text_of(explorer)
    assert "Async agent launched" in results_in(main)[0]
    assert "A report." in text_of(main)
    assert hits[0] not in text_of(main)


def test_05_each_subagent_starts_with_the_summary_though_not_with_claude_md(claude_code, install):
    (script,) = (text for name, text in install("05").items() if name.endswith(".py"))
    name = re.search(r"\w+\.md", script)[0]
    kinds = ["general-purpose", "Explore", "Plan"]

    def first_requests(summary):
        claude_code.write({name: summary, "CLAUDE.md": "House rules."})
        fan_out = once(*(delegate(kind, f"Task for {kind}") for kind in kinds))
        requests = claude_code.run(lambda r: "Done." if is_subagent(r) else fan_out(r), "Go.")
        texts = [text_of(request) for request in requests if is_subagent(request)]
        return [next(text for text in texts if f"Task for {kind}" in text) for kind in kinds]

    short = first_requests("`AÑO = 3` (a.py:1)")
    assert all("`AÑO = 3` (a.py:1)" in text for text in short)
    assert ["House rules." in text for text in short] == [True, False, False]
    assert all(str(claude_code.repo / name) in text for text in first_requests("long\n" * 3_000))


def test_06_any_of_2000_notes_arrives_when_it_is_asked_about(claude_code, install):
    rule = install("06")["CLAUDE.md"]
    shutil.copytree(lab.techniques.__path__[0], claude_code.repo / ".claude/hooks/techniques")
    notes = [
        f"- `LÍMITE_{n}` has the value {n} (packages/fares/rules.py:{n})" for n in range(2_000)
    ]
    claude_code.write({"NOTES.md": "\r\n".join(notes)})
    asked = [0, 1_234, 1_999]
    prompts = [f"What value has `LÍMITE_{n}`, in packages/fares?" for n in asked]

    requests = claude_code.run(lambda _: "Done.", *prompts)
    assert rule.strip() in text_of(requests[0])
    for position, request in enumerate(requests):
        assert [n for n in asked[1:] if notes[n] in text_of(request)] == asked[1 : position + 1]
    assert notes[0] in text_of(requests[0])
    assert sum(note in text_of(requests[0]) for note in notes) == 1
    assert re.search(r"1 \D+ 2000 ", text_of(requests[0]))


def test_06_a_note_brings_no_line_of_the_file_that_it_cites(claude_code, install):
    install("06")
    shutil.copytree(lab.techniques.__path__[0], claude_code.repo / ".claude/hooks/techniques")
    claude_code.write({"NOTES.md": "- The zebra is set here (keys.py:1)", "keys.py": "unseen = 1"})
    (request,) = claude_code.run(lambda _: "Done.", "Where is the zebra set?")
    assert "keys.py:1" in text_of(request)
    assert "unseen" not in text_of(request)


def test_07_the_focus_joins_a_typed_compaction_and_an_automatic_one(claude_code, install):
    focus = re.search(r"print\('(.+)'\)", install("07")[".claude/settings.json"])[1]

    def script(request):
        if "create a detailed summary" in text_of(request):
            return "<summary>Nothing.</summary>"
        full = text_of(request).count("Fill up.")
        return Reply([{"type": "text", "text": "Done."}], "end_turn", 980_000 if full else 9, 1)

    requests = claude_code.run(script, "Hi.", "Fill up.", "Go on.", "/compact Keep zebras.")
    automatic, typed = (
        text_of(request).partition("Additional Instructions:\n")[2]
        for request in requests
        if "create a detailed summary" in text_of(request)
    )
    assert typed.index("Keep zebras.") < typed.index(focus)
    assert automatic.startswith(focus)


def test_08_after_a_kill_the_next_session_is_told_what_was_done(claude_code, install):
    from claude_agent_sdk import ClaudeSDKError

    install("04")
    install("08")
    reports, reported = claude_code.repo / ".claude" / "reports", threading.Event()

    def script(request):
        text = text_of(request)
        if not is_subagent(request):
            if "The details." in text and "<status>failed" in text:
                claude_code.kill_cli()
                reported.set()
            return once(*(delegate("explorer", f"Do {n}.") for n in ("one", "two", "three")))(
                request
            )
        if "Do three." in text:
            reported.wait(60)
        return "¿Qué hay en fares?\nThe details." if "Do one." in text else 400

    with pytest.raises(ClaudeSDKError):
        claude_code.run(script, "Survey.")
    (report,) = reports.iterdir()
    assert report.read_text(encoding="utf-8") == "¿Qué hay en fares?\nThe details."

    first, last = claude_code.run(once(call("Read", file_path=str(report))), "Go on.")
    assert f"{report.name} ¿Qué hay en fares?" in text_of(first)
    assert str(reports) in text_of(first)
    assert "The details." not in text_of(first)
    assert "The details." in results_in(last)[0]


def test_08_a_report_that_is_handed_back_outlasts_the_closing_words(tmp_path, language):
    """Claude Code refuses auto mode on loopback, so these are its events as documented."""
    files = files_of("08", language)
    assert '"matcher": "SubagentHandback"' in files[".claude/settings.json"]
    (tmp_path / ".claude").mkdir()

    def fire(name, **event):
        return subprocess.check_output(
            [sys.executable, "-c", files[".claude/hooks/reports.py"]],
            input=json.dumps({"hook_event_name": name, "agent_type": "explorer", **event}),
            env=os.environ | {"CLAUDE_PROJECT_DIR": str(tmp_path)},
            encoding="utf-8",
        )

    fire("PostToolUse", agent_id="a1", tool_input={"message": "¿Qué hay?\nThe details."})
    assert fire("SubagentStop", agent_id="a1", last_assistant_message="Report delivered.") == ""
    assert fire("SubagentStop", agent_id="a2") == ""
    fire("SubagentStop", agent_id="a3", agent_type="Plan", last_assistant_message="A plan.")

    (report,) = (tmp_path / ".claude/reports").iterdir()
    assert report.read_text(encoding="utf-8") == "¿Qué hay?\nThe details."
    assert f"{report.name} ¿Qué hay?" in fire("SessionStart")
