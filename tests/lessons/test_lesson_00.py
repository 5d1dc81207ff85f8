"""Lesson 00 opens with one bare call, which its prose says is a guess."""

from tests.default_claude_code import source_cells


def test_the_first_cell_is_a_bare_call_that_guesses(language, capsys):
    first = next(c.source for c in source_cells("00", language) if c.cell_type == "code")
    assert "lab" not in first
    exec(first, names := {})

    assert type(names["client"]).__module__ == "anthropic"
    assert names["reply"].stop_reason == "end_turn"
    answer = capsys.readouterr().out.splitlines()[0]
    assert "FARE_HOLD_MINUTES" in answer
    assert any(character.isdigit() for character in answer)
    assert "23" not in answer
