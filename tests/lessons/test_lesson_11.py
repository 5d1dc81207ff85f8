from dataclasses import asdict, replace
from pathlib import Path

import pytest

from ovillo import lab
from ovillo.comparison.choose import choose_model
from ovillo.errors import OvilloError
from ovillo.lessons.l11_real_models.experiment import (
    ModelAnswer,
    design_probe,
    run_design,
    run_recorded,
)
from ovillo.lessons.l11_real_models.recorded_requests import recorded_requests, requests_beside
from ovillo.lessons.l11_real_models.shares import Share
from ovillo.models.model import Reply, Request
from ovillo.models.recorded import NotRecorded, Recorded, Recording, digest
from ovillo.simulator.simulated import Simulated
from ovillo.storage import NewerFormat, load_json, save_json
from ovillo.translation import t
from record_replies import record

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "recording_format_1.json"
CONDITIONS = list(recorded_requests().histories)


def test_every_stored_request_has_its_reply(language):
    """If this fails, the wording in recorded_requests.py has changed."""
    stored = recorded_requests()
    asked = {digest(stored.request(c, fact)) for c in CONDITIONS for fact in stored.facts}

    assert len(asked) == 140
    assert len(Recorded().recording.replies.keys() - asked) == 1  # the summary
    assert asked < Recorded().recording.replies.keys()


def test_one_changed_character_is_a_clear_miss():
    request = recorded_requests().request("alone", recorded_requests().facts[0])
    model = choose_model("recorded")

    assert model.send(request).text
    with pytest.raises(NotRecorded, match="never recorded"):
        model.send(replace(request, system=request.system + " "))


def test_the_recording_says_how_it_was_made():
    assert set(Recorded().recording.about) == {
        "model",
        "quantisation",
        "server",
        "settings",
        "date",
    }


def test_format_1_still_opens_and_a_newer_one_is_refused(tmp_path):
    request = Request("Be brief.", [{"role": "user", "content": "Hello?"}])
    assert Recorded(FORMAT_1).send(request).text == "Hello."

    (newer := tmp_path / "newer.json").write_text('{"format": 2}', encoding="utf-8")
    with pytest.raises(NewerFormat):
        Recorded(newer).send(request)


def test_recording_resumes_with_only_what_is_missing(tmp_path):
    class Counting:
        calls = 0

        def send(self, request):
            self.calls += 1
            return Reply([{"type": "text", "text": digest(request)}], "end_turn", 1, 1)

    path = tmp_path / "part.json"
    record(Counting(), path, {"model": "a/b"})
    whole = Recording.load(path)
    save_json(path, asdict(replace(whole, replies=dict([*whole.replies.items()][3:]))), 1)

    record(source := Counting(), path, {"model": "a/b"})

    assert (source.calls, Recording.load(path).replies) == (3, whole.replies)
    assert list(load_json(requests_beside(path), 1)["histories"]) == CONDITIONS
    with pytest.raises(OvilloError, match="another model"):
        record(source, path, {"model": "other"})


@pytest.mark.parametrize(
    ("said", "right", "cited"),
    [
        ("`{name} = {value}` ({path}:{line})", True, True),
        ("It is {value}, set in {path}:{line}.", True, True),
        ("`{name} = {value}` ({path}:999)", True, False),
        ("`{name}_V1 = 1` ({path}:{line})", False, False),
        ("`{name}_V1 = 1` ({path}:999)", False, False),
        ("`{name} = {value}0` ({path}:{line})", False, False),
        ("I do not know.", False, False),
    ],
)
def test_a_citation_counts_only_beside_the_right_value(said, right, cited):
    fact = recorded_requests().facts[0]
    reply = Reply([{"type": "text", "text": said.format(**vars(fact))}], "end_turn", 1, 1)
    answer = ModelAnswer(fact, reply)
    assert (answer.right, answer.cited) == (right, cited)


def test_a_look_alike_s_value_is_told_from_any_other_mistake():
    fact = recorded_requests().facts[0]
    [twin] = recorded_requests().look_alikes[fact.name]
    texts = (f"{fact.name} = {value}" for value in (twin.value, fact.value, 1))
    replies = (Reply([{"type": "text", "text": text}], "end_turn", 1, 1) for text in texts)
    assert [ModelAnswer(fact, reply).took_look_alike for reply in replies] == [True, False, False]


def test_the_simulator_understands_the_frozen_requests():
    for condition, answers in run_recorded(Simulated(), CONDITIONS).answers.items():
        others = {a.reply.text for a in answers if a.fact.name not in a.reply.text}
        assert others == ({t("simulator.not_given")} if condition == "compacted" else set())
    assert Share.of(run_recorded(Simulated(), ["alone"]).answers["alone"], "right").count >= 19


@pytest.mark.parametrize(
    ("right", "n", "expected"),
    [(0, 20, (0, 16)), (10, 20, (30, 70)), (20, 20, (84, 100)), (1, 5, (4, 62))],
)
def test_wilson_intervals(right, n, expected):
    assert Share(right, n).interval == expected


def test_the_learner_s_design_is_what_the_model_gets():
    def forgets_the_evidence(name, evidence, noise, depth):
        return design_probe(name, "nothing", noise, depth)

    fair, empty = (run_design(d, Simulated(), 300) for d in (design_probe, forgets_the_evidence))

    assert min(Share.of(answers, "right").count for answers in fair.answers.values()) >= 19
    assert max(Share.of(answers, "right").count for answers in empty.answers.values()) == 0


@pytest.mark.parametrize("topic", ["buried", "notes"])
def test_a_lesson_s_real_result_names_its_model_and_needs_no_other(topic, language, monkeypatch):
    monkeypatch.setenv("OVILLO_MODEL", "claude")  # with no key
    shown = lab.real_result(topic).html
    assert "SmolLM2-1.7B-Instruct" in shown
    assert "n = 20" in shown
