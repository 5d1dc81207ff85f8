"""What each lesson's `measure.py` is given, and gives back. `tools/measure.py` runs them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ovillo.comparison.comparison import Comparison

Cells = Any  # the names that the lesson's own cells define
Seeds = Sequence[int]
Figures = Iterator[tuple[str, Mapping[str, float]]]  # a condition that comes again is averaged


def figures_of(comparison: Comparison, names: Sequence[str], *columns: str) -> Figures:
    """Some columns of each row. `names` are the strategies' conditions, in any language."""
    conditions = dict(zip(comparison.strategies, names, strict=True))
    for row in comparison.rows:
        known = {name.replace("_", " "): value for name, value in vars(row).items()}
        known["correct, %"] = 100 * row.accuracy
        yield conditions[row.strategy], {c: known[c] for c in columns}
