"""The judge, on the ways that people write cells."""

from dataclasses import replace

import pytest

from ovillo.exercises.checking import judge, judge_one
from ovillo.exercises.notebook import Notebook, digest
from ovillo.exercises.submission import submission_in
from tests.classroom.made_up import DOUBLE, EXERCISES, STUB_DOUBLE, WRONG_DOUBLE

USES_K = "def double(number):\n    return K * number"
COURSE = ["K = len('ab')", "experiment()", "lab.check(double)"]


def written(*cells, files=(), **options):
    notebook = Notebook("x", cells, "00", "en", frozenset(map(digest, COURSE)), files=files)
    return replace(submission_in(notebook, EXERCISES[0], "en"), **options)


def rulings(*submissions):
    """In one process, as a student's are."""
    found = judge(submissions, 1)
    assert len(found) == len(submissions)
    return found


RIGHT = [
    ["def double(number):", "    return 2 * number"],
    ["def double(number):\n    return (2 *", "number)"],
    ["double = lambda number: 2 * number"],
    ["from functools import partial\nfrom operator import mul\ndouble = partial(mul, 2)"],
    [f"%%time\n{DOUBLE}"],
    [f"\n%%capture out\n{DOUBLE}"],
    [DOUBLE, f"%%writefile old.py\n{WRONG_DOUBLE}", "double??", "%timeit -n1 -r1 double(1)"],
    ["%time K = 2", USES_K],
    ["def other():\n    pass", "    def double(n):\n        return 2 * n"],
    [STUB_DOUBLE, "if True:\n    def double(n):\n        return 2 * n"],
    [f"!pip install nothing\n{DOUBLE}"],
    ["K = 3", USES_K, "K = 2", "lab.check(double)", "K = double = 'reused'"],
    [STUB_DOUBLE, "lab.check(double)", DOUBLE],
    ["await thing()", "oops(", "\0", "return 1", DOUBLE],
    ["import asyncio\nK = await asyncio.sleep(0, 2)", USES_K],
    [
        "runs = 0",
        "def double(n):\n    global runs\n    display(runs := runs + 1)\n    return 2 * n",
    ],
    ["from dataclasses import dataclass\n@dataclass\nclass B:\n    k: int = 2\nK = B().k", USES_K],
    ["K = 0", "K += 1", "K += 1", USES_K],
    ["import os\nos.environ['K'] = '2'\ndef double(n):\n    return n * int(os.environ['K'])"],
]


def test_right_answers_in_many_styles_pass():
    verdicts = (ruling.verdict for ruling in rulings(*(written(*cells) for cells in RIGHT)))
    assert [cells for cells, each in zip(RIGHT, verdicts, strict=True) if not each.passed] == []


def test_only_the_cells_that_are_needed_are_run():
    cells = ["mine()", *COURSE[:2], USES_K, COURSE[2]]
    filled = ["K = []", "def fill():\n    K.extend('ab')", "fill()", USES_K.replace("K", "len(K)")]
    plain, narrow, wide = rulings(
        written(*cells), written(*filled), written("experiment()", *filled, wide=True)
    )
    assert plain == (plain.verdict, (COURSE[0], USES_K)) and plain.verdict.passed
    assert not narrow.verdict.passed
    assert wide.verdict.passed and list(wide.cells) == filled


def test_a_helper_file_serves_its_own_notebook_and_no_other():
    cells = ["from helper import K", USES_K]
    files = [(("helper.py", text),) for text in (b"K = 2", b"K = 3")]
    right, wrong, lacking = rulings(*(written(*cells, files=each) for each in [*files, ()]))
    assert right.verdict.passed and wrong.verdict.expected
    assert "No module named 'helper'" in lacking.verdict.problem


def test_a_failure_says_why():
    borrowed, typo, raising, asking = (
        ruling.verdict
        for ruling in rulings(
            written("from ovillo.agent.loop import keep_going as double"),
            written('double = """Find it.""'),
            written("\n# mine\ndef double(n):\n    return 1 / 0"),
            written("K = int(input())", USES_K),
        )
    )
    assert borrowed.status == "unsolved"
    assert "syntax error" in typo.problem
    assert raising.line.text == "return 1 / 0"
    assert "no keyboard" in asking.problem and asking.line.text == "K = int(input())"


def test_a_cell_that_is_run_again_does_nothing_outside_its_folder(tmp_path):
    (kept := tmp_path / "kept.txt").write_text("mine")
    accidents = [
        f"open({str(kept)!r}, 'w')",
        f"import os; os.remove({str(kept)!r})",
        f"import shutil; shutil.rmtree({str(tmp_path)!r})",
        f"import os; os.rename({str(kept)!r}, 'here')",
        "import subprocess, sys; subprocess.run([sys.executable, '-V'])",
        "import sys; sys.audit('socket.connect', None, ('not loopback', 80))",  # nothing is sent
    ]
    found = rulings(*(written(f"{line}\nK = 2", USES_K) for line in accidents))
    assert all("cannot use the network" in ruling.verdict.problem for ruling in found)
    assert kept.read_text() == "mine"


@pytest.mark.slow
@pytest.mark.parametrize("endless", ["while True: pass", "import time; time.sleep(999)"])
def test_a_cell_that_never_ends_is_interrupted_and_its_answer_still_counts(endless):
    assert judge_one(written(f"{DOUBLE}\n{endless}"), 1).verdict.passed


def test_an_answer_that_kills_its_process_fails():
    assert (
        "ended before" in judge_one(written("import os; os._exit(0)\n" + DOUBLE), 1).verdict.problem
    )
