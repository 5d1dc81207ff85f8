import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovillo.simulator.reading.reader import asks_to_read_again, read, read_focus
from ovillo.simulator.respond import SKILLS
from ovillo.translation import t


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
        ("Which class winds the bobbin?", "where", ["winds bobbin"], "en"),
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
        ("List the tests in `src/loom`.", "survey", ["src/loom"], "en"),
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
    ],
)
def test_wordings(text, form, subjects, language):
    question = read(text)
    assert (question.job, list(question.subjects), question.language) == (form, subjects, language)


def test_the_kits_own_objections_ask_for_a_new_read(language):
    assert asks_to_read_again(t("agent.bounce", problems=""))
    assert asks_to_read_again(t("agent.stale_note"))
    assert not asks_to_read_again(t("agent.brief", question="", tokens=1))


@pytest.mark.parametrize(
    ("text", "job"),
    [
        ("what calls spin_yarn", "users"),
        ("what does spin_yarn call", "trace"),
        ("¿quién llama a spin_yarn?", "users"),
        ("¿a qué llama spin_yarn?", "trace"),
        ("¿dónde se usa spin_yarn?", "users"),
        ("hi! could you pls tell me where spin_yarn is defined? thx", "where"),
        ("I can't find spin_yarn", "where"),
        ("Where is spin_yarn? I want to change it.", "where"),
        ("rename spin_yarn to spin", "decline"),
        ("is spin_yarn any good?", ""),
    ],
)
def test_word_order_and_padding(text, job):
    assert read(text).job == job


@pytest.mark.parametrize(
    ("text", "kept", "dropped"),
    [
        ("keep looms and dyes, not wool or silk", "looms dyes", "wool silk"),
        ("descartá wool e silk y conservá looms", "looms", "wool silk"),
        ("prioritise looms over wool and silk", "looms", "wool silk"),
        ("the others (wool, silk) are irrelevant", "", "wool silk"),
        ("everything except wool", "", "wool"),
        ("don't lose looms; wool can go", "looms", "wool"),
        ("no pierdas looms ni dyes", "looms dyes", ""),
        ("drop wool but not looms", "looms", "wool"),
        ("wool and silk were a dead end, so keep looms", "looms", "wool silk"),
        ("guardá looms. Lo de wool tiralo", "looms", "wool"),
        ("looms (not wool) and dyes", "looms dyes", "wool"),
    ],
)
def test_what_is_wanted_and_what_is_not(text, kept, dropped):
    focus = read_focus(text)
    assert (focus.wanted.terms, focus.unwanted.terms) == (
        *map(tuple, map(str.split, (kept, dropped))),
    )


PIECES = (
    "not but drop keep ni ( ) , : ? ¿ . who calls a_b a/b.py `x y` ' tests 9 tokens loom by de \n"
)


@given(st.lists(st.sampled_from(PIECES.split(" ")) | st.text(max_size=4), max_size=12))
def test_any_text_is_read_as_a_job_that_it_has_or_as_none(pieces):
    assert read(" ".join(pieces)).job in {*SKILLS, "decline", ""}


@pytest.mark.parametrize(
    "text",
    [
        "Buscá dónde dos lugares no coinciden en el valor de una constante, en `a/b`, `a/c`.",
        "Find the constants whose values do not match in a/b and a/c",
    ],
)
def test_values_that_do_not_match_rule_nothing_out(text):
    assert read(text).wanted.paths == ("a/b", "a/c")
