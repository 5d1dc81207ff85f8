from dataclasses import dataclass, field

import pytest

from ovillo import lab
from ovillo.errors import OvilloError
from ovillo.lessons.l05_phase_summaries.trial_run import failures
from ovillo.models.model import WINDOW, Reply

TASKS = {"nothing": [lab.Task("headline", "Write a test for `itinerary_headline`.")]}


def module(body, top=""):
    case = f"class Case(unittest.TestCase):\n    def test_it(self):\n        {body}\n"
    return f"import unittest\n{top}\n{case}"


@dataclass(frozen=True)
class NotTheSimulator:
    reply: str
    requests: list = field(default_factory=list)
    label, estimated, window = "a real model", False, WINDOW

    def send(self, request):
        self.requests.append(request)
        return Reply([{"type": "text", "text": self.reply}], "end_turn", request.tokens, 1)


def written_by(model):
    return lab.write_tests(lab.Agent(model, lab.sample_repo()), TASKS)


def replying(code):
    return NotTheSimulator(f"Here you are.\n```python\n{code}```\nI hope it helps.")


def test_a_real_models_code_is_shown_and_that_same_code_runs_only_when_asked(tmp_path):
    sign = tmp_path / "it-ran"
    model = replying(module("assert 1 < 2", top=f"open({str(sign)!r}, 'x').close()"))

    phase = written_by(model)
    shown = lab.show(phase).html
    assert not sign.exists()
    assert "assert 1 &lt; 2" in shown
    assert "have not been run" in shown

    shown = lab.show(phase.run()).html
    assert sign.exists()
    assert len(model.requests) == 1
    assert "1 / 1" in shown
    assert "have not been run" not in shown


def test_the_simulators_code_is_run_at_once_and_phase_one_is_left_as_it_was():
    explorer = lab.new_agent()
    explorer.ask("Find the test helpers.")
    before = list(explorer.messages), list(explorer.trace.events)

    [test] = lab.write_tests(explorer, TASKS).tests["nothing"]

    assert test.failure.startswith("AttributeError")
    assert test.repeated_calls == 1
    assert (explorer.messages, explorer.trace.events) == before


@pytest.mark.parametrize(
    ("top", "body", "reused", "reinvented"),
    [
        ("from notifications.preview_data import canned_leg as leg", "leg()", ["canned_leg"], []),
        ("from notifications import preview_data as kit", "kit.canned_leg()", ["canned_leg"], []),
        ("", "self.canned_leg()\n    def canned_leg(self): ...", [], ["canned_leg"]),
        ("", "pass\n    def setUp(self): ...", [], []),
        ("def broken(", "pass", [], []),
    ],
)
def test_helpers_are_counted_however_they_are_reached(top, body, reused, reinvented):
    [test] = written_by(replying(module(body, top))).tests["nothing"]
    assert (test.helpers_reused, test.helpers_reinvented) == (reused, reinvented)


def test_a_reply_with_no_code_is_a_failure():
    [test] = written_by(NotTheSimulator("I would rather not.")).run().tests["nothing"]
    assert test.failure == "The reply holds no test."


def test_tasks_with_no_name_are_refused():
    with pytest.raises(OvilloError, match="a name"):
        lab.write_tests(lab.new_agent(), TASKS["nothing"])


@pytest.fixture
def repo(tmp_path):
    (tmp_path / "shop.py").write_text("LIMIT = 23\n", encoding="utf-8")
    return lab.Repo(tmp_path)


def test_each_module_gets_one_line_on_why_it_fails_and_the_repo_is_untouched(repo):
    expected = {
        module("assert LIMIT == 23", top="from shop import LIMIT"): "",
        module("self.assertEqual(1, 2)"): "AssertionError: 1 != 2",
        module("pass", top="import nowhere"): "ModuleNotFoundError: No module named 'nowhere'",
        module("pass", top="raise SystemExit(3)"): "SystemExit: 3",
        module("self.skipTest('later')"): "The reply holds no test.",
        module("os.remove('shop.py')", top="import os"): "",
    }
    assert failures(repo, list(expected)) == list(expected.values())
    assert (repo.root / "shop.py").exists()


def test_a_module_that_ends_the_process_does_not_take_the_others_with_it(repo):
    died, passed = failures(repo, [module("os._exit(1)", top="import os"), module("pass")])
    assert died
    assert not passed
