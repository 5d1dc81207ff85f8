import time

import pytest

from ovillo.errors import OvilloError
from ovillo.exercises.registry import all_exercises
from ovillo.study import mock_exam, progress, spacing
from ovillo.study.next_step import NextStep, standing
from ovillo.study.questions import Response, bank

DAY = 24 * 60 * 60


def due():
    return [each.question for each in spacing.schedule() if each.seconds_away <= 0]


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock. Calling this moves it on by some seconds."""
    passed = [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: sum(passed))
    return passed.append


def test_answers_flags_place_and_clock_are_read_back(wait):
    exam = mock_exam.start(bank(), 20, minutes=40)
    mock_exam.choose(exam, 3, frozenset({2}))
    mock_exam.flag(exam, 3, True)
    mock_exam.go_to(exam, 4)
    wait(90)
    again = mock_exam.latest()
    assert [each.question for each in again.responses] == [each.question for each in exam.responses]
    assert (again.responses[3].chosen, again.flagged, again.position) == ({2}, {3}, 4)
    assert again.seconds_left() == 40 * 60 - 90
    assert progress.answers() == []


def test_two_notebooks_share_one_exam_and_hand_it_in_once():
    here, there = mock_exam.start(bank(), 20, 40), mock_exam.start(bank(), 5, 1)
    assert here == there
    mock_exam.choose(here, 0, here.responses[0].question.key)
    mock_exam.choose(there, 1, there.responses[1].question.key)
    mock_exam.finish(here)
    mock_exam.finish(there)
    assert [answer.correct for answer in progress.answers()] == [True] * 2 + [False] * 18


def test_an_answer_after_the_deadline_does_not_count(wait):
    exam = mock_exam.start(bank(), 2, minutes=1)
    wait(59)
    mock_exam.choose(exam, 0, exam.responses[0].question.key)
    wait(1)
    mock_exam.choose(exam, 1, exam.responses[1].question.key)
    assert mock_exam.latest().timed_out
    assert [answer.correct for answer in progress.answers()] == [True, False]


def test_a_repeat_is_a_question_met_before_the_exam_began(wait):
    before, after, _ = pool = bank()[:3]
    progress.record_response(Response(before, frozenset()), "lesson")
    wait(1)
    mock_exam.finish(mock_exam.start(pool, 3, 0))
    wait(1)
    progress.record_response(Response(after, after.key), "review")
    mock_exam.finish(mock_exam.start(pool, 3, 0))
    first, second = map(mock_exam.repeats, mock_exam.exams())
    assert [response.question.id for response in first] == [before.id]
    assert len(second) == 3


def test_zero_minutes_is_no_limit(wait):
    mock_exam.start(bank(), 2, minutes=0)
    wait(365 * DAY)
    assert mock_exam.latest().running


@pytest.mark.parametrize("minutes", [-1, float("nan"), float("inf"), "40"])
def test_a_senseless_limit_is_refused(minutes):
    with pytest.raises(OvilloError, match="minutes"):
        mock_exam.start(bank(), 2, minutes)


def test_a_miss_comes_back_at_growing_intervals_and_a_new_miss_resets_them(wait):
    missed, known = bank()[:2]
    progress.record_response(Response(known, known.key), "lesson")
    progress.record_response(Response(missed, frozenset()), "lesson")
    gaps = []
    for chosen in [missed.key] * 4 + [frozenset()]:
        (appointment,) = spacing.schedule()
        assert due() == []
        gaps.append(appointment.seconds_away)
        wait(gaps[-1])
        assert due() == [missed]
        progress.record_response(Response(missed, chosen), "review")
    assert gaps[:2] == [600, DAY]
    assert gaps == sorted(set(gaps))
    assert spacing.schedule()[0].seconds_away == 600


def test_the_next_step_follows_the_learner_through_the_course(wait):
    assert standing().next_step == NextStep("lesson", "00")
    for exercise in all_exercises():
        progress.record_exercise(exercise.id, exercise.core)
    assert standing().next_step == NextStep("lesson", "01")
    for question in bank():
        if question.use == "lesson":
            progress.record_response(Response(question, question.key), "lesson")
    assert standing().next_step.action == "exam"
    exam = mock_exam.start(bank(), 1, minutes=2)
    assert standing().next_step.action == "resume"
    wait(120)
    assert standing().next_step.action == "practise"
    wait(600)
    assert standing().next_step.action == "review"
    missed = exam.responses[0].question
    progress.record_response(Response(missed, missed.key), "review")
    assert standing().next_step == NextStep("own_repo", "13")
