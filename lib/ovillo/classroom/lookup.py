"""Find a name on the roster, however it is written."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ovillo.classroom.labels import Label, addresses_in, is_one_name, is_short_for, run_together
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


def _by_name(name: str, roster: Sequence[Person]) -> Candidates:
    """The closest kind of match that anyone makes."""
    words = fold(name).split()

    def shared(person: Person) -> int:
        short, long = sorted((words, fold(person.name).split()), key=len)
        return len(short) if is_short_for(short, long) else 0

    def may_be(person: Person) -> bool:
        """In any order, and with a word cut short, as Ben is for Benjamin."""
        short, long = sorted((words, fold(person.name).split()), key=len)
        begun = (any(a.startswith(b) or b.startswith(a) for b in long) for a in short)
        return not set(short).isdisjoint(long) and all(begun)

    tests: list[Callable[[Person], bool]] = [
        lambda person: person.email.casefold() in addresses_in(name),
        lambda person: name.casefold() == person.name.casefold() or _has_id(person, name),
        lambda person: is_one_name(name, person.name),
        lambda person: any(map(str.isalpha, name)) and "".join(words) in _logins(person),
        lambda person: shared(person) >= 2,
    ]
    for test in tests:
        if people := list(filter(test, roster)):
            return Candidates(people, True)
    return Candidates(list(filter(may_be, roster)), False)


def _has_id(person: Person, text: str) -> bool:
    return text.casefold() in map(str.casefold, person.ids)


def _logins(person: Person) -> set[str]:
    """A name run together, or an address's first half."""
    mailbox = "".join(fold(person.email.partition("@")[0]).split())
    return {*run_together(fold(person.name).split()), mailbox}
