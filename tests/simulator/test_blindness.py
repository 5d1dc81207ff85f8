"""The simulator knows what its request says, and nothing else."""

import builtins
import io
import re
from pathlib import Path
from random import Random

import pytest

from measure import explore
from ovillo import simulator
from ovillo.codebase.repo import sample_repo
from ovillo.codebase.symbols import symbols
from ovillo.comparison.script import plan
from ovillo.comparison.signs import is_generic
from ovillo.models.client import call
from ovillo.models.model import Request
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.simulated import Simulated, _client
from ovillo.translation import t

NO_DILUTION = Assumptions(dilution=False)


def ask(question, *evidence, model=None):
    texts = ["\n".join(evidence), question] if evidence else [question]
    message = {"role": "user", "content": [{"type": "text", "text": text} for text in texts]}
    return (model or Simulated()).send(Request("", [message])).text


@pytest.mark.parametrize("seed", range(5))
def test_it_answers_from_invented_facts_and_cannot_without_them(language, seed):
    rng = Random(seed)
    word = "".join(rng.choices("bcdfgklmz", k=7))
    value, line = rng.randint(101, 999), rng.randint(101, 999)
    constant, kind, doc = f"{word.upper()}_QUOTA", f"{word.title()}Loom", f"Weaves a {word} twice"
    evidence = [
        f"{word}/a.py:{line}:{constant} = {value}",
        f"{word}/b.py:{line}:class {kind}:",
        f'{word}/b.py:{line + 1}:    """{doc}."""',
    ]
    unrelated = "other/c.py:1:SOMETHING_ELSE = 7"
    for question, expected in [
        (t("questions.value", name=constant), f"= {value}` ({word}/a.py:{line})"),
        (t("questions.where", name=kind), f"({word}/b.py:{line})"),
        (t("questions.which", phrase=doc), f"`{kind}`"),
    ]:
        assert expected in ask(question, *evidence, unrelated)
        without = ask(question, unrelated)
        assert expected not in without and is_generic(without)


def test_a_request_that_contradicts_the_disk_wins():
    question = "What is the value of `FARE_HOLD_MINUTES`?"
    assert "= 999" in ask(question, "elsewhere.py:3:FARE_HOLD_MINUTES = 999")
    assert "23" not in ask(question)


def test_it_opens_no_file_to_answer(monkeypatch):
    ask("Where is `Warm` defined?", "a.py:1:class Warm:")  # loads its own sentences

    def refuse(*args, **kwargs):
        raise AssertionError(f"opened {args}")

    monkeypatch.setattr(builtins, "open", refuse)
    monkeypatch.setattr(io, "open", refuse)
    assert "b.py:9" in ask("Where is `FareHold` defined?", "b.py:9:class FareHold:")


def test_its_source_holds_no_name_from_the_sample_repo():
    """The general vocabulary has everyday words, such as "refund", but no identifier."""
    folder = Path(simulator.__file__).parent
    files = [*folder.rglob("*.py"), *folder.rglob("*.yaml")]
    source = set(re.findall(r"\w+", " ".join(path.read_text("utf-8") for path in files)))
    names = {s.name for s in symbols(sample_repo()) if re.search(r"_|[a-z][A-Z]", s.name[1:])}
    assert len(names) > 1000
    assert not (names | {"booking", "refund", "fare", "ledger"}) & source
    assert not names & set((folder / "vocabulary.txt").read_text("utf-8").split())


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 10))]
)
def test_with_its_three_mechanisms_off_the_naive_agent_is_always_right(language, seed):
    script = plan(sample_repo(), seed, surveys=6, edits=0)
    run = explore("big_window", script, seed=seed, model=Simulated(assumptions=NO_DILUTION))
    assert len(run.outcomes) == 36
    assert [o.answer for o in run.outcomes if o.verdict != "correct"] == []


def overlooked(position, assumptions, instruction=""):
    noise = [f"n.py:{n}:    total = total + {n}" for n in range(1, 3000)]
    noise.insert(int(position * len(noise)), "a.py:1:WEFT_COUNT = 417")
    before, after = (
        noise[: noise.index("a.py:1:WEFT_COUNT = 417")],
        noise[noise.index("a.py:1:WEFT_COUNT = 417") :],
    )
    texts = [
        "\n".join(before),
        after[0],
        "\n".join(after[1:]),
        f"{instruction} What is the value of `WEFT_COUNT`?",
    ]
    request = Request(
        "", [{"role": "user", "content": [{"type": "text", "text": x} for x in texts if x]}]
    )
    answers = [Simulated(seed, assumptions=assumptions).send(request).text for seed in range(60)]
    return sum("417" not in answer for answer in answers) / 60, request.tokens


def test_dilution_follows_its_formula():
    middle, length = overlooked(0.5, Assumptions(k=30_000))
    assert middle == pytest.approx(length / (length + 30_000), abs=0.15)
    assert overlooked(0, Assumptions(k=30_000))[0] == overlooked(1, Assumptions(k=30_000))[0] == 0


def test_remember_helps_only_if_that_assumption_is_switched():
    told = "Remember what you found."
    assert overlooked(0.5, Assumptions(k=1), told)[0] > 0.9
    assert overlooked(0.5, Assumptions(k=1, heeds_remember=True), told)[0] == 0


def test_the_client_changes_no_reply(language):
    class ThroughTheClient(Simulated):
        def send(self, request):
            return call(_client(self), "ovillo-simulator", request)

    script = plan(sample_repo(), 1, topics=6, surveys=8, edits=1)
    with_it, without = (explore("naive", script, model=m()) for m in (ThroughTheClient, Simulated))
    assert with_it.trace.events == without.trace.events


def test_without_bluffing_it_searches_again():
    model = Simulated(assumptions=Assumptions(bluffs=False))
    assert explore("naive").count("generic") > 0
    assert explore("naive", model=model).count("generic") == 0
