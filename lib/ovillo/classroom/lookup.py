"""Find a name on the roster, however it is written."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ovillo.classroom.labels import Label, run_together
from ovillo.classroom.roster import Person
from ovillo.prose.words import fold


class Candidates(NamedTuple):
    """Who it could be. They are not `firm` if they only share a word with it."""

    people: list[Person]
    firm: bool


def look_up(label: Label, roster: Sequence[Person]) -> Candidates:
    return _look_up(label, tuple(roster))


@lru_cache(maxsize=10_000)
def _look_up(label: Label, roster: tuple[Person, ...]) -> Candidates:
    """An account's id settles a doubt, but alone it is only a lead: platforms number their own."""
    found = _by_name(label.name, roster)
    if not found.firm and label.words and " ".join(label.words) != fold(label.name):
        found = _by_name(" ".join(label.words), roster)
    holders = [person for person in roster if label.account and _has_id(person, label.account)]
    spelt = "".join(label.words)
    if both := [
        person
        for person in holders
        if person in found.people
        or (not found.firm and any(len(w) > 2 and w in spelt for w in fold(person.name).split()))
    ]:
        return Candidates(both, True)
    return found if found.people else Candidates(holders, False)


def same_words(one: str, other: str) -> bool:
    return sorted(fold(one).split() or [one]) == sorted(fold(other).split() or [other])


def _by_name(name: str, roster: Sequence[Person]) -> Candidates:
    """The closest kind of match that anyone makes."""
    words = Counter(fold(name).split())
    spelt = "".join(fold(name).split())

    def shared(person: Person) -> int:
        theirs = Counter(fold(person.name).split())
        return (words & theirs).total() if words <= theirs or theirs <= words else 0

    tests: list[Callable[[Person], bool]] = [
        lambda person: bool(person.email) and person.email.casefold() in _addresses(name),
        lambda person: name.casefold() == person.name.casefold() or _has_id(person, name),
        lambda person: same_words(name, person.name),
        lambda person: any(map(str.isalpha, name)) and spelt in _logins(person),
        lambda person: shared(person) >= 2,
    ]
    for test in tests:
        if people := list(filter(test, roster)):
            return Candidates(people, True)
    return Candidates(list(filter(shared, roster)), False)


def _has_id(person: Person, text: str) -> bool:
    return text.casefold() in map(str.casefold, person.ids)


def _addresses(name: str) -> list[str]:
    return [word.strip("<>(),;") for word in name.casefold().split()]


def _logins(person: Person) -> set[str]:
    """A name run together, or an address's first half."""
    mailbox = "".join(fold(person.email.partition("@")[0]).split())
    return {*run_together(tuple(fold(person.name).split())), mailbox}
