"""Each name on the way down to a file is a claim to own it. How strong is each?

No word is known to be nobody's. What gives `Homework 1` away is that one lesson is there twice,
under two other names.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ovillo.classroom.lookup import look_up
from ovillo.classroom.names import LESSON, Label, name_on
from ovillo.classroom.roster import Roster
from ovillo.classroom.work import COVER, HandIn, Place

_TEAMS = r"(?i)(?:submitted files|archivos enviados)/([^/]+)/[^/]+/versi.n \d+/"


class Strength(IntEnum):
    SHARED = -1  # it holds several students
    NONE = 0  # 00_start.ipynb
    TITLE = 1  # intro.ipynb, or any PDF
    PLAIN = 2  # aruiz/, or aruiz_00_start.ipynb
    FULL = 3  # Ana Ruiz
    SURE = 4  # a signature, a platform or the roster says that it is a student


class Claim(NamedTuple):
    place: Place
    name: Label
    strength: Strength

    def rivals(self, trail: Sequence["Claim"], least: int = Strength.TITLE) -> frozenset[Label]:
        """The other names below it. `Ana Ruiz - intro` is not one, in Ana Ruiz's folder."""
        below = (each.name for each in trail[trail.index(self) :] if each.strength >= least)
        others = (name for name in below if not name.is_within(self.name))
        return frozenset(n for n in others if not (self.name.is_full and self.name.is_within(n)))


#: Each file's claims, from the top down.
Trails = dict[HandIn, list[Claim]]


def claims_to(files: Sequence[HandIn], roster: Roster) -> Trails:
    """A folder that holds several students has no claim, nor has a name that several use."""
    trails = _as_written(files, roster)
    through: dict[Claim, Trails] = defaultdict(dict)
    above = defaultdict(set)
    for file, trail in trails.items():
        for at, claim in enumerate(trail):
            through[claim][file] = trail
            for topic in file.topics:
                above[claim.name, topic].add(telling_words(each.name for each in trail[:at]))
    common = {name for (name, _), words in above.items() if differ(words)}

    @cache
    def weighed(claim: Claim) -> Claim:
        least = Strength.FULL if claim.strength is Strength.FULL else Strength.TITLE
        if claim.strength is Strength.SURE:
            return claim
        if is_shared(claim, through[claim], least):
            return Claim(claim.place, Label(claim.name.text), Strength.SHARED)
        return claim._replace(strength=Strength.NONE) if claim.name in common else claim

    return _among_peers({file: list(map(weighed, trail)) for file, trail in trails.items()})


def strongest(trail: Sequence[Claim]) -> Claim:
    """The innermost that is sure, or else the outermost of the strongest."""
    sure = [claim for claim in trail if claim.strength is Strength.SURE]
    return sure[-1] if sure else max(trail, key=lambda claim: claim.strength)


def _among_peers(trails: Trails) -> Trails:
    """Beside three like `aruiz/`, `mpaz/` is as good a claim as the one full name inside it."""
    owners = {file: strongest(trail) for file, trail in trails.items() if file.is_work}
    peers = Counter(o.place[:-1] for o in set(owners.values()) if o.strength is Strength.PLAIN)
    inside = defaultdict(set)
    for file, owner in owners.items():
        for claim in trails[file] if owner.strength >= Strength.FULL else ():
            if claim.strength is Strength.PLAIN and len(claim.place) < len(owner.place):
                inside[claim].add(owner)
    raised = {
        claim: claim._replace(strength=Strength.FULL)
        for claim, (owner, *others) in inside.items()
        if peers[claim.place[:-1]] > 2 and owner.strength is Strength.FULL and not others
    }
    return {file: [raised.get(claim, claim) for claim in trail] for file, trail in trails.items()}


def is_shared(folder: Claim, trails: Trails, least: Strength) -> bool:
    """Whether it has one lesson under two other names, of at least this strength."""
    names = defaultdict(set)
    for file, trail in trails.items():
        for topic in file.topics:
            names[topic].add(folder.rivals(trail, least))
    return any(map(differ, names.values()))


def differ(sets: Iterable[frozenset[object]]) -> bool:
    """Whether two of them each have something that the other lacks."""
    return any(not small <= large for small, large in pairwise(sorted(sets, key=len)))


def telling_words(names: Iterable[Label]) -> frozenset[str]:
    """Those that could be a surname or an id, unlike the `2` of `Week 2`."""
    words = " ".join(word for name in names for word in name.words)
    return frozenset(re.findall(r"[^\W\d]{2,}|\d{3,}", words))


def _as_written(files: Sequence[HandIn], roster: Roster) -> Trails:
    in_teams = {found[1] for file in files if (found := re.search(_TEAMS, f"{file.file}/"))}
    leaves = {file.place: file for file in files if not file.cover}

    def strength(place: Place, name: Label) -> Strength:
        if not name.text:
            return Strength.NONE
        if name.is_official or look_up(name, roster).firm:
            return Strength.SURE
        if place in leaves and not leaves[place].is_work:
            return Strength.TITLE
        if name.is_full:
            return Strength.FULL
        is_renamed = place in leaves and not re.search(LESSON, place[-1], re.IGNORECASE)
        return Strength.TITLE if is_renamed else Strength.PLAIN

    @cache
    def claim(place: Place) -> Claim:
        last = place[-1]
        name = Label(last, last, is_official=True) if last in in_teams else name_on(last)
        return Claim(place, name, strength(place, name))

    trails = {f: [claim(f.place[: n + 1]) for n in range(len(f.place))] for f in files}
    for file in (each for each in files if each.cover):
        signed = Strength.SURE if file.signed else Strength.NONE
        trails[file].append(Claim((*file.place, COVER), Label(file.signed), signed))
    return trails
