"""A made-up class, so that the teacher's notebook has something to show before there is one.

No code is run and no person is behind it: every result is drawn from a seeded random generator.
"""

from random import Random

from ovillo.classroom.gradebook import Gradebook, QuizAnswer, Student, remark
from ovillo.exercises.registry import all_exercises, column_of
from ovillo.exercises.releases import Column
from ovillo.exercises.result import CheckResult
from ovillo.study.questions import TOPICS, Question, Response, bank
from ovillo.translation import t

SIZE = 12
LAST_LESSON_TAUGHT = "09"


def synthetic_class() -> Gradebook:
    taught = tuple(column_of(e) for e in all_exercises() if e.lesson <= LAST_LESSON_TAUGHT)
    *present, damaged, absent = (t("class_report.made_up", n=n + 1) for n in range(SIZE))
    students = (
        *(_student(number, name, taught) for number, name in enumerate(present)),
        Student(name=damaged, status="unreadable", remarks=(remark("damaged_zip", file="11.zip"),)),
        Student(name=absent, status="missing"),
    )
    return Gradebook(seed=0, exercises=taught, students=students)


def _student(number: int, name: str, exercises: tuple[Column, ...]) -> Student:
    def luck(what: str) -> Random:
        return Random(f"{number}/{what}")

    def gets_it(lesson: str, what: str) -> bool:
        hardness = Random(lesson).random() ** 2 if lesson in TOPICS.values() else 0
        return luck(what).random() > 0.45 * hardness + 0.25 * luck("skill").random()

    def verdict(exercise: Column) -> CheckResult:
        if not exercise.core and luck(f"skips/{exercise.id}").random() < 0.35:
            return CheckResult("unsolved")
        return CheckResult("passed" if gets_it(exercise.lesson, exercise.id) else "failed")

    def answer(question: Question) -> QuizAnswer:
        wrong = luck(question.id).choice(sorted(set(range(len(question.options))) - question.key))
        right = gets_it(TOPICS[question.topic], f"quiz/{question.id}")
        response = Response(question, question.key if right else frozenset([wrong]))
        return QuizAnswer(
            question=question.id,
            topic=question.topic,
            correct=response.correct,
            misconceptions=response.misconceptions,
        )

    asked = (q for q in bank() if q.use == "lesson" and TOPICS[q.topic] <= LAST_LESSON_TAUGHT)
    return Student(
        name=name,
        status="graded",
        verdicts={exercise.id: verdict(exercise) for exercise in exercises},
        quiz=tuple(map(answer, asked)),
    )
