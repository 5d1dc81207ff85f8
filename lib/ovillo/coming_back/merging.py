"""A new edition of a notebook, with the learner's own work in it."""

import ast
import uuid
from collections import defaultdict
from collections.abc import Collection

from ovillo.exercises.notebook import Cell, digest, source_of
from ovillo.exercises.source import names_bound, names_used
from ovillo.exercises.submission import defines, mentions, names_bound_by

_TAG = "exercise:"


def merge(old: list[Cell], new: list[Cell], as_shipped: Collection[str]) -> tuple[list[Cell], int]:
    """The cells, and how many are the learner's. None of theirs is ever left out.

    An edited cell takes its twin's place, and any other keeps to its neighbour. `as_shipped` has
    the digests of the old edition's cells, which are nobody's work.
    """
    places = {key: at for at, cell in enumerate(new) for key in _keys(cell)}
    twins = [next((places[key] for key in _keys(cell) if key in places), None) for cell in old]
    theirs = [c for c in old if source_of(c).strip() and digest(source_of(c)) not in as_shipped]
    edited: dict[int, Cell] = {}
    added: dict[int, list[Cell]] = defaultdict(list)  # by the new cell that they go before
    for at, (cell, twin) in enumerate(zip(old, twins, strict=True)):
        if cell not in theirs and not _is_needed(cell, theirs, new):
            continue
        if twin is None or twin in edited or _lacks_a_setting(cell, new[twin]):
            added[_place(at, old, twins)].append(cell | {"id": str(uuid.uuid4())})
        else:
            edited[twin] = cell | {"id": new[twin]["id"]}
    answered = [name for cell in new for name in _exercises(cell) if _is_defined(name, theirs)]
    new = [_unrun(c) if any(mentions(_code(c), name) for name in answered) else c for c in new]
    merged = [each for at, cell in enumerate(new) for each in (*added[at], edited.get(at, cell))]
    return merged + added[len(new)], len(theirs)


def _keys(cell: Cell) -> list[str]:
    """What shows two cells to be the same one. Some editors drop ids, and keep tags."""
    return [*(f"{_TAG}{name}" for name in _exercises(cell)), str(cell.get("id")), *_settings(cell)]


def _exercises(cell: Cell) -> list[str]:
    match cell.get("metadata"):
        case {"tags": list(tags)}:
            return [str(tag).removeprefix(_TAG) for tag in tags if str(tag).startswith(_TAG)]
    return []


def _settings(cell: Cell) -> list[str]:
    """The names of a cell that is there to be filled in: it does nothing but give them values."""
    try:
        body = ast.parse(_code(cell)).body
    except (SyntaxError, ValueError):
        return []
    plain = (isinstance(s, ast.Assign) and isinstance(s.value, ast.Constant) for s in body)
    return sorted(name for each in body for name in names_bound(each)) if all(plain) else []


def _lacks_a_setting(cell: Cell, twin: Cell) -> bool:
    return not all(defines(_code(cell), name) for name in _settings(twin))


def _is_needed(cell: Cell, theirs: list[Cell], new: list[Cell]) -> bool:
    """The learner's code may use a name that only the old edition defines."""
    used = (n for n in names_bound_by(_code(cell)) if any(_reads(c, n) for c in theirs))
    return any(not _is_defined(name, [*new, *theirs]) for name in used)


def _reads(cell: Cell, name: str) -> bool:
    """A parameter of that name, or a word in a docstring, needs nothing from another cell."""
    if not mentions(code := _code(cell), name):
        return False
    try:
        return any(name in names_used(statement) for statement in ast.parse(code).body)
    except (SyntaxError, ValueError):
        return True


def _is_defined(name: str, cells: list[Cell]) -> bool:
    return any(defines(_code(cell), name) for cell in cells)


def _place(at: int, old: list[Cell], twins: list[int | None]) -> int:
    """Before the exercise that it leads up to; or else after the last cell that both have."""
    following = next((n for n in range(at + 1, len(old)) if twins[n] is not None), None)
    if twins[at] is None and following is not None and _exercises(old[following]):
        return twins[following] or 0
    return next((twin + 1 for twin in reversed(twins[: at + 1]) if twin is not None), 0)


def _code(cell: Cell) -> str:
    return source_of(cell) if cell.get("cell_type") == "code" else ""


def _unrun(cell: Cell) -> Cell:
    """The edition's own output is about an exercise that was not solved."""
    return cell | {"outputs": [], "execution_count": None}
