"""Every file of a download, at any depth. A zip is read as if it were a folder.

Zips are read in memory and never unpacked, so a name inside one cannot reach the disk.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from ovillo.classroom import projects
from ovillo.classroom.gradebook import FEEDBACK_SUFFIX, Remark, printable, remark
from ovillo.exercises.notebook import Files, Notebook, parse_notebook, parse_object
from ovillo.exercises.submission import DEEPEST, LARGEST_FILE, Listing, files_named
from ovillo.storage import name_of
from ovillo.translation import LANGUAGES

COVER = "handin.json"
MOST_MEGABYTES = 100
MOST_ZIPS_DEEP = 10

_MOST_SWELLING = 100  # a notebook shrinks about ten times in a zip
_UTF8_NAME = 0x800
_LITTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "index.html")

#: A path from the top of the download, through folders and zips alike.
Place = tuple[str, ...]


@dataclass(frozen=True)
class Downloaded:
    """A notebook, a cover, something that `fault` kept from being read, or any other file.

    An empty folder is an entry too, with an empty name in it.
    """

    place: Place
    changed: float = 0
    notebook: Notebook | None = None
    cover: dict[str, Any] | None = None
    fault: Remark | None = None
    warning: Remark | None = None
    content: bytes | None = None  # of a small file, since an answer may need it

    @property
    def is_work(self) -> bool:
        return bool(self.notebook or self.fault) or self.cover is not None


def entries(download: Path, besides: Collection[Path] = ()) -> Iterator[Downloaded]:
    """An `OSError` is this machine's fault and no student's, so it is left to the caller."""
    skipped = {path.resolve() for path in besides}
    top = () if download.is_dir() else (printable(name_of(download)),)
    found = _on_disk(download, top, skipped)
    # A whole workspace brings a copy of the sample repo, whose files are nobody's attempt.
    kept = [entry for entry in found if entry.is_work or "sample_repo" not in entry.place]
    listings: dict[Place, dict[Place, Callable[[], bytes]]] = defaultdict(dict)
    for entry in kept:
        for depth in range(len(entry.place))[-DEEPEST:] if entry.content is not None else ():
            listings[entry.place[:depth]][entry.place[depth:]] = partial(
                bytes, entry.content or b""
            )
    for entry in kept:
        if notebook := entry.notebook:
            folder = shown(entry.place[-2:-1])
            listing = listings[entry.place[: -2 if folder in LANGUAGES else -1]]
            notebook = replace(notebook, files=_files_of(notebook, folder, listing))
        yield replace(entry, notebook=notebook)


def _files_of(notebook: Notebook, folder: str, listing: Listing) -> Files:
    """What its cells name. For a project's notebook, the program, once it has been worked on."""
    if not (program := projects.program_of(notebook)):
        return files_named(notebook.cells, folder, listing)
    parts = tuple((f"{folder}/{program}" if folder in LANGUAGES else program).split("/"))
    found = [(program, listing[parts]())] if parts in listing else []
    return tuple(each for each in found if projects.is_started(notebook, each[1]))


def shown(place: Place) -> str:
    return "/".join(filter(None, place))


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _on_disk(path: Path, place: Place, skipped: set[Path]) -> Iterator[Downloaded]:
    if path.is_dir():
        skipped = {*skipped, path.resolve()}  # a link may lead back up
        inside = [each for each in sorted(path.iterdir()) if not _is_litter(each.name)]
        for each in inside:
            if not each.exists() or each.resolve() not in skipped:
                yield from _on_disk(each, (*place, printable(name_of(each))), skipped)
        if place and not inside:
            yield Downloaded((*place, ""))
    elif not path.is_file():
        yield from _file(place, 0, 0, bytes)
    elif is_zip(path.name):
        with path.open("rb") as stream:
            yield from _in_zip(stream, place, path.stat().st_mtime)
    elif _is_wanted(path.name) and path.stat().st_size > MOST_MEGABYTES * 2**20:
        yield _too_large(place)
    else:
        yield from _file(place, path.stat().st_mtime, path.stat().st_size, path.read_bytes)


def _file(
    place: Place, changed: float, size: int, read: Callable[[], bytes]
) -> Iterator[Downloaded]:
    name = place[-1]
    if is_zip(name):
        yield from _in_zip(io.BytesIO(read()), place, changed)
    elif name == COVER:
        yield Downloaded(place, changed, cover=parse_object(read()) or {})
    elif not _is_wanted(name):
        yield Downloaded(place, changed, content=read() if _may_be_needed(place, size) else None)
    elif notebook := parse_notebook(shown(place), data := read()):
        yield Downloaded(place, changed, notebook, content=None if notebook.lesson else data)
    else:
        yield Downloaded(place, changed, fault=remark("damaged_file", file=shown(place)))


def _in_zip(stream: io.BufferedIOBase, place: Place, changed: float) -> Iterator[Downloaded]:
    if sum(map(is_zip, place)) > MOST_ZIPS_DEEP:
        yield Downloaded(place, changed, fault=remark("too_deep", file=shown(place)))
        return
    room = max(MOST_MEGABYTES * 2**20, _MOST_SWELLING * stream.seek(0, io.SEEK_END))
    try:
        archive = zipfile.ZipFile(stream)
    except Exception:  # zipfile has a different error for each way of being damaged
        yield Downloaded(place, changed, fault=remark("damaged_zip", file=shown(place)))
        return
    members = list(_members(archive))
    folders = {parts[:depth] for _, _, parts in members for depth in range(len(parts))}
    for member, name, parts in members:
        within = (*place, *parts)
        is_read = _is_wanted(parts[-1]) or _may_be_needed(within, member.file_size)
        size = member.file_size if is_read else 0
        if name.endswith("/"):
            if parts not in folders:
                yield Downloaded((*within, ""))
        elif size > min(room, MOST_MEGABYTES * 2**20):
            yield _too_large(within)
        else:
            room -= size
            climbs = name.startswith("/") or ".." in name.split("/")
            warning = remark("outside_name", file=name) if climbs else None
            read = partial(_unzipped, archive, member)
            found = _file(within, _date(member) or changed, member.file_size, read)
            yield from (replace(entry, warning=warning or entry.warning) for entry in found)
    if not members:
        yield Downloaded((*place, ""), changed)


def _members(archive: zipfile.ZipFile) -> Iterator[tuple[zipfile.ZipInfo, str, Place]]:
    for member in archive.infolist():
        name = _name(member)
        parts = tuple(part for part in name.split("/") if part not in ("", ".", ".."))
        if parts and not any(map(_is_litter, parts)):
            yield member, name, parts


def _name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS and `zip` write UTF-8 without saying so
            name = name.encode("cp437").decode("utf-8")
    return printable(name).replace("\\", "/")


def _date(member: zipfile.ZipInfo) -> float | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime(*member.date_time).timestamp()
    return None


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Empty if it is damaged."""
    with suppress(Exception), archive.open(member) as stream:
        return stream.read(member.file_size)
    return b""


def _too_large(place: Place) -> Downloaded:
    return Downloaded(place, fault=remark("too_large", file=shown(place), megabytes=MOST_MEGABYTES))


def _is_wanted(name: str) -> bool:
    return name == COVER or name.lower().endswith((".zip", ".ipynb", ".ipynb.json", ".ipynb.txt"))


def _may_be_needed(place: Place, size: int) -> bool:
    return size <= LARGEST_FILE and "sample_repo" not in place


def _is_litter(name: str) -> bool:
    hidden = name.startswith((".", "~$"))
    return hidden or name in _LITTER or name.endswith((FEEDBACK_SUFFIX, ".ovillo.json"))
