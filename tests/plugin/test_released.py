"""What the plugin of 0967b4b stored opens whole."""

import os
import shutil
from pathlib import Path

from ovillo.plugin.folder import edited, write_plugin
from tests.plugin.hooked import TRUE

FROZEN = Path(__file__).parents[1] / "fixtures/plugin_0967b4b"


def test_its_notes_reports_and_phase_reach_a_new_session(hooks, repo):
    shutil.unpack_archive(FROZEN / "repo.zip", repo)
    hooks.set("[recovery]\ndays = 99999")
    before = (repo / "NOTES.md").read_bytes()
    told = hooks.context("SessionStart", session_id="two")
    for part in ("El año bisiesto tiene 366 días", "`Refund` → devolución", TRUE, "¿Quién cobra?"):
        assert part in told
    assert "Done: find the hold" in told and "No report: find the fee" in told
    assert "Goal: test refunds" in hooks.subagent("a3")
    hooks.answer("```ovillo-notes\n- `LeapDays = 366` (pagos/año.go:3)\n```")
    now = (repo / "NOTES.md").read_bytes().splitlines()
    assert [line for line in now if b"LeapDays" not in line] == before.splitlines()


def test_its_folder_is_updated_with_its_settings_and_edits_kept(tmp_path):
    shutil.unpack_archive(FROZEN / "plugin.zip", tmp_path)
    settings = (tmp_path / "ovillo.toml").read_bytes()
    with (tmp_path / "agents/explorer.md").open("a") as file:
        file.write(f"Mine.{os.linesep}")
    assert edited(write_plugin(tmp_path)) == ["agents/explorer.md"]
    assert (tmp_path / "ovillo.toml").read_bytes() == settings
