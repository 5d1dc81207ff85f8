"""A learner's notebook as the judge sees it: the code cells, and none of the outputs."""

import hashlib
import json
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from ovillo.storage import decode
from ovillo.translation import Language

Cell = dict[str, Any]
Files = tuple[tuple[str, bytes], ...]  # each one's path from a notebook's folder, and its content
Document = dict[str, Any]  # a notebook's JSON


@dataclass(frozen=True)
class Notebook:
    """`lesson` and `language` come from its metadata, so they survive a change of name.

    So does `edition`, the digests of the cells that it came with. `digests` are those that it has.
    """

    file: str
    cells: tuple[str, ...]
    lesson: str | None = None
    language: Language | None = None
    edition: frozenset[str] = frozenset()
    digests: frozenset[str] = frozenset()
    files: Files = ()  # those that came with it, and that it names

    @property
    def topics(self) -> set[str]:
        """What another copy of it would have too: its lesson, or failing that its functions."""
        if self.lesson:
            return {self.lesson}
        return set(re.findall(r"^def (\w+)", "\n".join(self.cells), re.MULTILINE))


def parse_notebook(file: str, data: bytes) -> Notebook | None:
    """None if it is not a notebook. One odd cell does not spoil the others."""
    document = parse_object(data)
    if document is None or not isinstance(document.get("cells"), list):
        return None
    every = [cell for cell in document["cells"] if isinstance(cell, dict)]
    cells = tuple(source_of(cell) for cell in every if cell.get("cell_type") == "code")
    digests = frozenset(digest(source_of(cell)) for cell in every)
    match document.get("metadata"):
        case {"ovillo": {"lesson": str(lesson), "language": "en" | "es" as language, **rest}}:
            edition = frozenset(str(rest.get("edition", "")).split())
            return Notebook(file, cells, lesson, language, edition, digests)
    return Notebook(file, cells)


def parse_object(data: bytes) -> Document | None:
    try:
        document = json.loads(decode(data))
    except (ValueError, RecursionError):
        return None
    return document if isinstance(document, dict) else None


def source_of(cell: Cell) -> str:
    source = cell.get("source")
    lines = source if isinstance(source, list) else [source]
    text = "".join(line for line in lines if isinstance(line, str))
    return text.replace("\r\n", "\n").encode("utf-8", "replace").decode("utf-8")


def digest(source: str) -> str:
    """Learners' notebooks hold these: never change how they are made."""
    lines = unicodedata.normalize("NFC", source).strip().splitlines()
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:8]


def edition_of(cells: list[Cell]) -> str:
    """A built notebook lists these, which later tell the kit's cells from the learner's."""
    return " ".join(digest(source_of(cell)) for cell in cells)
