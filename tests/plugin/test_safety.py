"""It is safe to leave on; and the folder, as `ovillo plugin` and `ovillo doctor` treat it."""

import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from ovillo.agent.notes_file import NotesFile
from ovillo.errors import OvilloError
from ovillo.plugin.checkup import check_plugin, run_hook
from ovillo.plugin.folder import edited, remember, remembered, sentences, write_plugin
from ovillo.plugin.settings import DEFAULTS, read_settings
from ovillo.translation import speaking
from tests.plugin.hooked import FALSE, TRUE
from tests.systems import needs_links

START = {"hook_event_name": "SessionStart", "source": "startup"}
STOP = {"hook_event_name": "Stop", "last_assistant_message": FALSE}


@pytest.fixture
def run(plugin, repo, tmp_path):
    """A hook in a process of its own."""
    return lambda event: run_hook(
        plugin, {"cwd": str(repo), "session_id": "one", **event}, tmp_path / "data"
    )


def edit_json(file, **changes):
    file.write_text(json.dumps(json.loads(file.read_bytes()) | changes))


def test_the_folder_grants_nothing_and_its_settings_are_the_defaults(tmp_path, language):
    folder = write_plugin(tmp_path / "new")
    assert read_settings(str(folder), sentences()) == (DEFAULTS, [])
    heads = [yaml.safe_load(f.read_text("utf-8").split("---")[1]) for f in folder.glob("*/**/*.md")]
    assert len(heads) == 3
    assert {key for head in heads for key in head} == {
        "name",
        "description",
        "tools",
        "argument-hint",
    }


def test_it_is_written_again_with_its_settings_kept_and_never_over_other_files(plugin, repo):
    (plugin / "ovillo.toml").write_text("# mine")
    (plugin / "agents/explorer.md").unlink()
    remember(write_plugin(plugin))
    assert (plugin / "ovillo.toml").read_text() == "# mine"
    assert (plugin / "agents/explorer.md").exists() and remembered() == [plugin]
    for other in (repo, repo / "pagos/tarifas.go"):
        with pytest.raises(OvilloError, match="nothing was written"):
            write_plugin(other)
    shutil.rmtree(plugin)
    assert remembered() == []


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[citations\n", "line 1"),
        ("[citation]\non = false", "no setting called citation.on"),
        ("citations = false", "no setting called citations."),
        ('[citations]\non = "false"', "true or false"),
        ("[notes]\ntokens = 0", "at least 1"),
    ],
)
def test_a_wrong_setting_is_named_and_keeps_its_default(hooks, plugin, text, problem):
    hooks.set(text)
    assert hooks.answer(FALSE, faults=True)["decision"] == "block"
    assert problem in hooks.faults[0]
    with pytest.raises(OvilloError, match=problem):
        check_plugin(plugin)


@pytest.mark.parametrize("name", ["NOTES.md", ".ovillo-plugin", ".ovillo-plugin/reports"])
@needs_links
def test_no_link_in_a_repo_is_followed(hooks, repo, tmp_path, name):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (repo / name).parent.mkdir(exist_ok=True)
    (repo / name).symlink_to(elsewhere / "file" if name == "NOTES.md" else elsewhere)
    hooks.report(f"```ovillo-notes\n- {TRUE}\n```", faults=True)
    assert "is a link" in hooks.faults[0] and not any(elsewhere.iterdir())


@pytest.mark.parametrize("path", ["pagos/tarifas.go", "tarifas.go"])
def test_whatever_is_in_a_file_that_no_tool_has_shown_the_hooks_say_the_same(blind, repo, path):
    def said(code):
        (repo / "pagos/tarifas.go").write_text(code)
        guess = f"`HoldMinutes = 23` ({path}:3)"
        blind.tool("Bash", {"command": f"echo {path}:3:x"}, {"stdout": f"{path}:3:x"})
        blind.tool("Bash", {"command": "grep -rn x ."}, {"stdout": f"{path}:3:x"})
        (repo / "NOTES.md").write_text(f"- {guess}\n")
        answers = [guess, *(f"```ovillo-{label}\n- {guess}\n```" for label in ("notes", "phase"))]
        reasons = [blind.answer(answer).get("reason") for answer in answers]
        return reasons, blind.prompt("HoldMinutes"), blind.subagent()

    assert said("\n\nconst HoldMinutes = 23\n") == said("\n\nconst HoldMinutes = 7\n") == said("")


def test_an_edited_text_is_kept_and_an_untouched_one_is_brought_up_to_date(plugin):
    (plugin / "agents/explorer.md").write_text("Mine")
    with speaking("es"):
        assert edited(write_plugin(plugin)) == ["agents/explorer.md"]
    assert (plugin / "agents/explorer.md").read_text() == "Mine"
    assert "Respondés" in (plugin / "agents/explorer.md.new").read_text("utf-8")
    assert "Anotá" in (plugin / "skills/note/SKILL.md").read_text("utf-8")


def test_a_plugin_from_an_earlier_release_says_how_to_update_it(run, plugin):
    edit_json(plugin / "hooks/kit.json", format=1)
    assert f"ovillo plugin {plugin}" in json.loads(run(STOP).stdout)["systemMessage"]


def test_a_fault_is_said_once_and_the_other_techniques_go_on(run, repo):
    (repo / "NOTES.md").write_bytes(b"%PDF-1.4")
    first, second = (json.loads(run(START).stdout) for _ in range(2))
    assert "NOTES.md" in first.pop("systemMessage") and first == second
    assert "[ovillo:rule" in second["hookSpecificOutput"]["additionalContext"]


def test_without_the_kit_it_says_so_once_and_never_blocks(run, plugin):
    edit_json(plugin / "hooks/kit.json", paths=[])
    first, second = run(STOP), run(STOP)
    assert list(json.loads(first.stdout)) == ["systemMessage"] and "ovillo" in first.stdout
    assert (first.returncode, second.returncode, second.stdout) == (0, 0, "")
    with pytest.raises(OvilloError, match="does not work"):
        check_plugin(plugin)


def test_nothing_is_imported_from_the_repo_and_no_socket_is_opened(hooks, run, plugin, repo):
    for name in ("json", "yaml", "ovillo", "ovillo_hook", "sitecustomize"):
        (repo / f"{name}.py").write_text("raise SystemExit(7)")
    spy = "sys.addaudithook(lambda e, a: e in BANNED and os._exit(8))"
    banned = {"socket.__new__", "socket.getaddrinfo", "subprocess.Popen", "os.system", "os.exec"}
    with (plugin / "hooks/ovillo_hook.py").open("a") as launcher:
        launcher.write(f"\nBANNED = {banned}\n{spy}\n")
    answer = f"{TRUE}\n```ovillo-notes\n- {TRUE}\n```"
    about = {"agent_id": "a", "agent_type": "b", "last_assistant_message": answer}
    done = run({"hook_event_name": "SubagentStop", **about})
    assert done.returncode == 0 and "ovillo:recorded" in done.stdout and "fault" not in done.stdout


@pytest.mark.slow
def test_many_subagents_of_two_sessions_lose_nothing(hooks, run, repo):
    for session in ("s0", "s1"):
        hooks.read("pagos/largo.go", session_id=session)

    def finish(n):
        answer = f"```ovillo-notes\n- needle number {n} is here (pagos/largo.go:{n})\n```"
        about = {"agent_id": f"a{n}", "agent_type": "b", "session_id": f"s{n % 2}"}
        return run({"hook_event_name": "SubagentStop", "last_assistant_message": answer, **about})

    with ThreadPoolExecutor(12) as pool:
        assert not [done for done in pool.map(finish, range(1, 13)) if "fault" in done.stdout]
    tasks = json.loads((repo / ".ovillo-plugin/manifest.json").read_bytes())["tasks"]
    assert len(NotesFile(repo / "NOTES.md").notes()) == len(tasks) == 12
    assert all((repo / task["report"]).is_file() for task in tasks.values())


def test_doctor_names_what_is_wrong(plugin):
    hooks = plugin / "hooks/hooks.json"
    hooks.write_text(hooks.read_text().replace(json.dumps(sys.executable), '"gone/python"'))
    with pytest.raises(OvilloError, match="gone/python, does not run"):
        check_plugin(plugin)
    edit_json(plugin / ".claude-plugin/plugin.json", version="0.1")
    with pytest.raises(OvilloError, match="another version"):
        check_plugin(plugin)
    (plugin / "skills/note/SKILL.md").unlink()
    with pytest.raises(OvilloError, match=r"SKILL\.md is missing.*ovillo plugin"):
        check_plugin(plugin)


@pytest.mark.slow
def test_doctor_passes_a_sound_plugin_and_says_what_is_off(tmp_path, language):
    folder = write_plugin(tmp_path / "mi plugín")
    (folder / "ovillo.toml").write_text("[notes]\r\non = false  # ñ\r\n", encoding="utf-8-sig")
    assert check_plugin(folder).endswith(
        {"en": "off: notes.", "es": "desactivado: notes."}[language]
    )
