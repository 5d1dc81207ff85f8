"""What an agent's tools may open: the text files of one folder, with no secret and no way out."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import translate
from pathlib import Path

from .search import Hit, snippet

LARGEST_FILE = 2_000_000  # bytes

#: Files and folders that are never opened, since whatever a model reads may end up in its notes.
SECRETS = (
    ".env .env[._-]* *.env .envrc .netrc _netrc .npmrc .pypirc .pgpass .htpasswd "
    ".git-credentials .ssh .aws .gnupg .kube .docker id_rsa* id_dsa* id_ecdsa* id_ed25519* "
    "*.pem *.key *.p12 *.pfx *.ppk *.jks *.keystore *.kdbx *.tfstate* *.tfvars .secrets "
    "*credentials.json client_secret*.json secrets.json secrets.toml secrets.y*ml"
)
CACHES = ".git .hg .svn __pycache__ .*_cache .ipynb_checkpoints .DS_Store"
DEPENDENCIES = "node_modules bower_components site-packages .venv .tox .nox"


def any_of(globs: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, globs.split())), re.IGNORECASE)


_CLOSED = any_of(f"{SECRETS} {CACHES} {DEPENDENCIES}")


@dataclass(frozen=True)
class Folder:
    """A folder of code. Paths start at its root, and have `/`."""

    root: Path

    def files(self, under: str = "") -> Iterator[str]:
        """The paths at or below `under`."""
        if not (start := self._allowed(under)):
            return
        if start.is_dir():
            for name in sorted(os.listdir(start)):  # noqa: PTH208
                if not (start / name).is_symlink():
                    yield from self.files(str(start / name))
        elif start.is_file():
            yield start.relative_to(self.root.resolve()).as_posix()

    def packages(self) -> dict[str, list[str]]:
        """The paths to survey together, by name: each folder in `packages/`, or else at the top."""
        shelf = "packages/" if any(self.files("packages")) else ""
        parts = sorted({shelf + p.removeprefix(shelf).split("/")[0] for p in self.files(shelf)})
        folders = {part: [part] for part in parts if (self.root / part).is_dir()}
        loose = [part for part in parts if not (shelf or part in folders)]
        return folders | ({".": loose} if loose else {})

    def find(self, path: str) -> Path | None:
        """The file at a path, if it may be read."""
        file = self._allowed(path)
        return file if file and file.is_file() and file.stat().st_size <= LARGEST_FILE else None

    def lines(self, path: str) -> list[str] | None:
        """A file's lines as they are now, or None if it is not there to be read."""
        if not (file := self.find(path)):
            return None
        text = file.read_text(encoding="utf-8-sig", errors="replace")
        return None if "\0" in text else text.removesuffix("\n").split("\n")

    def search(self, text: str, under: str = "") -> list[Hit]:
        """Every line that holds `text`. Cap them before a model sees them."""
        return [
            Hit(path, number, snippet(line, line.index(text)))
            for path in self.files(under)
            for number, line in enumerate(self.lines(path) or (), 1)
            if text in line
        ]

    def _allowed(self, path: str) -> Path | None:
        root = self.root.resolve()
        real = Path(os.path.realpath(root / path.replace("\0", "")))
        if not (real.is_relative_to(root) and os.access(real, os.R_OK)):
            return None
        return None if any(map(_CLOSED.match, real.relative_to(root).parts)) else real
