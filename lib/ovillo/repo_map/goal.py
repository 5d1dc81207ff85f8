"""Which names bear on what the learner has come to do. Only words are compared, not meanings."""

import math
import posixpath
from collections.abc import Sequence
from functools import cache, lru_cache

import snowballstemmer

from ovillo.repo_map.uses import KnownName
from ovillo.techniques.words import words
from ovillo.translation import LANGUAGES, catalogue

IN_NAME, IN_PATH, IN_OWNER = 1.0, 0.7, 0.3
COMMON = 0.5  # a word that more than this share of the names has, such as the project's own
SHORTEST_PART = 6  # letters of a stem that may be part of a word: `socket`, and not `round`


def relevance(names: Sequence[KnownName], goal: str) -> dict[KnownName, float]:
    """For each name that shares a word with the goal, how much. A rare word counts for more."""
    found: dict[KnownName, float] = {}
    for word in sorted(words(goal) - _idle_words()):
        stems = frozenset(_stem(word, language) for language in ("english", "spanish"))
        fits = {name: fit for name in names if (fit := _fit(name, stems))}
        if len(fits) > max(COMMON * len(names), 20):
            continue
        for name, fit in fits.items():
            found[name] = found.get(name, 0) + fit * math.log(1 + len(names) / len(fits))
    return found


def _fit(name: KnownName, stems: frozenset[str]) -> float:
    own = name.definition
    in_name = IN_NAME * _has(own.name, stems)
    if own.kind == "method":
        return in_name and in_name + IN_OWNER * _has(own.owner, stems)
    return in_name + IN_PATH * _has(posixpath.splitext(name.path)[0], stems)


@lru_cache(maxsize=50_000)
def _has(text: str, stems: frozenset[str]) -> bool:
    joined = text.lower().replace("_", "")
    alike = (word for word in words(text) if any(word[:2] == stem[:2] for stem in stems))
    return any(len(stem) >= SHORTEST_PART and stem in joined for stem in stems) or any(
        _stem(word, language) in stems for word in alike for language in ("english", "spanish")
    )


@lru_cache(maxsize=50_000)
def _stem(word: str, language: str) -> str:
    return str(snowballstemmer.stemmer(language).stemWord(word))


@cache
def _idle_words() -> frozenset[str]:
    """Of both languages, since a goal may be typed in either."""
    return words(" ".join(catalogue("overview")["idle_words"][each] for each in LANGUAGES))
