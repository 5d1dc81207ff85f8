"""Which words mean the same, across inflection and across the two languages."""

import threading
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from ovillo.techniques.words import unaccented
from ovillo.translation import LANGUAGES, Language

_STEMMERS = {"en": snowballstemmer.stemmer("english"), "es": snowballstemmer.stemmer("spanish")}
_stemming = threading.Lock()  # a stemmer keeps the word that it is working on

Meaning = tuple[str, ...]  # its English words


@lru_cache(maxsize=50_000)
def stem(word: str, language: Language = "en") -> str:
    with _stemming:
        return str(_STEMMERS[language].stemWord(word))


@lru_cache(maxsize=10_000)
def in_code(word: str) -> frozenset[str]:
    """The stems that could stand for this word in an English identifier, its own included."""
    meanings = _meanings(word) or _meanings(respelt(word, _spellings()))
    stems = {stem(word), *(stem(each) for meaning in meanings for each in meaning)}
    cognate = stem(word, "es")  # many words differ only in their ending
    return frozenset(stems | ({cognate} if cognate[4:] and not meanings else set()))


def is_known(word: str) -> bool:
    return bool(_meanings(word))


def respelt(word: str, among: tuple[str, ...]) -> str:
    """The word that is one slip of the finger away, if there is one. Short words have too many."""
    slips = process.extract(word, among, scorer=OSA.distance, score_cutoff=1) if word[3:] else []
    return next((near for near, _, _ in slips if max(len(near), len(word)) > 4), word)


def _meanings(word: str) -> list[Meaning]:
    """Those of the very word, in the singular or the plural; or else of any with its stem."""
    entries = _entries().get(word[:3], [])
    same = [meaning for known, _, meaning in entries if word in (known, f"{known}s", f"{known}es")]
    return same or [
        meaning
        for known, language, meaning in entries
        if stem(known, language) == stem(word, language)
    ]


@cache
def _entries() -> dict[str, list[tuple[str, Language, Meaning]]]:
    """By first letters, so that only the words that are looked up need be stemmed."""
    entries = defaultdict(list)
    text = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    for line in unaccented(text).split("\n"):
        if line and not line.startswith("#"):
            sides = [side.split() for side in line.split("=")]
            for language, side in zip(LANGUAGES, sides, strict=True):
                for word in side:
                    entries[word[:3]].append((word, language, tuple(sides[0])))
    return dict(entries)


@cache
def _spellings() -> tuple[str, ...]:
    words = sorted({word for group in _entries().values() for word, _, _ in group})
    return (*words, *(f"{word}s" for word in words))
