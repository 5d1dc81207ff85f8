from measure import measure


def test_answers_degrade_with_all_three_signs_and_the_alarm_catches_only_one(seeds):
    naive, alarmed = measure("01", seeds).values()
    assert naive["first answers correct, %"] > 95
    assert naive["re-asked correct, %"] < 75
    assert min(naive["generic"], naive["contradictions"], naive["outdated"]) > 0
    assert alarmed["generic"] == 0 < alarmed["outdated"]
    assert naive["re-asked correct, %"] < alarmed["re-asked correct, %"] < 100
    assert alarmed["total tokens"] > naive["total tokens"]
