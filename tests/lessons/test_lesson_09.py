import pytest

from measure import measure
from ovillo import lab
from ovillo.errors import OvilloError
from ovillo.lessons.l09_traps.exercises import diagnose


def test_each_remedy_beats_its_trap_and_rereading_is_dear_on_flows(seeds):
    figures = measure("09", seeds)

    def of(figure, *names):
        return [figures[name][figure] for name in names]

    plain, told, big, notes = (
        figures[name] for name in ("as it is", "told to remember", "big window", "notes")
    )
    assert min(plain["generic"], told["generic"]) >= 2
    assert max(big["generic"], notes["generic"]) < 0.5
    assert big["stale"] >= 1 > notes["stale"]
    assert notes["correct"] > big["correct"] > told["correct"]
    assert big["total tokens"] > 2 * notes["total tokens"]

    reads, delegates = of("main's peak", "reads everything", "delegates")
    assert reads > 4 * delegates

    for figure in ("repeated calls", "helpers reinvented"):
        blind, informed = of(figure, "told nothing", "given the findings")
        assert blind > informed == 0

    assert of("tasks run", "start over", "resume") == [5, 1]
    assert figures["resume"]["same report"] == 1

    assert of("correct", "look-ups, citations", "flows, citations") == [3, 3]
    assert figures["look-ups, subagents"]["stale"] > 0
    extra = {}
    for kind in ("look-ups", "flows"):
        rereading, keeping = of("tool calls", f"{kind}, citations", f"{kind}, notes")
        extra[kind] = rereading - keeping
    assert extra["flows"] > 5 * extra["look-ups"] > 0
    cited, *kept = of("total tokens", "flows, citations", "flows, notes", "flows, subagents")
    assert cited > 1.5 * max(kept)


def test_each_trace_is_cured_by_its_own_remedy_and_not_by_another(language):
    runs = lab.incidents()
    remedies = {letter: diagnose(run.turns, run.window) for letter, run in runs.items()}
    assert list(remedies.values()) == ["phase_summary", "notes", "none", "manifest", "subagents"]
    for letter, wrong in {"A": "notes", "B": "manifest", "D": "notes", "E": "notes"}.items():
        run = runs[letter]
        assert run.rerun(remedies[letter]).harm < run.harm / 4
        assert run.rerun(wrong).harm >= run.harm
    assert runs["B"].rerun("subagents").harm == 0
    with pytest.raises(OvilloError, match="phase_summary"):
        runs["C"].rerun("a bigger window")
