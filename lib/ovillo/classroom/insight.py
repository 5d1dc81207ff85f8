"""What a gradebook says about the class as a whole."""

from collections import Counter
from dataclasses import dataclass

from ovillo.classroom.gradebook import Column, Gradebook
from ovillo.study.questions import TOPICS, misconceptions

#: A lesson is worth going over again when less than this share of the class got it.
GOOD_ENOUGH = 0.75


@dataclass(frozen=True)
class ExerciseTally:
    """How one exercise went. `stumble` is the case that most of those who failed stopped at."""

    exercise: Column
    passed: int
    failed: int
    stumble: str


@dataclass(frozen=True)
class Weakness:
    """A lesson's core exercise among those who tried it, and its questions at the first try."""

    lesson: str
    passed: int
    tried: int
    right: int
    answered: int

    @property
    def share(self) -> float:
        pairs = [(self.passed, self.tried), (self.right, self.answered)]
        return min((part / whole for part, whole in pairs if whole), default=1)


def tallies(book: Gradebook) -> list[ExerciseTally]:
    def tally(exercise: Column) -> ExerciseTally:
        verdicts = [s.verdicts[exercise.id] for s in book.graded if exercise.id in s.verdicts]
        failed = [verdict for verdict in verdicts if verdict.status == "failed"]
        stumbles = Counter(verdict.case for verdict in failed if verdict.case).most_common(1)
        passed = sum(verdict.passed for verdict in verdicts)
        return ExerciseTally(exercise, passed, len(failed), stumbles[0][0] if stumbles else "")

    return list(map(tally, book.exercises))


def commonest_misconceptions(book: Gradebook) -> list[tuple[str, int]]:
    """Each misconception with the number of students who showed it, however many times."""
    counts: Counter[str] = Counter()
    for student in book.graded:
        shown = {name for answer in student.first_answers for name in answer.misconceptions}
        counts.update(sorted(shown & misconceptions().keys()))
    return counts.most_common()


def to_teach_again(book: Gradebook) -> list[Weakness]:
    """The weakest first. A lesson that nobody has tried is taken as not taught yet."""
    answers = [answer for student in book.graded for answer in student.first_answers]
    cores = [tally for tally in tallies(book) if tally.exercise.core]

    def weakness(lesson: str) -> Weakness:
        own = [tally for tally in cores if tally.exercise.lesson == lesson]
        quiz = [answer.correct for answer in answers if TOPICS.get(answer.topic) == lesson]
        passed, failed = sum(each.passed for each in own), sum(each.failed for each in own)
        return Weakness(lesson, passed, passed + failed, sum(quiz), len(quiz))

    lessons = sorted({*TOPICS.values(), *(exercise.lesson for exercise in book.exercises)})
    weak = [each for each in map(weakness, lessons) if each.share < GOOD_ENOUGH]
    return sorted(weak, key=lambda each: each.share)
