from pathlib import Path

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
    assert project.still_drafts(workshop.kind, text_of(workshop)) == [*project.STEPS[workshop.kind]]
    assert "ovillo" not in text_of(workshop)
    assert len(project.reference(workshop.kind).splitlines()) <= 250


def test_the_steps_of_lesson_17_go_through_the_checks_in_order():
    assert [*dict.fromkeys(project.STEPS["api"].values())] == [*CHECKS]


def test_taking_every_solution_gives_the_reference_and_loses_nothing(workshop):
    before = []
    for function in project.STEPS[workshop.kind]:
        before.append(text_of(workshop))
        workshop.take(function)
    assert text_of(workshop) == project.reference(workshop.kind)
    copies = sorted(workshop.file.parent.glob("*.before*.py"))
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
    with pytest.raises(lab.OvilloError, match="no function called cap"):
        workshop.take("cap")


def test_a_slip_gets_one_message(workshop):
    with pytest.raises(lab.OvilloError, match="converse, cap"):
        workshop.check("loop")
    workshop.file.write_text("x = 1\ndef (:\n")
    with pytest.raises(lab.OvilloError, match=r"explorer\.py:2"):
        workshop.check("cap")


def test_with_no_sdk_that_project_is_pending(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(project, "find_spec", lambda name: None)
    assert project.marks("sdk", project.reference("sdk")) is None
    assert "pip install claude-agent-sdk==" in lab.Workshop("sdk").check("cap").html


@pytest.mark.slow
def test_an_untouched_project_gets_no_mark():
    assert project.marks("api", project.starter("api")) == dict.fromkeys(CHECKS, False)


@pytest.mark.slow
def test_ours_stand_in_for_earlier_drafts_and_never_for_the_step_itself(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    workshop = lab.Workshop("api")
    assert repr(workshop.check("delegate")) == "<audit: ✗>"
    workshop.take("delegate")
    assert repr(workshop.check("delegate")) == "<audit: ✓>"
    assert "converse" in project.still_drafts("api", text_of(workshop))
    assert list(Path().rglob("*with_ours*")) == []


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
    assert ">visas<" in shown
