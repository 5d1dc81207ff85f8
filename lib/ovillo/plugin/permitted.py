"""The repo, less the files that Claude Code's settings keep from the model.

A failed check quotes the cited lines, and that must not be a way round a rule such as
`"deny": ["Read(./private/**)"]`.
"""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

from ovillo.codebase.repo import Repo, SkippedFile
from ovillo.plugin.store import Store
from ovillo.storage import Damaged, read_text
from ovillo.translation import t

_READ_RULE = re.compile(r"Read(?:\((?P<start>//|~/|/|\./)?(?P<glob>.*)\))?")


class PermittedRepo(Repo):
    """A rule's path may start from several folders. It is tried from each, to refuse too much."""

    def __init__(self, store: Store) -> None:
        super().__init__(store.code)
        home = Path(os.path.expanduser("~"))
        config = Path(os.environ.get("CLAUDE_CONFIG_DIR") or home / ".claude")
        near = {store.code, store.root, store.project}
        starts = {"//": {Path(self.root.anchor)}, "~/": {home}, "/": {*near, config}}
        names = ("settings.json", "settings.local.json")
        files = [config / names[0], *(each / ".claude" / name for each in near for name in names)]
        self._refused = [
            (folder.resolve(), GitIgnoreSpec.from_lines([rule["glob"] or "*"]))
            for file in filter(Path.is_file, files)
            for rule in _read_rules(file)
            for folder in starts.get(rule["start"], near)
        ]

    def text(self, path: str) -> str:
        file = self.root / self.relative(path)
        for folder, refused in self._refused if os.path.exists(file) else ():
            if file.is_relative_to(folder) and refused.match_file(file.relative_to(folder)):
                raise SkippedFile(t("plugin.not_permitted"))
        return super().text(path)


def _read_rules(file: Path) -> Iterator[re.Match[str]]:
    """A file that must be asked for is refused too, since a hook has nobody to ask."""
    try:
        permissions = json.loads(read_text(file).strip() or "{}").get("permissions", {})
        rules = [*permissions.get("deny", ()), *permissions.get("ask", ())]
        yield from filter(None, map(_READ_RULE.fullmatch, rules))
    except (AttributeError, TypeError, ValueError):
        raise Damaged(t("plugin.permissions_unreadable", path=file)) from None
