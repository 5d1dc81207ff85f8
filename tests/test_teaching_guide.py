"""The teacher's guides agree with the course: their ids are real and their plans add up."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from ovillo.exercises.registry import find
from ovillo.translation import load_yaml

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="module", params=["teaching.md", "teaching.es.md"])
def guide(request):
    text = (ROOT / "docs" / request.param).read_text(encoding="utf-8")
    return BeautifulSoup(MarkdownIt().enable("table").render(text), "html.parser")


@pytest.fixture(scope="module")
def questions():
    """As stored, since a loaded `Question` leaves out its abilities."""
    files = map(load_yaml, ROOT.glob("lib/ovillo/lessons/*/questions.yaml"))
    return {question["id"]: question for file in files for question in file["questions"]}


def tables(guide, *first_headings):
    """The cells, row by row, of each table whose first column has one of these headings."""
    return [
        [row.select("td") for row in table.select("tbody tr")]
        for table in guide.select("table")
        if table.th.text in first_headings
    ]


def abilities(guide):
    [rows] = tables(guide, "#")
    assert [int(row[0].text) for row in rows] == list(range(1, 11))
    return rows


def ids(cell):
    return cell.text.split(", ")


def test_each_ability_has_exercises_from_the_lessons_that_it_links(guide):
    for _, _, sections, exercises, _ in abilities(guide):
        links = [link["href"] for link in sections.select("a")]
        assert all(".ipynb#" in link for link in links)
        linked = {link.rpartition("/")[2][:2] for link in links}
        assert {find(name).lesson for name in ids(exercises)} == linked


def test_each_question_is_tagged_with_its_ability_and_not_held_back(guide, questions):
    for number, *_, asked in abilities(guide):
        for name in ids(asked):
            assert int(number.text) in questions[name]["abilities"], name
            assert questions[name]["use"] != "exam", name


def test_the_plans_add_up(guide):
    plans = tables(guide, "Minutes", "Minutos")
    assert [sum(int(row[0].text) for row in plan) for plan in plans] == [90, 120, 120, 120]
