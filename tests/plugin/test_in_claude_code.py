"""Each technique's effect on real Claude Code's requests, and its absence without the plugin."""

import re
import shutil
import subprocess
import threading

import pytest

from ovillo.claude_code.diagnosis import diagnose
from ovillo.lessons.l12_agent_sdk.experiment import is_installed
from tests.default_claude_code import text_of
from tests.plugin.hooked import FALSE, TRUE
from tests.plugin.rig import Rig, call, delegate, in_turn

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not is_installed(), reason="needs the agent-sdk extra"),
]

NOW = "pagos/tarifas.go:3:const HoldMinutes = 23"


@pytest.fixture(params=[True, False], ids=["with", "without"])
def on(request):
    return request.param


@pytest.fixture
def rig(on, tmp_path, repo, plugin):
    return Rig(tmp_path / "home", repo, plugin if on else None)


def reading(rig, *names):
    return [call("Read", file_path=str(rig.repo / "pagos" / name)) for name in names]


def did(rig):
    return {action.kind: action.times for action in diagnose(rig.transcript()).plugin}


def both(main, subagent):
    return lambda asked: (subagent if asked.is_subagent else main)(asked)


def last(requests, is_subagent=False):
    return [asked for asked in requests if asked.is_subagent == is_subagent][-1]


def test_claude_code_validates_it(tmp_path, repo, plugin):
    code, output = Rig(tmp_path / "home", repo).command("plugin", "validate", "--strict", plugin)
    assert code == 0, output


def test_floods_are_capped_and_errors_and_permissions_are_not_touched(rig, on, tmp_path):
    (outside := tmp_path / "outside.txt").write_text("not to be read")
    long = str(rig.repo / "pagos/largo.go")
    calls = [
        call("Read", file_path=long),
        call("Bash", command="grep -rh needle pagos"),
        call("Bash", command="grep -h needle pagos/largo.go pagos/nothing.go | sort"),
        call("Bash", command="grep -rh needle pagos | sed -n '61,600p'"),
        call("Read", file_path=long, offset=401, limit=200),
        call("Read", file_path=str(outside)),
    ]
    asked = rig.run(in_turn(*([each] for each in calls)))[-1]
    read, search, complaining, rest, rest_of_file, refused = asked.results
    assert "Grep" not in asked.tools and "Bash" in asked.tools
    assert (read.count("needle"), search.count("needle")) == ((400, 60) if on else (600, 600))
    assert ("only lines 1 to 400" in asked.text) == ("lines, 60 of 600" in asked.text) == on
    assert "nothing.go" in complaining and (complaining.count("needle") < 100) == on
    assert (rest.count("needle"), rest_of_file.count("needle")) == (540, 200)
    assert "not to be read" not in refused
    assert did(rig) == ({"cut": 3} if on else {})


def test_a_false_answer_and_a_false_report_go_back_once(rig, on):
    def main(asked):
        if not asked.replies:
            return [delegate("Find the hold")]
        return FALSE if "<task-notification>" in asked.text else "I am waiting for it."

    requests = rig.run(both(main, in_turn(reading(rig, "tarifas.go"), FALSE, TRUE)))
    assert "Async agent launched" in last(requests).text
    assert (NOW in last(requests, is_subagent=True).text) == (NOW in last(requests).text) == on
    assert (f"<result>{TRUE}" in last(requests).text) == on
    assert last(requests).text.count(FALSE) == 1  # with it, the first answer; without, the report
    assert did(rig) == ({"citations": 2, "still_wrong": 1, "exported": 1} if on else {})


@pytest.mark.parametrize(
    "flags",
    [
        ("--disallowedTools", "Read(./pagos/**)"),
        ("--settings", '{"permissions": {"deny": ["Read(./pagos/**)"]}}'),
    ],
)
def test_a_file_that_the_model_was_denied_is_never_quoted(tmp_path, repo, plugin, flags):
    rig = Rig(tmp_path / "home", repo, plugin)
    tries = [*reading(rig, "tarifas.go"), call("Bash", command="cat pagos/tarifas.go")]
    script = in_turn(tries, f"{FALSE}\n```ovillo-notes\n- {FALSE}\n```")
    requests = rig.run(script, "Go on.", *flags)
    assert "unread" in requests[-1].text and "= 23" not in requests[-1].text


def test_a_shortened_read_and_then_a_write_do_not_cut_the_file(rig, on):
    long = rig.repo / "pagos/largo.go"

    def script(asked):
        if asked.replies != 1:
            return "Done." if asked.replies else reading(rig, long.name)
        seen = "".join(f"{line}\n" for line in re.findall(r"// needle.*", asked.results[0]))
        return [call("Write", file_path=str(long), content=f"// A heading\n{seen}")]

    asked = rig.run(script, "Add a heading.", "--permission-mode", "acceptEdits")[-1]
    assert long.read_text("utf-8").count("needle") == 600
    assert ("lines 401 to 600" in asked.results[1]) == on


def test_a_cut_log_keeps_its_end_and_neither_a_secret_nor_an_example_is_noted(
    tmp_path, repo, plugin
):
    rig = Rig(tmp_path / "home", repo, plugin)
    (repo / "pagos/out.log").write_text("a step went well enough\n" * 900 + "Segmentation fault\n")
    example = f"~~~\n```ovillo-notes\n- {TRUE}\n```\n~~~"
    real = "```ovillo-notes\nOpen questions:\n- Is API_KEY='tr0ub4dor' live?\n```"
    asked = rig.run(in_turn(reading(rig, "out.log", "tarifas.go"), f"{example}\n{real}"))[-1]
    assert asked.text.count("went well") < 500 and "Segmentation fault" in asked.text
    notes = (repo / "NOTES.md").read_text("utf-8")
    assert "API_KEY='…'" in notes and "HoldMinutes" not in notes


def test_under_an_agent_of_ones_own_the_summariser_is_no_subagent(tmp_path, repo, plugin):
    rig = Rig(tmp_path / "home", repo, plugin)
    agents = '{"reviewer": {"description": "Reviews", "prompt": "You review."}}'
    flags = ("--agents", agents, "--agent", "reviewer")
    rig.run(in_turn(), "Hello.", *flags)
    requests = rig.run(lambda asked: "<summary>Short.</summary>", "/compact", "--continue", *flags)
    assert requests[-1].is_compaction and not (repo / ".ovillo-plugin").exists()


def test_after_clear_the_session_starts_with_the_phase_summary(claude_code, plugin):
    block = "```ovillo-phase\nGoal: mend the vouchers\n```"
    prompts = ("/ovillo:phase vouchers", "/clear", "Go on.")
    plugins = [{"type": "local", "path": str(plugin)}]
    replies = iter([block])
    requests = claude_code.run(lambda request: next(replies, "Done."), *prompts, plugins=plugins)
    fresh = text_of(requests[-1])
    assert "> Goal: mend the vouchers" in fresh and block not in fresh


def test_the_explorer_only_reads_and_its_report_is_bounded(rig, on):
    search = call("Grep", pattern="needle", output_mode="content")
    explorer = in_turn([search], "words " * 1_000, TRUE)
    requests = rig.run(both(in_turn([delegate("Find the hold", "ovillo:explorer")]), explorer))
    assert ("ovillo:explorer" in requests[0].text) == any(r.is_subagent for r in requests) == on
    if on:
        asked = last(requests, is_subagent=True)
        assert sorted(asked.tools) == ["Glob", "Grep", "Read"]
        assert asked.results[0].count("needle") == 60 and "`head_limit` of" in asked.text
        assert "the limit is 800" in asked.text
        assert TRUE in last(requests).text and "words words" not in last(requests).text


def test_the_phase_summary_opens_each_new_subagent(rig, on):
    block = f"```ovillo-phase\nGoal: test the refunds\n- {TRUE}\n```"
    script = in_turn(reading(rig, "tarifas.go"), block)
    asked, _ = rig.run(script, "/ovillo:phase tests" if on else "Close the phase.")
    assert ("```ovillo-phase" in asked.text) == on
    tasks = in_turn([delegate("Write tests"), delegate("Find callers", "Explore")])
    firsts = [asked for asked in rig.run(both(tasks, in_turn())) if asked.is_subagent]
    assert [TRUE in a.text and "test the refunds" in a.text for a in firsts] == [on, on]
    assert did(rig) == ({"phase": 2, "exported": 2} if on else {})


def test_notes_are_recorded_and_come_back_checked(rig, on):
    subprocess.run(["git", "init", "-q"], cwd=rig.repo, check=True)
    leap = "`LeapDays = 366` (pagos/año.go:3)"
    skill = [*reading(rig, "tarifas.go", "año.go"), call("Skill", skill="ovillo:note")]
    requests = rig.run(in_turn(skill, f"```ovillo-notes\n- {TRUE}\n- {leap}\n```"))
    assert ("```ovillo-notes" in requests[1].text) == (rig.repo / "NOTES.md").exists() == on
    (rig.repo / "pagos/año.go").write_text("package pagos\n\nconst LeapDays = 1\n", "utf-8")
    [asked] = rig.run(in_turn(), "How many minutes does a hold last?")
    assert asked.text.count(f"> - {TRUE}") == 2 * on  # at the start, and before the prompt
    assert "LeapDays" not in asked.text
    (rig.repo / "pagos/año.go").write_text("package pagos\n\n\nconst LeapDays = 366\n", "utf-8")
    [resumed] = rig.run(in_turn(), "Thanks.", "--continue")
    assert ("> - `LeapDays = 366` (pagos/año.go:4)" in resumed.text) == on
    status = ["git", "status", "--porcelain", "--", ":!pagos"]
    assert subprocess.check_output(status, cwd=rig.repo) == (b"?? NOTES.md\n" if on else b"")


def test_an_automatic_compaction_gets_the_focus_and_is_followed_by_the_notes(rig, on):
    (rig.repo / "NOTES.md").write_text(f"- {TRUE}\n\nOpen questions:\n- ¿Quién cobra?\n", "utf-8")

    def script(asked):
        if asked.is_compaction:
            return f"<summary>SHORTENED {FALSE}</summary>"
        return "Done." if "SHORTENED" in asked.text else [call("Bash", command="ls")]

    rig.tokens = lambda asked: 990_000 if asked.replies and "SHORTENED" not in asked.text else 99
    requests = rig.run(script)
    [compaction] = [asked for asked in requests if asked.is_compaction]
    order = compaction.text.partition("create a detailed summary")[2]
    assert ("Keep every confirmed finding" in order) == ("> - ¿Quién cobra?" in order) == on
    assert "SHORTENED" in requests[-1].text and (f"> - {TRUE}" in requests[-1].text) == on
    assert diagnose(rig.transcript()).compactions[0].boundary.trigger == "auto"
    assert did(rig) == ({"compaction": 1, "notes": 2, "questions": 2} if on else {})


def test_after_a_kill_the_next_session_is_told_what_is_done(rig, on):
    reported, killed = threading.Event(), threading.Event()

    def script(asked):
        if not asked.is_subagent:
            if "<task-notification>" in asked.text:
                reported.set()
            return in_turn([delegate("Survey the slow one"), delegate("Survey the quick one")])(
                asked
            )
        return TRUE if "the quick one" in asked.text else killed.wait(60) and "Too late."

    with rig.started(script, "Survey both.") as cli:
        assert reported.wait(60)
        cli.kill()
        assert cli.wait() != 0
        killed.set()
    [asked] = rig.run(in_turn(), "Go on.")
    assert ("No report: Survey the slow one" in asked.text) == on
    reports = list(rig.repo.glob(".ovillo-plugin/reports/*"))
    assert [file.read_text("utf-8") for file in reports] == [f"{TRUE}\n"] * on
    told = [f"Done: Survey the quick one. Report: {file}" in asked.text for file in reports]
    assert told == [True] * on


def test_it_stays_on_in_the_skills_folder_and_goes_with_it_even_in_mid_session(
    tmp_path, repo, plugin
):
    rig = Rig(tmp_path / "home", repo)
    kept = shutil.copytree(plugin, rig.home / ".claude/skills/ovillo")

    def script(asked):
        shutil.rmtree(kept, ignore_errors=True)
        return FALSE

    [asked] = rig.run(script)
    assert "[ovillo:rule" in asked.text
    assert "[ovillo:" not in rig.run(script)[0].text
    assert not list(rig.home.rglob("settings*.json"))
