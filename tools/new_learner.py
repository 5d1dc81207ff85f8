"""The environment of someone who has never used the kit, for whatever runs a notebook."""

import os
from pathlib import Path

CLEARED = ("ANTHROPIC_", "CLAUDE_", "OVILLO_", "JUPYTER")


def environment(scratch: Path) -> dict[str, str]:
    """This process's variables, with no key, no progress and no Jupyter settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(CLEARED)}
    folders = {
        "OVILLO_HOME": "home",
        "IPYTHONDIR": "ipython",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
    }
    return kept | {name: str(scratch / folder) for name, folder in folders.items()}


def work_folder(scratch: Path) -> str:
    """An empty folder for a lesson to write in, where it finds nothing of an earlier run."""
    (folder := scratch / "workspace" / "lessons").mkdir(parents=True)
    return str(folder)
