"""A round of questions with feedback after each one, and what a set of responses adds up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ovillo.errors import OvilloError
from ovillo.study import progress
from ovillo.study.questions import Question, Response, in_course_order
from ovillo.translation import t


@dataclass(frozen=True)
class Score:
    right: int
    asked: int


class Round:
    """Options are shuffled anew at each attempt, so remembering a letter is no help."""

    def __init__(self, questions: Sequence[Question], source: progress.Source) -> None:
        attempts = Counter(answer.question for answer in progress.answers())
        self.questions = [question.shuffled(attempts[question.id]) for question in questions]
        self.source = source
        self.responses: list[Response] = []

    @property
    def current(self) -> Question | None:
        """The first question that has no response."""
        return next(iter(self.questions[len(self.responses) :]), None)

    def respond(self, chosen: frozenset[int]) -> Response:
        """Record a response. Choosing nothing means "I don't know", which is a miss."""
        question = self.current
        if question is None:
            raise OvilloError(t("quiz.over"))
        if chosen and len(chosen) != len(question.key):
            raise OvilloError(instruction(question))
        response = Response(question, chosen)
        progress.record_response(response, self.source)
        self.responses.append(response)
        return response


def instruction(question: Question) -> str:
    wanted = len(question.key)
    return t("quiz.choose_one") if wanted == 1 else t("quiz.choose_many", count=wanted)


def score(responses: Sequence[Response]) -> Score:
    return Score(sum(response.correct for response in responses), len(responses))


def by_topic(responses: Sequence[Response]) -> dict[str, Score]:
    return {
        topic: score([response for response in responses if response.question.topic == topic])
        for topic in in_course_order(response.question.topic for response in responses)
    }


def by_misconception(responses: Sequence[Response]) -> list[tuple[str, int]]:
    """How many questions each misconception spoiled, commonest first."""
    return Counter(name for response in responses for name in response.misconceptions).most_common()
