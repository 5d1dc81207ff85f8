"""All that old notebooks and hand-ins need: each release's exercises, and its cells' digests.

`tools/freeze_exercises.py` adds a release to `releases.json`. Upgrading the kit leaves a learner's
notebooks as they were, so which release a hand-in came from is asked lesson by lesson.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ovillo.exercises.notebook import Notebook, parse_notebook
from ovillo.translation import LANGUAGES
from ovillo.workspace import shipped

FROZEN = Path(__file__).with_name("releases.json")


@dataclass(frozen=True)
class Column:
    """Something that earns a point."""

    id: str
    lesson: str
    core: bool


@dataclass(frozen=True)
class Release:
    name: str
    exercises: Sequence[Column]
    editions: dict[str, str]  # under keys such as `en/06`, the digests, with spaces between

    @property
    def ids(self) -> set[str]:
        return {each.id for each in self.exercises}

    def edition(self, language: str | None, lesson: str | None) -> frozenset[str]:
        return frozenset(self.editions.get(f"{language}/{lesson}", "").split())


@cache
def earlier() -> list[Release]:
    """Oldest first."""
    return [
        Release(each["name"], [Column(**e) for e in each["exercises"]], each["editions"])
        for each in json.loads(FROZEN.read_bytes())
    ]


@cache
def shipped_editions() -> dict[str, str]:
    paths = sorted(shipped("notebooks").glob("e[ns]/*.ipynb"))
    notebooks = filter(None, (parse_notebook(path.name, path.read_bytes()) for path in paths))
    return {f"{each.language}/{each.lesson}": " ".join(sorted(each.edition)) for each in notebooks}


def edition_it_had(notebook: Notebook) -> frozenset[str]:
    """The first release's notebooks did not list their own digests."""
    return notebook.edition or earlier()[0].edition(notebook.language, notebook.lesson)


def edition_in_any(lesson: str) -> frozenset[str]:
    """The digests of a lesson's cells, in every release and language."""
    releases = [*earlier(), Release("", (), shipped_editions())]
    return frozenset().union(*(each.edition(s, lesson) for each in releases for s in LANGUAGES))


def exercises_had(
    notebooks: Sequence[Notebook], kit: frozenset[str] | None, releases: Sequence[Release]
) -> list[Column]:
    """The exercises that a hand-in had, core or not as they were then.

    `kit` is the ids on its cover, if it has one. They only pick a release, so that editing them
    cannot set one's own maximum. Where nothing tells two releases apart, the later is taken.
    """
    everyone = range(len(releases))
    fits = [(each.lesson, _fitting(each, releases)) for each in notebooks if each.lesson]
    if kit is None:
        agreed = set(everyone).intersection(*(some for _, some in fits))
    else:  # the first release listed none
        agreed = {number for number in everyone if releases[number].ids == kit} if kit else {0}
    usual = max(agreed, default=everyone[-1])

    def release_of(lesson: str) -> Release:
        own = (some for theirs, some in fits if theirs == lesson)
        return releases[max((usual if usual in some else max(some) for some in own), default=usual)]

    lessons = sorted({each.lesson for release in releases for each in release.exercises})
    return [e for lesson in lessons for e in release_of(lesson).exercises if e.lesson == lesson]


def _fitting(notebook: Notebook, releases: Sequence[Release]) -> set[int]:
    """The releases with which it shares the most cells, and then lacks the fewest."""
    cells = notebook.edition or notebook.digests
    editions = (release.edition(notebook.language, notebook.lesson) for release in releases)
    fits = [(len(each & cells), -len(each - cells) if each & cells else 0) for each in editions]
    return {number for number, fit in enumerate(fits) if fit == max(fits)}
