"""Finds the file that a citation means, when it gives only the end of the path."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from ovillo.codebase.disk import Disk
from ovillo.codebase.repo import Repo, ScratchRepo
from ovillo.codebase.skipping import IgnoreFiles, Skip, skip_by_name


class Paths:
    """A repo's file names. They are listed when first needed, and no source file is opened."""

    def __init__(self, repo: Repo) -> None:
        self._repo = repo

    def fitting(self, written: str) -> list[str]:
        """The files that `rates.py`, `shop/rates.py` or `src/.../rates.py` could be."""
        end = written.removeprefix("@").removeprefix(f"{self._repo.root.name}/")
        pattern = "(?:.*/)?".join(
            map(re.escape, ["", *re.split(r"(?:\.\.\.|…)/", end, maxsplit=3)])
        )
        return [path for path in self.named_like(written) if re.fullmatch(pattern, path)]

    def named_like(self, written: str) -> list[str]:
        """The files of that name, in any folder."""
        name = written.removeprefix("@").rpartition("/")[2].casefold()
        found = self._by_name.get(name, [])
        return sorted(path for path, rules in found if not skip_by_name(path, False, rules))

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[str, IgnoreFiles]]]:
        """Judging every file by the ignore rules would take several times as long as this."""
        listed: Iterable[tuple[str, Skip | IgnoreFiles]] = Disk(self._repo.root).unjudged()
        if isinstance(self._repo, ScratchRepo):
            listed = ((path, ()) for path in self._repo.files())
        by_name = defaultdict(list)
        for path, rules in listed:
            if isinstance(rules, tuple):
                by_name[path.rpartition("/")[2].casefold()].append((path, rules))
        return by_name
