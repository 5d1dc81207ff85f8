"""Finds the exercises: each lesson's `exercises.py` lists its own."""

from collections.abc import Collection, Iterator

from ovillo.errors import OvilloError
from ovillo.exercises import releases
from ovillo.exercises.exercise import Exercise, Function
from ovillo.syllabus import modules
from ovillo.translation import t


def all_exercises() -> list[Exercise]:
    """Every exercise, in the order of the course."""
    return list(_discover())


def column_of(exercise: Exercise) -> releases.Column:
    return releases.Column(exercise.id, exercise.lesson, exercise.core)


def find(name: str) -> Exercise:
    """The exercise with this id. Later lessons are not imported."""
    for exercise in _discover():
        if exercise.id == name:
            return exercise
    if any(name in release.ids for release in releases.earlier()):
        raise OvilloError(t("exercises.retired", name=name))
    known = ", ".join(exercise.id for exercise in _discover())
    raise OvilloError(t("exercises.unknown", name=name, known=known))


def find_held(variables: Collection[str], answer: Function | str) -> Exercise:
    """The exercise that is named by one of the variables that hold the answer, or by the answer."""
    for exercise in _discover():
        if exercise.id in variables and exercise.is_text == isinstance(answer, str):
            return exercise
    if isinstance(answer, str):
        known = ", ".join(exercise.id for exercise in _discover() if exercise.is_text)
        raise OvilloError(t("exercises.unknown_text", known=known))
    return find(getattr(answer, "__name__", type(answer).__name__))


def _discover() -> Iterator[Exercise]:
    return (exercise for _, module in modules("exercises") for exercise in module.EXERCISES)
