import time

import pytest

from ovillo import lab
from ovillo.exercises.registry import all_exercises
from ovillo.study import progress, selection
from ovillo.study.next_step import next_step
from ovillo.study.questions import TOPICS, Response, bank
from tests.study.exams import begun


def reviews_due():
    return "`lab.review()` asks them" in str(lab.progress())


def step():
    return next_step(progress.read(), reviews_due())


@pytest.fixture
def ten_minutes_later(monkeypatch):
    def wait():
        later = time.time() + 601
        monkeypatch.setattr(time, "time", lambda: later)

    return wait


def answer(questions, source, missing=()):
    for question in questions:
        chosen = frozenset() if TOPICS[question.topic] in missing else question.key
        progress.record_response(Response(question, chosen), source)


def finish(lesson, missing=()):
    for exercise in all_exercises():
        if exercise.lesson == lesson:
            progress.record_exercise(exercise.id, True)
    closing = [each for each in bank() if (each.use, TOPICS[each.topic]) == ("lesson", lesson)]
    answer(closing, "lesson", missing)


@pytest.mark.parametrize(
    ("missing", "lesson"), [(TOPICS.values(), "01"), (("04", "06"), "04"), ((), "09")]
)
def test_next_agrees_with_the_diagnostic_when_its_misses_fall_due(
    missing, lesson, ten_minutes_later
):
    answer(selection.for_diagnostic(), "diagnostic", missing)
    ten_minutes_later()
    assert step() == ("suggested", lesson)
    assert reviews_due() == bool(missing)


def test_a_half_done_diagnostic_suggests_nothing():
    answer(selection.for_diagnostic()[:2], "diagnostic")
    assert step() == ("lesson", "00")


def test_a_half_done_quiz_says_how_many_questions_are_left():
    assert "unanswered" not in str(lab.progress())
    answer(selection.for_lesson("degradation")[:3], "lesson")
    assert "3 / 4 (1\N{NO-BREAK SPACE}unanswered)" in str(lab.progress())


def test_a_lessons_misses_do_not_interrupt_the_course(ten_minutes_later):
    finish("00")
    finish("01", missing=["01"])
    ten_minutes_later()
    assert reviews_due()
    assert step() == ("lesson", "02")


def test_a_candidate_who_skipped_the_lessons_is_sent_to_review(ten_minutes_later):
    begun(count=2).reply("finish")
    ten_minutes_later()
    assert step() == ("review", "14")
