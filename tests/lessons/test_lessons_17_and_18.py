"""Parallel requests arrive in any order, so nbval cannot compare the pictures. These facts hold."""

import nbformat

from ovillo.audit import project
from ovillo.syllabus import notebook_name
from ovillo.translation import t
from ovillo.workspace import shipped


def results(lesson, language):
    notebook = nbformat.read(shipped("notebooks") / language / notebook_name(lesson), 4)
    cells = (cell for cell in notebook.cells if cell.get("outputs"))
    return {cell.source: cell.outputs[-1].data for cell in cells}


def verdicts(shown):
    names = (data["text/plain"] for data in shown.values())
    return [name[1:-1] for name in names if name.endswith(("✓>", "✗>"))]


def each_draft_fails_and_the_whole_holds(kind):
    return [*(f"{step}: ✗" for step in project.steps(kind)), f"audit: {' '.join('✓' * 8)}"]


def test_in_lesson_17_each_draft_fails_and_the_whole_finds_the_bug(language):
    shown = results("17", language)
    assert verdicts(shown) == each_draft_fails_and_the_whole_holds("api")
    killed, resumed = (shown[f"project.run({x})"]["text/html"] for x in ("kill_after=20", ""))
    assert ">fares<" in killed
    assert ">fares<" not in resumed
    assert ">refunds<" in resumed
    assert "LATE_CANCEL_CUTOFF_HOURS = 37" in resumed


def test_in_lesson_18_the_child_lives_on_and_the_model_cannot_resume(language):
    shown = results("18", language)
    assert verdicts(shown) == [*each_draft_fails_and_the_whole_holds("sdk"), "audit: ✓ ✓ ✗"]
    unleashed = shown['project.check("leash")']["text/html"]
    assert t("audit.no_orphan") not in unleashed
    assert unleashed.count("✓") == 1  # `resume` itself holds
    assert t("audit.no_orphan") in shown["project.audit()"]["text/html"]
