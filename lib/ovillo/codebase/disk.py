"""Walks a folder, and reads again only the files that changed since the last walk."""

import codecs
import os
import stat
import time
from collections.abc import Iterator
from pathlib import Path

from ovillo.codebase.skipping import IgnoreFiles, Skip, skip_by_name, sparing_the_root, text_or_skip
from ovillo.techniques.reading import LARGEST_FILE

#: A path with its text, or with the reason why it was skipped.
Entry = tuple[str, str | Skip]

#: Some file systems keep time in steps this long, so a second edit could leave the same stamp.
CLOCK_STEP_SECONDS = 2.0
#: Text that begins with one of these is full of zero bytes, and is no binary file for that.
_WIDE_TEXT = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


class Disk:
    """The files under one folder. Links are never followed, so no walk can loop or leave it.

    Paths go to the system as UTF-8 bytes, so that accents mean the same in every locale.
    """

    def __init__(self, root: Path) -> None:
        self._root = os.fsencode(root) + b"/"
        self._known: dict[str, tuple[object, str | Skip]] = {}
        self._above = _ignore_files_above(root)

    def walk(self, under: str = "") -> Iterator[Entry]:
        """Everything at or below `under`, or else the skipped folder that holds it."""
        for path, rules in self.unjudged(under):
            reason = rules if isinstance(rules, Skip) else skip_by_name(path, False, rules)
            yield path, reason or self._content(path)

    def unjudged(self, under: str = "") -> Iterator[tuple[str, Skip | IgnoreFiles]]:
        """A skipped folder with its reason, or a file with the rules that it has yet to pass."""
        above = (("", way_down, self._content(path)) for path, way_down in self._above)
        folders = [("", sparing_the_root(tuple(x for x in above if not isinstance(x[2], Skip))))]
        route = under.split("/") if under else []
        while folders:
            prefix, ignore_files = folders.pop()
            try:
                names = self._names(prefix)
            except OSError:
                yield prefix.rstrip("/"), Skip.unreadable
                continue
            if prefix and ("pyvenv.cfg" in names or "conda-meta" in names):
                yield prefix.rstrip("/"), Skip.dependencies
                continue
            ignore_files += self._ignore_files(prefix, names)
            if route:
                step = route.pop(0)
                names = {step: names[step]} if step in names else {}
            for name, is_folder in names.items():
                path = prefix + name
                if not is_folder:
                    yield path, ignore_files
                elif reason := skip_by_name(path, True, ignore_files):
                    yield path, reason
                else:
                    folders.append((path + "/", ignore_files))

    def _names(self, prefix: str) -> dict[str, bool]:
        """The names in a folder, and whether each is a folder itself."""
        with os.scandir(self._root + prefix.encode(errors="replace")) as entries:
            return {entry.name.decode(errors="replace"): _is_folder(entry) for entry in entries}

    def _ignore_files(self, prefix: str, names: dict[str, bool]) -> IgnoreFiles:
        """Those of one folder. A later one overrules an earlier."""
        paths = [prefix + name for name in (".gitignore", ".ignore") if name in names]
        if ".git" in names and not self._leads_out(exclude := prefix + ".git/info/exclude"):
            paths.insert(0, exclude)
        texts = map(self._content, paths)
        return tuple((prefix, "", text) for text in texts if not isinstance(text, Skip))

    def _content(self, path: str) -> str | Skip:
        try:
            status = os.lstat(self._root + path.encode())
            stamp = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
            if (known := self._known.get(path)) and known[0] == stamp:
                return known[1]
            settled = abs(time.time() - max(status.st_mtime, status.st_ctime)) > CLOCK_STEP_SECONDS
            content = self._read(path, status)
        except OSError:
            return Skip.unreadable
        self._known[path] = (stamp if settled else None, content)
        return content

    def _read(self, path: str, status: os.stat_result) -> str | Skip:
        if stat.S_ISLNK(status.st_mode) or _is_junction(status):
            return Skip.outside if self._leads_out(path) else Skip.link
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            return Skip.unreadable
        if status.st_size > LARGEST_FILE:
            return Skip.too_large
        with open(self._root + path.encode(), "rb") as file:  # noqa: PTH123 (a path in bytes)
            opening = file.read(4096)
            if b"\0" in opening and not opening.startswith(_WIDE_TEXT):
                return Skip.binary
            return text_or_skip(opening + file.read())

    def _leads_out(self, path: str) -> bool:
        target = os.path.realpath(self._root + path.encode())
        return not Path(os.fsdecode(target)).is_relative_to(os.fsdecode(self._root))


def _is_folder(entry: os.DirEntry[bytes]) -> bool:
    is_folder = entry.is_dir(follow_symlinks=False)
    return is_folder and not (os.name == "nt" and _is_junction(entry.stat(follow_symlinks=False)))


def _is_junction(status: os.stat_result) -> bool:
    """Windows's other link to a folder, which Python takes for the folder itself."""
    return getattr(status, "st_reparse_tag", 0) == 0xA0000003


def _ignore_files_above(root: Path) -> list[tuple[str, str]]:
    """Up to the top of the git work tree, outermost first: the way up to each, and back down."""
    found: list[tuple[str, str]] = []
    for height, folder in enumerate([root, *root.parents]):
        is_top = os.path.lexists(folder / ".git")
        names = [".git/info/exclude"] * is_top + [".gitignore", ".ignore"]
        way_down = os.fsencode(root.relative_to(folder).as_posix()).decode(errors="replace")
        found[:0] = [("../" * height + name, f"{way_down}/") for name in names if height]
        if is_top:
            return found
    return []
