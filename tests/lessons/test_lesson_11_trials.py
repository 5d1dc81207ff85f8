import re
from pathlib import Path

import pytest

from ovillo import lab
from ovillo.agent.subagents import accept
from ovillo.agent.trace import Called
from ovillo.codebase.repo import sample_repo
from ovillo.errors import OvilloError
from ovillo.lessons.l11_real_models import trial_view
from ovillo.lessons.l11_real_models.trial_file import SHIPPED_TRIALS, TrialFile
from ovillo.lessons.l11_real_models.trial_view import EXPERIMENTS, recorded_trials, trials_of
from ovillo.lessons.l11_real_models.trials import CONDITIONS, TRIALS, draw_facts, run_trial
from ovillo.models.model import ModelError, Reply
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.simulated import Simulated
from ovillo.storage import NewerFormat
from record_trials import record, save

MEASUREMENTS = Path(__file__).parents[2] / "docs" / "measurements.md"


@pytest.fixture(scope="module")
def repo():
    return sample_repo().scratch()


@pytest.fixture(scope="module")
def facts(repo):
    return draw_facts(repo)[:2]


class Counting:
    """The simulator, as a server that dies after `limit` calls."""

    def __init__(self, limit=1_000):
        self.calls, self.limit = 0, limit

    def send(self, request):
        self.calls += 1
        if self.calls > self.limit:
            raise ModelError("down")
        return Simulated().send(request)


def test_every_condition_has_the_same_twenty_facts():
    facts = {tuple(one.fact.name for one in trials_of(condition)) for condition in CONDITIONS}
    assert [len(set(names)) for names in facts] == [TRIALS]


def test_the_published_counts_are_the_recording_s():
    text = MEASUREMENTS.read_text(encoding="utf-8")
    for conditions, measures in EXPERIMENTS.values():
        for condition in conditions:
            [row] = re.findall(rf"^\| `{condition}` \|.*", text, re.MULTILINE)
            counts = [sum(getattr(one, m) for one in trials_of(condition)) for m in measures]
            assert [*map(int, re.findall(r"\| (\d+) \(", row))] == counts, condition


@pytest.mark.parametrize(
    ("condition", "let_in"), [("subagent_summary", 20), ("subagent_gap", 0), ("subagent_brief", 0)]
)
def test_no_invented_finding_reaches_the_coordinator(repo, condition, let_in):
    reports = [accept(repo, one.answer.answer, 700) for one in trials_of(condition)]
    assert sum(bool(report.findings) for report in reports) == let_in


def test_the_recording_is_saved_as_it_was_read(tmp_path):
    save(recorded_trials(), tmp_path / "again.json")
    assert (tmp_path / "again.json").read_text("utf-8") == SHIPPED_TRIALS.read_text("utf-8")

    (tmp_path / "newer.json").write_text('{"format": 2}', encoding="utf-8")
    with pytest.raises(NewerFormat):
        TrialFile.load(tmp_path / "newer.json")


@pytest.mark.parametrize(
    ("condition", "rereads", "outcome"),
    [
        ("edit", True, ("stale", False, True)),
        ("edit_bounce", True, ("correct", True, False)),
        ("edit_bounce", False, ("stale", False, False)),
    ],
)
def test_a_trial_is_scored_against_the_edited_file(repo, facts, condition, rereads, outcome):
    model = Simulated(assumptions=Assumptions(rereads_when_told=rereads))
    scored = run_trial(model, repo, condition, facts, 0)
    assert (scored.verdict, scored.looked, scored.wrong_unwarned) == outcome


@pytest.mark.parametrize(("place", "kept"), [(0, True), (3, False)])
def test_a_summary_is_held_to_its_size(repo, facts, place, kept):
    lines = ["It was all very interesting, and there was much more of it than expected." * 2] * 3
    lines.insert(place, "`{name} = {value}` ({path}:{line})".format(**vars(facts[0])))

    class Wordy(Simulated):
        def send(self, request):
            summary = Reply([{"type": "text", "text": "\n".join(lines)}], "end_turn", 1, 1)
            return super().send(request) if request.tools else summary

    assert run_trial(Wordy(), repo, "compact", facts, 0).kept is kept


def test_a_dead_server_is_no_result_and_recording_resumes(tmp_path, facts):
    path, about, wanted = tmp_path / "trials.json", {"model": "a/b"}, ["subagent_brief"]
    record(first := Counting(), path, about, facts, [])
    with pytest.raises(ModelError, match="down"):
        record(Counting(limit=0), path, about, facts, wanted)
    assert [trial.condition for trial in TrialFile.load(path).trials] == ["look_up"] * 2

    record(second := Counting(), path, about, facts, wanted)

    calls = [call for trial in TrialFile.load(path).trials for call in trial.trace.of(Called)]
    assert first.calls + second.calls == len(calls)
    with pytest.raises(OvilloError, match="another model"):
        record(second, path, {"model": "other"}, facts)


def test_a_replay_needs_no_model_and_outlives_the_sample_repo(monkeypatch, language):
    monkeypatch.setenv("OVILLO_MODEL", "claude")  # with no key
    beside = lab.real_exchange("edit_bounce").html
    monkeypatch.setattr(trial_view, "draw_facts", lambda repo: [])
    alone = lab.real_exchange("edit_bounce").html

    assert all("SmolLM3-3B" in shown and "I apologize" in shown for shown in (beside, alone))
    assert ["simula" in shown for shown in (beside, alone)] == [True, False]


@pytest.mark.parametrize("view", [lab.real_exchange, lab.real_trials])
def test_an_unknown_name_lists_the_known(view):
    with pytest.raises(OvilloError, match="compact"):
        view("other")
