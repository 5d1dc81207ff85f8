"""A new edition of a notebook, with the learner's own work in it."""

import re
import uuid
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ovillo.classroom.program import Code
from ovillo.exercises.notebook import Cell, digest, source_of

_KITS_ID = re.compile(r"[0-9a-f]{8}(-\d+)?")  # JupyterLab gives a new cell a longer one
_TAG = "exercise:"


@dataclass(frozen=True)
class Merged:
    cells: list[Cell]
    carried: int
    left_behind: int  # cells that both the learner and the new edition changed


def merge(old: list[Cell], new: list[Cell], as_shipped: Collection[str]) -> Merged:
    """An edited cell takes its twin's place, and an added one keeps to its neighbour.

    `as_shipped` has the digests of the old edition's cells, which are nobody's work.
    """
    places = {key: at for at, cell in enumerate(new) for key in _keys(cell)}
    twins = [next((places[key] for key in _keys(cell) if key in places), None) for cell in old]
    edited: dict[int, Cell] = {}
    added: dict[int, list[Cell]] = defaultdict(list)  # by the new cell that they go before
    left_behind = 0
    for at, (cell, twin) in enumerate(zip(old, twins, strict=True)):
        if digest(source_of(cell)) in as_shipped or not source_of(cell).strip():
            continue
        if twin is not None and twin not in edited:
            edited[twin] = cell | {"id": new[twin]["id"]}
        elif twin is None and _KITS_ID.fullmatch(str(cell.get("id"))):
            left_behind += 1
        else:
            added[_place(at, old, twins)].append(cell | {"id": str(uuid.uuid4())})
    cells = [
        each for at, cell in enumerate(new) for each in (*added[at], edited.get(at, cell))
    ] + added[len(new)]
    carried = len(edited) + sum(map(len, added.values()))
    return Merged([*_with_what_answers_need(cells, Code(_code(old)))], carried, left_behind)


def _keys(cell: Cell) -> list[str]:
    """What shows two cells to be the same one. Some editors drop ids, and keep tags."""
    return [*(f"{_TAG}{name}" for name in _exercises(cell)), str(cell.get("id"))]


def _exercises(cell: Cell) -> list[str]:
    match cell.get("metadata"):
        case {"tags": list(tags)}:
            return [str(tag).removeprefix(_TAG) for tag in tags if str(tag).startswith(_TAG)]
    return []


def _place(at: int, old: list[Cell], twins: list[int | None]) -> int:
    """Before the exercise that it leads up to; or else after the last cell that both have."""
    following = next((n for n in range(at + 1, len(old)) if twins[n] is not None), None)
    if following is not None and _exercises(old[following]):
        return twins[following] or 0
    return next((twin + 1 for twin in reversed(twins[: at + 1]) if twin is not None), 0)


def _with_what_answers_need(cells: list[Cell], old: Code) -> Iterator[Cell]:
    """An answer, or a helper of one, may stand in a cell that the new edition no longer has."""
    new = Code(_code(cells))
    for cell in cells:
        yield cell
        for name in _exercises(cell):
            there = _statements(new, name)
            if lacking := [text for text in _statements(old, name) if text not in there]:
                yield _code_cell("\n\n\n".join(lacking))


def _statements(code: Code, exercise: str) -> list[str]:
    program = code.answer(exercise)
    return [each.text for each in program] if isinstance(program, tuple) else []


def _code(cells: list[Cell]) -> list[str]:
    return [source_of(cell) for cell in cells if cell.get("cell_type") == "code"]


def _code_cell(source: str) -> Cell:
    empty: Cell = {"metadata": {}, "outputs": [], "execution_count": None}
    return {"cell_type": "code", "id": str(uuid.uuid4()), "source": source, **empty}
