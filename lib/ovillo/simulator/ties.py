"""Ties a person's words to the names in a repo, by meaning and never by a list of them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ovillo.simulator.reading.vocabulary import in_code, stem
from ovillo.techniques.words import identifier_words, unaccented

_SHELVES = {"packages", "src", "lib", "tests", "test", "."}
_TEST_FILE = re.compile(r"(^|/)(tests?/|test_|check_|conftest)|(?<!run)_tests?\.py$")


@lru_cache(maxsize=50_000)
def stems(text: str) -> frozenset[str]:
    """Of an identifier, a path or a docstring."""
    return frozenset(map(stem, identifier_words(text)))


@lru_cache(maxsize=10_000)
def senses(term: str) -> frozenset[str]:
    return in_code(unaccented(term).lower())


def matched(terms: Iterable[str], text: str) -> list[str]:
    """The terms that the text has a word for."""
    return [term for term in terms if senses(term) & stems(text)]


def as_typed(terms: Iterable[str], text: str) -> list[str]:
    """The terms that it has itself, and not through a synonym."""
    return [term for term in terms if stems(term) & stems(text)]


def share(terms: Sequence[str], name: str) -> float:
    """How much of a name the terms account for."""
    meant = frozenset().union(*map(senses, terms))
    return len(stems(name) & meant) / (len(stems(name)) or 1)


def any_of(terms: Iterable[str]) -> str:
    """A regex for the start of any word that they could be in code."""
    starts = {each.rstrip("i") if each[3:] else each for term in terms for each in senses(term)}
    return "|".join(sorted(re.escape(start) for start in starts if start[1:]))


def folders_of(paths: Iterable[str]) -> list[str]:
    steps = (path.split("/") for path in paths)
    found = {"/".join(each[:depth]) for each in steps for depth in range(1, len(each))}
    return sorted(folder for folder in found if last(folder) not in _SHELVES)


def folders_named(terms: Sequence[str], folders: Iterable[str]) -> dict[str, list[str]]:
    """The folders that the terms name, each with those terms. The closest fit for a term wins."""
    named: dict[str, list[str]] = {}
    for term in terms:
        fits = {
            folder: (
                share(terms, last(folder)),
                bool(as_typed([term], last(folder))),
                -folder.count("/"),
            )
            for folder in folders
            if matched([term], last(folder))
        }
        for folder in (each for each, fit in fits.items() if fit == max(fits.values())):
            named.setdefault(folder, []).append(term)
    return named


def package_of(path: str) -> tuple[str, str]:
    """A path's first folder that is not a mere shelf, and its name. Both are empty if none is."""
    steps = path.split("/")
    shelves = [at for at, step in enumerate(steps) if step in ("packages", "src", "lib", ".")]
    at = shelves[0] + 1 if shelves else len(steps) - 1 - ("." in steps[-1]) if not steps[0] else 0
    is_a_folder = at < len(steps) and (at < len(steps) - 1 or "." not in steps[at])
    return ("/".join(steps[: at + 1]), steps[at]) if is_a_folder else ("", "")


def last(path: str) -> str:
    return path.rpartition("/")[2].removesuffix(".py")


def is_test_file(path: str) -> bool:
    return bool(_TEST_FILE.search(path))


def is_under(path: str, scope: Iterable[str]) -> bool:
    return any(top in ("", ".", path) or path.startswith(f"{top}/") for top in scope)
