"""Each trap beside its remedy, and what rereading costs by kind of question."""

from measure import Cells, Figures, Seeds, figures_of
from ovillo.comparison.answer_key import flow_probes
from ovillo.comparison.comparison import compare

COLUMNS = ("reasked", "correct", "generic", "stale", "tool calls", "total tokens")
PARTS = ("citations", "notes", "subagents")


def measure(cells: Cells, seeds: Seeds) -> Figures:
    names = "as it is", "told to remember", "big window", "notes"
    yield from figures_of(compare(cells.rivals, cells.long_session, seeds=seeds), names, *COLUMNS)
    for run in map(cells.with_seed, seeds):
        for name, agent in zip(
            ("reads everything", "delegates"), run.surveyed.values(), strict=True
        ):
            yield name, {"main's peak": agent.trace.peak_tokens()}
        for name, own in zip(("told nothing", "given the findings"), run.phase.tests, strict=True):
            counts = run.phase.figures(own)
            yield (
                name,
                {k.replace("_", " "): counts[k] for k in ("repeated_calls", "helpers_reinvented")},
            )
    for name, found in {"start over": cells.afresh, "resume": cells.resumed}.items():  # one kill
        (ran, tokens), same = cells.cost(found), found.report == cells.afresh.report
        yield name, {"tasks run": ran, "total tokens": tokens, "same report": same}
    for kind, result in {
        "look-ups": cells.each_alone(seeds, topics=3, edits=1),
        "flows": cells.each_alone(seeds, topics=flow_probes(), edits=0),
    }.items():
        yield from figures_of(result, [f"{kind}, {part}" for part in PARTS], *COLUMNS)
