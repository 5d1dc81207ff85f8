"""A repository as the agent sees it: text files under one root, to read and never to write."""

import hashlib
import os
import posixpath
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ovillo import workspace
from ovillo.codebase.disk import Disk, Entry
from ovillo.codebase.skipping import Skip, text_or_skip
from ovillo.errors import OvilloError
from ovillo.translation import t

MAX_FILES = 50_000
MAX_CHARACTERS = 200_000_000


class OutsideRepo(OvilloError):
    """A path that leads out of the repo."""


class MissingFile(OvilloError):
    """A path with nothing at it."""


class SkippedFile(OvilloError):
    """A path that exists and is not read, such as a binary or a secret."""


class TooLarge(OvilloError):
    """More than can be kept in memory."""


class Repo:
    """A folder of code. Every call sees the files as they are now, edits included.

    Paths are relative to the root, with `/`. `under` is a folder or one file.
    """

    def __init__(self, root: Path | str) -> None:
        self.root = Path(os.path.realpath(os.path.expanduser(root)))  # noqa: PTH111 (never raises)
        if not os.path.isdir(self.root):  # noqa: PTH112
            raise OvilloError(t("codebase.not_a_folder", path=root))
        self._disk = Disk(self.root)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.root.name!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Repo, (self.root,)

    def files(self, under: str = "") -> list[str]:
        return list(self.texts(under))

    def texts(self, under: str = "") -> dict[str, str]:
        """The text of every file, in path order."""
        return self._find(under)[1]

    def text(self, path: str) -> str:
        path, texts = self._find(path)
        if path not in texts:
            raise MissingFile(t("codebase.not_a_file", path=path or "."))
        return texts[path]

    def lines(self, path: str) -> list[str]:
        return split_lines(self.text(path))

    def skipped(self) -> dict[str, int]:
        """How much was left unread, by reason. A folder counts once.

        Caches are not counted: running the code would change the figure.
        """
        reasons = Counter(content for _, content in self._entries("") if isinstance(content, Skip))
        return {skip.value: reasons[skip] for skip in Skip if reasons[skip] and skip != Skip.cache}

    def checksum(self, under: str = "") -> str:
        """Changes when a file is edited, added, removed or renamed, and only then."""
        digest = hashlib.sha256()
        for path, text in self.texts(under).items():
            digest.update(f"{path}\0{text}\0".encode())
        return digest.hexdigest()

    def scratch(self) -> "ScratchRepo":
        """A copy in memory, to edit freely."""
        return ScratchRepo(self.root, self._entries(""))

    def relative(self, path: str) -> str:
        """A path as people type it (`./a`, `a\\b`, in full) in the form that `files` lists."""
        clean = posixpath.normpath(path.replace("\\", "/"))
        clean = f"{clean}/".removeprefix(self.root.as_posix().rstrip("/") + "/").removesuffix("/")
        if re.match(r"/|[A-Za-z]:/|~/|\.\.(/|$)", clean):
            raise OutsideRepo(t("codebase.outside", path=path))
        return "" if clean == "." else clean

    def _entries(self, under: str) -> list[Entry]:
        entries, files, characters = [], 0, 0
        for path, content in self._disk.walk(under):
            entries.append((path, content))
            files += content is not Skip.ignored
            characters += len(content)
            if files > MAX_FILES or characters > MAX_CHARACTERS:
                limits = {"files": MAX_FILES, "megabytes": MAX_CHARACTERS // 1_000_000}
                raise TooLarge(t("codebase.too_large", name=self.root.name, **limits))
        return sorted(entries)

    def _find(self, typed: str) -> tuple[str, dict[str, str]]:
        """A path as the repo spells it, and the files at or below it."""
        path = self.relative(typed)
        spellings = (unicodedata.normalize(form, path) for form in ("NFD", "NFC"))  # macOS's, ours
        for spelling in dict.fromkeys([path, *spellings]):
            if (entries := self._entries(spelling)) or not path:
                path = spelling
                break
        else:
            raise MissingFile(t("codebase.missing", path=path))
        for skipped, reason in entries[:1]:
            if isinstance(reason, Skip) and f"{path}/".startswith(f"{skipped}/"):
                refusal = OutsideRepo if reason is Skip.outside else SkippedFile
                why = t(f"codebase.why_{reason}")
                raise refusal(t("codebase.skipped", path=path or self.root.name, why=why))
        return path, {file: text for file, text in entries if not isinstance(text, Skip)}


class ScratchRepo(Repo):
    """A snapshot of a repo, in memory. Lessons edit these, so the real files never change."""

    def __init__(self, root: Path, entries: Iterable[Entry]) -> None:
        self.root = root
        self._contents = dict(entries)

    def __reduce__(self) -> tuple[object, ...]:
        return ScratchRepo, (self.root, self._entries(""))

    def write(self, path: str, text: str) -> None:
        """Replace a file, or add one."""
        path = self.relative(path)
        if not path or any(other != path for other, _ in self._entries(path)):
            raise OvilloError(t("codebase.unwritable", path=path or "."))
        self._contents[path] = text_or_skip(text.encode(errors="replace"))

    def copy_to(self, folder: Path | str) -> Repo:
        """Put the snapshot on disk, in UTF-8, for example to run its tests."""
        folder = Path(folder).expanduser().resolve()
        if folder.is_relative_to(self.root):
            raise OvilloError(t("codebase.copy_inside", path=folder))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for path, text in self.texts().items():
                file = folder / os.fsdecode(path.encode())
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(text.encode())
        except OSError as error:
            raise OvilloError(t("codebase.no_copy", path=folder, cause=error.strerror)) from error
        return Repo(folder)

    def _entries(self, under: str) -> list[Entry]:
        if under in self._contents:
            return [(under, self._contents[under])]
        inside = f"{under}/" if under else ""
        return sorted(
            (path, content)
            for path, content in self._contents.copy().items()  # another thread may be writing
            if path.startswith(inside) or (inside.startswith(path) and inside[len(path)] == "/")
        )


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them. `str.splitlines` would also break at a form feed."""
    return text.removesuffix("\n").split("\n") if text else []


@cache
def sample_repo() -> Repo:
    """The travel company's monorepo that the lessons explore."""
    return Repo(workspace.shipped("sample_repo"))
