from measure import Cells, measure
from ovillo import lab
from ovillo.translation import t

TOKENS, CORRECT = "tokens per answer", "correct, %"


def test_each_cap_saves_tokens_in_its_own_place_and_a_tight_one_costs_recall(seeds):
    figures = measure("02", seeds)
    flooded, capped = figures["common name, no cap"], figures["common name, capped"]
    assert capped[TOKENS] < flooded[TOKENS] / 2
    assert capped[CORRECT] == flooded[CORRECT] == 100

    neither, search, reads = (
        figures[f"session, {caps}"] for caps in ("no caps", "capped search", "ranged reads")
    )
    assert 0.9 < search[TOKENS] / neither[TOKENS] < 1.1
    assert reads[TOKENS] < 0.7 * neither[TOKENS]
    assert reads[CORRECT] >= neither[CORRECT]

    recall = [figures[f"every user, cap {cap}"]["recall, %"] for cap in (5, 10, 20, 40)]
    assert recall[0] < recall[1] < recall[2] < recall[3] == 100


def test_only_a_cap_with_a_notice_lets_the_answer_say_that_it_is_partial():
    cells, warning = Cells("02"), t("simulator.partial", count="#").partition("#")[0]
    told, untold = (
        lab.new_agent(x).ask("Who imports `Money`?") for x in (cells.my_tools, cells.quiet)
    )
    assert warning in told and warning not in untold
    assert len(lab.find_citations(told)) >= len(lab.find_citations(untold)) > 0


def test_the_log_s_end_holds_the_failure_and_its_start_does_not():
    log = Cells("02").log
    kept = lab.techniques.search.keep_the_end(log, 16, "tests.log")
    assert "FAIL: test_cancelling" in kept and "AssertionError" in kept
    assert "FAIL" not in log[: len(kept)]
    assert 16_000 < lab.count_tokens(log) < 32_000
