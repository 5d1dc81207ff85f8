"""The share of days on which each design wins each point, and what a day costs."""

from collections.abc import Sequence
from itertools import product

from measure import Cells, Figures, Seeds
from ovillo.agent.citations import CitationCheck
from ovillo.agent.compaction import ClearOldOutput, Compaction
from ovillo.agent.notes import Notes
from ovillo.agent.recovery import Recovery
from ovillo.agent.subagents import Subagents
from ovillo.agent.tools import SCOPED
from ovillo.lessons.l10_capstone.exercises import WINDOWS, design_exploration
from ovillo.lessons.l10_capstone.experiment import Day, Design
from ovillo.lessons.l10_capstone.scorecard import CRITERIA, WINDOW, mark

ALONE = ("scoped tools", "citation check", "subagents", "notes", "focus", "recovery")


def designs(cells: Cells) -> dict[str, Design]:
    alone = dict(zip(ALONE, cells.alone.values(), strict=True))
    ours, short = design_exploration(WINDOW), Subagents(max_tokens=300)
    early = Compaction(vars(alone["focus"].parts[0])["focus"], 300, vars(ours.parts[0])["when"])
    every_part = [Compaction(), Notes(), Subagents(), CitationCheck()]
    return {
        "naive": Design(),
        **alone,
        "clearing": Design(parts=[ClearOldOutput(), Compaction()]),
        "everything, as it comes": Design(SCOPED, every_part, Recovery()),
        "write it down": ours,
        "delegate it all": Design(SCOPED, [short, CitationCheck()], Recovery(short)),
        "focus and reread": Design(SCOPED, [early, CitationCheck()], Recovery(short)),
    }


def measure(cells: Cells, seeds: Seeds, only: Sequence[str] = ()) -> Figures:
    """The days take the check's windows in turn."""
    known, days = designs(cells), [Day.draw(seed, WINDOWS[seed % len(WINDOWS)]) for seed in seeds]
    trials = list(product(only or known, days))
    for (name, _), day in zip(trials, mark([(known[n], day) for n, day in trials]), strict=True):
        won = {f"{point}, %": 100 * (point not in day.misses) for point in CRITERIA}
        yield name, {**won, "days passed, %": 100 * (not day.misses), "tokens": day.run.tokens()}
