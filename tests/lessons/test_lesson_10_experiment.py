import os
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest

from ovillo import lab
from ovillo.classroom.grading import choose_exercises, grade
from ovillo.errors import OvilloError
from ovillo.lessons.l10_capstone.experiment import Day
from ovillo.lessons.l10_capstone.scorecard import CRITERIA, Scorecard, bug, mark
from ovillo.syllabus import notebook_name
from ovillo.workspace import shipped
from tests.classroom.made_up import notebook, zipped

SHORT = lab.Subagents(max_tokens=300)
CONSTANT = bug()[0].name


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("capstone")


@pytest.fixture(scope="module")
def cards(folder):
    """One day for each design, all with the same child process."""

    @dataclass(frozen=True)
    class SignsIn(lab.Part):
        def before_question(self, agent, question):
            Path(folder, f"{os.getpid()}.pid").touch()
            return ""

    def delegating(*parts, survey=SHORT):
        return lab.Design(lab.Tools(), [SHORT, *parts], lab.Recovery(survey))

    noting = lab.Subagents(parts=[lab.Notes(folder / "MINE.md")], max_tokens=300)
    designs = {
        "naive": lab.Design(),
        "good": delegating(lab.CitationCheck(), SignsIn()),
        "trusting": delegating(survey=noting),
        "terse": delegating(lab.CitationCheck(), survey=lab.Subagents(max_tokens=40)),
        "amnesiac": lab.Design(lab.Tools(), [SHORT, lab.CitationCheck()], SHORT),
        "hoarding": lab.Design(parts=[]),
    }
    trials = {name: (design, Day.draw(0, 8_000)) for name, design in designs.items()}
    trials["big window"] = (lab.Design(), Day.draw(0, 1_000_000))
    marks = mark(list(trials.values()))
    return {name: Scorecard([day]) for name, day in zip(trials, marks, strict=True)}


def lost(card):
    return {name: miss.lessons for name, miss in card.days[0].misses.items()}


def test_each_fault_loses_its_own_point_and_names_its_lesson(cards):
    assert cards["good"].passed
    assert lost(cards["trusting"]) == {"edit": ("03", "06")}
    assert lost(cards["terse"]) == {"found": ("04",)}
    assert lost(cards["amnesiac"])["crash"] == ("08",)


def test_on_seed_1_the_first_attempt_finds_the_bug_and_loses_it(language):
    missed = lost(lab.scorecard(lab.Design(), seeds=[1]))
    assert "found" not in missed
    assert missed["kept"] == ("06", "07")


def test_a_bigger_window_keeps_the_bug_and_mends_nothing_else(cards):
    assert set(lost(cards["big window"])) == {"crash", "edit", "budget"}
    assert "old read" in cards["big window"].days[0].misses["edit"].why


def test_stopping_early_wins_no_point_however_cheap_it_is(cards):
    assert set(lost(cards["hoarding"])) == set(CRITERIA)


def test_the_morning_runs_in_another_process_and_is_paid_for(cards, folder):
    (other,) = {int(file.stem) for file in folder.glob("*.pid")} - {os.getpid()}
    assert not psutil.pid_exists(other)
    run = cards["good"].days[0].run
    assert list(run.before) == ["favour", *run.day.suspects[: run.day.killed_after]]
    assert run.tokens() > sum(step.total_tokens() for step in run.after.values()) > 0


def test_a_design_never_writes_to_the_notes_file_that_it_names(cards, folder):
    assert not (folder / "MINE.md").exists()


def test_seeds_draw_different_days():
    days = [Day.draw(seed, 8_000) for seed in range(5)]
    assert len({tuple(day.suspects) for day in days}) == 5
    assert len({day.favour.symbol.name for day in days}) > 2
    assert days[0] == Day.draw(0, 8_000)


def test_every_lost_point_is_explained_with_a_link(cards):
    page = lab.show(cards["naive"]).html
    for miss in cards["naive"].days[0].misses.values():
        assert miss.why[:20] in page
        assert all(f'href="{notebook_name(lesson)}"' in page for lesson in miss.lessons)


def test_only_a_design_that_finds_the_bug_is_shown_it(cards, language):
    for card in cards.values():
        assert CONSTANT not in lab.show(card).html + lab.show(card, "tokens").html
    assert CONSTANT not in lab.show(cards["naive"], "diagnosis").html
    assert CONSTANT in lab.show(cards["good"], "diagnosis").html
    lesson = shipped("notebooks") / language / notebook_name("10")
    assert CONSTANT not in lesson.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: lab.Design(tools=lab.Tools), "brackets"),
        (lambda: lab.Design(parts=[lab.Recovery()]), "goes in `survey`"),
        (lambda: lab.Design(parts=lab.Notes()), "list of parts"),
        (lambda: lab.Design(survey=lab.Notes()), "`survey` must"),
        (lambda: lab.scorecard(None), "NoneType"),
        (lambda: lab.scorecard(lab.Design(), seeds=3), "`seeds` must"),
        (lambda: lab.scorecard(lab.Design(), seeds=[]), "`seeds` must"),
        (lambda: lab.scorecard(lab.Design(), window="8k"), "`window` must"),
    ],
)
def test_a_mistake_gets_a_plain_message(mistake, message):
    with pytest.raises(OvilloError, match=message):
        mistake()


def test_an_unknown_step_or_page_lists_the_known_ones(cards):
    with pytest.raises(OvilloError, match="integration"):
        cards["good"].trace("lunch")
    with pytest.raises(OvilloError, match="tokens"):
        lab.show(cards["good"], "lunch")


@pytest.mark.slow
def test_a_design_with_a_helper_of_the_students_own_is_graded(tmp_path):
    """The helper has to reach the process that is killed, which has never seen the notebook."""
    helper = "def brief(question, size):\n    return f'{question} Constants first.'"
    answer = (
        "def design_exploration(window):\n"
        "    short = lab.Subagents(max_tokens=250, write_brief=brief)\n"
        "    return lab.Design(lab.Tools(), [short, lab.CitationCheck()], lab.Recovery(short))"
    )
    files = {"en/10_capstone.ipynb": notebook(helper, answer, lesson="10")}
    zipped(tmp_path / "one.zip", "One", files=files)
    (student,) = grade(tmp_path, exercises=choose_exercises("10")).students
    assert student.verdicts["design_exploration"].passed, student.verdicts
