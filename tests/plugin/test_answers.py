"""What the plugin does with an answer or a report."""

import json
import os

import pytest

from tests.plugin.hooked import FALSE, TRUE


@pytest.mark.parametrize(
    "answer",
    [
        "Done. All 12 tests pass, and it listens on localhost:8080 until 10:30.",
        "",
        TRUE,
        "`Refund` subtracts the hold (tarifas.go:5-7).",
        "The image is `bitnami/redis:7`, and CI runs Node.js:18.",
        "The traceback ends in a dependency (urllib3/connectionpool.py:787).",
        "`Refund` is called by `serve` (net/http/server.go:2100).",
        "```\ngone.go:99: panic\n```",
        "See /usr/lib/go/src/fmt/print.go:120.",
        "The key is set in .env:1.",
        "It starts in main.go:1.",  # two files have that name
    ],
)
def test_what_is_true_or_claims_nothing_or_cannot_be_judged_passes(hooks, repo, answer):
    for name in (".env", "pagos/main.go", "cmd/main.go"):
        (repo / name).parent.mkdir(exist_ok=True)
        (repo / name).write_text("KEY=1\n")
    assert hooks.answer(answer) == {}


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        (FALSE, "\npagos/tarifas.go:3:const HoldMinutes = 23"),
        ("`Refund` is defined at pagos/tarifas.go:1.", "\npagos/tarifas.go:5:func Refund"),
        ("It updates the hold (pagos/tarifas.go:99).", "out_of_range"),
        ("The hold is in pagos/holds.go:2.", "pagos/holds.go"),
        ("`Refund` takes it off (refunds.go:5).", "pagos/tarifas.go:5:func Refund"),
        (f"{FALSE}, a fixed size that will not change.", "= 23"),
        ("The chain is `Refund` (pagos/tarifas.go:1) → `LeapDays` (pagos/año.go:1).", "= 366"),
        ("| `HoldMinutes` | 20 | pagos/tarifas.go:3 |", "= 23"),
        ("| pagos/tarifas.go:3 | `HoldMinutes` | `20` |", "= 23"),
        (FALSE.replace("pagos/t", "Pagos/T"), "= 23"),
    ],
)
def test_a_false_citation_goes_back_once_with_the_lines_as_they_are(hooks, answer, shown):
    first = hooks.answer(answer)
    assert first["decision"] == "block" and shown in first["reason"]
    second = hooks.answer(answer, stop_hook_active=True)
    assert list(second) == ["systemMessage"] and "still do not match" in second["systemMessage"]


def test_the_repo_is_found_from_a_subfolder_and_a_worktree_is_checked_by_itself(
    hooks, repo, monkeypatch
):
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(repo / "pagos"))
    assert hooks.answer(TRUE) == {}
    (tree := repo / ".claude/worktrees/a").joinpath("pagos").mkdir(parents=True)
    (tree / ".git").write_text(f"gitdir: {repo.as_posix()}/.git/worktrees/a\n", "utf-8")
    (tree / "pagos/tarifas.go").write_text("package pagos\n\nconst HoldMinutes = 20\n")
    hooks.read(".claude/worktrees/a/pagos/tarifas.go")
    assert "decision" not in hooks.report(FALSE, cwd=str(tree))
    assert (repo / ".ovillo-plugin/reports/a1.md").exists()


@pytest.mark.parametrize("how", ["Edit", "Write", "Bash"])
def test_an_answer_may_tell_how_a_file_was_before_this_session_changed_it(hooks, repo, how):
    told = "I removed `Refund` (pagos/tarifas.go:5-7)."
    (repo / "pagos/tarifas.go").write_text("package pagos\n")
    assert hooks.answer(told)["decision"] == "block"  # someone else did it
    if how == "Bash":
        hooks.tool(how, {"command": "sed -i 2,7d pagos/tarifas.go"}, {"stdout": ""})
    else:
        hooks.read("pagos/tarifas.go", tool=how)
    assert hooks.answer(told) == {}


def test_a_path_starts_where_the_session_stands(hooks, repo, monkeypatch):
    (api := repo / "apps/api").mkdir(parents=True)
    (repo / "package.json").write_text('{"name": "all"}\n')
    (api / "package.json").write_text('{\n"name": "api",\n"port": 80\n}\n')
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(api))
    hooks.read("package.json", "apps/api/package.json")
    assert hooks.answer("`port` is 80 (package.json:3)", cwd=str(api)) == {}
    wrong = hooks.answer("`port` is 81 (package.json:3)", cwd=str(api))
    assert 'apps/api/package.json:3:"port": 80' in wrong["reason"]


@pytest.mark.parametrize("shell", ["Bash", "PowerShell"])
def test_a_line_that_a_search_showed_is_judged_and_the_rest_of_its_file_is_not(blind, shell):
    got = {"stdout": "pagos/tarifas.go:3:const HoldMinutes = 23"}
    blind.tool(shell, {"command": "grep -rn HoldMinutes ."}, got)
    assert "= 23" in blind.answer(FALSE)["reason"]
    assert blind.answer("`HoldMinutes = 20` (pagos/tarifas.go:1-9)") == {}
    assert blind.answer("`Refund` is defined at pagos/tarifas.go:1") == {}


def test_a_report_that_is_handed_back_is_checked_first_and_saved_as_it_was_handed(hooks, repo):
    about = {"agent_id": "a1", "agent_type": "general-purpose"}
    hooks.subagent()
    assert "= 23" in hooks.denial("SubagentHandback", {"message": FALSE}, **about)
    assert not hooks.denial("SubagentHandback", {"message": FALSE}, **about)  # only once
    call = {"tool_name": "SubagentHandback", "tool_input": {"message": TRUE}, "tool_response": {}}
    hooks.send("PostToolUse", **call, **about)
    assert hooks.report("Report delivered.") == {}
    assert (repo / ".ovillo-plugin/reports/a1.md").read_text("utf-8") == f"{TRUE}\n"


def test_only_the_explorer_must_be_brief_and_cite(hooks):
    long, uncited = f"{TRUE}\n" * 200, "`Refund` takes the hold off the amount. " * 10
    assert "the limit is 800" in hooks.report(long, agent_type="ovillo:explorer")["reason"]
    assert "cites no path" in hooks.report(uncited, agent_type="ovillo:explorer")["reason"]
    assert "decision" not in hooks.report("No `Fee` in pagos/.", agent_type="ovillo:explorer")
    assert "decision" not in hooks.report(long) | hooks.report(uncited)


def launch(hooks, agent, task):
    hooks.subagent(agent)
    hooks.tool("Agent", {"description": task, "prompt": f"Please {task}"}, {"agentId": agent})


def test_a_report_is_exported_when_it_is_final_and_a_later_one_is_added(hooks, repo):
    launch(hooks, "a1", "find the hold")
    hooks.report(FALSE)
    assert "No report: find the hold. Please find" in hooks.context("SessionStart")
    hooks.report(TRUE, stop_hook_active=True)
    hooks.report("And more.")
    report = repo / ".ovillo-plugin/reports/a1.md"
    assert report.read_text("utf-8") == f"{TRUE}\n\n---\n\nAnd more.\n"
    assert f"Done: find the hold. Report: {report}" in hooks.context("SessionStart")


def test_a_task_that_was_redone_or_is_old_is_not_told_of(hooks, repo):
    launch(hooks, "a1", "find the hold")
    launch(hooks, "a2", "find the hold")
    hooks.report(TRUE, "a2")
    assert "No report" not in hooks.context("SessionStart")
    manifest = json.loads((file := repo / ".ovillo-plugin/manifest.json").read_bytes())
    for task in manifest["tasks"].values():
        task["time"] -= 4 * 24 * 3600
    file.write_text(json.dumps(manifest))
    assert "find the hold" not in hooks.context("SessionStart")


def test_a_subagent_killed_in_the_foreground_is_named_from_its_own_records(hooks, repo):
    (folder := repo.parent / "one/subagents").mkdir(parents=True)
    (folder / "agent-a1.meta.json").write_text('{"description": "survey pagos"}')
    hooks.subagent()
    assert "No report: survey pagos" in hooks.context("SessionStart")


def test_a_damaged_manifest_loses_no_report_and_a_newer_one_is_left_alone(hooks, repo):
    hooks.report(TRUE)
    (manifest := repo / ".ovillo-plugin/manifest.json").write_text('{"format": 1, "tas')
    hooks.report(TRUE, "a2")
    assert hooks.context("SessionStart").count("- Done") == 2
    manifest.write_text('{"format": 2}')
    hooks.report(TRUE, "a3", faults=True)
    assert manifest.read_text() == '{"format": 2}'


def test_claude_codes_own_summariser_is_left_alone(hooks, repo):
    assert hooks.report(FALSE, agent_type="") == {}
    hooks.send("SessionStart", agent_type="reviewer")  # under --agent
    assert hooks.report(FALSE, agent_type="reviewer") == {}
    assert sorted(path.name for path in repo.iterdir()) == [".git", "pagos"]
    hooks.subagent("a2")
    assert hooks.report(FALSE, "a2", "reviewer")["decision"] == "block"


def test_nothing_is_deleted_for_being_old(hooks, repo):
    hooks.report(TRUE)
    hooks.answer("```ovillo-phase\nGoal: a job\n```")
    kept = list(repo.glob(".ovillo-plugin/*/*.md"))
    for file in kept:
        os.utime(file, (0, 0))
    hooks.report(TRUE, "a2")
    hooks.answer("```ovillo-phase\nGoal: another\n```")
    hooks.send("SessionStart")
    assert [file.exists() for file in kept] == [True, True]
