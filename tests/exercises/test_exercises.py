"""What must hold for every exercise, present and future."""

import re
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

import pytest

from ovillo.exercises.cases import try_cases
from ovillo.exercises.checking import check
from ovillo.exercises.registry import all_exercises, find
from ovillo.exercises.source import shown_solution
from ovillo.syllabus import NOTEBOOKS
from ovillo.translation import set_language

EXERCISES = all_exercises()

each_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)
each_function = pytest.mark.parametrize(  # test_texts.py has the others
    "exercise", [each for each in EXERCISES if not each.is_text], ids=lambda exercise: exercise.id
)


def seeds(exercise):
    """The capstone's check lives three whole days, and its lesson's test tries many more."""
    return range(1 if exercise.lesson == "10" else 5)


def defined_by(source):
    """Run source as a notebook would, so that its functions travel to a child by value."""
    names = {"__name__": "__main__"}
    exec(source, names)
    return names


def attempts(exercise):
    path = Path(__file__).with_name("attempts") / f"{exercise.id}.py"
    return defined_by(path.read_text(encoding="utf-8"))


@pytest.fixture
def tried(tmp_path_factory, monkeypatch):
    """The check without its child process, which makes many seeds affordable."""

    def tried(exercise, function, seed):
        monkeypatch.chdir(tmp_path_factory.mktemp("case"))
        return try_cases(exercise, function, seed)

    return tried


@each_function
def test_our_solution_passes_on_several_seeds(exercise, tried, language):
    for seed in seeds(exercise):
        verdict = tried(exercise, exercise.ours(), seed)
        assert verdict.passed, verdict
        assert verdict.cases >= 3


@each_exercise
def test_the_solution_as_shown_passes_by_itself_in_a_child(exercise):
    set_language("es")  # where a solution has two versions, the English one is the plainer case
    source = shown_solution(exercise)
    verdict = check(exercise, defined_by(source)[exercise.id])
    assert verdict.passed, verdict
    assert "ovillo" not in source.replace("from ovillo.lab import", "")


@each_function
def test_a_right_answer_unlike_ours_is_accepted(exercise, tried, language):
    right = attempts(exercise)["right"]
    assert right.__code__.co_code != exercise.solution.__code__.co_code
    for seed in seeds(exercise):
        verdict = tried(exercise, right, seed)
        assert verdict.passed, verdict


@each_function
def test_wrong_answers_are_rejected_with_a_reason(exercise, tried, language):
    wrong = {name: f for name, f in attempts(exercise).items() if name.startswith("wrong_")}
    assert "wrong_constant" in wrong
    assert len(wrong) >= 2
    for name, function in wrong.items():
        for seed in seeds(exercise):
            verdict = tried(exercise, function, seed)
            assert verdict.status == "failed", (name, seed)
            assert verdict.case
            assert verdict.problem or verdict.expected
            assert "NameError" not in verdict.problem, f"{name} fails by accident"


@each_exercise
def test_it_has_hints(exercise, language):
    hints = exercise.hints()
    assert len(hints) >= 2
    assert all(hints)


def test_ids_are_unique_and_lessons_exist():
    assert len({exercise.id for exercise in EXERCISES}) == len(EXERCISES)
    assert {exercise.lesson for exercise in EXERCISES} <= set(NOTEBOOKS)


def test_each_lesson_up_to_09_has_exactly_one_core_exercise():
    lessons = {exercise.lesson for exercise in EXERCISES if exercise.lesson <= "09"}
    cores = Counter(exercise.lesson for exercise in EXERCISES if exercise.core)
    assert {lesson: cores[lesson] for lesson in lessons} == dict.fromkeys(lessons, 1)


def test_the_stop_rule_is_tried_on_other_numbers_with_another_seed():
    first, second = (list(EXERCISES[0].cases(Random(seed))) for seed in (1, 2))
    assert [case.args for case in first] != [case.args for case in second]


@pytest.mark.parametrize("name", ["keep_going", "is_generic", "citation_status", "diagnose"])
def test_the_right_results_by_rote_do_not_pass(name, tried):
    exercise = find(name)
    results = []
    tried(exercise, lambda *args: results.append(exercise.solution(*args)) or results[-1], 0)
    for seed, by_rote in [(0, results[: len(results) // 2]), (1, results)]:
        recite = cycle(by_rote)
        assert tried(exercise, lambda *args, recite=recite: next(recite), seed).status == "failed"


@each_function
@pytest.mark.parametrize("result", [[["a"]], 7])
def test_a_result_of_the_wrong_shape_gets_a_plain_sentence(exercise, result, tried):
    verdict = tried(exercise, lambda *args: result, 0)
    assert verdict.status == "failed"
    assert "Error" not in verdict.problem and "attribute" not in verdict.problem


def test_a_list_in_place_of_a_text_is_named(tried):
    problem = tried(find("cap_hits"), lambda hits, most: [], 0).problem
    assert "type `str`. The `list` that it returned" in problem


def test_a_failing_case_shows_the_lines_of_its_repo(tried):
    verdict = tried(find("citation_status"), lambda repo, finding: "ok", 0)
    assert re.search(r"rules\.py:2: \w+_FEE = \d\d", dict(verdict.evidence())["The repo"])


def test_a_failing_case_shows_each_finding_on_one_line(tried):
    verdict = tried(find("select_notes"), lambda *args: [], 0)
    assert re.search(r"<.+ \(\S+\.py:\d+.*\)>", verdict.call)
    assert "Citation(" not in verdict.call
