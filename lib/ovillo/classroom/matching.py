"""Decide whose each hand-in is, and which one counts. What is in doubt is reported, not guessed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ovillo.base.words import fold
from ovillo.classroom.collecting import HandIn
from ovillo.classroom.gradebook import Remark, remark
from ovillo.classroom.roster import Person


@dataclass
class Seat:
    """One row of the gradebook, before grading."""

    person: Person
    hand_ins: list[HandIn] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    def choose(self) -> tuple[HandIn, list[Remark]]:
        """The newest hand-in that can be read, and all that the teacher should know."""
        newest_first = sorted(self.hand_ins, key=lambda each: each.made, reverse=True)
        chosen = next((each for each in newest_first if each.notebooks), newest_first[0])
        remarks = [*self.remarks, *chosen.remarks]
        for other in newest_first:
            if other is not chosen and other.notebooks:
                remarks.append(remark("newer_counts", newer=chosen.files[0], older=other.files[0]))
            elif other is not chosen:
                remarks += other.remarks
        if not chosen.notebooks and not chosen.remarks:
            remarks.append(remark("no_notebook", file=chosen.files[0]))
        return chosen, remarks


def seat(hand_ins: Sequence[HandIn], roster: Sequence[Person]) -> list[Seat]:
    """The roster in its own order, and then everyone else by name."""
    enrolled = {person: Seat(person) for person in roster}
    others: list[Seat] = []
    for hand_in in sorted(hand_ins, key=lambda each: not each.signed):  # typed names are best
        people, sure = _whose(hand_in, roster)
        if len(people) == 1 and sure and _may_join(hand_in, enrolled[people[0]]):
            enrolled[people[0]].hand_ins.append(hand_in)
            if not _same_words(hand_in.name, people[0].name):
                enrolled[people[0]].remarks.append(remark("signed_as", name=hand_in.name))
        elif people:
            doubt = remark("ambiguous", name=hand_in.name, people=" / ".join(map(str, people)))
            others.append(Seat(Person(hand_in.name), [hand_in], [doubt]))
            for person in people:
                enrolled[person].remarks.append(remark("may_be_theirs", file=hand_in.files[0]))
        elif known := next((each for each in others if _is_theirs(hand_in, each)), None):
            known.hand_ins.append(hand_in)
        else:
            unlisted = [remark("not_on_roster")] if roster else []
            others.append(Seat(Person(hand_in.name), [hand_in], unlisted))
    return [*enrolled.values(), *sorted(others, key=lambda each: fold(each.person.name))]


def _whose(hand_in: HandIn, roster: Sequence[Person]) -> tuple[list[Person], bool]:
    """Who it could be, by the name typed and the name on the file, and whether that is firm."""
    clues = [_matches(name, roster) for name in (hand_in.signed, hand_in.label.name) if name]
    firm = [people for people, sure in clues if people and sure]
    if agreed := [person for person in roster if firm and all(person in each for each in firm)]:
        return agreed, True
    suggested = firm or [people for people, _ in clues]
    return [person for person in roster if any(person in each for each in suggested)], False


def _matches(name: str, roster: Sequence[Person]) -> tuple[list[Person], bool]:
    """The closest kind of match that anyone makes. One word in common is only a lead."""
    words = Counter(fold(name).split())

    def shared(person: Person) -> int:
        theirs = Counter(fold(person.name).split())
        return (words & theirs).total() if words <= theirs or theirs <= words else 0

    tests: list[Callable[[Person], bool]] = [
        lambda person: bool(person.email) and person.email.casefold() in _addresses(name),
        lambda person: name.casefold() in (person.name.casefold(), person.id.casefold()),
        lambda person: _same_words(name, person.name),
        lambda person: (
            any(map(str.isalpha, name)) and "".join(fold(name).split()) in _logins(person)
        ),
        lambda person: shared(person) >= 2,
    ]
    for test in tests:
        if people := list(filter(test, roster)):
            return people, True
    return list(filter(shared, roster)), False


def _addresses(name: str) -> list[str]:
    return [word.strip("<>(),;") for word in name.casefold().split()]


def _logins(person: Person) -> set[str]:
    """A name run together, either way round, as Canvas writes it; or an address's first half."""
    words = fold(person.name).split()
    turns = {"".join(words[cut:] + words[:cut]) for cut in range(len(words))}
    return turns | {"".join(fold(person.email.partition("@")[0]).split())}


def _same_words(one: str, other: str) -> bool:
    return sorted(fold(one).split() or [one]) == sorted(fold(other).split() or [other])


def _may_join(hand_in: HandIn, seat: Seat) -> bool:
    """Two accounts on the platform are two people, whatever names they typed."""
    return len({each.label.account for each in [hand_in, *seat.hand_ins]} - {""}) <= 1


def _is_theirs(hand_in: HandIn, seat: Seat) -> bool:
    label = hand_in.label
    return _may_join(hand_in, seat) and any(
        _same_words(hand_in.name, other.name)
        or (label.account and label.account == other.label.account)
        # A damaged zip has no signature, only a file name.
        or (label.name and label.name == other.label.name and not (hand_in.signed and other.signed))
        for other in seat.hand_ins
    )
