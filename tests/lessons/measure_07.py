"""Findings kept in and out of focus, and what compacting early trades."""

from random import Random

from measure import Cells, Figures, Seeds, figures_of
from ovillo.agent.compaction import ClearOldOutput, Compaction
from ovillo.codebase.packages import packages
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.comparison import compare
from ovillo.lessons.l07_compaction.experiment import survivors


def measure(cells: Cells, seeds: Seeds) -> Figures:
    for seed in seeds:
        yield from _one_session(cells, seed)
    timing = compare([cells.late, cells.early], cells.script, seeds=seeds)
    yield from figures_of(timing, ("when full", "at a pause"), "correct, %", "total tokens")


def _focus_on(leads: dict[str, str]) -> str:
    folders = sorted({path.split("/")[1] for path in leads.values()})
    return f"Keep {', '.join(folders)}: above all {', '.join(leads)}, and the open questions."


def _one_session(cells: Cells, seed: int) -> Figures:
    """Six packages are surveyed. Two of them, anywhere in the session, are needed later."""
    rng, new_agent = Random(seed), cells.with_seed(seed).lab.new_agent
    visited = rng.sample(packages(sample_repo()), 6)
    needed, names = rng.sample(visited, 2), [place.removeprefix("packages/") for place in visited]
    found = survivors(cells.survey(new_agent(), *names)).findings
    leads = [next(f.citation for f in found if f.citation.path.startswith(f"{p}/")) for p in needed]
    for name, make_room in {
        "no focus": Compaction().compact,
        "focus": Compaction(_focus_on({str(lead.symbol): lead.path for lead in leads})).compact,
        "focus on everything": Compaction(", ".join(visited)).compact,
        "cleared": ClearOldOutput().clear,
    }.items():
        make_room(agent := cells.survey(new_agent(), *names))
        left = survivors(agent)
        kept, others = 100 * left.kept(*needed), 100 * left.kept(*{*visited} - {*needed})
        yield (
            name,
            {"kept in focus, %": kept, "kept out of focus, %": others, "window": left.tokens},
        )
    agent, compaction = new_agent(), Compaction(", ".join(visited[:4]))
    for number, places in enumerate([names[:1], names[1:3], names[3:4]], 1):
        compaction.compact(cells.survey(agent, *places))
        yield f"{number} in a row", {"first kept, %": 100 * survivors(agent).kept(visited[0])}
