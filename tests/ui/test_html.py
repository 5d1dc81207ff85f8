import re

import pytest
from bs4 import BeautifulSoup

from ovillo.translation import speaking
from ovillo.ui import html
from ovillo.ui.markup import Html, div, joined, rich, span

TEXT = '<b onclick="x">a & b</b>'


def page(view):
    return BeautifulSoup(view._repr_html_(), "html.parser")


@pytest.mark.parametrize(
    "draw",
    [
        html.inline,
        html.pre,
        html.note,
        html.stack,
        Html,
        lambda text: div(text, [text, None], title=text),
        lambda text: joined(text, [text, html.inline(text)]),
        lambda text: rich("map.session_key", signs=text),
        lambda text: html.inline(f"`{text}`"),
        lambda text: html.details(text, text),
        lambda text: html.table([text], [[text]], text),
        lambda text: html.bars(text, [(text, 1)], text, text),
        lambda text: html.side_by_side({text: text}),
        lambda text: html.made_by(text, True),
    ],
)
def test_text_stays_text(draw, language):
    drawn = page(draw(TEXT))
    assert drawn.b is None
    assert TEXT in drawn.text


def test_an_attribute_cannot_be_left(language):
    assert page(span(TEXT, title=TEXT)).span.attrs == {"title": TEXT, "style": TEXT}


def test_backticks_become_code_and_markup_is_not_escaped_twice():
    drawn = page(html.note(html.inline("see `a < b`, and a lone `")))
    assert [code.text for code in drawn.select("code")] == ["a < b"]


def test_figures_follow_the_language():
    def figures():
        return [html.number(1234567), html.number(1234.56), html.number(-0.01), html.percent(0.671)]

    assert figures() == ["1,234,567", "1,234.6", "0.0", "67%"]
    with speaking("es"):
        assert figures() == ["1.234.567", "1.234,6", "0,0", "67\N{NO-BREAK SPACE}%"]


def test_pre_says_how_much_it_cut():
    drawn = page(html.pre("a\nb\nc\nd\n", max_lines=2))
    assert drawn.pre.text == "a\nb"
    assert "2 more lines" in drawn.text
    assert page(html.pre("a\nb\n", max_lines=2)).text == "a\nb"


def test_only_columns_of_figures_go_right(language):
    rows = [["a", 1200, html.percent(0.5), "3 / 4"], ["2", None, "100%", "4 / 4"]]
    heads = page(html.table("wxyz", rows)).select("th")
    assert ["text-align:right" in head["style"] for head in heads] == [False, True, True, True]


def test_bars_and_whiskers_share_a_scale_that_starts_at_zero():
    drawn = html.bars("", [("a", 50, (20, 200)), ("b", 100), ("c", 0)]).html
    assert re.findall(r"(?:margin-left|width):([\d.]+)%", drawn) == [
        *("25.0", "10.0", "90.0"),
        "50.0",
        "0.0",
    ]
    assert "width:0.0%" in html.bars("", [("nothing", 0)]).html


def test_tones_differ_without_colour():
    assert len({page(html.note("x", tone)).text for tone in ("good", "bad", "info")}) == 3


def test_a_lesson_link_stays_in_its_edition():
    with speaking("es"):
        link = page(html.lesson_link("06")).a
    assert (link["href"], link.text) == ("06_notas.ipynb", "Lección 06: El archivo de notas")
