"""Read a folder as a learning platform downloads it: zips, loose notebooks, a folder a student.

Zips are read in memory and never unpacked, so a name inside one cannot reach the disk.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import IO

from pydantic import ValidationError

from ovillo.base.translation import Language
from ovillo.base.words import fold
from ovillo.classroom.gradebook import QuizAnswer, Remark, printable, remark
from ovillo.classroom.hand_in import COVER, FORMAT
from ovillo.classroom.labels import Label, label_of
from ovillo.classroom.notebook import Notebook, parse_notebook, parse_object

MOST_MEGABYTES = 100
FEEDBACK_SUFFIX = "-feedback"

#: Not gradable, but clearly somebody's attempt to hand in.
_WRONG_KINDS = (".pdf", ".doc", ".docx", ".odt", ".html", ".py", ".rar", ".7z", ".tar", ".gz")
_LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini", "index.html")


@dataclass
class HandIn:
    """What one student sent at one time. `signed` is the name that they typed, if any."""

    label: Label
    files: list[str]
    made: float = 0
    signed: str = ""
    language: Language | None = None
    notebooks: list[Notebook] = field(default_factory=list)
    quiz: list[QuizAnswer] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.signed or self.label.name or self.files[0]


def collect(folder: Path, besides: Collection[Path] = ()) -> tuple[list[HandIn], list[str]]:
    """The hand-ins, and the names of the files that seem to be nobody's."""
    hand_ins: list[HandIn] = []
    ignored: list[str] = []
    loose: dict[tuple[str, str], list[Path]] = defaultdict(list)
    skipped = {path.resolve() for path in besides}
    for path in sorted(folder.iterdir()):
        if _is_litter(path.name) or path.resolve() in skipped:
            continue
        label = label_of(path.name)
        if path.is_dir() and _holds_a_class(path):
            more, strays = collect(path, besides)
            hand_ins, ignored = hand_ins + more, ignored + strays
        elif path.is_dir():
            hand_ins += _from_folder(path, label)
        elif _is_zip(path.name):
            hand_ins += _from_zip(path, HandIn(label, [printable(path.name)], _changed(path)))
        elif _is_notebook(path.name) or label.account or path.suffix.lower() in _WRONG_KINDS:
            loose[fold(label.name) or path.name, label.account].append(path)
        else:
            ignored.append(printable(path.name))
    return [*hand_ins, *map(_from_loose_files, loose.values())], ignored


def _holds_a_class(folder: Path) -> bool:
    """Unpacking a download may leave it one folder down."""
    return len({label_of(path.name).account for path in folder.glob("*")} - {""}) > 1


def _from_folder(folder: Path, label: Label) -> list[HandIn]:
    inside = {
        path: printable(path.relative_to(folder.parent).as_posix())
        for path in sorted(folder.rglob("*"))
        if not any(map(_is_litter, path.relative_to(folder).parts)) and path.is_file()
    }
    zipped = [
        hand_in
        for path, file in inside.items()
        if _is_zip(path.name)
        for hand_in in _from_zip(path, HandIn(label, [file], _changed(path)))
    ]
    plain = HandIn(label, [printable(folder.name)])
    for path, file in inside.items():
        if _is_notebook(path.name):
            plain.made = max(plain.made, _changed(path))
            _add(plain, file, _read(path))
        elif path.name == COVER:  # a browser may unpack the zip as it downloads it
            _read_cover(plain, _read(path) or b"")
    editions = [(each.lesson, each.language) for each in plain.notebooks if each.lesson]
    if len(set(editions)) < len(editions):
        plain.remarks.append(remark("copies", file=folder.name))
    found = [*zipped, plain] if plain.notebooks or plain.remarks or not zipped else zipped
    if len(names := {each.signed for each in found} - {""}) == 1:
        for each in found:
            each.signed = min(names)
    return found


def _from_loose_files(paths: list[Path]) -> HandIn:
    """One student's notebooks are one hand-in. Of two uploads of a lesson, the newer counts."""
    hand_in = HandIn(label_of(paths[0].name), [printable(path.name) for path in paths])
    hand_in.made = max(map(_changed, paths))
    newest: dict[object, Notebook] = {}
    for path in sorted(paths, key=lambda path: (_changed(path), len(path.name)), reverse=True):
        if _is_notebook(path.name) and (notebook := _add(hand_in, path.name, _read(path))):
            lesson = (notebook.lesson, notebook.language) if notebook.lesson else path.name
            if (kept := newest.setdefault(lesson, notebook)) is not notebook:
                hand_in.notebooks.pop()
                hand_in.remarks.append(remark("newer_counts", newer=kept.file, older=path.name))
    return hand_in


def _from_zip(source: Path | IO[bytes], hand_in: HandIn, nested: bool = False) -> list[HandIn]:
    inner: list[HandIn] = []
    try:
        with zipfile.ZipFile(source) as archive:
            for file, data in _members(archive, hand_in):
                if PurePosixPath(file).name == COVER:
                    if not _read_cover(hand_in, data or b""):
                        hand_in.notebooks.clear()
                        break
                elif _is_notebook(file):
                    _add(hand_in, file, data)
                elif not nested:
                    within = HandIn(hand_in.label, [f"{hand_in.files[0]}/{file}"], hand_in.made)
                    inner += _from_zip(io.BytesIO(data or b""), within, nested=True)
    except Exception:  # zipfile has a different error for each way of being damaged
        hand_in.remarks.append(remark("damaged_zip", file=hand_in.files[0]))
    return [hand_in, *inner] if hand_in.notebooks or not inner else inner


def _members(archive: zipfile.ZipFile, hand_in: HandIn) -> Iterator[tuple[str, bytes | None]]:
    room = MOST_MEGABYTES * 2**20
    for member in archive.infolist():
        path = PurePosixPath(printable(member.filename).replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts:
            hand_in.remarks.append(remark("outside_name", file=path))
        wanted = path.name == COVER or _is_notebook(path.name) or _is_zip(path.name)
        if not wanted or member.is_dir() or any(map(_is_litter, path.parts)):
            continue
        data = None
        if member.file_size <= room:
            room -= member.file_size
            data = b""
            with suppress(Exception), archive.open(member) as stream:
                data = stream.read(member.file_size)
        yield str(path), data


def _read_cover(hand_in: HandIn, data: bytes) -> bool:
    """Take what can be understood of it. False if a later release wrote it."""
    cover = parse_object(data) or {}
    if isinstance(name := cover.get("name"), str):
        hand_in.signed = printable(name)[:200]
    if not isinstance(version := cover.get("format"), int):
        hand_in.remarks.append(remark("damaged_file", file=COVER))
    elif version > FORMAT:
        hand_in.remarks.append(remark("newer_format", file=hand_in.files[0], found=version))
        return False
    if cover.get("language") in ("en", "es"):
        hand_in.language = cover["language"]
    with suppress(KeyError, TypeError, ValueError, OverflowError, OSError):
        hand_in.made = datetime.fromisoformat(cover["made"]).timestamp()
    with suppress(KeyError, TypeError, ValidationError):
        hand_in.quiz = [QuizAnswer.model_validate(each) for each in cover["quiz"]["answers"]]
    return True


def _add(hand_in: HandIn, file: str, data: bytes | None) -> Notebook | None:
    if data is None:
        hand_in.remarks.append(remark("too_large", file=file, megabytes=MOST_MEGABYTES))
        return None
    if notebook := parse_notebook(file, data):
        hand_in.notebooks.append(notebook)
    else:
        hand_in.remarks.append(remark("damaged_file", file=file))
    return notebook


def _read(path: Path) -> bytes | None:
    """None if it is too large, and empty if it cannot be read."""
    try:
        if path.stat().st_size > MOST_MEGABYTES * 2**20:
            return None
        return path.read_bytes() if path.is_file() else b""
    except OSError:
        return b""


def _changed(path: Path) -> float:
    return path.lstat().st_mtime


def _is_notebook(name: str) -> bool:
    return name.lower().endswith((".ipynb", ".ipynb.json", ".ipynb.txt"))


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_litter(name: str) -> bool:
    hidden = name.startswith((".", "~$")) and name != ".."
    return hidden or name in _LITTER or name.endswith((FEEDBACK_SUFFIX, ".ovillo.json"))
