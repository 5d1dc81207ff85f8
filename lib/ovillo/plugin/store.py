"""The only places in a repo that the plugin writes to: NOTES.md, and a folder of its own."""

import os
from pathlib import Path

from ovillo.errors import OvilloError
from ovillo.masking import masked
from ovillo.plugin.event import HookRun
from ovillo.translation import t

FOLDER = ".ovillo-plugin"
NOTES = "NOTES.md"
DAY = 24 * 60 * 60


def root_of(folder: str) -> Path:
    """The top of the git repo that holds `folder`, or else itself. A home folder is no project."""
    start, home = Path(folder).resolve(), Path(os.path.expanduser("~")).resolve()
    above = (parent for parent in start.parents if not home.is_relative_to(parent))
    return next((each for each in (start, *above) if (each / ".git").exists()), start)


class Store:
    """A repo may hold links in these places, which could lead anywhere, so none is followed."""

    def __init__(self, run: HookRun) -> None:
        self.project = Path(os.environ.get("CLAUDE_PROJECT_DIR") or run.event["cwd"])
        self.root = root_of(str(self.project))
        here = root_of(run.event["cwd"])
        #: What citations are checked against. A subagent may have a git worktree of its own.
        self.code = here if (here / ".git").is_file() and _is_worktree(here) else self.root

    @property
    def notes(self) -> Path:
        self._unlinked(self.root / ".ovillo-locks")
        return self._unlinked(self.root / NOTES)

    def path(self, *names: str) -> Path:
        return self._unlinked(self.root.joinpath(FOLDER, *names))

    def prepared(self, *names: str) -> Path:
        """A path to write to. The folder tells git to ignore it, so no file of the user's does."""
        from ovillo.storage import writing

        path, ignore = self.path(*names), self.path(".gitignore")
        with writing(path):
            if not (ignore.exists() and ignore.stat().st_size):
                ignore.write_bytes(b"*\n")
        return path

    def write(self, text: str, *names: str) -> None:
        from ovillo.storage import write_atomic

        write_atomic(self.prepared(*names), masked(text).encode(errors="replace"))

    def _unlinked(self, path: Path) -> Path:
        if Path(os.path.realpath(path)) != path:
            raise OvilloError(t("plugin.is_a_link", path=path))
        return path


def _is_worktree(folder: Path) -> bool:
    """A submodule has such a file too, and it points into `modules`."""
    return b"/worktrees/" in (folder / ".git").read_bytes()
