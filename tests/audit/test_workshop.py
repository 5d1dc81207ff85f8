import sys

import pytest

from ovillo import lab
from ovillo.audit import project
from ovillo.audit.checks import CHECKS


@pytest.fixture(params=project.KINDS)
def workshop(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lab.Workshop(request.param)


def text_of(workshop):
    return workshop.file.read_text("utf-8")


def test_a_new_project_has_what_it_needs_and_no_solution(language, workshop):
    names = {path.name for path in workshop.file.parent.iterdir()}
    assert {"explorer.py", "README.md", "requirements.txt", "techniques"} <= names
    assert workshop.file.parts[0] == {"en": "my_work", "es": "mi_trabajo"}[language]
    assert project.still_drafts(workshop.kind, text_of(workshop)) == workshop.steps
    assert "ovillo" not in text_of(workshop)
    assert len(project.reference(workshop.kind).splitlines()) <= 250


def test_the_steps_of_lesson_17_go_through_the_checks_in_order():
    assert [*filter(None, map(project.CHECKED_BY.get, project.steps("api")))] == [*CHECKS]


def test_taking_every_solution_gives_the_reference_and_loses_nothing(workshop):
    before = []
    for function in workshop.steps:
        before.append(text_of(workshop))
        workshop.take(function)
        assert "already" in workshop.take(function).html
    assert text_of(workshop) == project.reference(workshop.kind)
    copies = [workshop.file.with_suffix(f".before{n + 1}.py") for n in range(len(before))]
    assert [copy.read_text("utf-8") for copy in copies] == before


@pytest.mark.parametrize("codec", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_solution_goes_into_a_file_however_it_was_saved(workshop, codec):
    saved = f"{text_of(workshop)}# año\n".replace("\n", "\r\n").encode(codec)
    workshop.file.write_bytes(saved)
    workshop.take("cap")
    assert "cap" not in project.still_drafts(workshop.kind, text_of(workshop))
    assert text_of(workshop).endswith("# año\n")
    assert workshop.file.with_suffix(".before1.py").read_bytes() == saved


def test_starting_again_keeps_the_learners_file(workshop):
    workshop.file.write_text("# mine\n")
    assert text_of(lab.Workshop(workshop.kind)) == "# mine\n"
    with pytest.raises(lab.OvilloError, match="no function or class called cap"):
        workshop.take("cap")


def test_a_slip_gets_one_message(workshop):
    with pytest.raises(lab.OvilloError, match="converse, cap"):
        workshop.check("loop")
    workshop.file.write_text("x = 1\ndef (:\n")
    with pytest.raises(lab.OvilloError, match=r"explorer\.py:2"):
        workshop.check("cap")


def test_with_no_sdk_a_check_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(project, "find_spec", lambda name: None)
    assert "pip install claude-agent-sdk==" in lab.Workshop("sdk").check("cap").html


@pytest.mark.slow
def test_ours_stand_in_for_earlier_drafts_and_never_for_the_step_itself(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    workshop = lab.Workshop("api")
    assert repr(workshop.check("delegate")) == "<delegate: ✗>"
    workshop.take("delegate")
    solved = workshop.check("delegate")
    assert repr(solved) == "<delegate: ✓>"
    assert "Stuck?" not in solved.html
    assert "converse" in project.still_drafts("api", text_of(workshop))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "step", "right", "slip", "shown"),
    [
        ("api", "integration", "reports.values() if report]", "reports.values()]", "NoneType"),
        ("api", "delegate", "tasks, AT_ONCE)", "tasks, 1)", "1 != 4"),
        ("api", "converse", "results or", "result or", "NameError"),
        ("sdk", "cap", ".get(key)", "[key]", "KeyError"),
        ("sdk", "leash", "str(os.getpid())", "os.getpid()", "Lists differ"),
    ],
)
def test_a_slip_that_the_audit_would_miss_or_not_explain_is_shown(
    monkeypatch, tmp_path, kind, step, right, slip, shown
):
    if not project.can_run(kind):
        pytest.skip("needs the agent-sdk extra")
    monkeypatch.chdir(tmp_path)
    workshop, ours = lab.Workshop(kind), project.definition(project.reference(kind), step)
    mistaken = project.with_definition(text_of(workshop), step, ours.replace(right, slip))
    workshop.file.write_text(mistaken, encoding="utf-8")
    result = workshop.check(step)
    assert repr(result) == f"<{step}: ✗>"
    assert shown in result.html
    assert f"test_{step}_" in result.html
    assert sys.base_prefix not in result.html
    assert str(tmp_path) not in result.html


@pytest.mark.slow
def test_killed_halfway_through_the_sample_repo_it_still_finds_the_bug(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    workshop = lab.Workshop("api")
    workshop.run(kill_after=20)
    assert 16 < len(list(workshop.state.glob("surveys/results/*.json"))) <= 20
    shown = workshop.run().html
    assert "LATE_CANCEL_CUTOFF_HOURS = 73" in shown
    assert "LATE_CANCEL_CUTOFF_HOURS = 37" in shown
    assert ">agencies<" not in shown
    assert all(f">{lane}<" in shown for lane in ("visas", "integration", "follow-up"))
