"""A built notebook lists a digest of each cell, which later tells the kit's from the learner's."""

from ovillo.exercises.notebook import Cell, digest, source_of


def edition_of(cells: list[Cell]) -> str:
    return " ".join(digest(source_of(cell)) for cell in cells)
