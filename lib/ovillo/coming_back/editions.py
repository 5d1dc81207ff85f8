"""Which edition a notebook is, and so which of its cells are as the kit wrote them.

A built notebook lists a digest of each of its cells in its metadata. The first release's did not,
so theirs are in `first_release.json`.
"""

import hashlib
import json
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

Cell = dict[str, Any]
Document = dict[str, Any]  # a notebook's JSON


def text_of(cell: Cell) -> str:
    source = cell.get("source", "")
    return "".join(map(str, source)) if isinstance(source, list) else str(source)


def digest(cell: Cell) -> str:
    lines = unicodedata.normalize("NFC", text_of(cell)).strip().splitlines()
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:8]


def edition_of(cells: list[Cell]) -> str:
    return " ".join(map(digest, cells))


def as_shipped(notebook: Document, file: str) -> list[str]:
    """The digests of the cells that it came with. `file` is as in `en/06_notes.ipynb`."""
    match notebook.get("metadata"):
        case {"ovillo": {"edition": str(edition)}}:
            return edition.split()
    return _first_release().get(file, "").split()


@cache
def _first_release() -> dict[str, str]:
    return dict(json.loads(Path(__file__).with_name("first_release.json").read_bytes()))
