"""Bringing a workspace's notebooks up to the edition that is installed."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from ovillo.coming_back.merging import merge
from ovillo.exercises.notebook import Document, parse_notebook, parse_object
from ovillo.exercises.releases import edition_it_had
from ovillo.storage import read_bytes, write_atomic
from ovillo.translation import LANGUAGES, PACKAGE
from ovillo.workspace import earlier_copy, shipped


@dataclass(frozen=True)
class Outdated:
    file: str  # within the workspace
    saved: bytes
    old: Document | None  # None if the file is no notebook
    new: Document


def outdated(workspace: Path) -> Iterator[Outdated]:
    for language in LANGUAGES:
        for original in sorted((shipped("notebooks") / language).glob("*.ipynb")):
            file = f"{language}/{original.name}"
            if (workspace / file).is_file():
                saved, new = read_bytes(workspace / file), json.loads(original.read_bytes())
                old = _notebook(saved)
                if old is None or _edition(saved) != _edition(original.read_bytes()):
                    yield Outdated(file, saved, old, new)


def update(workspace: Path, notebook: Outdated) -> tuple[int, bool]:
    """How many cells were the learner's, and whether the old notebook was worth a copy.

    The copy is whole before the notebook is replaced, so a kill at any moment loses nothing.
    """
    path, old = workspace / notebook.file, notebook.old or {}
    cells, carried = merge(old["cells"], notebook.new["cells"], _edition(notebook.saved))
    if is_touched := carried > 0 or _was_run(old):
        _keep_a_copy(path, notebook.saved)
    write_atomic(path, json.dumps(notebook.new | {"cells": cells}, indent=1) + "\n")
    return carried, is_touched


def update_techniques(workspace: Path) -> Iterator[Path]:
    """Replace each file of the small library that differs from ours, and give its earlier copy."""
    for original in sorted((PACKAGE / "techniques").glob("*.py")):
        path, ours = workspace / "techniques" / original.name, original.read_bytes()
        if path.is_file() and (theirs := read_bytes(path)) != ours:
            copy = _keep_a_copy(path, theirs)
            write_atomic(path, ours)
            yield copy


def _keep_a_copy(path: Path, data: bytes) -> Path:
    copies = (earlier_copy(path, number).with_suffix(path.suffix) for number in count(1))
    copy = next(each for each in copies if not each.exists() or read_bytes(each) == data)
    write_atomic(copy, data)
    return copy


def _was_run(notebook: Document) -> bool:
    """Its outputs may have been paid for. Only Jupyter notes the kernel's version."""
    match notebook.get("metadata"):
        case {"language_info": {"version": _}}:
            return True
    return False


def _edition(data: bytes) -> frozenset[str]:
    notebook = parse_notebook("", data)
    return edition_it_had(notebook) if notebook else frozenset()


def _notebook(data: bytes) -> Document | None:
    document = parse_object(data) or {}
    cells = document.get("cells")
    is_sound = isinstance(cells, list) and all(isinstance(cell, dict) for cell in cells)
    return document if is_sound else None
