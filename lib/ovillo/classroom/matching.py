"""Decide whose each hand-in is, and which one counts. What is in doubt is reported, not guessed."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ovillo.classroom.downloads import shown
from ovillo.classroom.gradebook import Remark, remark
from ovillo.classroom.labels import Label, Likeness, addresses_in, groups_named, is_one_name
from ovillo.classroom.lookup import Candidates, look_up
from ovillo.classroom.roster import Person
from ovillo.classroom.work import HandIn
from ovillo.exercises.submission import attempted_in
from ovillo.prose.words import fold


@dataclass
class Seat:
    """One row of the gradebook, before grading."""

    person: Person
    hand_ins: list[HandIn] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    def choose(self) -> tuple[HandIn, list[Remark]]:
        """The newest work on each exercise, and all that the teacher should know."""
        newest_first = sorted(self.hand_ins, key=lambda each: each.recency, reverse=True)
        newest = next((each for each in newest_first if each.notebooks), newest_first[0])
        chosen, remarks = newest, [*self.remarks, *newest.remarks]
        for other in newest_first:
            if other is newest:
                continue
            done = set().union(*map(attempted_in, chosen.notebooks))
            more = [each for each in other.notebooks if attempted_in(each) - done]
            if len(more) < len(other.notebooks):
                remarks.append(remark("newer_counts", newer=newest.files[0], older=other.files[0]))
            if more:
                remarks.append(remark("gathered", file=other.files[0]))
                files, notebooks = chosen.files + other.files, chosen.notebooks + more
                cover = chosen if chosen.has_cover else other
                chosen = replace(
                    cover, files=files, notebooks=notebooks, quiz=other.quiz + chosen.quiz
                )
            if more or not other.notebooks:
                remarks += other.remarks
        if not chosen.notebooks and not chosen.remarks:
            remarks.append(remark("no_notebook", file=chosen.files[0]))
        return chosen, list({str(each): each for each in remarks}.values())


def seat(hand_ins: Sequence[HandIn], roster: Sequence[Person]) -> list[Seat]:
    """The roster in its own order, and then everyone else by name."""
    enrolled = {person: Seat(person) for person in roster}
    others: list[Seat] = []

    def standing(hand_in: HandIn) -> tuple[bool, bool, bool]:
        """Typed names are best, and the best claim to a seat must reach it first."""
        signed, filed = (look_up(name, roster) for name in (Label(hand_in.signed), hand_in.label))
        return bool(hand_in.signed), signed.firm, filed.firm

    for hand_in in sorted(hand_ins, key=standing, reverse=True):
        people, firm = _whose(hand_in, roster)
        theirs = enrolled[people[0]] if firm and len(people) == 1 else None
        if theirs and not any(_are_apart(hand_in, each, roster) for each in theirs.hand_ins):
            theirs.hand_ins.append(hand_in)
            if not is_one_name(hand_in.name, theirs.person.name):
                theirs.remarks.append(remark("signed_as", name=hand_in.name))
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
    _tell_namesakes_apart(others)
    return [*enrolled.values(), *sorted(others, key=lambda each: fold(each.person.name))]


def _whose(hand_in: HandIn, roster: Sequence[Person]) -> Candidates:
    """Who it could be, by the name typed and the names on its file and folders."""
    signed, filed = (look_up(name, roster) for name in (Label(hand_in.signed), hand_in.label))
    found = [signed, filed, *(look_up(clue, roster) for clue in hand_in.clues if clue.name)]
    if hand_in.signed and not any(each.firm for each in found):  # "Ana", in ruiz.zip
        words = dict.fromkeys(Label(hand_in.signed).words + hand_in.label.words)
        found.append(look_up(Label(" ".join(words)), roster))
    firm = [each.people for each in found if each.firm]
    if agreed := [person for person in roster if firm and all(person in each for each in firm)]:
        return Candidates(agreed, True)
    suggested = firm or [signed.people, filed.people]
    return Candidates([p for p in roster if any(p in each for each in suggested)], False)


def _are_apart(one: HandIn, other: HandIn, roster: Sequence[Person] = ()) -> bool:
    """Whether anything says that these are two people's, whatever name they share."""
    accounts = {one.label.account, other.label.account}
    if len(accounts - {""}) > 1:
        return True
    for named in (groups_named, addresses_in):
        mine, theirs = (named(shown(each.place)) for each in (one, other))
        if mine - theirs and theirs - mine:
            return True
    if not (one.signed and other.signed):
        return False
    listed = [look_up(Label(each.signed), roster) for each in (one, other)]
    if not all(each.firm for each in listed) and not _may_be_one_signature(one, other):
        return True
    in_full = listed[0].firm and is_one_name(one.signed, listed[0].people[0].name)
    if len(accounts) == 1 and "" not in accounts:
        return False
    return _are_filed_apart(one, other, strictly=not in_full)


def _may_be_one_signature(one: HandIn, other: HandIn) -> bool:
    """An earlier hand-in button could sign with only the first letters."""
    short, long = sorted((fold(one.signed), fold(other.signed)), key=len)
    return long.startswith(short) or Label(short).is_akin(Label(long))


def _are_filed_apart(one: HandIn, other: HandIn, strictly: bool) -> bool:
    """Two who sign "Ana" are told apart by what their files add: Ruiz and Gómez."""
    mine, theirs = _added_by_file(one), _added_by_file(other)
    if mine == theirs:
        return False
    if mine and theirs:
        full_names = min(one.label.likeness, other.label.likeness) >= Likeness.LIKELY
        return (strictly or full_names) and not (mine <= theirs or theirs <= mine)
    adds = one if mine else other
    is_short = len(one.signed.split()) == 1
    return strictly and (is_short or _is_another_name(adds.label, adds.signed))


def _added_by_file(hand_in: HandIn) -> set[str]:
    signature = Label(hand_in.signed)
    labels = (hand_in.label, *hand_in.clues[-1:])
    words = {word for each in labels if not each.is_within(signature) for word in each.words}
    words -= set(signature.words)
    return {word for word in words if re.search(r"[^\W\d]{2}|\d{3}", word)}


def _is_another_name(label: Label, signed: str) -> bool:
    return label.likeness is Likeness.LIKELY and not label.is_akin(Label(signed))


def _is_theirs(hand_in: HandIn, seat: Seat) -> bool:
    label = hand_in.label

    def is_like(other: HandIn) -> bool:
        side_by_side = hand_in.home[:-1] == other.home[:-1]
        if hand_in.is_in_doubt or other.is_in_doubt:
            return side_by_side and label == other.label
        if _as_spoken(hand_in.name) == _as_spoken(other.name) or (
            label.account and label == other.label
        ):
            return True
        if hand_in.signed or not label.words:
            return False
        if not other.signed or label.words == Label(other.signed).words:
            return label.words == Label(other.name).words
        # A loose notebook or a damaged zip has no signature, only a name like the signed zip's.
        alike = side_by_side and label.words == other.label.words
        return alike and not _is_another_name(label, other.signed)

    return any(map(is_like, seat.hand_ins)) and not any(
        _are_apart(hand_in, other) for other in seat.hand_ins
    )


def _as_spoken(name: str) -> str:
    """With no roster, only a comma says that Martín Lucas is Lucas Martín."""
    surname, _, given = name.partition(",")
    return fold(f"{given} {surname}") or name


def _tell_namesakes_apart(seats: Sequence[Seat]) -> None:
    counts = Counter(fold(each.person.name) for each in seats)
    for each in seats:
        first = each.hand_ins[0]
        if counts[fold(each.person.name)] > 1:
            each.remarks.append(remark("namesake", name=first.name, file=first.files[0]))
            if first.signed and _added_by_file(first) and not first.label.account:
                fuller = Label(first.signed).is_within(first.label)
                name = first.label.name if fuller else f"{first.signed} ({first.label.name})"
                each.person = Person(name)
