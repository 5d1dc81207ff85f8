from measure import measure

IN, OUT = "kept in focus, %", "kept out of focus, %"


def test_a_focus_chooses_what_is_lost_and_guarantees_nothing(seeds):
    figures = measure("07", range(max(len(seeds), 6)))  # which packages are needed varies much
    plain, focused, cleared = figures["no focus"], figures["focus"], figures["cleared"]
    assert plain[IN] + 15 < focused[IN]
    assert focused[OUT] < plain[OUT] - 15
    assert 0.9 < focused["window"] / plain["window"] < 1.1
    assert figures["focus on everything"][IN] <= plain[IN]

    first, second, third = (figures[f"{n} in a row"]["first kept, %"] for n in (1, 2, 3))
    assert first > second >= third

    assert cleared[IN] == cleared[OUT] == 100
    assert cleared["window"] > focused["window"]

    early, late = figures["at a pause"], figures["when full"]
    assert early["total tokens"] < late["total tokens"]
    assert early["correct, %"] < late["correct, %"]
