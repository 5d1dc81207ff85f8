import os
from unittest import mock

import pytest

from ovillo import lab
from ovillo.comparison.choose import choose_model
from ovillo.comparison.views import first_cell
from ovillo.errors import OvilloError
from ovillo.models.spending import Budget


@pytest.fixture(autouse=True)
def shown(tmp_path, monkeypatch):
    """What the cell shows, in a kernel that has a key and no way to use it."""
    settings = {"ANTHROPIC_API_KEY": "dummy", "OVILLO_LEDGER": str(Budget.start(1, tmp_path).path)}
    monkeypatch.setattr(first_cell, "_overridden", {})
    monkeypatch.setattr(first_cell, "display", (shown := []).append)
    with mock.patch.dict(os.environ, settings):
        yield shown


def test_a_key_alone_chooses_nothing(shown):
    lab.start("en")
    assert (choose_model().label, shown) == ("simulated", [])


def test_one_setting_switches_to_claude_and_says_what_it_may_cost(shown, language):
    lab.start(language, model="claude", cap=3)

    assert choose_model().budget.cap == 3
    assert "claude-haiku-5-5" in shown[0].html
    assert {"en": "3.00 USD", "es": "3,00 USD"}[language] in shown[0].html
    assert "OVILLO_SIZE=small" in shown[0].html


def test_deleting_the_setting_goes_back_to_the_model_at_launch():
    os.environ["OVILLO_MODEL"] = "simulated"
    lab.start("en", model="claude", size="small")
    lab.start("en")

    assert (choose_model().label, os.environ["OVILLO_SIZE"]) == ("simulated", "")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"model": "clod"}, "no model called"),
        ({"size": "tiny"}, "full or small"),
        ({"model": "claude", "cap": -1}, "not an amount"),
    ],
)
def test_a_bad_setting_is_refused_in_the_first_cell(settings, words):
    with pytest.raises(OvilloError, match=words):
        lab.start("en", **settings)


def test_widgets_too_old_for_a_panel_are_named_in_the_first_cell(monkeypatch, language):
    monkeypatch.setattr("ipywidgets.__version__", "7.7.1")
    with pytest.raises(OvilloError, match=r"ipywidgets 8 .* 7\.7\.1.*Colab"):
        lab.start(language)
