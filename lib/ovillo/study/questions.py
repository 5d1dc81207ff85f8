"""Scenario questions, the bank that ships with the kit, and the misconceptions they look for."""

import random
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import Literal, Self

from pydantic import BaseModel

from ovillo.syllabus import LESSONS, title
from ovillo.translation import Language, language, load_yaml, t

#: The same text in one language or in both.
Words = dict[Language, str]
#: Where a question was asked.
Source = Literal["diagnostic", "lesson", "practice", "review", "exam"]

#: The lesson that teaches each topic of the bank, in the order of the course.
TOPICS = {lesson.topic: number for number, lesson in LESSONS.items() if lesson.topic}
#: Later lessons are about products, whose details change with each version. Their questions stay
#: out of the diagnostic and of every exam.
LAST_EXAMINED = "09"
MAX_OPTIONS = 8
LETTERS = ascii_uppercase[:MAX_OPTIONS]


class Option(BaseModel, frozen=True):
    text: Words
    why: Words = {}
    correct: bool = False
    misconception: str | None = None


class Question(BaseModel, frozen=True):
    id: str
    topic: str
    difficulty: int = 2
    use: Literal["lesson", "practice", "exam", "own"]
    stem: Words
    exhibit: Words | None = None
    options: tuple[Option, ...]
    #: Not where the words depend on the order, as in "Both A and B".
    shuffle: bool = True

    @property
    def collection(self) -> str:
        """The name of the teacher's file, without its ending. The kit's questions have none."""
        return self.id.partition("/")[0] if self.use == "own" else ""

    @property
    def examinable(self) -> bool:
        """A teacher's own question is, whatever its topic."""
        return self.use == "own" or TOPICS[self.topic] <= LAST_EXAMINED

    @property
    def key(self) -> frozenset[int]:
        """The positions of the correct options."""
        return frozenset(index for index, option in enumerate(self.options) if option.correct)

    @property
    def instruction(self) -> str:
        wanted = len(self.key)
        return t("quiz.choose_one") if wanted == 1 else t("quiz.choose_many", count=wanted)

    def shuffled(self, seed: object) -> Self:
        """The same question with its options in an order that the id and the seed decide."""
        if not self.shuffle:
            return self
        options = random.Random(f"{self.id}/{seed}").sample(self.options, len(self.options))
        return self.model_copy(update={"options": tuple(options)})


class Copy(Question, frozen=True):
    """A teacher's question as a learner's progress keeps it, so that review needs no file."""

    file: str = ""
    #: When its key last changed, if the learner had answered it by then.
    corrected: float | None = None
    #: Its file now holds other questions altogether, as when one name serves every week.
    outlived: bool = False


class Misconception(BaseModel, frozen=True):
    lesson: str
    name: Words
    remedy: Words


@dataclass
class Response:
    """A question as it was shown, and the positions that the learner chose."""

    question: Question
    chosen: frozenset[int] = frozenset()
    flagged: bool = False  # in an exam, to come back to

    @property
    def correct(self) -> bool:
        """There is no partial credit."""
        return self.chosen == self.question.key

    @property
    def complete(self) -> bool:
        """As many options are chosen as the question asks for."""
        return len(self.chosen) == len(self.question.key)

    @property
    def misconceptions(self) -> tuple[str, ...]:
        named = (self.question.options[index].misconception for index in sorted(self.chosen))
        return tuple(dict.fromkeys(filter(None, named)))


@dataclass(frozen=True)
class Answer:
    """What is kept of a response. `at` is in seconds since the epoch."""

    question: str
    topic: str
    correct: bool
    misconceptions: Sequence[str]
    source: Source
    at: float


def say(words: Words | None) -> str:
    """The text in the current language, or in the only one its author wrote."""
    return (words.get(language()) or next(iter(words.values()))) if words else ""


def topic_name(topic: str) -> str:
    """A teacher's own topic is its own name."""
    if topic in ("mixed", "own"):
        return t(f"quiz.topic_{topic}")
    return title(TOPICS[topic]) if topic in TOPICS else topic


def in_course_order(topics: Iterable[str]) -> list[str]:
    return sorted(set(topics), key=lambda topic: (TOPICS.get(topic, "own"), topic))


def letters(positions: Collection[int]) -> str:
    return ", ".join(LETTERS[index] for index in sorted(positions))


def positions(reply: str, options: int) -> frozenset[int] | None:
    """Read `b`, `A, C`, `AC` or `a y c`. None unless each letter names one of the options."""
    written = re.sub(r"\bAND\b|\bY\b|[\s,;/&+.()\[\]]", "", reply.upper())
    chosen = frozenset(LETTERS[:options].find(letter) for letter in written)
    return chosen if chosen and -1 not in chosen and len(chosen) == len(written) else None


@cache
def bank() -> tuple[Question, ...]:
    """Every question of the kit, in the order of the course, with options as they are stored."""
    return tuple(
        Question(topic=topic, **question)
        for topic, lesson in TOPICS.items()
        for question in load_yaml(LESSONS[lesson].folder / "questions.yaml")["questions"]
    )


@cache
def misconceptions() -> dict[str, Misconception]:
    entries = load_yaml(Path(__file__).with_name("misconceptions.yaml"))
    return {name: Misconception(**entry) for name, entry in entries.items()}
