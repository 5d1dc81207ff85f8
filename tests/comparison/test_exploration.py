import json
import os
import subprocess
import sys

import pytest

from measure import explore
from ovillo import lab
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.comparison.exploration import rehearsed
from ovillo.comparison.script import Ask, Edit, plan
from ovillo.errors import OvilloError
from ovillo.lessons.l01_degradation.experiment import follow
from ovillo.simulator.api import Fault
from ovillo.simulator.simulated import Simulated


@pytest.mark.parametrize("seed", range(5))
def test_an_edit_falls_between_the_two_askings(seed):
    steps = plan(sample_repo(), seed)
    edits = [step for step in steps if isinstance(step, Edit)]
    assert len(edits) == 3
    for edit in edits:
        order = [Ask(edit.probe), edit, Ask(edit.probe, again=True)]
        assert sorted(order, key=steps.index) == order


def test_edits_touch_only_a_scratch_copy_and_make_answers_stale():
    before = sample_repo().checksum()
    run = explore("big_window", plan(sample_repo(), topics=6, surveys=0, edits=6))
    assert run.count("stale") == 6
    assert sample_repo().checksum() == before != run.repo.checksum()


def one_question(repo, seed):
    return plan(repo, seed, topics=1, surveys=0, edits=0)


def test_a_subagent_s_notes_are_as_much_scratch_as_the_main_agent_s(tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)

    def team(path):
        return lab.Strategy("team", parts=[lab.Subagents(parts=[lab.Notes(path)])])

    lab.compare([team("NOTES.md"), rehearsed(team(here / "mine.md"))], one_question, seeds=[0])
    assert list(here.iterdir()) == []
    lab.compare([team(here / "mine.md")], one_question, seeds=[0])
    assert (here / "mine.md").exists()


def test_a_strategy_is_taken_only_when_its_turn_comes():
    order = []

    class Witness(lab.Part):
        def after_answer(self, agent, question, answer):
            order.append("answered")

    def strategies():
        for name in "ab":
            order.append(name)
            yield lab.Strategy(name, parts=[Witness()])

    lab.compare(strategies(), one_question, seeds=[0])
    assert order == ["a", "answered", "answered", "b", "answered", "answered"]


def test_a_model_that_fails_midway_keeps_the_work_so_far():
    run = explore(model=Simulated(fault=Fault(529, when="Survey")))
    assert run.outcomes and run.stopped


def test_too_little_python_is_one_message(tmp_path):
    (tmp_path / "main.go").write_text("package main\n", encoding="utf-8")
    with pytest.raises(OvilloError, match="too little Python"):
        plan(Repo(tmp_path))


def test_following_a_question_does_not_disturb_the_session():
    script = plan(sample_repo(), 7, edits=0)
    timeline = follow("FARE_HOLD_MINUTES", script=script, first_asked=13, seed=7)
    followed = [moment for moment in timeline.moments if moment.outcome]
    assert followed[0].outcome.verdict == "correct" and followed[0].has_evidence
    assert followed[-1].outcome.verdict == "generic" and not followed[-1].has_evidence
    assert all(moment.has_evidence for moment in followed if moment.outcome.verdict == "correct")
    for moment in followed:  # the map is of the request that was answered, after any compaction
        assert moment.tokens == moment.outcome.turn.requests()[-1].tokens


@pytest.mark.slow
def test_ovillo_compare_gives_the_same_counts_in_any_language_and_process():
    def start(lang, hash_seed):
        command = [sys.executable, "-m", "ovillo", "compare", "--json", "--lang", lang]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    result = json.loads(start("en", "1"))
    assert result == json.loads(start("es", "2"))
    assert result["model"] == "simulated"
    names = [row["strategy"] for row in result["rows"]]
    assert names == ["naive", "big_window", "scoped", "cited", "notes", "subagents", "all"]
    for row in result["rows"]:
        assert row["reasked"] == row["correct"] + row["generic"] + row["wrong"] + row["stale"] > 0
