"""Finds the file that a citation means, when it gives only the end of the path."""

import re
from functools import cached_property

from ovillo.codebase.disk import Disk
from ovillo.codebase.repo import Repo, ScratchRepo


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
        return [path for path in self._all if path.rpartition("/")[2].casefold() == name]

    @cached_property
    def _all(self) -> list[str]:
        if isinstance(self._repo, ScratchRepo):
            return self._repo.files()
        return sorted(path for path, skipped in Disk(self._repo.root).listing() if not skipped)
