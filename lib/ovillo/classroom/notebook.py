"""A student's notebook as grading sees it: the code cells, and none of the outputs."""

import json
import re
from dataclasses import dataclass
from typing import Any

from ovillo.storage import decode
from ovillo.translation import Language


@dataclass(frozen=True)
class Notebook:
    """`lesson` and `language` come from its metadata, so they survive a change of name."""

    file: str
    cells: tuple[str, ...]
    lesson: str | None = None
    language: Language | None = None
    cell_ids: frozenset[str] = frozenset()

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
    cells = tuple(_text(cell.get("source")) for cell in every if cell.get("cell_type") == "code")
    ids = frozenset(str(cell["id"]) for cell in every if "id" in cell)
    match document.get("metadata"):
        case {"ovillo": {"lesson": str(lesson), "language": "en" | "es" as language}}:
            return Notebook(file, cells, lesson, language, ids)
    return Notebook(file, cells)


def parse_object(data: bytes) -> dict[str, Any] | None:
    try:
        document = json.loads(decode(data))
    except (ValueError, RecursionError):
        return None
    return document if isinstance(document, dict) else None


def _text(source: object) -> str:
    lines = source if isinstance(source, list) else [source]
    text = "".join(line for line in lines if isinstance(line, str))
    return text.replace("\r\n", "\n").encode("utf-8", "replace").decode("utf-8")
