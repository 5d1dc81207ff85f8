"""Every file of a download, at any depth. A zip is read as if it were a folder.

Zips are read in memory and never unpacked, so a name inside one cannot reach the disk.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from ovillo.classroom import projects
from ovillo.classroom.gradebook import FEEDBACK_SUFFIX, printable, remark
from ovillo.classroom.work import COVER, FORMAT, Cover, HandIn, Place, shown
from ovillo.errors import OvilloError
from ovillo.exercises.notebook import Notebook, parse_notebook, parse_object
from ovillo.exercises.submission import DEEPEST, LARGEST_FILE, files_named
from ovillo.storage import name_of, reading
from ovillo.translation import LANGUAGES, t

MOST_MEGABYTES = 100
MOST_ZIPS_DEEP = 10

_MOST_SWELLING = 100  # a notebook shrinks about ten times in a zip
_UTF8_NAME = 0x800
_LITTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "index.html")
_WORK = (".zip", ".ipynb", ".ipynb.json", ".ipynb.txt")

Read = Callable[[], bytes]


class Download:
    """`files` has an entry for each file, and for each empty folder. `besides` are left out."""

    def __init__(self, path: Path, besides: Collection[Path] = ()) -> None:
        if not (path.is_dir() or (path.is_file() and is_zip(path.name))):
            raise OvilloError(t("grading.not_a_folder", path=path))
        self._small_files: dict[Place, dict[Place, Read]] = defaultdict(dict)  # under each folder
        top = () if path.is_dir() else (printable(name_of(path)),)
        found = self._on_disk(path, top, {each.resolve() for each in besides})
        # A whole workspace brings a copy of the sample repo, whose files are nobody's attempt.
        self.files = [each for each in found if each.is_work or "sample_repo" not in each.place]
        for file in self.files:
            file.notebooks = [self._with_its_files(each, file.place) for each in file.notebooks]

    def _on_disk(self, path: Path, place: Place, skipped: set[Path]) -> Iterator[HandIn]:
        with reading(path):  # a refusal is this machine's fault and no student's
            if path.is_dir():
                skipped = {*skipped, path.resolve()}  # a link may lead back up
                inside = [each for each in sorted(path.iterdir()) if not _is_litter(each.name)]
                for each in inside:
                    if not each.exists() or each.resolve() not in skipped:
                        yield from self._on_disk(each, (*place, printable(name_of(each))), skipped)
                if place and not inside:
                    yield HandIn((*place, ""))
            elif not path.is_file():
                yield from self._file(place, 0, 0, bytes)
            elif is_zip(path.name):
                with path.open("rb") as stream:
                    yield from self._in_zip(stream, place, path.stat().st_mtime)
            else:
                stat = path.stat()
                yield from self._file(place, stat.st_mtime, stat.st_size, path.read_bytes)

    def _in_zip(self, stream: io.BufferedIOBase, place: Place, made: float) -> Iterator[HandIn]:
        if sum(map(is_zip, place)) > MOST_ZIPS_DEEP:
            yield _unread(place, made, "too_deep")
            return
        room = max(MOST_MEGABYTES * 2**20, _MOST_SWELLING * stream.seek(0, io.SEEK_END))
        try:
            archive = zipfile.ZipFile(stream)
        except Exception:  # zipfile has a different error for each way of being damaged
            yield _unread(place, made, "damaged_zip")
            return
        members = list(_members(archive))
        folders = {parts[:depth] for _, _, parts in members for depth in range(len(parts))}
        for member, name, parts in members:
            within, size = (*place, *parts), member.file_size
            if name.endswith("/"):
                yield from [] if parts in folders else [HandIn((*within, ""))]
            elif _is_read(within, size) and size > room:
                yield _unread(within, made, "too_large")
            else:
                room -= size if _is_read(within, size) else 0
                read = partial(_unzipped, archive, member)
                for file in self._file(within, _date(member) or made, size, read):
                    if file.is_work and (name.startswith("/") or ".." in name.split("/")):
                        file.remarks.append(remark("outside_name", file=name))
                    yield file
        if not members:
            yield HandIn((*place, ""), made)

    def _file(self, place: Place, made: float, size: int, read: Read) -> Iterator[HandIn]:
        if not _is_read(place, size):
            yield HandIn(place, made)
        elif size > MOST_MEGABYTES * 2**20:
            yield _unread(place, made, "too_large")
        elif is_zip(place[-1]):
            yield from self._in_zip(io.BytesIO(read()), place, made)
        elif place[-1] == COVER:
            yield _cover(place[:-1], made, read())
        elif not place[-1].lower().endswith(_WORK):
            self._keep(place, read())
            yield HandIn(place, made)
        elif notebook := parse_notebook(shown(place), data := read()):
            if not notebook.lesson:  # another may `%run` it
                self._keep(place, data)
            yield HandIn(place, made, [notebook])
        else:
            yield _unread(place, made, "damaged_file")

    def _keep(self, place: Place, data: bytes) -> None:
        for depth in range(len(place))[-DEEPEST:]:
            self._small_files[place[:depth]][place[depth:]] = partial(bytes, data)

    def _with_its_files(self, notebook: Notebook, place: Place) -> Notebook:
        """Those that its cells name. For a project, the program, once it has been worked on."""
        folder, program = shown(place[-2:-1]), projects.program_of(notebook)
        if not program:
            near = self._small_files[place[: -2 if folder in LANGUAGES else -1]]
            return replace(notebook, files=files_named(notebook.cells, folder, near))
        read = self._small_files[place[:-1]].get(tuple(program.split("/")))
        if read and projects.is_started(notebook, read()):
            return replace(notebook, files=((program, read()),))
        return notebook


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _cover(folder: Place, changed: float, data: bytes) -> HandIn:
    cover = Cover.model_validate(parse_object(data) or {})
    hand_in = HandIn(folder, cover.made.timestamp() if cover.made else changed, cover=cover)
    if cover.format is None:
        hand_in.remarks.append(remark("damaged_file", file=COVER))
    elif cover.format > FORMAT:
        hand_in.remarks.append(remark("newer_format", file=hand_in.file, found=cover.format))
    return hand_in


def _unread(place: Place, made: float, why: str) -> HandIn:
    limit = {"megabytes": MOST_MEGABYTES} if why == "too_large" else {}
    return HandIn(place, made, remarks=[remark(why, file=shown(place), **limit)])


def _members(archive: zipfile.ZipFile) -> Iterator[tuple[zipfile.ZipInfo, str, Place]]:
    for member in archive.infolist():
        name = member.filename
        if not member.flag_bits & _UTF8_NAME:
            with suppress(UnicodeError):  # macOS and `zip` write UTF-8 without saying so
                name = name.encode("cp437").decode("utf-8")
        name = printable(name).replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", ".", ".."))
        if parts and not any(map(_is_litter, parts)):
            yield member, name, parts


def _date(member: zipfile.ZipInfo) -> float | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime(*member.date_time).timestamp()
    return None


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Empty if it is damaged."""
    with suppress(Exception), archive.open(member) as stream:
        return stream.read(member.file_size)
    return b""


def _is_read(place: Place, size: int) -> bool:
    """Whether it is work, or a small file that an answer may need."""
    is_small = size <= LARGEST_FILE and "sample_repo" not in place
    return is_small or place[-1] == COVER or place[-1].lower().endswith(_WORK)


def _is_litter(name: str) -> bool:
    hidden = name.startswith((".", "~$"))
    return hidden or name in _LITTER or name.endswith((FEEDBACK_SUFFIX, ".ovillo.json"))
