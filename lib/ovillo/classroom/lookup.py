"""Find a name on the roster, however it is written."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ovillo.classroom.names import Label, is_one_name, is_short_for, run_together
from ovillo.classroom.roster import Person, Roster
from ovillo.prose.words import fold


class Candidates(NamedTuple):
    """Who it could be. They are not `firm` if they only share a word with it."""

    people: list[Person]
    firm: bool


@lru_cache(maxsize=10_000)
def look_up(name: Label, roster: Roster) -> Candidates:
    """An account's id settles a doubt, but alone it is only a lead: platforms number their own."""
    found = _closest(name.text, roster)
    if not found.firm:
        found = _closest(" ".join(name.words), roster)
    holders = [person for person in roster if person.is_known_as(name.account)]
    spelt = "" if found.firm else "".join(name.words)
    confirmed = [
        person
        for person in holders
        if person in found.people or any(len(word) > 2 and word in spelt for word in person.words)
    ]
    if confirmed:
        return Candidates(confirmed, True)
    return found if found.people else Candidates(holders, False)


def _closest(name: str, roster: Roster) -> Candidates:
    """Those who make the closest kind of match."""
    words = fold(name).split()

    def has_their_login(person: Person) -> bool:
        """Alone, or as in `aruiz_final`. A first name in such a place says too little."""
        mailbox = person.email.partition("@")[0]
        logins = {fold(each).replace(" ", "") for each in (mailbox, *person.ids)}
        parts = {word for word in words if " " not in name and len(word) > 3} - {*person.words}
        found = {"".join(words), *parts} & (logins | run_together(person.words))
        return any(map(str.isalpha, "".join(found)))

    def shares_two_words(person: Person) -> bool:
        short, long = sorted((words, person.words), key=len)
        return len(short) > 1 and is_short_for(short, long)

    def may_be(person: Person) -> bool:
        """In any order, and with a word cut short, as Ben is for Benjamin."""
        short, long = sorted((words, person.words), key=len)
        begun = [any(a.startswith(b) or b.startswith(a) for b in long) for a in short]
        return not set(short).isdisjoint(long) and (all(begun) or len({*short} & {*long}) > 1)

    tests: list[Callable[[Person], bool]] = [
        lambda person: person.is_known_as(name) or name.casefold() == person.name.casefold(),
        lambda person: is_one_name(name, person.name),
        has_their_login,
        shares_two_words,
    ]
    for test in tests:
        if people := list(filter(test, roster)):
            return Candidates(people, True)
    return Candidates(list(filter(may_be, roster)), False)
