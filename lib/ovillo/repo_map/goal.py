"""Which names bear on what the learner has come to do. Only words are compared, not meanings."""

import math
import posixpath
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache

import snowballstemmer

from ovillo.codebase.parsing import Parsed
from ovillo.repo_map.uses import KnownName
from ovillo.techniques.words import words
from ovillo.translation import LANGUAGES, catalogue

IN_NAME, IN_PATH, IN_OWNER = 1.0, 0.7, 0.3
COMMON = 0.5  # a word that more than this share of the names has, such as the project's own
SHORTEST_PART = 6  # letters of a stem that may be part of a word: `socket`, and not `round`
FEW = 20  # added to a count, so that one or two cannot decide
FAR = 0.05  # of the best match: a name below this has nothing to do with the goal


def nearness(
    importance: Mapping[KnownName, float], files: Mapping[str, Parsed], goal: str
) -> dict[KnownName, float]:
    """The names that share a word with the goal, from 1 downwards.

    A rare word counts for more, and so does one that the definition's code keeps coming back to.
    Importance counts for little: the function that a fault turns on is often a private one.
    """
    weights = dict(importance)
    for owner, weight in importance.items():
        weights |= dict.fromkeys(owner.methods.values(), weight / 10)
    rarity: dict[frozenset[str], float] = {}
    fits: dict[KnownName, float] = defaultdict(float)
    for word in sorted(words(goal) - _idle_words()):
        stems = frozenset(_stem(word, language) for language in ("english", "spanish"))
        having = {name: fit for name in weights if (fit := _fit(name, stems))}
        if len(having) <= max(COMMON * len(weights), FEW):
            rarity[stems] = math.log(1 + len(weights) / (len(having) + FEW))
            for name, fit in having.items():
                fits[name] += fit * rarity[stems]
    scores = {}
    for name, fit in fits.items():
        own = name.definition
        body = (
            [] if name.methods else files[name.path].code.split("\n", own.end)[own.line : own.end]
        )
        fit += sum(rarity[stems] * _dwelling(body, stems) for stems in rarity)
        scores[name] = fit**2 * weights[name] ** 0.2
    best = sorted(scores.items(), key=lambda scored: -scored[1])
    return {name: score / best[0][1] for name, score in best if score > FAR * best[0][1]}


def _dwelling(body: list[str], stems: frozenset[str]) -> float:
    """How many lines have the word, and what share of them."""
    mentions = sum(_has(line, stems) for line in body)
    return math.log1p(mentions**2 / (len(body) + FEW))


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
