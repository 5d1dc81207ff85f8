"""Stale answers and extra calls under each rule, with edits and without."""

from measure import Cells, Figures, Seeds, figures_of

RULES = ("no check", "claim checked", "last read checked", "always reread")


def measure(cells: Cells, seeds: Seeds) -> Figures:
    strategies = [cells.no_check, cells.if_changed, cells.by_last_read, cells.always]
    for edits in (0, 2):
        result, names = (
            cells.sessions(edits, strategies, seeds),
            [f"{r}, {edits} edits" for r in RULES],
        )
        yield from figures_of(result, names, "stale", "correct, %", "tool calls", "total tokens")
