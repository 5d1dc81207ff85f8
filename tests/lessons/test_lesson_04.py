from measure import measure
from ovillo import lab

PEAK, TOTAL, FOUND = "peak tokens", "total tokens", "disagreement found, %"


def test_subagents_cut_the_peak_tenfold_and_the_brief_decides_what_is_found(seeds):
    figures = measure("04", seeds)
    alone, plain = figures["one agent"], figures["subagents, plain brief"]
    briefed = figures["subagents, asked for constants"]
    assert briefed[PEAK] < alone[PEAK] / 10
    assert briefed[TOTAL] < alone[TOTAL]
    assert briefed["total with SDK overhead"] > 3 * briefed[TOTAL]
    assert alone["total with SDK overhead"] < 1.2 * alone[TOTAL]

    assert plain[FOUND] == 0 < alone[FOUND] < briefed[FOUND]
    assert briefed[FOUND] >= 90


def test_a_survey_is_the_same_under_every_seed_as_the_measure_assumes():
    def surveys(seed):
        agent = lab.new_agent(seed=seed)
        return tuple(agent.ask(f"Survey `packages/{name}`.") for name in ("fares", "refunds"))

    assert len({surveys(seed) for seed in range(10)}) == 1


def test_a_small_run_surveys_few_packages_and_keeps_the_two_that_disagree(monkeypatch):
    assert len(lab.packages_to_survey()) == 40
    monkeypatch.setenv("OVILLO_SIZE", "small")
    assert len(lab.packages_to_survey()) == 8
    assert {"fares", "refunds"} < set(lab.packages_to_survey())


def test_delegating_one_look_up_raises_the_total():
    for seed in range(10):
        direct, delegated = (lab.new_agent(parts=p, seed=seed) for p in ([], [lab.Subagents()]))
        for agent in (direct, delegated):
            assert "= 23" in agent.ask("What is the value of `FARE_HOLD_MINUTES`?")
        assert delegated.trace.total_tokens() > direct.trace.total_tokens()
