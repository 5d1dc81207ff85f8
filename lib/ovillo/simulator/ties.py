"""Ties a person's words to the names in a repo, by meaning and never by a list of them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

import snowballstemmer

from ovillo.techniques.words import identifier_words, unaccented

_SHELVES = ("packages", "src", "lib", ".")
_TEST_FILE = re.compile(r"(^|/)(tests?/|test_|check_|conftest)|(?<!run)_tests?\.py$")
_LANGUAGES = ("english", "spanish")


@lru_cache(maxsize=50_000)
def stems(text: str) -> frozenset[str]:
    """Of an identifier, a path or a docstring."""
    return frozenset(map(_stem, identifier_words(text)))


@lru_cache(maxsize=10_000)
def senses(term: str) -> frozenset[str]:
    """The stems that could stand for this word in an English identifier, its own included."""
    word = unaccented(term).lower()
    entries = _vocabulary().get(word[:3], [])
    same = [meaning for known, _, meaning in entries if word in (known, f"{known}s", f"{known}es")]
    alike = (meaning for known, of, meaning in entries if _stem(known, of) == _stem(word, of))
    return stems(" ".join(same or alike)) | {_stem(word)}


def matched(terms: Iterable[str], text: str) -> list[str]:
    """The terms that the text has a word for."""
    return [term for term in terms if senses(term) & stems(text)]


def share(terms: Sequence[str], name: str) -> float:
    """How much of a name the terms account for."""
    meant = frozenset().union(*map(senses, terms))
    return len(stems(name) & meant) / (len(stems(name)) or 1)


def folders_of(paths: Iterable[str]) -> list[str]:
    steps = (path.split("/") for path in paths)
    found = {"/".join(each[:depth]) for each in steps for depth in range(1, len(each))}
    return sorted(folder for folder in found if last(folder) not in (*_SHELVES, "tests", "test"))


def folders_named(terms: Sequence[str], folders: Sequence[str]) -> dict[str, list[str]]:
    """The folders that the terms name, each with those terms. The closest fit for a term wins."""
    named: dict[str, list[str]] = {}
    for term in terms:
        fitting = [each for each in folders if matched([term], last(each))]
        is_typed = {each: stems(term) == stems(last(each)) for each in fitting}
        fits = {x: (share(terms, last(x)), is_typed[x], -x.count("/")) for x in fitting}
        for folder in (each for each in fitting if fits[each] == max(fits.values())):
            named.setdefault(folder, []).append(term)
    return named


def package_of(path: str) -> str:
    """A path's first folder that is not a mere shelf; or nothing, if it has none."""
    steps = path.split("/")
    shelves = [at + 1 for at, step in enumerate(steps) if step in _SHELVES]
    at = shelves[0] if shelves else len(steps) - 1 - ("." in steps[-1]) if not steps[0] else 0
    is_a_folder = at < len(steps) - 1 or (at < len(steps) and "." not in steps[at])
    return "/".join(steps[: at + 1]) if is_a_folder else ""


def last(path: str) -> str:
    return path.rpartition("/")[2].removesuffix(".py")


def is_test_file(path: str) -> bool:
    return bool(_TEST_FILE.search(path))


def is_under(path: str, scope: Iterable[str]) -> bool:
    return any(top in ("", ".", path) or path.startswith(f"{top}/") for top in scope)


@lru_cache(maxsize=50_000)
def _stem(word: str, language: str = "english") -> str:
    return str(snowballstemmer.stemmer(language).stemWord(word))  # threads cannot share one


@cache
def _vocabulary() -> dict[str, list[tuple[str, str, str]]]:
    """Each word, its language and its English. By first letters, so that few need be stemmed."""
    entries = defaultdict(list)
    text = unaccented(Path(__file__).with_name("vocabulary.txt").read_text(encoding="utf-8"))
    for sides in (line.split("=") for line in text.split("\n") if "=" in line and line[0] != "#"):
        for language, side in zip(_LANGUAGES, sides, strict=True):
            for word in side.split():
                entries[word[:3]].append((word, language, sides[0]))
    return dict(entries)
