from collections import Counter
from itertools import groupby

import pytest

from ovillo.errors import OvilloError
from ovillo.study import selection
from ovillo.study.questions import TOPICS, Answer, bank, positions


def answered(questions, correct=True):
    return [Answer(q.id, q.topic, correct, (), "exam", at) for at, q in enumerate(questions)]


def ids(questions):
    return {question.id for question in questions}


HELD_BACK = [question for question in bank() if question.use == "exam"]
EXAMINED = [topic for topic, lesson in TOPICS.items() if lesson <= "09"]


@pytest.mark.parametrize("name", ["06", "6", 6, "notes", "The notes file", "el ARCHIVO de notas"])
def test_a_topic_goes_by_many_names(name):
    assert selection.require_topic(name) == "notes"


def test_an_unknown_topic_lists_the_known_ones():
    with pytest.raises(OvilloError, match=r"scoped_search \(02\)"):
        selection.require_topic("13")


@pytest.mark.parametrize(
    ("reply", "chosen"),
    [("b", {1}), ("A, C", {0, 2}), ("ca", {0, 2}), ("a y d", {0, 3}), ("A and B.", {0, 1})]
    + [(nonsense, None) for nonsense in ("", "E", "2", "AA", "bad idea")],
)
def test_replies(reply, chosen):
    assert positions(reply, options=4) == chosen


def test_the_diagnostic_asks_one_practice_question_a_topic_of_the_exam():
    asked = selection.for_diagnostic()
    assert [each.topic for each in asked] == EXAMINED
    assert {each.use for each in asked} == {"practice"}


def test_exam_questions_are_released_only_by_meeting_them():
    assert ids(bank()) - ids(selection.released([])) == ids(HELD_BACK)
    assert ids(selection.released(answered(HELD_BACK))) == ids(bank())


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("practised", [False, True], ids=["the course", "all the practice too"])
def test_three_exams_are_unseen_and_evenly_spread(practised, seed):
    course = [*selection.for_diagnostic(), *(q for t in TOPICS for q in selection.for_lesson(t))]
    met = selection.released([]) if practised else course
    for sitting in range(3):
        drawn = selection.for_exam(bank(), 20, answered(met), (seed, sitting))
        assert len(ids(drawn) - ids(met)) == 20
        assert sorted(Counter(each.topic for each in drawn).values()) == [2] * 7 + [3] * 2
        met = [*met, *drawn]
    assert ids(met) >= ids(HELD_BACK)


def test_new_questions_come_before_an_even_spread():
    new = [question for question in bank() if question.topic == "notes"]
    met = [question for question in bank() if question not in new]
    drawn = selection.for_exam(bank(), 20, answered(met), seed=1)
    assert ids(drawn) >= ids(new)
    assert max(Counter(each.topic for each in drawn if each.topic != "notes").values()) == 1


def test_a_repeat_is_taken_from_the_questions_met_least():
    once = bank()[:20]
    history = answered(bank()) + answered(bank()[20:])
    assert ids(selection.for_exam(bank(), 20, history, seed=1)) == ids(once)


def test_no_exam_asks_about_a_product_even_if_nothing_else_is_new():
    history = answered(question for question in bank() if question.topic in EXAMINED)
    drawn = selection.for_exam(bank(), len(bank()), history, seed=1)
    assert {question.topic for question in drawn} == set(EXAMINED) < set(TOPICS)


def test_a_teacher_may_examine_any_topic():
    own = selection.for_lesson("agent_sdk")[0].model_copy(update={"use": "own"})
    assert ids(selection.for_exam([own], 1, [], seed=1)) == {own.id}


def test_practice_asks_the_exams_topics_then_the_products_then_the_closing_questions():
    asked = selection.for_practice(selection.released([]), len(bank()), [])
    kinds = [(each.use, each.topic in EXAMINED) for each in asked]
    assert [kind for kind, _ in groupby(kinds)][:3] == [
        ("practice", True),
        ("practice", False),
        ("lesson", True),
    ]


def test_practice_asks_new_questions_then_misses_then_the_rest():
    right, missed, new = pool = bank()[:3]
    history = answered([right]) + answered([missed], correct=False)
    assert selection.for_practice(pool, 3, history) == [new, missed, right]


def test_shuffling_puts_the_answer_in_every_place_about_equally():
    question = next(each for each in bank() if len(each.options) == 4)
    places = Counter(min(question.shuffled(seed).key) for seed in range(400))
    assert all(75 <= places[place] <= 125 for place in range(4))
