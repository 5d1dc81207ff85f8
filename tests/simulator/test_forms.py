import pytest
from ovillo.simulator.forms import asks_to_read_again, recognise

from ovillo.base.translation import t


@pytest.mark.parametrize(
    ("text", "form", "subjects", "language"),
    [
        ("Where is `Loom` defined?", "where", ["Loom"], "en"),
        ("locate WarpBeam for me", "where", ["WarpBeam"], "en"),
        ("Which file has `weave()`?", "where", ["weave"], "en"),
        ("donde esta WarpBeam", "where", ["WarpBeam"], "es"),
        ("What is MAX_PICKS?", "value", ["MAX_PICKS"], "en"),
        ("¿Cuánto vale `MAX_PICKS`?", "value", ["MAX_PICKS"], "es"),
        ("What is the value of `TEST_SUMMARY_FLOW`?", "value", ["TEST_SUMMARY_FLOW"], "en"),
        (
            'Which class "lists the tests. Or uses them"?',
            "which",
            ["lists the tests. Or uses them"],
            "en",
        ),
        ("Which class winds the bobbin?", "which", ["winds the bobbin"], "en"),
        ("Who uses `weave`?", "users", ["weave"], "en"),
        ("Where is `weave` used?", "users", ["weave"], "en"),
        ("¿Quién usa `weave`?", "users", ["weave"], "es"),
        ("Follow start_loom through what it calls", "trace", ["start_loom"], "en"),
        ("Seguí `weave` a través de sus dependencias.", "trace", ["weave"], "es"),
        (
            "You are a subagent. Summarise the package src/loom. Be brief.",
            "survey",
            ["src/loom"],
            "en",
        ),
        ("Survey `loom`.", "survey", ["loom"], "en"),
        ("Relevá `a/b.py` y `a/c.py`.", "survey", ["a/b.py", "a/c.py"], "es"),
        ("Already read: `a/b.py`. Survey `a/c.py`.", "survey", ["a/c.py"], "en"),
        ("List the tests in `src/loom`.", "tests", ["src/loom"], "en"),
        ("Find the test helpers.", "helpers", [], "en"),
        (
            "Write a test for `weave`, with the helpers that you find.",
            "write_test",
            ["weave"],
            "en",
        ),
        ("Merge these reports.", "integrate", [], "en"),
        (
            "Buscá dónde dos lugares no coinciden en el valor de una constante.",
            "disagree",
            [],
            "es",
        ),
        ("Summarise the conversation. Focus: where `Loom` is defined", "summarise", [], "en"),
        ("Tell me a joke.", "", [], "en"),
    ],
)
def test_wordings(text, form, subjects, language):
    question = recognise(text)
    assert (question.form, list(question.subjects), question.language) == (form, subjects, language)


def test_every_form_that_it_lists_is_one_that_it_knows(language):
    examples = [line[2:] for line in t("simulator.forms").split("\n")[1:]]
    questions = [recognise(example) for example in examples]
    assert len({question.form for question in questions} - {""}) == len(examples) == 12
    assert {question.language for question in questions} == {language}


def test_the_kits_own_objections_ask_for_a_new_read(language):
    assert asks_to_read_again(t("agent.bounce", problems=""))
    assert asks_to_read_again(t("agent.stale_note"))
    assert not asks_to_read_again(t("agent.brief", question="", tokens=1))
