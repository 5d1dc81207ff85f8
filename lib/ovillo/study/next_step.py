"""Where a learner stands in the course, and the most useful thing to do next."""

from collections.abc import Sequence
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
    action: Literal["resume", "review", "lesson", "exam", "practise", "own_repo"]
    lesson: str


@dataclass(frozen=True)
class Standing:
    lessons: tuple[LessonStanding, ...]
    exams: tuple[mock_exam.Exam, ...]
    appointments: tuple[spacing.Appointment, ...]

    @property
    def next_step(self) -> NextStep:
        """What is on the clock comes first. Lessons after the capstone are never required."""
        if any(exam.running for exam in self.exams):
            return NextStep("resume", EXAM_LESSON)
        if any(appointment.seconds_away <= 0 for appointment in self.appointments):
            return NextStep("review", EXAM_LESSON)
        for each in self.lessons:
            if each.lesson <= CAPSTONE and not each.done:
                return NextStep("lesson", each.lesson)
        if not self.exams:
            return NextStep("exam", EXAM_LESSON)
        weakest = max(self.lessons, key=lambda each: each.topic.asked - each.topic.right)
        if weakest.topic.right < weakest.topic.asked:
            return NextStep("practise", weakest.lesson)
        return NextStep("own_repo", "13")


def standing() -> Standing:
    revisions.reread()
    exams = mock_exam.exams()  # before the answers: it may hand in an exam whose time ran out
    passed = progress.exercise_results()
    latest = {answer.question: answer for answer in progress.answers()}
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
    return Standing(tuple(map(of_lesson, lessons)), tuple(exams), tuple(spacing.schedule()))


def _count(results: Sequence[bool]) -> Score:
    return Score(sum(results), len(results))
