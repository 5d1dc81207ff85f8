"""Generic answers by how the notes are consulted, and the calls of the next day."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import Cells, Figures, Seeds, explore, figures_of
from ovillo.agent.compaction import Compaction
from ovillo.agent.notes import Notes
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.answer_key import flow_probes
from ovillo.comparison.comparison import compare
from ovillo.comparison.script import Ask, Edit, plan
from ovillo.comparison.strategies import Strategy


def measure(cells: Cells, seeds: Seeds) -> Figures:
    day = compare([cells.rivals[1], cells.whole_file, cells.selected], cells.session, seeds=seeds)
    names = "written only", "whole file", "selected"
    yield from figures_of(day, names, "correct", "generic", "total tokens")
    for seed in seeds:
        with TemporaryDirectory() as folder:
            yield from _next_day(Notes(Path(folder, "NOTES.md")), seed)


def _next_day(notes: Notes, seed: int) -> Figures:
    """A new agent is asked yesterday's questions, one of whose answers has changed overnight."""
    steps = plan(sample_repo(), seed, topics=3, surveys=0, edits=0)
    probes = [step.probe for step in steps if isinstance(step, Ask) and not step.again]
    asked = [Ask(probe, again=True) for probe in [*probes, flow_probes()[seed % 3]]]
    edit = Edit(next(probe for probe in probes if probe.form == "value"))
    explore(Strategy("yesterday", parts=[Compaction(), notes]), asked, seed=seed)
    yesterday = notes.file.text()
    for name, part in {
        "next day, no notes": replace(notes, consult=False),
        "next day, notes trusted": replace(notes, recheck=False),
        "next day, notes rechecked": notes,
    }.items():
        notes.file.path.write_text(yesterday, encoding="utf-8")
        run = explore(Strategy(name, parts=[Compaction(), part]), [edit, *asked], seed=seed)
        counts = {verdict: run.count(verdict) for verdict in ("correct", "stale")}
        yield name, {**counts, "tool calls": run.trace.tool_calls()}
