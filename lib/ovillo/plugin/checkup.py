"""`ovillo doctor`'s check of a plugin: it runs the plugin's own hooks, on a scratch repo."""

import json
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ovillo.errors import OvilloError
from ovillo.plugin.folder import KIT, SECONDS, files, sentences
from ovillo.plugin.hooks import KIT_FORMAT
from ovillo.plugin.settings import FILE, read_settings
from ovillo.storage import load_json
from ovillo.translation import t
from ovillo.ui.plain import typed

#: For each technique that leaves no trace: an event, and the action that it must lead to.
TRIALS: dict[str, tuple[dict[str, Any], str]] = {
    "watching": (
        {
            "hook_event_name": "PostToolUse",
            "tool_name": "Read",
            "tool_input": {"file_path": "a.py"},
            "tool_response": {},
        },
        "",
    ),
    "citations": (
        {"hook_event_name": "Stop", "last_assistant_message": "`A = 2` (a.py:1)"},
        "citations",
    ),
    "notes": ({"hook_event_name": "SessionStart", "source": "startup"}, "notes"),
    "compaction": ({"hook_event_name": "PreCompact", "trigger": "auto"}, "focus"),
    "recovery": (
        {
            "hook_event_name": "SubagentStop",
            "agent_id": "a",
            "agent_type": "b",
            "last_assistant_message": "c",
        },
        "exported",
    ),
}


def check_plugin(folder: Path) -> str:
    """That it works, or an `OvilloError` that says why not and what to do."""
    settings, problems = read_settings(str(folder), sentences())
    if problems:
        raise OvilloError(" ".join(problems))
    on = [technique for technique, values in settings.items() if values["on"]]
    try:
        _check_files(folder)
        _try_hooks(folder, on)
    except (OvilloError, LookupError, TypeError, ValueError) as error:
        cause = (
            error if isinstance(error, OvilloError) else t("storage.damaged", path=folder / "hooks")
        )
        raise OvilloError(
            t("plugin_folder.broken", path=folder, cause=cause, quoted=typed(folder))
        ) from error
    off = ", ".join(technique for technique in settings if technique not in on)
    return t("plugin_folder.works_partly" if off else "plugin_folder.works", path=folder, names=off)


def run_hook(folder: Path, event: dict[str, Any], data: Path) -> "subprocess.CompletedProcess[str]":
    """Run the plugin's hook for an event as Claude Code would. `data` is a scratch folder."""
    hooks = json.loads((folder / "hooks/hooks.json").read_bytes())["hooks"]
    hook = hooks[event["hook_event_name"]][0]["hooks"][0]
    arguments = [each.replace("${CLAUDE_PLUGIN_ROOT}", str(folder)) for each in hook["args"]]
    kept = {
        name: os.environ[name]
        for name in ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH")
        if name in os.environ
    }
    scratch = ("CLAUDE_PLUGIN_DATA", "CLAUDE_CONFIG_DIR", "HOME", "USERPROFILE")
    try:
        return subprocess.run(
            [hook["command"], *arguments],
            input=json.dumps({"session_id": "trial", "transcript_path": "", **event}),
            cwd=event["cwd"],
            env=kept | {"CLAUDE_PROJECT_DIR": event["cwd"], **dict.fromkeys(scratch, str(data))},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=SECONDS,
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise OvilloError(t("plugin_folder.no_python", python=hook["command"])) from error


def _check_files(folder: Path) -> None:
    """A person may have edited the explorer or a skill, which is no fault."""
    fresh = files()
    for name in fresh:
        if name != FILE and not (folder / name).is_file():
            raise OvilloError(t("plugin_folder.lacks", name=name))
    manifest = ".claude-plugin/plugin.json"
    versions = {
        json.loads(text)["version"] for text in (fresh[manifest], (folder / manifest).read_bytes())
    }
    if len(versions) > 1 or set(sentences()) - set(
        load_json(folder / KIT, KIT_FORMAT)["sentences"]
    ):
        raise OvilloError(t("plugin_folder.outdated"))


def _try_hooks(folder: Path, techniques: list[str]) -> None:
    with TemporaryDirectory() as scratch:
        (repo := Path(scratch, "repo")).mkdir()
        (repo / ".git").mkdir()
        (repo / "a.py").write_text("A = 1\n", encoding="utf-8")
        (repo / "NOTES.md").write_text("- `A = 1` (a.py:1)\n", encoding="utf-8")
        for technique, (event, action) in TRIALS.items():
            done = run_hook(folder, event | {"cwd": str(repo)}, Path(scratch, "data"))
            said = done.stdout + done.stderr
            acted = f"[ovillo:{action} " in said or technique not in techniques
            if done.returncode or "[ovillo:fault" in said or not acted:
                name, cause = event["hook_event_name"], said.strip().rpartition(": ")[2]
                raise OvilloError(
                    t("plugin_folder.no_effect", event=name, said=cause.strip('"}')[-200:])
                )
