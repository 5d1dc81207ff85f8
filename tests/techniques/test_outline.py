import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovillo.techniques.outline import entries


def read(text):
    return [(entry.text, entry.is_open) for entry in entries(text.split("\n"))]


def questions(text):
    return [line for line, is_open in read(text) if is_open]


@pytest.mark.parametrize(
    "heading",
    [
        "## Open questions",
        "### OPEN QUESTIONS ###",
        "**Open Questions:**",
        "## 2. Open questions (1)",
        "Open questions\n--------------",
        "## Unresolved questions\nFor the billing team:",
        "Preguntas abiertas:",
        "## Dudas pendientes",
    ],
)
@pytest.mark.parametrize("bullet", ["- ", "* ", "1. ", "2) ", "• ", "– ", "- [ ] ", "> - ", "-\t"])
def test_open_questions_as_they_are_typed(heading, bullet):
    assert questions(f"{heading}\n\n{bullet}Who pays?\n\n## Next\n- Rest") == ["Who pays?"]


@pytest.mark.parametrize(
    "text",
    [
        "Open questions: none.",
        "## Open questions\n- None",
        "## Preguntas abiertas\n_Ninguna._\n- `a` (a.py:1)",
        "## Open questions\n- [x] Who pays?",
        "## Open questions\n- ~~Who pays?~~",
    ],
)
def test_what_is_settled_is_not_open(text):
    assert questions(text) == []


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("- `cap` limits\n  the fare (a.py:3)", "`cap` limits the fare (a.py:3)"),
        ("- `cap` limits it\n    - a.py:3", "`cap` limits it a.py:3"),
        ("- `cap` limits it\n  (a.py:3:1-4:9)", "`cap` limits it (a.py:3:1-4:9)"),
        ("- It is capped (a.py:3)\n  a.py:3:CAP = 2\n  >     CAP = 2", "It is capped (a.py:3)"),
        ("1. `cap` limits it\n\t- Source: `a.py:3`", "`cap` limits it Source: `a.py:3`"),
        ("- `CAP` is ~~2~~3 (a.py:3)", "`CAP` is 3 (a.py:3)"),
    ],
)
def test_an_item_is_one_statement(text, whole):
    assert read(text) == [(whole, False)]


def test_nested_claims_stay_apart():
    assert len(read("- Fares\n  - `a` is new (a.py:1)\n  - `b` is old (b.py:2)")) == 3


def test_a_question_after_the_list_is_the_askers_own():
    assert read("## Open questions\n- Who pays?\nWhere is `a`?")[-1] == ("Where is `a`?", False)


@given(st.lists(st.from_regex(r"[a-z]{1,8}( [a-z]{1,8}){1,6}\?", fullmatch=True)), st.data())
def test_wrapping_and_bullets_change_nothing(asked, data):
    bullet = data.draw(st.sampled_from(["- ", "* ", "+ ", "1. ", "- [ ] "]))
    wrapped = [bullet + q.replace(" ", "\n  ", data.draw(st.integers(0, 3))) for q in asked]
    gap = data.draw(st.sampled_from(["\n", "\n\n", "  \n"]))
    found = questions(gap.join(["## Open questions", *wrapped]))
    assert [" ".join(question.split()) for question in found] == asked
