"""The shipped sessions are what lesson 15's prose says that they are."""

import json
import re

import pytest

from ovillo import lab
from ovillo.lessons.l12_agent_sdk.experiment import is_installed
from ovillo.lessons.l15_diagnose.exercises import find_floods
from ovillo.lessons.l15_diagnose.experiment import FOLDER


def assert_the_story(tangled, tidy):
    ill = lab.diagnose(tangled, lab.sample_repo(), find_floods=find_floods)
    kinds = {symptom.kind: symptom for symptom in ill.symptoms}
    assert {"flood", "exploration", "compaction_loss"} <= set(kinds)
    assert ill.leading[0].kind == "bad_citation" and "holds.py" in ill.leading[0].evidence
    assert kinds["flood"] in ill.leading
    assert find_floods(ill.sizes, 5_000) == {4: kinds["flood"].cost}
    assert kinds["flood"].cost > 100_000
    unchecked = {symptom.kind for symptom in lab.diagnose(tangled).symptoms}
    assert unchecked == set(kinds) - {"bad_citation"}
    well = lab.diagnose(tidy, lab.sample_repo())
    assert well.symptoms == []
    assert all(each.peak_tokens > each.report_tokens > 0 for each in well.transcript.subagents)
    assert len(well.transcript.subagents) == 5
    assert ill.transcript.model == well.transcript.model == "simulated"


def test_the_shipped_sessions_tell_the_lessons_story(language):
    assert_the_story(lab.example_session("tangled"), lab.example_session("tidy"))


def test_they_are_small_and_name_no_machine_and_no_prompt_of_claude_codes():
    text = "".join(file.read_text(encoding="utf-8") for file in FOLDER.rglob("*.jsonl"))
    assert 0 < len(text) < 600_000
    assert {json.loads(line)["cwd"] for line in text.splitlines()} == {"/sample_repo"}
    assert (
        re.findall(r"/tmp|/home|/root|ovillo-|system-reminder|being continued|You are", text) == []
    )


def test_an_unknown_example_is_refused():
    with pytest.raises(lab.OvilloError, match="tangled, tidy"):
        lab.example_session("other")


@pytest.mark.slow
@pytest.mark.skipif(not is_installed(), reason="needs the agent-sdk extra")
def test_recording_them_again_tells_the_same_story(tmp_path):
    from record_sessions import record

    for name in ("tangled", "tidy"):
        record(name, tmp_path)
    assert_the_story(tmp_path / "en/tangled.jsonl", tmp_path / "en/tidy.jsonl")
