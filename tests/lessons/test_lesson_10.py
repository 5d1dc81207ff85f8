import pytest

from measure import Cells, measure
from tests.lessons.measure_10 import ALONE, designs

PASSED = "days passed, %"
GOOD = ["write it down", "delegate it all", "focus and reread"]
LONE = ["naive", *ALONE, "clearing"]


def test_three_different_designs_win_every_day(seeds):
    figures = measure("10", seeds, only=GOOD)
    assert {name: row[PASSED] for name, row in figures.items()} == dict.fromkeys(GOOD, 100)
    kinds = [{type(part) for part in designs(Cells("10"))[name].parts} for name in GOOD]
    assert len(set(map(frozenset, kinds))) == 3
    assert not set.intersection(*kinds)


@pytest.mark.slow
def test_the_naive_design_each_technique_alone_and_an_untuned_pile_all_fail(language):
    figures = measure("10", [0, 1], only=[*LONE, "everything, as it comes"])
    assert [name for name, row in figures.items() if row[PASSED]] == []

    def won_by(criterion):
        return {name for name in LONE if figures[name][f"{criterion}, %"] == 100}

    assert won_by("crash") == {"recovery"}
    assert won_by("edit") == {"citation check", "notes"}
    assert "naive" not in won_by("kept")
