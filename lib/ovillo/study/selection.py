"""Which questions to ask: at the end of a lesson, in the diagnostic, in practice, in an exam."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from ovillo.base.errors import OvilloError
from ovillo.base.translation import LANGUAGES, speaking, t
from ovillo.base.words import fold
from ovillo.study.progress import Answer
from ovillo.study.questions import TOPICS, Question, bank, topic_name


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


def for_lesson(topic: str) -> list[Question]:
    return [question for question in bank() if (question.topic, question.use) == (topic, "lesson")]


def for_diagnostic() -> list[Question]:
    """From each topic, the quickest practice question of middling difficulty."""

    def effort(question: Question) -> tuple[int, bool, int, int]:
        distance = abs(question.difficulty - 2)
        return len(question.key), bool(question.exhibit), distance, len(question.stem["en"])

    quickest: dict[str, Question] = {}
    for question in sorted(bank(), key=effort):
        if question.use == "practice":
            quickest.setdefault(question.topic, question)
    return [quickest[topic] for topic in TOPICS if topic in quickest]


def for_practice(pool: Sequence[Question], count: int, history: Sequence[Answer]) -> list[Question]:
    """New questions first, then misses, then whatever was answered longest ago.

    A lesson's closing questions are the last of the new ones, to keep them for the lesson.
    """
    latest = {answer.question: answer for answer in history}

    def need(question: Question) -> tuple[int, float]:
        answer = latest.get(question.id)
        if answer is None:
            return 0, question.use == "lesson"
        return 1 + answer.correct, answer.at

    mixed = random.Random(len(history)).sample(list(pool), len(pool))
    return sorted(mixed, key=need)[:count]


def for_exam(
    pool: Sequence[Question], count: int, history: Sequence[Answer], seed: object
) -> list[Question]:
    """An even spread of topics, from the questions the learner has met least.

    Questions held back for the first mock exam come before all others.
    """
    chance = random.Random(str(seed))
    met = Counter(answer.question for answer in history)
    left = chance.sample(list(pool), len(pool))
    drawn: list[Question] = []
    taken: Counter[str] = Counter()

    def turn(question: Question) -> tuple[bool, int, int]:
        held_back = question.use == "exam" and not met[question.id]
        return not held_back, taken[question.topic], met[question.id]

    while left and len(drawn) < count:
        question = min(left, key=turn)
        left.remove(question)
        drawn.append(question)
        taken[question.topic] += 1
    return [question.shuffled(seed) for question in chance.sample(drawn, len(drawn))]
