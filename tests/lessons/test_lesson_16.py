"""Lesson 16's exercise, and that its stored results are what its prose says."""

import json
import re
import sys

import nbformat
import pytest

from ovillo.exercises.cases import try_cases
from ovillo.exercises.registry import find
from ovillo.lessons.l12_agent_sdk.stored_results import TAG
from ovillo.lessons.l16_plugin.exercises import stop_hook
from ovillo.syllabus import notebook_name
from ovillo.translation import t
from ovillo.workspace import shipped
from tests.default_claude_code import call, text_of
from tests.notebook_runs import run

UNLIKE_OURS = r"""
import json, linecache, os, re, sys
event = json.loads(sys.stdin.read())
os.chdir(event["cwd"])
claims = re.finditer(r"`(.+?)` \((.+?):(\d+)\)", event["last_assistant_message"])
record = open(event["transcript_path"]).read()
now = [(m[1], f"{m[2]} has {linecache.getline(m[2], int(m[3])) * (m[2] in record)}") for m in claims]
wrong = "".join(line for code, line in now if code not in line)
print(json.dumps({"decision": "block", "reason": wrong} if wrong and not event["stop_hook_active"] else {}))
"""  # noqa: E501


@pytest.fixture
def judged(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda script: try_cases(find("stop_hook"), script, 1)


def test_a_right_script_unlike_ours_passes(judged):
    verdict = judged(UNLIKE_OURS)
    assert verdict.passed and verdict.cases == 12, verdict


@pytest.mark.parametrize(
    ("old", "new", "case", "problem"),
    [
        ("if wrong and", "if False and", "stale", "let this answer through"),
        ("if wrong and", "if", "true", "should have let it stand"),
        (' and not event["stop_hook_active"]', "", "second_time", "should have let it stand"),
        ("json.dumps(", "str(", "stale", "one JSON object"),
        (": {now}", "", "stale", "it lacks"),
        ("not in now", "not in ''.join(lines)", "other_line", "let this answer through"),
        ("code not in now", "code != now", "part", "should have let it stand"),
        ("0 < int", "0 <= int", "line_zero", "let this answer through"),
        ("join(wrong)", "join(wrong[:1])", "two_wrong", "it lacks"),
        (" if file in shown and file.is_file() else []", "", "no_file", "exit code 1"),
        ("file in shown and ", "", "unshown", "no Read has shown"),
    ],
)
def test_each_common_mistake_is_named(judged, old, new, case, problem):
    verdict = judged(stop_hook().replace(old, new))
    assert verdict.case == t(f"lesson_16.stop_hook.{case}") and problem in verdict.problem


@pytest.mark.slow
def test_our_hook_tells_the_model_nothing_of_a_file_that_it_was_not_shown(claude_code):
    hook = {"type": "command", "command": sys.executable, "args": ["-c", stop_hook()]}
    settings = {"hooks": {"Stop": [{"hooks": [hook]}]}, "permissions": {"deny": ["Read(keys.py)"]}}
    claude_code.write(
        {".claude/settings.json": json.dumps(settings), "keys.py": "KEY = 77", "a.py": "A = 2"}
    )
    reads = [call("Read", file_path=name) for name in ("a.py", "keys.py")]
    replies = iter([reads, "Done.", "`A = 1` (a.py:1) `KEY` (keys.py:1) `B` (b.py:1)", "Sorry."])

    *_, sent_back = claude_code.run(lambda _: next(replies), "Read them.", "And so?")

    assert "a.py:1: A = 2 | keys.py:1:  | b.py:1:" in text_of(sent_back)
    assert "KEY = 77" not in text_of(sent_back)


def lesson(language):
    return nbformat.read(shipped("notebooks") / language / notebook_name("16"), 4)


def pictures(notebook, source):
    [cell] = [cell for cell in notebook.cells if source in cell.source and "outputs" in cell]
    return [output.data["text/html"] for output in cell.outputs]


def share_of_searches(diagnosis):
    return int(re.search(rf"{t('diagnosis.fills.search')} <b>(\d+)", diagnosis)[1])


def test_the_stored_results_bear_out_the_prose(language):
    notebook = lesson(language)
    old, new, sent_back = "MINUTES = 23", "MINUTES = 45", t("sdk.row_sent_back")
    [own] = pictures(notebook, "settings=str(settings)")
    answer, diagnosis = pictures(notebook, "without = ")
    assert old not in answer and new not in answer
    assert share_of_searches(diagnosis) > 25 and t("diagnosis.plugin") not in diagnosis
    answer, diagnosis = pictures(notebook, "with_it = ")
    for turn in (own, answer):
        assert turn.index(old) < turn.index(sent_back) < turn.rindex(new)
    for kind in ("cut", "citations", "notes", "compaction"):
        assert t(f"diagnosis.plugin.{kind}").partition("|")[0] in diagnosis
    assert share_of_searches(diagnosis) < 15 and "claude-" not in diagnosis


@pytest.mark.slow
def test_without_the_sdk_it_shows_the_stored_results(tmp_path):
    notebook, stored = lesson("en"), lesson("en")
    hide = nbformat.v4.new_code_cell("import sys; sys.modules['claude_agent_sdk'] = None")
    notebook.cells.insert(0, hide)
    run(notebook, tmp_path)
    for ran, cell in zip(notebook.cells[1:], stored.cells, strict=True):
        if TAG in cell.metadata.get("tags", []):
            label, *shown = (output.data["text/html"] for output in ran.outputs)
            assert t("sdk.stored" if cell.outputs else "sdk.not_run") in label
            assert shown == [output.data["text/html"] for output in cell.outputs]
