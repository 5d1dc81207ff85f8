"""Finds the exercises: each lesson's `exercises.py` lists its own."""

from collections.abc import Collection, Iterator

from ovillo.errors import OvilloError
from ovillo.exercises.exercise import Exercise
from ovillo.syllabus import modules
from ovillo.translation import t


def all_exercises() -> list[Exercise]:
    """Every exercise, in the order of the course."""
    return list(_discover())


def find(name: str) -> Exercise:
    """The exercise with this id. Later lessons are not imported."""
    for exercise in _discover():
        if exercise.id == name:
            return exercise
    known = ", ".join(exercise.id for exercise in _discover())
    raise OvilloError(t("exercises.unknown", name=name, known=known))


def find_text(names: Collection[str]) -> Exercise:
    """The text exercise whose id is among these."""
    texts = (exercise for exercise in _discover() if exercise.is_text)
    if found := next((exercise for exercise in texts if exercise.id in names), None):
        return found
    known = ", ".join(exercise.id for exercise in _discover() if exercise.is_text)
    raise OvilloError(t("exercises.unknown_text", known=known))


def _discover() -> Iterator[Exercise]:
    return (exercise for _, module in modules("exercises") for exercise in module.EXERCISES)
