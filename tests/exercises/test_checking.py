import linecache
import textwrap
import uuid
from dataclasses import replace

import pytest

from ovillo import runner
from ovillo.errors import OvilloError
from ovillo.exercises.cases import try_cases
from ovillo.exercises.checking import check, judge_one
from ovillo.exercises.exercise import Case, Exercise, folder_with
from ovillo.exercises.registry import find
from ovillo.exercises.result import NotRead
from ovillo.exercises.source import standalone_source
from ovillo.exercises.submission import Submission
from ovillo.study import progress
from ovillo.study.views import exercise as view

STOP_RULE = find("keep_going")
HEAD = "def keep_going(stop_reason, steps, max_steps):\n"
RIGHT = "return stop_reason == 'tool_use' and steps < max_steps"


def written(body, before=""):
    """A function as IPython keeps it: in `__main__`, with its source only in linecache."""
    source, file = before + HEAD + textwrap.indent(body, "    ") + "\n", f"cell-{uuid.uuid4()}.py"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    names = {"__name__": "__main__"}
    exec(compile(source, file, "exec"), names)
    return names["keep_going"]


def judged(exercise, body, before=""):
    return judge_one(Submission(exercise, (f"{before}{HEAD}    {body}",), "en"), 0).verdict


@pytest.fixture
def shown(monkeypatch):
    views = []
    monkeypatch.setattr(view, "display", views.append)
    return views


def test_a_failure_gives_the_case_the_call_both_answers_and_the_prints():
    verdict = check(STOP_RULE, written("print('saw', stop_reason)\nreturn True"))
    assert verdict.case == "the model has given its answer"
    assert verdict.call.startswith("keep_going('end_turn', ")
    assert (verdict.got, verdict.expected, verdict.printed) == ("True", "False", "saw end_turn")


def test_helpers_and_imports_from_the_notebook_come_along():
    before = "import operator\ndef room(a, b):\n    return operator.lt(a, b)\n"
    mine = written("return stop_reason == 'tool_use' and room(steps, max_steps)", before)
    assert check(STOP_RULE, mine).passed


def test_an_exception_names_the_learners_own_line():
    before = "import json\ndef parse(text):\n    return json.loads(text)\n"
    verdict = judged(STOP_RULE, "return parse(stop_reason)", before)
    assert "JSONDecodeError" in verdict.problem
    assert verdict.evidence()[-1] == ("Line 3, in parse", "return json.loads(text)")


def test_an_endless_loop_names_its_line():
    verdict = judged(replace(STOP_RULE, seconds=1), "while steps: print(steps)")
    assert "never ends" in verdict.problem
    assert verdict.line.text == "while steps: print(steps)"
    assert len(verdict.printed) < 1500


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return input('go on?')", "no keyboard"),
        ("raise SystemExit(1)", "SystemExit: 1"),
        ("import os; os._exit(0)", "ended before"),
        ("pass", "`return` missing"),
        ("return keep_going(stop_reason, steps, max_steps)", "RecursionError"),
    ],
)
def test_other_mishaps_are_explained(body, words):
    verdict = check(STOP_RULE, written(body))
    assert verdict.status == "failed"
    assert words in verdict.problem


@pytest.mark.parametrize("body", ["...", '"""Doc."""\nx = 1\n...', "raise NotImplementedError()"])
def test_a_stub_costs_no_child(body, monkeypatch):
    monkeypatch.delattr(runner, "run")
    assert check(STOP_RULE, written(body)).status == "unsolved"


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (f"{RIGHT}\n...", "passed"),
        (f"if steps:\n    {RIGHT}\n...", "passed"),
        ("if not steps:\n    return False\n...", "unsolved"),
        ("if steps:\n    return False\n...", "failed"),
    ],
)
def test_a_placeholder_left_behind_does_not_hide_real_work(body, status):
    assert check(STOP_RULE, written(body)).status == status


def outcome(function, **case):
    return try_cases(Exercise("00", function, lambda rng: [Case("one", **case)]), function, 0)


def test_judges_trials_and_coroutines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def hook():
        return {"a": (1, 2)}

    def judge(answer):
        return None if answer.startswith("x") else "No x."

    def trial(function):
        folder = folder_with({"a/b.txt": "old"})
        function(folder / "a/b.txt")
        return "Still there." if (folder / "a/b.txt").exists() else None

    assert outcome(hook, expected={"a": [1, 2]}).passed
    assert outcome(lambda: "xy", judge=judge).passed
    assert outcome(lambda: "y", judge=judge).problem == "No x."
    assert "shape" in outcome(lambda: 3, judge=judge).problem
    assert outcome(lambda path: path.unlink(), trial=trial).passed
    assert outcome(lambda path: None, trial=trial).problem == "Still there."
    with pytest.raises(ValueError, match="exactly one"):
        Case("no way to tell")


def test_an_answer_that_equals_everything_is_wrong():
    from unittest.mock import ANY

    assert not outcome(lambda: [ANY], expected=[1]).passed


def test_a_shown_solution_brings_what_it_needs_and_nothing_else(tmp_path, monkeypatch):
    (tmp_path / "sample_solution.py").write_text(
        "import os\nimport re\nfrom pathlib import Path, PurePath\nLIMIT = 3\nOTHER = 4\n"
        "class Hit: ...\n"
        "def _cut(text):\n    return re.split(',', text)[:LIMIT]\n"
        "def hits(path: Path, os=None):\n    return [Hit() for _ in _cut(path.name)], os\n",
        encoding="utf-8",
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert standalone_source(__import__("sample_solution").hits) == (
        "import re\nfrom pathlib import Path\nfrom sample_solution import Hit\n\n\nLIMIT = 3\n\n\n"
        "def _cut(text):\n    return re.split(',', text)[:LIMIT]\n\n\n"
        "def hits(path: Path, os=None):\n    return [Hit() for _ in _cut(path.name)], os\n"
    )


def test_check_shows_hints_one_inside_another_and_records_the_try(shown, language):
    view.check(written("return '<b>'"))
    page = shown[0].html
    assert "<b>" not in page
    assert page.rindex("<details>") < page.index("def keep_going") < page.index("</details>")
    assert page.count("<details>") == len(STOP_RULE.hints()) + 1
    assert progress.exercise_results() == {"keep_going": False}


def test_use_gives_theirs_if_it_passes_and_checks_it_only_once(shown, monkeypatch):
    mine = written(RIGHT)
    view.check(mine)
    monkeypatch.delattr(runner, "run")
    assert view.use(mine) is mine
    assert view.use(written("...")) is STOP_RULE.solution
    assert "with your" in shown[1].html
    assert "with our" in shown[2].html
    assert progress.exercise_results() == {"keep_going": True}


@pytest.mark.parametrize(("given", "words"), [(True, "no brackets"), (written, "keep_going")])
def test_checking_something_else_says_what_to_pass(given, words):
    with pytest.raises(OvilloError, match=words):
        view.check(given)


def test_what_could_not_be_read_is_no_verdict_unless_another_case_finds_a_fault():
    def puzzled(answer):
        raise NotRead("an odd clause")

    def with_cases(*cases):
        return replace(STOP_RULE, cases=lambda rng: cases)

    odd, wrong = Case("odd", judge=puzzled), Case("plain", expected="other")
    verdict = try_cases(with_cases(odd), lambda: "text", 0)
    assert (verdict.status, verdict.part) == ("unread", "an odd clause")
    shown = str(view.result(STOP_RULE, verdict))
    assert "an odd clause" in shown and "no verdict" in shown and "def keep_going" in shown
    assert try_cases(with_cases(odd, wrong), lambda: "text", 0).case == "plain"
