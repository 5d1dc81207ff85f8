"""Which options an answer means, and when they must keep their order."""

import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovillo.errors import OvilloError
from ovillo.study import export, selection
from ovillo.study.questions import LETTERS, bank, letters, say
from ovillo.study.teacher_questions import reading
from ovillo.study.teacher_questions.answer_cell import key_of

SHELL = "cd|ls|pwd|cat|mv"


@pytest.fixture
def checked(tmp_path):
    def check(options, answer, labels=LETTERS, **columns):
        row = {"question": "Which?", "answer": answer, **columns}
        row |= dict(zip(labels, options.split("|"), strict=False))
        with (tmp_path / "q.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([row, row.values()])
        return reading.check(tmp_path / "q.csv")

    return check


@pytest.mark.parametrize(
    ("options", "answer", "key"),
    [
        (SHELL, "cd", "A"),
        (SHELL, "`cd`", "A"),
        (SHELL, "C, D", "C, D"),
        (SHELL, "ab", "A, B"),
        (SHELL, "DB", "B, D"),
        (SHELL, "ls; pwd", "B, C"),
        (SHELL, "Option B", "B"),
        (SHELL, "opción 2", "B"),
        (SHELL, "Options B and E", "B, E"),
        (SHELL, "b) ls", "B"),
        ("Cap the hits.|Grow", " cap the  hits", "A"),
        ("Red, green|Red|green", "Red, green", "A"),
        ("Sí|No", "si", "A"),
        ("true|True", "True", "B"),
        ("2|4|6", "4.0", "B"),
        ("1.1|1.10", "1.10", "B"),
        ("C|Go|Java", "Option A", "A"),
        ("Go|Java|C", "C", "C"),
        ("A) Cap|B) Grow", "Grow", "B"),
    ],
)
def test_an_answer_by_letter_or_by_text(options, answer, key, checked):
    (question,) = checked(options, answer).questions
    assert letters(question.key) == key


@pytest.mark.parametrize(
    ("options", "answer", "key"),
    [(SHELL, "2", "B"), (SHELL, "2.0", "B"), (SHELL, "1,3", "A, C"), ("C|Go|Java", "C", "A")],
)
def test_an_answer_where_the_options_have_numbers(options, answer, key, checked):
    (question,) = checked(options, answer, "12345").questions
    assert letters(question.key) == key


@pytest.mark.parametrize(
    ("options", "answer", "labels", "problem"),
    [
        ("C|Go|Java|Rust", "C", LETTERS, "names option C, and it is the text of option A"),
        (SHELL, "CD", LETTERS, "names option C, D, and it is the text of option A"),
        ("x|y|A and B", "A and B", LETTERS, "it is the text of option C"),
        ("2|4|6", "2", "123", "names option B, and it is the text of option A"),
        ("cd ..|ls|pwd|cat|mv", "cd", LETTERS, "must be one or more of the letters"),
        (SHELL, "bad", LETTERS, "must be one or more of the letters"),
        (SHELL, "B) pwd", LETTERS, "must be one or more of the letters"),
        (SHELL, "2", LETTERS, "must be one or more of the letters"),
        (SHELL, "0", "12345", "must be one or more of the letters"),
        ("x||y|Both A and C", "D", LETTERS, "would change their letters"),
    ],
)
def test_an_answer_in_doubt_is_a_problem(options, answer, labels, problem, checked):
    found = checked(options, answer, labels)
    assert found.questions == []
    assert problem in found.problems[0]


@given(
    st.lists(
        st.text("abcABC12., ", min_size=1, max_size=3).map(str.strip).filter(bool),
        min_size=3,
        max_size=4,
        unique=True,
    ),
    st.integers(0, 2),
    st.booleans(),
)
def test_an_options_text_never_marks_another_option(texts, meant, numbered):
    options = {letter: {"en": text} for letter, text in zip(LETTERS, texts, strict=False)}
    try:
        assert key_of(texts[meant], options, numbered) == {LETTERS[meant]}
    except OvilloError as problem:
        assert "either of two" in str(problem)


def test_a_flag_in_yaml_is_never_in_doubt(tmp_path):
    options = [{"text": "C"}, {"text": "Go", "correct": "-"}, {"text": "Java", "correct": True}]
    (tmp_path / "q.json").write_text(json.dumps([{"stem": "?", "options": options}]), "utf-8")
    assert reading.load(tmp_path / "q.json")[0].key == {2}


@pytest.mark.parametrize(
    "text",
    [
        "Both A and B",
        "Neither A nor B",
        "a and c",
        "A, B",
        "Only A",
        "Same as C, but cached",
        "(a) & (b)",
        "Options 1 and 2",
        "Both 1 and 2",
        "All of the above",
        "None of these",
        "All the answers above",
        "The first two",
        "Neither",
        "All three",
        "Any of the three will do",
        "Las tres son válidas",
        "Ambas.",
        "Todas las anteriores",
        "Ninguna de las opciones anteriores",
        "Todas son correctas",
        "A y B son correctas",
        "La a) y la b)",
        "Sólo la C",
        "La primera opción, pero con tope",
    ],
)
def test_options_that_speak_of_each_other_keep_their_order_everywhere(text, checked):
    (question,) = checked(f"Notes|Subagents|Search|{text}", "Option D").questions
    for seed in range(5):
        assert selection.for_exam([question], 1, [], seed) == [question]
        assert question.shuffled(seed) == question


@pytest.mark.parametrize(
    ("text", "columns", "shuffled"),
    [
        ("A bigger window", {}, True),
        ("Rewrite it in C or C++", {}, True),
        ("Only a summary", {}, True),
        ("Anything above 30 lines", {}, True),
        ("`a and b`", {}, True),
        ("Plan B", {"shuffle": "yes"}, True),
        ("Third", {"shuffle": "no"}, False),
        ("Search", {"why": "B forgets what it found."}, False),
        ("Search", {"question": "If option B fails, which?"}, False),
    ],
)
def test_what_else_decides_the_order(text, columns, shuffled, checked):
    (question,) = checked(f"Notes|Subagents|{text}", "A", **columns).questions
    assert (len({repr(question.shuffled(seed)) for seed in range(9)}) > 1) == shuffled


def test_letters_typed_before_the_options_are_not_shown_twice(checked):
    (question,) = checked("a) Cap|b) Grow", "b) Grow").questions
    assert [say(option.text) for option in question.options] == ["Cap", "Grow"]
    assert (question.key, question.shuffle) == ({1}, True)


def test_an_export_keeps_an_order_and_none_of_the_bank_needs_one(tmp_path, checked, language):
    ordered = checked("First|Second", "A", shuffle="no").questions
    (tmp_path / "all.json").write_text(export.as_json([*ordered, *bank()]), "utf-8")
    found = reading.check(tmp_path / "all.json")
    assert [each.id for each in found.questions if not each.shuffle] == [f"all/{ordered[0].id}"]
    assert not any("checksum" in remark for remark in found.remarks)
