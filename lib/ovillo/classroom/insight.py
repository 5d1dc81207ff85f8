"""What a gradebook says about the class as a whole."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ovillo.classroom.gradebook import Gradebook, QuizAnswer, Student
from ovillo.study.questions import TOPICS

#: A lesson is worth going over again when less than this share of the class got it.
GOOD_ENOUGH = 0.75


@dataclass(frozen=True)
class Weakness:
    """A lesson's core exercise among those who tried it, and its questions at the first try.

    `lesson` is its number, or else one of the teacher's own topics.
    """

    lesson: str
    passed: int
    tried: int
    right: int
    answered: int

    @property
    def share(self) -> float:
        pairs = [(self.passed, self.tried), (self.right, self.answered)]
        return min((part / whole for part, whole in pairs if whole), default=1)


@dataclass(frozen=True)
class QuestionTally:
    """How one of the teacher's own questions went at the first try."""

    question: str
    stem: str
    topic: str
    right: int
    answered: int
    misconception: str


def own_questions(book: Gradebook) -> list[QuestionTally]:
    """The hardest first."""
    by_question: dict[str, list[QuizAnswer]] = defaultdict(list)
    for answer in _first_answers(book):
        if answer.is_own:
            by_question[answer.about].append(answer)
    counted = [
        QuestionTally(
            question,
            stem=_commonest(answer.stem for answer in answers),
            topic=_commonest(answer.topic for answer in answers),
            right=sum(answer.correct for answer in answers),
            answered=len(answers),
            misconception=_commonest(name for each in answers for name in each.misconceptions),
        )
        for question, answers in by_question.items()
    ]
    return sorted(counted, key=lambda each: (each.right / each.answered, each.question))


def tally(book: Gradebook, exercise: str) -> tuple[int, int, str]:
    """How many passed, how many failed, and the case that stopped most of those."""
    verdicts = [each.outcomes[exercise] for each in book.graded if exercise in each.outcomes]
    stops = [verdict.case for verdict in verdicts if verdict.status == "failed"]
    return sum(verdict.passed for verdict in verdicts), len(stops), _commonest(stops)


def commonest_misconceptions(book: Gradebook) -> list[tuple[str, int]]:
    """Each misconception with the number of students who showed it, however many times."""
    counts: Counter[str] = Counter()
    for student in book.graded:
        shown = {name for answer in student.first_answers for name in answer.misconceptions}
        counts.update(sorted(shown))
    return counts.most_common()


def to_teach_again(book: Gradebook) -> list[Weakness]:
    """The weakest first, of the lessons that were assigned and the teacher's own topics.

    The diagnostic comes before any teaching, so it says nothing of what to teach again.
    """
    quizzes: dict[str, list[bool]] = defaultdict(list)
    for answer in _first_answers(book):
        lesson = TOPICS.get(answer.topic, answer.topic)
        if answer.is_own or (lesson in book.assigned and answer.source != "diagnostic"):
            quizzes[lesson].append(answer.correct)
    exercises: dict[str, list[bool]] = defaultdict(list)
    for student in book.graded:
        for exercise in book.exercises_of(student):
            verdict = student.outcomes.get(exercise.id)
            if exercise.core and verdict and verdict.status in ("passed", "failed"):
                exercises[exercise.lesson].append(verdict.passed)

    def weakness(lesson: str) -> Weakness:
        tried, asked = exercises[lesson], quizzes[lesson]
        return Weakness(lesson, sum(tried), len(tried), sum(asked), len(asked))

    weak = map(weakness, sorted({*exercises, *quizzes}))
    return sorted((each for each in weak if each.share < GOOD_ENOUGH), key=lambda each: each.share)


def _first_answers(book: Gradebook) -> list[QuizAnswer]:
    """Correcting an option changes the id of a question that has none, so its stem decides.

    That is so unless one download of the file had several questions with that stem.
    """
    ids: dict[tuple[str, str], set[str]] = defaultdict(set)
    for answer in (each for student in book.graded for each in student.quiz if each.stem):
        ids[answer.about.partition("/")[0], answer.stem].add(answer.question)
    versions = (some for some in ids.values() if len({n.split("/")[0] for n in some}) == len(some))
    same = {name: min(some) for some in versions for name in some}

    def renamed(student: Student) -> Student:
        quiz = [
            a.model_copy(update={"question": same.get(a.question, a.question)})
            for a in student.quiz
        ]
        return student.model_copy(update={"quiz": quiz})

    return [answer for student in book.graded for answer in renamed(student).first_answers]


def _commonest(texts: Iterable[str]) -> str:
    return next((text for text, _ in Counter(filter(None, texts)).most_common(1)), "")
