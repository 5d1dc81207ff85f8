"""Lessons 00 to 10 stay short, and each states the time that its main path takes.

Prose is all of a notebook's Markdown as it is displayed, optional parts included, less its blocks
of code. The main path ends at the link to the next lesson. Its time is an estimate by the rates
below, rounded up to five minutes; no learner was timed.
"""

import math
import re
from itertools import pairwise

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tests.default_claude_code import source_cells

LESSONS = [f"{number:02}" for number in range(11)]
MOST_WORDS = 1_200
WORDS_A_MINUTE = 150
CELL_MINUTES = 1  # to read a code cell, run it and look at what it shows
# A quiz is about 900 words, with its explanations.
EXTRA_MINUTES = {"lab.check(": 3, "lab.quiz(": 6, "def design_exploration(": 10}
ESSENTIALS = ("00", "01", "04", "06")


def words(cells):
    prose = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    page = BeautifulSoup(MarkdownIt().enable("table").render(prose), "html.parser")
    for block in page.select("pre"):
        block.decompose()
    return len(page.get_text().split())


def main_path(cells):
    end = next(n for n, cell in enumerate(cells) if re.search(r"(?m)^(Next|Sigue): ", cell.source))
    return cells[: end + 1]


def minutes(cells):
    code = [c.source for c in cells if c.cell_type == "code" and "lab.start(" not in c.source]
    extra = sum(more for start, more in EXTRA_MINUTES.items() for cell in code if start in cell)
    return words(cells) / WORDS_A_MINUTE + CELL_MINUTES * len(code) + extra


def stated_minutes(cells):
    return int(re.search(r"(?:about|unos) (\d+) minut", cells[0].source)[1])


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_prose_is_short(lesson, language):
    assert words(source_cells(lesson, language)) <= MOST_WORDS


@pytest.mark.parametrize("lesson", [*LESSONS, "11"])
def test_the_main_path_takes_its_stated_time_and_has_nothing_optional(lesson, language):
    cells = main_path(source_cells(lesson, language))
    assert stated_minutes(cells) == 5 * math.ceil(minutes(cells) / 5)
    assert not any(re.search(r"(?m)^## Op[tc]ional", cell.source) for cell in cells)


@pytest.mark.parametrize(("lesson", "following"), list(pairwise(ESSENTIALS)))
def test_each_of_the_essentials_leads_to_the_next(lesson, following, language):
    ending = main_path(source_cells(lesson, language))[-1].source.rpartition("\n")[2]
    assert f"[{following} · " in ending


def test_the_essentials_fit_in_90_minutes():
    assert sum(stated_minutes(source_cells(lesson, "en")) for lesson in ESSENTIALS) <= 90
