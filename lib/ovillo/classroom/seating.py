"""One row for each student. Hand-ins share a row only if nothing tells them apart."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ovillo.classroom.claims import differ, telling_words
from ovillo.classroom.downloads import Download
from ovillo.classroom.gradebook import Remark, remark
from ovillo.classroom.lookup import Candidates, look_up
from ovillo.classroom.names import Label, is_one_name
from ovillo.classroom.owners import collect
from ovillo.classroom.roster import Person, Roster, Tell
from ovillo.classroom.work import HandIn
from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.translation import t


@dataclass
class Seat:
    """One row of the gradebook, before grading. Its hand-ins are in order, the newest first."""

    person: Person
    hand_ins: list[HandIn] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)


def seats_in(
    download: Path, roster: Roster, besides: Collection[Path] = (), tell: Tell = lambda _: None
) -> list[Seat]:
    """The roster in its own order, and then everyone else by name."""
    hand_ins = collect(Download(download, besides).files, roster, tell)
    if not hand_ins and not roster:
        raise OvilloError(t("grading.no_hand_ins", path=download))
    enrolled = {person: Seat(person) for person in roster}
    others: list[Seat] = []

    def standing(hand_in: HandIn) -> tuple[bool, bool, bool]:
        """Typed names are best, and the best claim to a seat must reach it first."""
        filed = any(look_up(name, roster).firm for name in hand_in.names)
        return bool(hand_in.signed), look_up(hand_in.owner, roster).firm, filed

    for hand_in in sorted(hand_ins, key=standing, reverse=True):
        name, (people, firm) = hand_in.owner.text, _whose(hand_in, roster)
        theirs = enrolled[people[0]] if firm and len(people) == 1 else None
        if theirs and not any(_are_apart(hand_in, each, roster) for each in theirs.hand_ins):
            theirs.hand_ins.append(hand_in)
            if not is_one_name(name, theirs.person.name):
                theirs.remarks.append(remark("signed_as", name=name))
        elif people:
            doubt = remark("ambiguous", name=name, people=" / ".join(map(str, people)))
            others.append(Seat(Person(name), [hand_in], [doubt]))
            for person in people:
                enrolled[person].remarks.append(remark("may_be_theirs", file=hand_in.file))
        elif known := next((each for each in others if _is_theirs(hand_in, each)), None):
            known.hand_ins.append(hand_in)
        else:
            unlisted = [remark("not_on_roster")] if roster else []
            others.append(Seat(Person(name), [hand_in], unlisted))
    _tell_namesakes_apart(others)
    seats = [*enrolled.values(), *sorted(others, key=lambda each: fold(each.person.name))]
    return list(map(_in_order, seats))


def _whose(hand_in: HandIn, roster: Roster) -> Candidates:
    """Who it could be, by the name typed and the names on its file and folders."""
    found = [look_up(name, roster) for name in (hand_in.owner, *hand_in.names)]
    if hand_in.signed and not any(each.firm for each in found):  # "Ana", in ruiz.zip
        found += [look_up(Label(f"{hand_in.signed} {n.text}"), roster) for n in hand_in.names]
    firm = [each.people for each in found if each.firm]
    if agreed := [person for person in roster if firm and all(person in each for each in firm)]:
        return Candidates(agreed, True)
    suggested = firm or [each.people for each in found]
    return Candidates([p for p in roster if any(p in each for each in suggested)], False)


def _is_theirs(hand_in: HandIn, seat: Seat) -> bool:
    """With no roster. A damaged zip has no signature, only a name like the signed zip's."""

    def is_like(other: HandIn) -> bool:
        is_a_twin = hand_in.place[:-1] == other.place[:-1] and hand_in.names == other.names
        if hand_in.accounts & other.accounts or (is_a_twin and not hand_in.topics):
            return True
        return _as_spoken(hand_in) == _as_spoken(other)

    apart = (_are_apart(hand_in, other, ()) for other in seat.hand_ins)
    return any(map(is_like, seat.hand_ins)) and not any(apart)


def _as_spoken(hand_in: HandIn) -> tuple[str, ...]:
    """With no roster, only a comma says that Martín Lucas is Lucas Martín."""
    surname, _, given = hand_in.owner.text.partition(",")
    name = f"{given} {surname}"
    return tuple(fold(name).split() or [name]) if hand_in.signed else Label(name).words


def _are_apart(one: HandIn, other: HandIn, roster: Roster) -> bool:
    """Whether anything says that these are two people's, whatever name they share."""
    if differ([one.accounts, other.accounts]):
        return True
    if not (one.signed and other.signed):
        return not roster and _are_filed_apart(one, other)
    listed = [look_up(each.owner, roster) for each in (one, other)]
    is_one_signature = one.owner.is_within(other.owner) or other.owner.is_within(one.owner)
    if not (is_one_signature or all(each.firm for each in listed)):
        return True
    in_full = any(is_one_name(one.signed, person.name) for person in listed[0].people)
    return not in_full and _are_filed_apart(one, other)


def _are_filed_apart(one: HandIn, other: HandIn) -> bool:
    """Two who sign "Ana" are told apart by `ruiz.zip` and `gomez.zip`, or by their groups.

    `Week 1` and `Week 2` look like groups, so a number counts only if both have the same lesson.
    """
    if one.accounts & other.accounts:
        return False
    own = telling_words([one.owner, other.owner])
    mine, theirs = (telling_words(each.names) - own for each in (one, other))
    if differ([mine, theirs]) or (one.signed and len(own) == 1 and mine != theirs):
        return True
    words = (frozenset(fold(" ".join(n.text for n in each.names)).split()) for each in (one, other))
    is_sent_again = one.signed and one.place[:-1] == other.place[:-1]
    return bool(one.topics & other.topics) and not is_sent_again and differ(words)


def _tell_namesakes_apart(seats: Sequence[Seat]) -> None:
    """Each gets the nearest name on its path that the others lack."""
    by_name = defaultdict(list)
    for each in seats:
        by_name[fold(each.person.name)].append(each)
    for namesakes in (some for some in by_name.values() if len(some) > 1):
        shared = set.intersection(*({*each.hand_ins[0].names} for each in namesakes))
        for each in namesakes:
            first, name = each.hand_ins[0], each.hand_ins[0].owner
            each.remarks.append(remark("namesake", name=name.text, file=first.file))
            if added := [n for n in first.names if n not in shared and not n.is_within(name)]:
                more = added[-1].text
                each.person = Person(more if name.is_within(added[-1]) else f"{name.text} ({more})")


def _in_order(seat: Seat) -> Seat:
    """With a remark on each hand-in that a newer one overlaps or adds to."""
    seat.hand_ins.sort(key=lambda each: (each.recency, len(each.file)), reverse=True)
    read = [each for each in seat.hand_ins if each.notebooks]
    for at, older in enumerate(read[1:], 1):
        if newer := next((each for each in read[:at] if each.topics & older.topics), None):
            seat.remarks.append(remark("newer_counts", newer=newer.file, older=older.file))
        elif older.cover or older.names != read[0].names:
            seat.remarks.append(remark("gathered", file=older.file))
    seat.remarks += (each for hand_in in seat.hand_ins for each in hand_in.remarks)
    if seat.hand_ins and not any(each.notebooks or each.remarks for each in seat.hand_ins):
        seat.remarks.append(remark("no_notebook", file=seat.hand_ins[0].file))
    seat.remarks = list({str(each): each for each in seat.remarks}.values())
    return seat
