"""Files that are either whole or absent, and that say which format they are in."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ovillo.errors import OvilloError
from ovillo.techniques import files
from ovillo.translation import t

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]  # the last takes any byte
_TRIAL_BYTES = 256 * 1024  # about what the progress of the whole course takes
_BLANK_BYTES = 16  # an editor's empty file may hold a byte order mark and a line end


class Damaged(OvilloError):
    """A stored file that cannot be understood."""


class NewerFormat(OvilloError):
    """A stored file written by a later release. It is never touched."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Make `path`'s folder, and turn the system's refusal of a write into a message."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise OvilloError(t("storage.unwritable", path=path, cause=error.strerror)) from error


def write_atomic(path: Path, content: str | bytes) -> None:
    """The technique's, with a message if the system refuses."""
    with writing(path):
        if path.exists() and not path.is_file():  # a pipe or a terminal cannot be replaced
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        else:
            files.write_atomic(path, content)


def why_unwritable(folder: Path) -> str | None:
    """Make `folder` and try it with real bytes: a full disk still takes an empty file."""
    import tempfile

    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(os.urandom(_TRIAL_BYTES))  # zeros would be compressed away
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        return error.strerror or str(error)
    return None


def require_replaceable(
    path: Path, is_ours: Callable[[Path], bool], force: bool | None = None
) -> None:
    """Refuse, before any work is done, to write over a file that the kit did not make.

    A file that is absent or empty may be written. So may one that `is_ours` recognises as this
    command's earlier output, from any release; if it raises `Damaged`, that is a no. `force` is
    the command's `--force`. Leave it out where there is no such flag for the message to offer.
    """
    with reading(path):
        if force or not path.is_file():
            return
        if path.stat().st_size < _BLANK_BYTES and not read_text(path).strip():
            return
        with suppress(Damaged):
            if is_ours(path):
                return
    raise OvilloError(t("storage.not_ours" if force is None else "storage.needs_force", path=path))


def decode(data: bytes) -> str:
    """Text as people save it: with a byte order mark, in UTF-8, or in Windows-1252.

    The library's scoring is all but switched off: it takes sound UTF-8 with many symbols for noise.
    """
    from charset_normalizer import from_bytes

    scoring: dict[str, Any] = {"steps": 1, "chunk_size": 1, "threshold": 99}
    return str(from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False, **scoring)[0])


def name_of(path: Path) -> str:
    """A file's name as text. In an ASCII locale, `path.name` has an accent as raw bytes."""
    return decode(os.fsencode(path.name))


def read_text(path: Path) -> str:
    """A file that a user brings, whatever its encoding, with `\\n` line ends."""
    return text_of(read_bytes(path))


def text_of(data: bytes) -> str:
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path) -> bytes:
    with reading(path):
        return bytes(files.patiently(path.read_bytes))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OvilloError(t("storage.unreadable", path=path, cause=error.strerror)) from error


def is_plain_text(text: str) -> bool:
    """`read_text` decodes anything, even a PDF or a word processor's file."""
    return "\0" not in text and not text.startswith(("%PDF-", "{\\rtf"))


def save_json(path: Path, document: Mapping[str, object], version: int) -> None:
    text = json.dumps({"format": version, **document}, ensure_ascii=False, indent=1)
    write_atomic(path, text + "\n")


def load_json(path: Path, version: int) -> dict[str, Any]:
    """Read what `save_json` wrote, refusing a format newer than `version`."""
    try:
        document = json.loads(read_bytes(path))
    except ValueError:
        document = None
    if not isinstance(document, dict) or not isinstance(document.get("format"), int):
        raise Damaged(t("storage.damaged", path=path))
    refuse_newer(path, document["format"], version)
    return document


def refuse_newer(path: Path, found: int, known: int) -> None:
    if found > known:
        raise NewerFormat(t("storage.newer", path=path, found=found, known=known))
