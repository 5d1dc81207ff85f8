"""Where a learner stands in the course, and the most useful thing to do next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ovillo.exercises.registry import all_exercises
from ovillo.study import mock_exam, progress, selection, spacing
from ovillo.study.questions import TOPICS
from ovillo.study.rounds import Score
from ovillo.study.teacher_questions import revisions

CAPSTONE = "10"
EXAM_LESSON = "14"


@dataclass(frozen=True)
class LessonStanding:
    """Each question counts by its latest answer."""

    lesson: str
    core: Score
    optional: Score
    quiz: Score
    quiz_answered: int
    topic: Score

    @property
    def done(self) -> bool:
        return self.core.right == self.core.asked and self.quiz_answered == self.quiz.asked


@dataclass(frozen=True)
class NextStep:
    action: Literal["resume", "review", "suggested", "lesson", "exam", "practise", "own_repo"]
    lesson: str


@dataclass(frozen=True)
class Standing:
    lessons: tuple[LessonStanding, ...]
    exams: tuple[mock_exam.Exam, ...]
    appointments: tuple[spacing.Appointment, ...]
    suggested: tuple[str, ...] = ()  # by the diagnostic

    @property
    def reviews_due(self) -> bool:
        return any(appointment.seconds_away <= 0 for appointment in self.appointments)

    @property
    def next_step(self) -> NextStep:
        """A running exam comes first. Lessons after the capstone are never required.

        Reviews wait for the end of the course or a first mock exam: every lesson leaves some due,
        and the diagnostic's are on lessons that the learner has not had yet.
        """
        if any(exam.running for exam in self.exams):
            return NextStep("resume", EXAM_LESSON)
        unfinished = [
            each.lesson for each in self.lessons if each.lesson <= CAPSTONE and not each.done
        ]
        if self.reviews_due and (self.exams or not unfinished):
            return NextStep("review", EXAM_LESSON)
        if suggested := [lesson for lesson in self.suggested if lesson in unfinished]:
            return NextStep("suggested", suggested[0])
        if unfinished:
            return NextStep("lesson", unfinished[0])
        if not self.exams:
            return NextStep("exam", EXAM_LESSON)
        weakest = max(self.lessons, key=lambda each: each.topic.asked - each.topic.right)
        if weakest.topic.right < weakest.topic.asked:
            return NextStep("practise", weakest.lesson)
        return NextStep("own_repo", "13")


def advice(right: Mapping[str, bool]) -> tuple[str, list[str]]:
    """From whether each topic of the diagnostic went right: a kind of advice, and its lessons."""
    missed = [TOPICS[topic] for topic, correct in right.items() if not correct]
    if not missed:
        return "all_right", ["09", CAPSTONE, EXAM_LESSON]
    if 2 * len(missed) > len(right):
        return "in_order", ["01"]
    return "these_first", missed


def standing() -> Standing:
    revisions.reread()
    exams = mock_exam.exams()  # before the answers: it may hand in an exam whose time ran out
    passed = progress.exercise_results()
    answers = progress.answers()
    latest = {answer.question: answer for answer in answers}
    topics = {lesson: topic for topic, lesson in TOPICS.items()}

    def of_lesson(lesson: str) -> LessonStanding:
        exercises = [each for each in all_exercises() if each.lesson == lesson]
        closing = [question.id for question in selection.for_lesson(topics.get(lesson, ""))]
        return LessonStanding(
            lesson,
            core=_count([passed.get(each.id, False) for each in exercises if each.core]),
            optional=_count([passed.get(each.id, False) for each in exercises if not each.core]),
            quiz=_count([name in latest and latest[name].correct for name in closing]),
            quiz_answered=sum(name in latest for name in closing),
            topic=_count([a.correct for a in latest.values() if a.topic == topics.get(lesson)]),
        )

    lessons = sorted({*topics, *(exercise.lesson for exercise in all_exercises())})
    appointments, suggested = tuple(spacing.schedule()), _suggested(answers)
    return Standing(tuple(map(of_lesson, lessons)), tuple(exams), appointments, suggested)


def _suggested(answers: Sequence[progress.Answer]) -> tuple[str, ...]:
    """A diagnostic that was left half done suggests nothing."""
    right = {a.topic: a.correct for a in answers if a.source == "diagnostic" and a.topic in TOPICS}
    course = {topic for topic, lesson in TOPICS.items() if lesson <= CAPSTONE}
    return tuple(advice(right)[1]) if course <= right.keys() else ()


def _count(results: Sequence[bool]) -> Score:
    return Score(sum(results), len(results))
