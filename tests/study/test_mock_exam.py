import time

import pytest

from ovillo import lab
from ovillo.errors import OvilloError
from ovillo.exercises.registry import all_exercises
from ovillo.study import progress, spacing
from ovillo.study.next_step import next_step
from ovillo.study.questions import Response, bank
from ovillo.study.views.exam import MockExam
from tests.study.exams import answer_rightly, begun

DAY = 24 * 60 * 60


def due():
    return [each.question for each in spacing.schedule(progress.read()) if each.seconds_away <= 0]


def step():
    return next_step(progress.read(), bool(due()))


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock. Calling this moves it on by some seconds."""
    passed = [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: sum(passed))
    return passed.append


def test_answers_flags_place_and_clock_are_read_back(wait):
    exam = begun()
    drawn = [each.question for each in progress.read().running.responses]
    answer_rightly(exam, 4)
    exam.reply("flag")
    wait(90)
    now = progress.read()
    assert [each.question for each in now.running.responses] == drawn
    assert [(each.correct, each.flagged) for each in now.running.responses[2:5]] == [
        (False, False),
        (True, False),
        (False, True),
    ]
    assert (now.running.seconds_left(), now.answers) == (40 * 60 - 90, [])
    assert "Question 5 of 20" in str(lab.exam())


def test_two_notebooks_share_one_exam_and_hand_it_in_once():
    here, there = begun(), begun(count=5, minutes=1)
    answer_rightly(here, 1)
    answer_rightly(there, 2)
    for button in ("hand_in", "confirm"):
        for exam in (here, there):
            exam.buttons[button].click()
    assert [answer.correct for answer in progress.read().answers] == [True] * 2 + [False] * 18


def test_a_press_on_an_exam_that_is_over_leaves_the_next_one_alone(wait):
    stale = begun()
    lab.progress(reset=True)
    wait(1)
    begun()
    stale.options.boxes[0].value = True
    assert not any(each.chosen for each in progress.read().running.responses)
    assert not stale.options.chosen


def test_an_answer_after_the_deadline_does_not_count(wait):
    exam = begun(count=2, minutes=1)
    wait(59)
    answer_rightly(exam, 1)
    key = progress.read().running.responses[1].question.key
    wait(1)
    for position in key:
        exam.options.boxes[position].value = True
    assert "Time ran out after 1:00" in str(exam)
    assert [answer.correct for answer in progress.read().answers] == [True, False]


def test_a_repeat_is_a_question_met_before_the_exam_began(wait):
    before, after, _ = pool = bank()[:3]
    for met in (before, after):
        progress.record_response(Response(met), "lesson")
        wait(1)
        exam = MockExam(pool, 3, 0)
        exam.reply("start")
        exam.reply("finish")
        wait(1)
    now = progress.read()
    first, second = (exam.repeats(now.answers) for exam in now.exams)
    assert [response.question.id for response in first] == [before.id]
    assert len(second) == 3


def test_zero_minutes_is_no_limit(wait):
    begun(minutes=0)
    wait(365 * DAY)
    assert progress.read().running


@pytest.mark.parametrize("minutes", [-1, float("nan"), float("inf"), "40"])
def test_a_senseless_limit_is_refused(minutes):
    with pytest.raises(OvilloError, match="minutes"):
        lab.exam(minutes)


def test_a_miss_comes_back_at_growing_intervals_and_a_new_miss_resets_them(wait):
    missed, known = bank()[:2]
    progress.record_response(Response(known, known.key), "lesson")
    progress.record_response(Response(missed, frozenset()), "lesson")
    gaps = []
    for chosen in [missed.key] * 4 + [frozenset()]:
        (appointment,) = spacing.schedule(progress.read())
        assert due() == []
        gaps.append(appointment.seconds_away)
        wait(gaps[-1])
        assert due() == [missed]
        progress.record_response(Response(missed, chosen), "review")
    assert gaps[:2] == [600, DAY]
    assert gaps == sorted(set(gaps))
    assert spacing.schedule(progress.read())[0].seconds_away == 600


def test_the_next_step_follows_the_learner_through_the_course(wait):
    assert step() == ("lesson", "00")
    for exercise in all_exercises():
        progress.record_exercise(exercise.id, exercise.core)
    assert step() == ("lesson", "01")
    for question in bank():
        if question.use == "lesson":
            progress.record_response(Response(question, question.key), "lesson")
    assert step()[0] == "exam"
    begun(count=1)
    assert step()[0] == "resume"
    wait(120)
    assert step()[0] == "practise"
    wait(600)
    assert step()[0] == "review"
    missed = progress.read().exams[0].responses[0].question
    progress.record_response(Response(missed, missed.key), "review")
    assert step() == ("own_repo", "13")
