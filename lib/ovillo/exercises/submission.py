"""An answer as it is judged: the cells that it was written among, and the files beside them."""

import ast
import os
import posixpath
import re
import textwrap
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path, PurePosixPath

from ovillo.exercises.exercise import Exercise
from ovillo.exercises.notebook import Files, Notebook, digest
from ovillo.exercises.releases import edition_it_had
from ovillo.exercises.source import names_bound
from ovillo.translation import LANGUAGES, Language

LARGEST_FILE = 2**20
DEEPEST = 4
_MOST_FILES = 200
_MOST_LISTED = 5_000  # the notebook's folder may be somebody's whole home
_NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)

#: How to read each file, by the parts of its path.
Listing = Mapping[tuple[str, ...], Callable[[], bytes]]


@dataclass(frozen=True)
class Submission:
    """`course` is the digests of the cells that the kit wrote. Any other is the learner's own.

    The cells that are run are those that turn out to be needed, and if `wide`, all their own.
    """

    exercise: Exercise
    cells: tuple[str, ...]
    language: Language
    course: frozenset[str] = frozenset()
    files: Files = ()
    wide: bool = False
    checks: int = 0  # the last cell is still running, and has got as far as this many checks

    @property
    def own(self) -> set[int]:
        return {at for at, cell in enumerate(self.cells) if digest(cell) not in self.course}

    @property
    def is_posed(self) -> bool:
        return any(defines(cell, self.exercise.id) for cell in self.cells)

    @property
    def is_answered(self) -> bool:
        return any(defines(self.cells[at], self.exercise.id) for at in self.own)

    @property
    def is_attempted(self) -> bool:
        return any(mentions(self.cells[at], self.exercise.id) for at in self.own)


def submission_in(notebook: Notebook, exercise: Exercise, usual: Language) -> Submission:
    """An exercise about words has cases in each language, and an answer meets its edition's."""
    cells, course = _rejoined(notebook.cells), edition_it_had(notebook)
    return Submission(exercise, cells, notebook.language or usual, course, notebook.files)


def _rejoined(cells: Sequence[str]) -> tuple[str, ...]:
    """Put back together a function that was split between cells."""
    whole: list[str] = []
    for cell in cells:
        is_torn = whole and not (_is_python(whole[-1]) and _is_python(textwrap.dedent(cell)))
        if is_torn and _is_python(joined := f"{whole[-1].rstrip()}\n{cell}"):
            whole[-1] = joined
        else:
            whole.append(cell)
    return tuple(whole)


@lru_cache(maxsize=1_000)
def _is_python(cell: str) -> bool:
    with suppress(*_NOT_PYTHON), warnings.catch_warnings(action="ignore"):
        return bool(compile(cell, "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT))
    return False


def mentions(text: str, name: str) -> bool:
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def checked_by(cell: str) -> list[str]:
    return re.findall(r"^[^#\n]*\bcheck\(\s*(\w+)\s*\)", cell, re.MULTILINE)


def defines(cell: str, name: str) -> bool:
    return mentions(cell, name) and name in names_bound_by(cell)


@lru_cache(maxsize=1_000)
def names_bound_by(cell: str) -> set[str]:
    """Of a cell that is not plain Python, such as one under `%%time`, any word may be one."""
    try:
        with warnings.catch_warnings(action="ignore"):  # such as a learner's "\d"
            return {name for statement in ast.parse(cell).body for name in names_bound(statement)}
    except _NOT_PYTHON:
        return set(re.findall(r"\w+", cell))


def files_named(cells: Sequence[str], folder: str, listing: Listing) -> Files:
    """The files and folders that the cells name, or that one of those files names in its turn.

    The listing starts at the workspace if `folder` is one of its editions, and else at `folder`.
    """
    here = f"/{folder}" if folder in LANGUAGES else "/"
    near = {
        posixpath.relpath(posixpath.join("/", *parts), here): read
        for parts, read in listing.items()
        if parts[0] == folder or parts[0] not in (*LANGUAGES, "sample_repo")
    }
    texts, found = ["\n".join(cells)], dict[str, bytes]()
    while texts:
        words = set(re.findall(r"\w+", texts.pop()))
        for path, read in near.items():
            stem = PurePosixPath(path.removeprefix("../").partition("/")[0]).stem
            is_named = words.issuperset(re.findall(r"\w+", stem))
            if is_named and path not in found and len(found) < _MOST_FILES:
                found[path] = read()
                texts += [found[path].decode(errors="replace")] if path.endswith(".py") else []
    return tuple(sorted(found.items()))


def files_near(cells: Sequence[str], folder: Path) -> Files:
    """`files_named`, for a notebook on disk. Hidden files are never among them."""
    root = folder.parent if folder.name in LANGUAGES else folder
    paths = (each for n in range(1, DEEPEST + 1) for each in root.glob("/".join(["[!.]*"] * n)))
    listing = {
        path.relative_to(root).parts: path.read_bytes
        for path in islice(paths, _MOST_LISTED)
        if os.access(path, os.R_OK) and path.is_file() and path.suffix != ".pyc"
        if path.stat().st_size <= LARGEST_FILE
    }
    return files_named(cells, folder.name, listing)
