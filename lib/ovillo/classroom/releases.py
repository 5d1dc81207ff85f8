"""Which exercises did a hand-in have? Those of the release that its notebooks came from.

`releases.json` holds each earlier release's exercises and the ids of its notebooks' cells, as
`tools/freeze_exercises.py` found them. The question is asked lesson by lesson, because upgrading
the kit leaves a learner's notebooks as they were.
"""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from ovillo.classroom.gradebook import Column, Record
from ovillo.classroom.notebook import Notebook, parse_notebook
from ovillo.classroom.work import HandIn
from ovillo.exercises.exercise import Exercise
from ovillo.exercises.registry import all_exercises
from ovillo.prose.words import has_word
from ovillo.syllabus import LESSONS
from ovillo.workspace import shipped

FROZEN = Path(__file__).with_name("releases.json")


class Release(Record):
    name: str
    exercises: tuple[Column, ...]
    cells: dict[str, str]  # for each lesson, its cells' ids, with spaces between

    def ids(self, lesson: str | None = None) -> set[str]:
        return {each.id for each in self.exercises if lesson in (None, each.lesson)}

    def cell_ids(self, lesson: str) -> set[str]:
        return set(self.cells.get(lesson, "").split())


def earlier() -> list[Release]:
    """Oldest first."""
    return list(map(Release.model_validate, json.loads(FROZEN.read_text(encoding="utf-8"))))


def current(name: str = "") -> Release:
    """Both editions of a lesson have the same ids, so one is enough."""
    paths = (shipped("notebooks") / "en" / f"{e.notebook['en']}.ipynb" for e in LESSONS.values())
    notebooks = (parse_notebook(p.name, p.read_bytes()) for p in paths if p.is_file())
    cells = {n.lesson: " ".join(sorted(n.cell_ids)) for n in notebooks if n and n.lesson}
    return Release(name=name, exercises=tuple(map(column, all_exercises())), cells=cells)


def column(exercise: Exercise) -> Column:
    return Column(id=exercise.id, lesson=exercise.lesson, core=exercise.core)


def as_they_were(
    exercises: Sequence[Column], hand_in: HandIn, releases: Sequence[Release]
) -> list[Column]:
    """Those of today's `exercises` that the hand-in had, core or not as they were then.

    `releases` ends with the current one. Where nothing tells two apart, the later is taken.
    """
    fits = [(each.lesson, _fitting(each, releases)) for each in hand_in.notebooks if each.lesson]
    if hand_in.has_cover:
        usual = _of_the_cover(hand_in, releases)
    else:
        agreed = set(range(len(releases))).intersection(*(some for _, some in fits))
        usual = max(agreed, default=len(releases) - 1)

    def then(exercise: Column) -> Iterable[Column]:
        own = (some for lesson, some in fits if lesson == exercise.lesson)
        number = max((usual if usual in some else max(some) for some in own), default=usual)
        if exercise.id not in releases[-1].ids():  # not one of the kit's
            return [exercise]
        return [each for each in releases[number].exercises if each.id == exercise.id]

    return [each for exercise in exercises for each in then(exercise)]


def _of_the_cover(hand_in: HandIn, releases: Sequence[Release]) -> int:
    """The list on a cover only picks a release, so that editing it cannot set one's own maximum."""
    if not hand_in.kit:  # the first release wrote none
        return 0
    same = (number for number, release in enumerate(releases) if release.ids() == hand_in.kit)
    return max(same, default=len(releases) - 1)


def _fitting(notebook: Notebook, releases: Sequence[Release]) -> set[int]:
    """By its cells' ids, or where an editor has dropped those, by the exercises that it names."""
    lesson, code = notebook.lesson or "", "\n".join(notebook.cells)
    cells = notebook.cell_ids & {each for release in releases for each in release.cell_ids(lesson)}
    named = {each for release in releases for each in release.ids(lesson) if has_word(code, each)}

    def fit(release: Release) -> tuple[int, int, int, bool]:
        theirs, exercises = release.cell_ids(lesson), release.ids(lesson)
        lacking = len(theirs - cells) if cells else 0
        return len(cells & theirs), -lacking, len(named & exercises), named == exercises

    scores = list(map(fit, releases))
    return {number for number, score in enumerate(scores) if score == max(scores)}
