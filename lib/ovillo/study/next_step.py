"""Where a learner stands in the course, and the most useful thing to do next."""

from collections.abc import Mapping
from dataclasses import dataclass

from ovillo.exercises.registry import all_exercises
from ovillo.study import selection
from ovillo.study.progress import Progress
from ovillo.study.questions import TOPICS
from ovillo.syllabus import LESSONS

CAPSTONE = "10"
EXAM_LESSON = "14"


@dataclass(frozen=True)
class Standing:
    """Whether each thing of one lesson went right. A question counts by its latest answer."""

    core: list[bool]
    optional: list[bool]
    quiz: list[bool | None]  # None until it is answered
    topic: list[bool]  # every question that was tried

    @property
    def done(self) -> bool:
        return all(self.core) and None not in self.quiz


def standings(now: Progress) -> dict[str, Standing]:
    """For each lesson that has an exercise or questions."""
    latest, exercises = now.latest, all_exercises()

    def standing(lesson: str) -> Standing:
        topic, own = LESSONS[lesson].topic, [each for each in exercises if each.lesson == lesson]
        closing = (latest.get(question.id) for question in selection.for_lesson(topic))
        return Standing(
            core=[now.exercises.get(each.id, False) for each in own if each.core],
            optional=[now.exercises.get(each.id, False) for each in own if not each.core],
            quiz=[answer.correct if answer else None for answer in closing],
            topic=[answer.correct for answer in latest.values() if answer.topic == topic],
        )

    lessons = {*TOPICS.values(), *(exercise.lesson for exercise in exercises)}
    return {lesson: standing(lesson) for lesson in sorted(lessons)}


def next_step(now: Progress, reviews_due: bool) -> tuple[str, str]:
    """What to do, and in which lesson. Lessons after the capstone are never required.

    Reviews wait for the end of the course or a first mock exam: every lesson leaves some due,
    and the diagnostic's are on lessons that the learner has not had yet.
    """
    lessons = standings(now)
    unfinished = [lesson for lesson in lessons if lesson <= CAPSTONE and not lessons[lesson].done]
    if now.running:
        return "resume", EXAM_LESSON
    if reviews_due and (now.exams or not unfinished):
        return "review", EXAM_LESSON
    if suggested := [lesson for lesson in _suggested(now) if lesson in unfinished]:
        return "suggested", suggested[0]
    if unfinished:
        return "lesson", unfinished[0]
    if not now.exams:
        return "exam", EXAM_LESSON
    weakest = max(lessons, key=lambda lesson: lessons[lesson].topic.count(False))
    return ("own_repo", "13") if all(lessons[weakest].topic) else ("practise", weakest)


def advice(right: Mapping[str, bool]) -> tuple[str, list[str]]:
    """From whether each topic of the diagnostic went right: a kind of advice, and its lessons."""
    missed = [TOPICS[topic] for topic, correct in right.items() if not correct]
    if not missed:
        return "all_right", ["09", CAPSTONE, EXAM_LESSON]
    if 2 * len(missed) > len(right):
        return "in_order", ["01"]
    return "these_first", missed


def _suggested(now: Progress) -> list[str]:
    """A diagnostic that was left half done suggests nothing."""
    given = (answer for answer in now.answers if answer.source == "diagnostic")
    right = {answer.topic: answer.correct for answer in given if answer.topic in TOPICS}
    return advice(right)[1] if len(right) >= len(selection.for_diagnostic()) else []
