from collections import Counter

import pytest

from ovillo.base.errors import OvilloError
from ovillo.study import selection
from ovillo.study.progress import Answer
from ovillo.study.questions import TOPICS, bank, positions


def answered(questions, correct=True):
    return [Answer(q.id, q.topic, correct, (), "exam", at) for at, q in enumerate(questions)]


def ids(questions):
    return {question.id for question in questions}


HELD_BACK = [question for question in bank() if question.use == "exam"]


@pytest.mark.parametrize("name", ["06", "6", 6, "notes", "The notes file", "el ARCHIVO de notas"])
def test_a_topic_goes_by_many_names(name):
    assert selection.require_topic(name) == "notes"


def test_an_unknown_topic_lists_the_known_ones():
    with pytest.raises(OvilloError, match=r"scoped_search \(02\)"):
        selection.require_topic("12")


@pytest.mark.parametrize(
    ("reply", "chosen"),
    [("b", {1}), ("A, C", {0, 2}), ("ca", {0, 2}), ("a y d", {0, 3}), ("A and B.", {0, 1})]
    + [(nonsense, None) for nonsense in ("", "E", "2", "AA", "bad idea")],
)
def test_replies(reply, chosen):
    assert positions(reply, options=4) == chosen


def test_the_diagnostic_asks_one_practice_question_a_topic():
    asked = selection.for_diagnostic()
    assert [(each.topic, each.use) for each in asked] == [(topic, "practice") for topic in TOPICS]


def test_exam_questions_are_released_only_by_meeting_them():
    assert ids(bank()) - ids(selection.released([])) == ids(HELD_BACK)
    assert ids(selection.released(answered(HELD_BACK))) == ids(bank())


def test_the_first_exam_is_the_twenty_held_back_however_much_was_practised():
    for history in ([], answered(selection.released([]))):
        drawn = selection.for_exam(bank(), 20, history, seed=1)
        assert len(drawn) == 20
        assert ids(drawn) == ids(HELD_BACK)


@pytest.mark.parametrize("seed", range(5))
def test_a_later_exam_is_balanced_and_prefers_new_questions(seed):
    drawn = selection.for_exam(bank(), 20, answered(HELD_BACK), seed)
    assert sorted(Counter(each.topic for each in drawn).values()) == [2] * 7 + [3] * 2
    assert not ids(drawn) & ids(HELD_BACK)


def test_practice_asks_new_questions_then_misses_then_the_rest():
    right, missed, new = pool = bank()[:3]
    history = answered([right]) + answered([missed], correct=False)
    assert selection.for_practice(pool, 3, history) == [new, missed, right]


def test_shuffling_puts_the_answer_in_every_place_about_equally():
    question = next(each for each in bank() if len(each.options) == 4)
    places = Counter(min(question.shuffled(seed).key) for seed in range(400))
    assert all(75 <= places[place] <= 125 for place in range(4))
