"""Which questions to ask: at the end of a lesson, in the diagnostic, in practice, in an exam."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study.questions import TOPICS, Answer, Question, bank, topic_name
from ovillo.translation import LANGUAGES, speaking, t


def find_topic(name: object, topics: Iterable[str] = TOPICS) -> str | None:
    """The topic meant by an id, a lesson number or a title in either language."""
    wanted = fold(str(name))
    for topic in topics:
        lesson = TOPICS.get(topic, topic)
        names = {topic, lesson, lesson.lstrip("0")}
        for edition in LANGUAGES:
            with speaking(edition):
                names.add(topic_name(topic))
        if wanted in map(fold, names):
            return topic
    return None


def require_topic(name: object, topics: Sequence[str] = tuple(TOPICS)) -> str:
    topic = find_topic(name, topics)
    if topic is None:
        known = ", ".join(f"{each} ({TOPICS[each]})" if each in TOPICS else each for each in topics)
        raise OvilloError(t("quiz.unknown_topic", name=name, known=known))
    return topic


def require_count(count: object) -> int:
    if not isinstance(count, int) or count < 1:
        raise OvilloError(t("quiz.bad_count", count=repr(count)))
    return count


def released(history: Sequence[Answer]) -> list[Question]:
    """The bank without the exam questions that this learner has not yet met in a mock exam."""
    met = {answer.question for answer in history}
    return [question for question in bank() if question.use != "exam" or question.id in met]


def examinable(pool: Iterable[Question]) -> list[Question]:
    return [question for question in pool if question.examinable]


def for_lesson(topic: str) -> list[Question]:
    return [question for question in bank() if (question.topic, question.use) == (topic, "lesson")]


def for_diagnostic() -> list[Question]:
    """From each topic of the exam, the quickest practice question of middling difficulty."""

    def effort(question: Question) -> tuple[int, bool, int, int]:
        distance = abs(question.difficulty - 2)
        return len(question.key), bool(question.exhibit), distance, len(question.stem["en"])

    quickest: dict[str, Question] = {}
    for question in sorted(examinable(bank()), key=effort):
        if question.use == "practice":
            quickest.setdefault(question.topic, question)
    return [quickest[topic] for topic in TOPICS if topic in quickest]


def for_practice(pool: Sequence[Question], count: int, history: Sequence[Answer]) -> list[Question]:
    """New questions first, then misses, then whatever was answered longest ago.

    Of the new ones, the exam's topics come first. A lesson's closing questions come last, to keep
    them for the lesson.
    """
    latest = {answer.question: answer for answer in history}

    def need(question: Question) -> tuple[float, ...]:
        answer = latest.get(question.id)
        if answer is None:
            return 0, question.use == "lesson", not question.examinable
        return 1 + answer.correct, answer.at

    mixed = random.Random(len(history)).sample(list(pool), len(pool))
    return sorted(mixed, key=need)[:count]


def for_exam(
    pool: Sequence[Question], count: int, history: Sequence[Answer], seed: object
) -> list[Question]:
    """The questions that the learner has met least, spread over the topics as far as that allows.

    Of the new ones, those held back for mock exams come first. Where the topics cannot all have
    the same share, the one with most held back gives the extra, so the next exams are even too.
    """
    chance = random.Random(str(seed))
    met = Counter(answer.question for answer in history)
    pool = examinable(pool)
    left = chance.sample(pool, len(pool))
    held_back = Counter(each.topic for each in pool if each.use == "exam" and not met[each.id])
    drawn: list[Question] = []
    taken: Counter[str] = Counter()

    def turn(question: Question) -> tuple[int, bool, int, int]:
        is_held_back = question.use == "exam" and not met[question.id]
        return met[question.id], not is_held_back, taken[question.topic], -held_back[question.topic]

    while left and len(drawn) < count:
        question = min(left, key=turn)
        left.remove(question)
        drawn.append(question)
        taken[question.topic] += 1
    return [question.shuffled(seed) for question in chance.sample(drawn, len(drawn))]
