import pytest

from ovillo.classroom import examining
from ovillo.classroom.examining import examine
from ovillo.classroom.program import Code
from ovillo.exercises.result import CheckResult
from tests.classroom.made_up import DOUBLE, EXERCISES, STUB_DOUBLE, WRONG_DOUBLE

USES_K = "def double(number):\n    return K * number"


def run_lines(*cells):
    return [piece.text.partition("\n")[0] for piece in Code(cells).answer("double")]


def verdict(*cells):
    return examine(EXERCISES[0], Code(cells).answer("double"), 1)


def test_only_the_answer_and_what_it_reads_is_run():
    cells = ["import os, re\nimport json", "K = len(re.escape('ab'))\nother = 3\nprint(K)", USES_K]
    assert run_lines(*cells) == ["import os, re", "K = len(re.escape('ab'))", "def double(number):"]


def test_a_lessons_experiment_is_not_run_even_if_the_answer_reads_it():
    cells = ["from ovillo import lab as kit", "K = kit.explore().steps", USES_K]
    assert run_lines(*cells) == ["def double(number):"]
    assert "not the lesson's experiments" in verdict(*cells).problem


def test_nothing_is_imported_for_a_type_hint_alone():
    cells = ["from ovillo import lab", "def double(n: lab.Hit) -> lab.Hit:\n    return 2 * n"]
    assert len(run_lines(*cells)) == 1
    assert verdict(*cells).passed


def test_a_parameter_is_not_mistaken_for_the_notebooks_variable():
    assert run_lines("number = slow()", DOUBLE) == ["def double(number):"]


def test_a_variable_reused_after_the_check_keeps_the_value_it_was_checked_with():
    assert verdict("K = 3", USES_K, "K = 2", "lab.check(double)", "K = 'later'").passed


@pytest.mark.parametrize(
    "later", ["double = lab.use(double)", "from tests.classroom.made_up import double"]
)
def test_borrowing_ours_is_not_an_answer(later):
    assert Code([STUB_DOUBLE, later]).answer("double").status == "unsolved"


def test_a_star_import_does_not_replace_the_answer():
    cells = ["def double(n):\n    return 0", "from tests.classroom.made_up import *"]
    assert not verdict(*cells).passed


@pytest.mark.parametrize(
    "cells",
    [
        ["def double(number):", "    return 2 * number"],
        ["def double(number):\n    return (2 *", "number)"],
        ['def double(number):\n    """Twice', "", '    as much."""', "    return 2 * number"],
        ["double = lambda number: 2 * number"],
        [f"%%time\n{DOUBLE}"],
        [f"%%prun -l 3 -s cumulative\n{DOUBLE}"],
        [f"\n%%capture out\n%%prun\n{DOUBLE}"],
        [DOUBLE, f"%%timeit\n{WRONG_DOUBLE}", f"%%writefile old.py\n{WRONG_DOUBLE}"],
        ["%time K = 2", USES_K],
        ["def other():\n    pass", "    def double(n):\n        return 2 * n"],
        [STUB_DOUBLE, "if True:\n    def double(n):\n        return 2 * n"],
        [DOUBLE, "double = 'reused for something else'"],
        [f"!pip install x\n{DOUBLE}\ndouble??"],
        ["def double(number: Unheard) -> Of:\n    return 2 * number"],
        ["from __future__ import annotations", "await thing()", "oops(", "\0", "return 1", DOUBLE],
        [
            "from dataclasses import dataclass\n@dataclass\nclass B:\n    k: int = 2\nK = B().k",
            USES_K,
        ],
        ["try:\n    from nowhere import K\nexcept ImportError:\n    K = 2", USES_K],
        ["K = 0\nfor _ in 'ab':\n    K += 1", USES_K],
    ],
)
def test_the_ways_that_people_write_cells(cells):
    assert verdict(*cells).passed


def test_a_line_that_failed_to_load_is_named():
    problem = verdict("from nowhere import K", USES_K).problem
    assert "`from nowhere import K` raised `ModuleNotFoundError`" in problem


def test_a_line_under_a_magic_keeps_its_number():
    assert verdict("%%prun\ndef double(n):\n    return 1 / 0").line.number == 3


@pytest.mark.parametrize(
    ("cells", "text"),
    [
        (['double = """\n%Find it.\n"""', "lab.check(double)"], "\n%Find it.\n"),
        (['double = "..."', 'double: str = "Second try"'], "Second try"),
        (['double = "Mine"', "double = lab.use(double)"], "Mine"),
        (["import textwrap", "N = 3", 'double = textwrap.dedent(f"  Top {N}")'], "Top 3"),
        (
            ['double = "One."', 'double += " Two."', 'double = double + " Three."'],
            "One. Two. Three.",
        ),
        (['%%time\ndouble = "Timed"'], "Timed"),
    ],
)
def test_a_text_reaches_the_checker_as_a_function_would(cells, text, monkeypatch):
    monkeypatch.setattr(examining, "try_cases", lambda _, got, seed: CheckResult("failed", got=got))
    assert verdict(*cells).got == text


@pytest.mark.parametrize("blank", ['""', '"""\n"""', '"""\n...\n"""', "..."])
def test_a_blank_text_is_unsolved(blank):
    assert (
        Code([f"double = {blank}", "double = lab.use(double)"]).answer("double").status
        == "unsolved"
    )


def test_a_text_with_an_open_quote_is_a_syntax_error():
    assert "syntax error" in Code(['double = """Find it.""']).answer("double").problem
