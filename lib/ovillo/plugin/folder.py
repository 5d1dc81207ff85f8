"""The plugin's folder: what `ovillo plugin` writes in it, and how it is told from other folders."""

import json
import os
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ovillo.agent.citations import status_names
from ovillo.errors import OvilloError
from ovillo.plugin import notes, phases, settings
from ovillo.plugin.hooks import KIT_FORMAT, STEPS, WATCHED_TOOLS
from ovillo.storage import Damaged, load_json, read_text, save_json, write_atomic
from ovillo.techniques.findings import fingerprint
from ovillo.translation import PACKAGE, catalogue, language, t, template
from ovillo.workspace import home

FORMAT = 1  # of the list of plugins
KIT = "hooks/kit.json"
NEW = ".new"
#: The digests of the texts that release 1.0 wrote, whose kit.json does not list them.
RELEASED = "47f47afe fd7ef5b5 3df13aec 11539f03 368484da b1bd4589 b94a4317 5f87844f".split()  # noqa: SIM905
SECONDS = 30  # Claude Code goes on without a hook that takes longer
#: Not `python script.py`: that exits with 2 if the folder is gone, and 2 blocks every prompt.
START = (
    "import sys; sys.path.append(sys.argv[1]); import ovillo_hook; ovillo_hook.main(sys.argv[1])"
)


def write_plugin(folder: Path | str) -> Path:
    """Write the Claude Code plugin, or bring an earlier one up to date.

    The settings are kept, and so is any text that a person has edited. Ours then goes beside it.
    """
    folder, ours = Path(os.path.abspath(os.path.expanduser(folder))), dict[str, str]()
    if (folder / KIT).is_file():
        with suppress(Damaged):  # the plugin of a later release is refused
            ours = load_json(folder / KIT, KIT_FORMAT).get("texts", {})
    elif os.path.lexists(folder) and not _is_empty(folder):
        raise OvilloError(t("plugin_folder.not_ours", path=folder))
    for name, text in files().items():
        if not os.path.lexists(path := folder / name):
            write_atomic(path, text)
        elif name != settings.FILE:
            known = {ours.get(name), _digest(text), *RELEASED}
            is_edited = name.endswith(".md") and _digest(read_text(path)) not in known
            write_atomic(folder / f"{name}{NEW}" if is_edited else path, text)
    return folder


def edited(folder: Path) -> list[str]:
    """The texts that were left as a person had them."""
    return [name for name, text in _texts().items() if read_text(folder / name) != text]


def files() -> dict[str, str]:
    """kit.json is first, so that a folder left half written is known as ours."""
    manifest = {
        "name": "ovillo",
        "version": version("ovillo"),
        "description": t("plugin_folder.description"),
        "author": {"name": "ovillo"},
        "license": "MIT",
    }
    defaults = {
        f"{technique}_{key}": json.dumps(value)
        for technique, values in settings.DEFAULTS.items()
        for key, value in values.items()
    }
    return {
        KIT: _json(_kit()),
        "hooks/ovillo_hook.py": (PACKAGE / "plugin/ovillo_hook.py").read_text(encoding="utf-8"),
        "hooks/hooks.json": _json({"hooks": {e: _hook(e) for e in STEPS if ":" not in e}}),
        **_texts(),
        settings.FILE: t("plugin_folder.settings", **defaults),
        ".claude-plugin/plugin.json": _json(manifest),
    }


def remember(folder: Path) -> None:
    """So that `ovillo doctor` finds it. The plugin works all the same if this cannot be saved."""
    with suppress(OvilloError):
        folders = dict.fromkeys(map(str, [*remembered(), folder]))
        save_json(home() / "plugins.json", {"folders": list(folders)}, FORMAT)


def remembered() -> list[Path]:
    """The plugins that `ovillo plugin` wrote and that have not been removed."""
    with suppress(OvilloError, KeyError, TypeError):
        return list(
            filter(Path.is_dir, map(Path, load_json(home() / "plugins.json", FORMAT)["folders"]))
        )
    return []


def sentences() -> dict[str, str]:
    """The plugin's own, and the techniques' prompts that it shares with the course."""
    shared = {
        name: template(f"agent.{name}") for name in ("empty_notes", "lines_now", "may_have_gaps")
    }
    own = {name: template(f"plugin.{name}") for name in catalogue("plugin")}
    statuses = {f"status_{status}": name for status, name in status_names().items()}
    return shared | own | statuses | {"problem": template("agent.bad_citation")}


def _texts() -> dict[str, str]:
    return {
        "agents/explorer.md": t("plugin_folder.explorer"),
        "skills/note/SKILL.md": t("plugin_folder.note_skill", label=notes.LABEL),
        "skills/phase/SKILL.md": t("plugin_folder.phase_skill", label=phases.LABEL),
        "README.md": t("plugin_folder.readme"),
    }


def _digest(text: str) -> str:
    return fingerprint([text])


def _kit() -> dict[str, Any]:
    """What a hook needs before it can load the kit, or has no time to load."""
    installed = [
        path for path in sys.path if os.path.isabs(path) and any(Path(path).glob("*.dist-info"))
    ]
    return {
        "format": KIT_FORMAT,
        "language": language(),
        "paths": list(dict.fromkeys([str(PACKAGE.parent), *installed])),
        "sentences": sentences(),
        "texts": {name: _digest(text) for name, text in _texts().items()},
    }


def _hook(event: str) -> list[dict[str, Any]]:
    """With `args` there is no shell. -I and -S keep the repo and the environment off the path."""
    arguments = ["-I", "-S", "-c", START, "${CLAUDE_PLUGIN_ROOT}/hooks"]
    hook = {"type": "command", "command": sys.executable, "args": arguments, "timeout": SECONDS}
    return [
        {**({"matcher": WATCHED_TOOLS[event]} if event in WATCHED_TOOLS else {}), "hooks": [hook]}
    ]


def _is_empty(folder: Path) -> bool:
    try:
        return not set(os.listdir(folder)) - {".DS_Store"}
    except OSError:
        return False


def _json(document: object) -> str:
    return json.dumps(document, indent=2) + "\n"
