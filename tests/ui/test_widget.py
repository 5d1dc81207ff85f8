import ipywidgets
import pytest

from ovillo import lab
from ovillo.errors import OvilloError
from ovillo.translation import set_language
from ovillo.ui import html
from ovillo.ui.saving import WIDGET_MIME, keep_fallbacks
from ovillo.ui.widget import chooser


def test_a_chooser_draws_each_option_once():
    drawn = []
    panel = chooser("N", [1, 2, 3], lambda n: drawn.append(n) or html.pre(f"n={n}"), start=2)
    _, slider, picture = panel.children
    assert "n=2" in panel._repr_mimebundle_()["text/html"]
    for position in (2, 1, 2):
        slider.value = position
    assert "n=3" in picture.value
    assert drawn == [2, 3]


def test_names_get_buttons_and_numbers_a_slider():
    named = chooser("", {"off": False, "on": True}, lambda on: html.pre(str(on)), start=True)
    assert isinstance(named.children[1], ipywidgets.ToggleButtons)
    assert named.children[1].label == "on"
    slider = chooser("", [0.25, 1.0, 32000], lambda _: html.pre("")).children[1]
    assert [name for name, _ in slider.options] == ["0.25", "1", "32,000"]


def test_a_chooser_keeps_its_language_and_shows_a_failure():
    _, slider, picture = chooser("", [1, 2, 0], lambda n: html.pre(html.number(1 / n))).children
    set_language("es")
    slider.value = 1
    assert ">0.5<" in picture.value
    slider.value = 2
    assert "ZeroDivisionError" in picture.value


def test_the_question_box_answers_each_question_and_a_blank_one_clears_it():
    box, picture = lab.ask_box().children
    box.value = "Who calls send_money_back?"
    assert "process_refund_request" in picture.value
    box.value = " "
    assert "press Enter" in picture.value


def test_an_unknown_start_is_refused(language):
    with pytest.raises(OvilloError, match="'a', 'b'"):
        chooser("", ["a", "b"], html.pre, start="c")


def test_saving_touches_only_the_kits_widgets():
    ours = chooser("", ["a"], html.pre)._repr_mimebundle_()
    theirs = {WIDGET_MIME: {}, "text/html": "<p>another library's fallback</p>"}
    outputs = [{"data": ours}, {"data": theirs}, {"text": "printed"}]
    keep_fallbacks({"type": "notebook", "content": {"cells": [{}, {"outputs": outputs}]}})
    assert set(ours) == {"text/plain", "text/html"}
    assert WIDGET_MIME in theirs
