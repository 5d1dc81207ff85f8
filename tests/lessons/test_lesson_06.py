from measure import measure


def test_notes_help_when_consulted_and_stay_true_when_rechecked(seeds):
    figures = measure("06", seeds)
    written, whole, selected = (figures[n] for n in ("written only", "whole file", "selected"))
    assert written["generic"] >= 1
    assert selected["generic"] < written["generic"] / 5
    assert selected["correct"] > written["correct"]
    assert selected["total tokens"] < whole["total tokens"]

    blank, trusted, rechecked = (
        figures[f"next day, {name}"] for name in ("no notes", "notes trusted", "notes rechecked")
    )
    assert 0 < rechecked["tool calls"] < blank["tool calls"] / 5
    assert (trusted["stale"], rechecked["stale"]) == (1, 0)
    assert rechecked["correct"] > trusted["correct"]
