from measure import measure
from tests.lessons.measure_03 import RULES

CALLS = "tool calls"


def test_every_check_stops_stale_answers_and_only_the_strict_one_pays_without_edits(seeds):
    figures = measure("03", seeds)
    unchecked, by_claim, by_read, always = (figures[f"{rule}, 2 edits"] for rule in RULES)
    assert unchecked["stale"] > 1.5
    for if_changed in (by_claim, by_read):
        assert if_changed["stale"] == always["stale"] == 0
        assert unchecked[CALLS] < if_changed[CALLS] < always[CALLS]

    unchecked, by_claim, by_read, always = (figures[f"{rule}, 0 edits"] for rule in RULES)
    assert max(by_claim[CALLS], by_read[CALLS]) < 1.1 * unchecked[CALLS]
    assert always[CALLS] > 1.5 * unchecked[CALLS]
