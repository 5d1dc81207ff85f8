"""Files that are either whole or absent, and that say which format they are in."""

import json
import os
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from ovillo.base.errors import OvilloError
from ovillo.base.translation import t

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]  # the last takes any bytes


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
    """Write beside the file, then rename: a crash leaves the old content or the new, never half."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    with writing(path):
        try:
            with draft.open("wb") as file:
                file.write(content.encode("utf-8") if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def decode(data: bytes) -> str:
    """Text as people save it: with a byte order mark, in UTF-8, or else in Windows-1252.

    The library's scoring is all but switched off: it takes sound UTF-8 with many symbols for noise.
    """
    found = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=99,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    )
    return str(found.best())


def name_of(path: Path) -> str:
    """A file's name as text. In an ASCII locale, `path.name` has an accent as raw bytes."""
    return decode(os.fsencode(path.name))


def read_text(path: Path) -> str:
    """A file that a user brings, whatever its encoding, with `\\n` line ends."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise OvilloError(t("storage.unreadable", path=path, cause=error.strerror)) from error
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")


def is_plain_text(text: str) -> bool:
    """`read_text` decodes anything, even a PDF or a word processor's file."""
    return "\0" not in text and not text.startswith(("%PDF-", "{\\rtf"))


def save_json(path: Path, document: Mapping[str, object], version: int) -> None:
    text = json.dumps({"format": version, **document}, ensure_ascii=False, indent=1)
    write_atomic(path, text + "\n")


def load_json(path: Path, version: int) -> dict[str, Any]:
    """Read what `save_json` wrote, refusing a format newer than `version`."""
    try:
        document = json.loads(read_text(path))
    except ValueError:
        document = None
    if not isinstance(document, dict) or not isinstance(document.get("format"), int):
        raise Damaged(t("storage.damaged", path=path))
    refuse_newer(path, document["format"], version)
    return document


def refuse_newer(path: Path, found: int, known: int) -> None:
    if found > known:
        raise NewerFormat(t("storage.newer", path=path, found=found, known=known))
