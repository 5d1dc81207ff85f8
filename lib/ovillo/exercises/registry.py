"""Finds the exercises: each lesson's `exercises.py` lists its own."""

from collections.abc import Collection, Iterator, Sequence

from ovillo.errors import OvilloError
from ovillo.exercises import releases
from ovillo.exercises.exercise import Exercise
from ovillo.syllabus import modules
from ovillo.translation import t


def all_exercises() -> list[Exercise]:
    """Every exercise, in the order of the course."""
    return list(_discover())


def as_a_release(name: str = "", exercises: Sequence[Exercise] = ()) -> releases.Release:
    """The course as it is installed."""
    columns = [releases.Column(e.id, e.lesson, e.core) for e in exercises or _discover()]
    return releases.Release(name, columns, releases.shipped_editions())


def find(name: str) -> Exercise:
    """The exercise with this id. Later lessons are not imported."""
    for exercise in _discover():
        if exercise.id == name:
            return exercise
    if any(name in release.ids for release in releases.earlier()):
        raise OvilloError(t("exercises.retired", name=name))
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
