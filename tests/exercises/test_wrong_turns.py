"""Slips that learners make, each of which gets a sentence that names it."""

import pytest

from ovillo import lab
from ovillo.exercises.cases import try_cases
from ovillo.exercises.registry import all_exercises, find

#: One rightly returns nothing, and two say themselves what they want in place of None.
OTHERS = ("export_atomically", "diagnose", "design_exploration")
FUNCTIONS = [e.id for e in all_exercises() if not e.is_text and e.id not in OTHERS]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_print_in_place_of_return_is_named(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    verdict = try_cases(find(name), lambda *args, **kwargs: print("the answer"), 0)
    assert "Only what follows `return`" in verdict.problem


def test_a_verdict_does_not_outlive_a_change_to_a_helper():
    cell = {"__name__": "__main__"}
    exec(
        "LIMIT = 0.5\ndef should_compact(tokens, window, mid_question):\n"
        "    return tokens > (0.85 if mid_question else LIMIT) * window",
        cell,
    )
    assert lab.use(cell["should_compact"]) is cell["should_compact"]
    cell["LIMIT"] = 0.1
    assert lab.use(cell["should_compact"]) is not cell["should_compact"]


@pytest.mark.parametrize(
    ("part", "setting"),
    [
        *[(lab.Compaction, "when"), (lab.ClearOldOutput, "when"), (lab.Tools, "cap_hits")],
        *[(lab.Notes, "select"), (lab.Subagents, "write_brief"), (lab.Recovery, "pending")],
        (lab.CitationCheck, "status_of"),
    ],
)
def test_a_value_in_place_of_a_function_is_refused_at_once(part, setting):
    with pytest.raises(lab.OvilloError, match=f"^{setting} must be .* It is 50"):
        part(**{setting: 50})


@pytest.mark.parametrize(("share", "compacts"), [(0.02, True), (0.5, False)])
def test_when_can_be_a_share_of_the_window(share, compacts):
    agent = lab.new_agent(parts=[lab.Compaction(when=share)])
    for question in ("Where is `Money` defined?", "Where is `FareHold` defined?"):
        agent.ask(question)
    assert ("<summary>" in str(agent.messages[0])) == compacts
