"""Which folder of a download is one student's, and which holds a class?

The tree is read from its leaves up. Each file starts as a share of its own. A folder then either
takes the shares inside it as one student's, or lets them through as several people's.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from ovillo.classroom.downloads import Place, shown
from ovillo.classroom.gradebook import Remark, remark
from ovillo.classroom.labels import Label, Likeness, label_of, names_a_lesson, run_together
from ovillo.classroom.lookup import look_up
from ovillo.classroom.roster import Person
from ovillo.classroom.work import HandIn
from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.translation import LANGUAGES, t

_TEAMS = re.compile(
    r"(?:submitted files|archivos enviados)/([^/]+)/[^/]+/versi[oó]n \d+/", re.IGNORECASE
)


@dataclass(frozen=True, eq=False)
class Share:
    """The files that seem to be one person's, and the file or folder that says so."""

    home: Place
    label: Label
    likeness: Likeness
    pieces: tuple[HandIn, ...]
    is_folder: bool = False
    overruled: frozenset[str] = frozenset()  # names inside it that were not taken for people's
    rivals: frozenset[str] = frozenset()  # those of them that may be people's all the same
    doubt: Place = ()  # a folder above it, which may be one student's or several

    @property
    def topics(self) -> set[str]:
        return {topic for piece in self.pieces for topic in piece.topics}

    @property
    def signature(self) -> str:
        return next((piece.signed for piece in self.pieces if piece.signed), "")

    @property
    def person(self) -> Label:
        """A signature says more than a file's name does, unless it is a first name alone."""
        if not self.signature or self.label.account:
            return self.label
        is_whole = len(self.signature.split()) > 1 or self.label.is_within(Label(self.signature))
        return Label(self.signature if is_whole else f"{self.signature} {self.label.name}")

    @property
    def has_work(self) -> bool:
        return any(piece.is_work for piece in self.pieces)

    @property
    def is_a_claim(self) -> bool:
        """Whether it suggests a person. A PDF's name does only if it is surely somebody's."""
        return self.likeness >= (Likeness.FAINT if self.has_work else Likeness.SURE)

    @property
    def is_a_title(self) -> bool:
        """`intro.ipynb` or `2/` names the work more often than its author."""
        renamed = not self.is_folder and not names_a_lesson(self.home[-1] if self.home else "")
        return self.likeness <= (Likeness.POSSIBLE if renamed else Likeness.FAINT)


class Owners:
    """Reads a name in the light of the roster, and of the rest of the download."""

    def __init__(
        self, roster: Sequence[Person], places: Sequence[Place], signatures: Iterable[str]
    ) -> None:
        self._roster = roster
        whole_names = [name for name in signatures if len(name.split()) > 1]
        in_teams = [found[1] for place in places if (found := _TEAMS.search(shown(place)))]
        self._vouched = {frozenset(Label(name).words) for name in [*whole_names, *in_teams]}
        spots = {place[:depth] for place in places for depth in range(1, len(place) + 1)}
        parents = Counter(words for words, _ in {(label_of(s[-1]).words, s[:-1]) for s in spots})
        self._recurring = {words for words, count in parents.items() if count > 1}
        self.notes: list[Remark] = []

    def likeness(self, place: Place) -> Likeness:
        label = label_of(place[-1])
        if not label.name or _is_inner_layout(place[-1]):
            return Likeness.NONE
        listed = look_up(label, self._roster)
        if listed.firm:
            return Likeness.SURE
        if not label.words:
            return label.likeness
        if frozenset(label.words) in self._vouched:
            return Likeness.SURE
        has_a_lead = listed.people and label.likeness >= Likeness.POSSIBLE
        return max(label.likeness, Likeness.LIKELY if has_a_lead else Likeness.NONE)

    def divide(self, pieces: Sequence[HandIn]) -> list[Share]:
        """Each person's share. It refuses sooner than put two people's work in one."""
        shares = self._inside((), pieces)
        doubts: dict[Place, list[Share]] = defaultdict(list)
        for share in shares:
            if share.doubt:
                doubts[share.doubt].append(share)
        if doubts:
            lines = [
                t("grading.whose", folder=shown(folder), names=listing(s.person.name for s in some))
                for folder, some in doubts.items()
            ]
            raise OvilloError("\n".join([*lines, t("grading.settle_whose")]))
        return shares

    def _inside(self, folder: Place, pieces: Sequence[HandIn]) -> list[Share]:
        shares = []
        deeper: dict[Place, list[HandIn]] = defaultdict(list)
        for piece in pieces:
            if piece.place == folder:  # a cover, with its notebooks
                likeness = Likeness.SURE if piece.signed else Likeness.NONE
                shares.append(Share(folder, Label(piece.signed), likeness, (piece,)))
            elif piece.place[:-1] == folder and not piece.has_cover:
                likeness = self.likeness(piece.place)
                shares.append(Share(piece.place, label_of(piece.place[-1]), likeness, (piece,)))
            else:
                deeper[piece.place[: len(folder) + 1]].append(piece)
        for place, some in deeper.items():
            shares += self._settle(place, self._inside(place, some))
        return shares

    def _settle(self, place: Place, shares: list[Share]) -> list[Share]:
        folder = Share(place, label_of(place[-1]), self.likeness(place), (), is_folder=True)
        if len(place) > 1 and _is_inner_layout(place[-1]):
            return shares
        if not folder.likeness or _adds_nothing(folder, shares):
            return _through_a_nameless(folder, shares)
        others = [each for each in shares if each.is_a_claim and not _is_own(each, folder)]
        own = [each for each in shares if each.has_work and each not in others]
        people = _one_for_each_name(others)
        if _is_a_class(folder, people):
            if sum(each.likeness is Likeness.SURE for each in people) < 2:
                names = listing(each.person.name for each in people)
                self.notes.append(remark("taken_as_several", folder=shown(place), names=names))
            return shares
        if misfiled := [each for each in others if self._is_someone_else(each, folder)]:
            rest = [each for each in shares if each not in misfiled]
            has_more = any(each.has_work for each in rest)
            return [*misfiled, *(self._settle(place, rest) if has_more else rest)]
        if len(people) == 1 and not own and self._is_only_wrapped(people[0], folder):
            self.notes.append(
                remark("taken_as_wrapping", folder=shown(place), name=people[0].label.name)
            )
            return shares
        if _is_in_doubt(folder, own, people):
            return [replace(each, doubt=place) if each in others else each for each in shares]
        alone = not own and len(people) == 1
        told = [each for each in people if _is_worth_a_remark(each, folder, alone)]
        return [_taken(folder, shares, overruled=told)]

    def _is_only_wrapped(self, share: Share, folder: Share) -> bool:
        """A name that recurs in other folders may be the assignment's, so it is not trusted."""
        if folder.likeness is Likeness.SURE or share.signature or share.is_a_title:
            return False
        beside_a_lesson = not share.is_folder and names_a_lesson(share.home[-1])
        likelier = share.likeness > max(folder.likeness, Likeness.POSSIBLE)
        as_likely = beside_a_lesson and share.likeness >= folder.likeness
        return (likelier or as_likely) and share.label.words not in self._recurring

    def _is_someone_else(self, share: Share, folder: Share) -> bool:
        """A signed hand-in stays with its folder, which may tell two who sign alike apart."""
        if share.likeness < Likeness.SURE or share.signature:
            return False
        theirs, holder = (look_up(each.label, self._roster) for each in (share, folder))
        return folder.likeness < Likeness.SURE or (theirs.firm and theirs != holder)


def listing(names: Iterable[str], most: int = 4) -> str:
    first = sorted(set(names))
    return ", ".join([*first[:most], *["…"][: len(first) > most]])


def _is_inner_layout(name: str) -> bool:
    """A workspace's editions, and the versions that Teams keeps of one hand-in."""
    return name in LANGUAGES or bool(re.fullmatch(r"version \d+", fold(name)))


def _adds_nothing(folder: Share, shares: Sequence[Share]) -> bool:
    """Signed hand-ins whose own files have a surname or an account need no other folder's name."""
    return folder.likeness < Likeness.SURE and all(
        each.signature
        and each.label.likeness > Likeness.FAINT
        and not each.label.is_within(Label(each.signature))
        for each in shares
    )


def _through_a_nameless(folder: Share, shares: list[Share]) -> list[Share]:
    """`Homework 1` is nobody. It stands in for a name only where its files have none."""
    loose = [each for each in shares if not each.likeness and not each.is_folder]
    pieces = [piece for each in loose for piece in each.pieces]
    copies = [(each.version, topic) for each in pieces for topic in each.editions]
    if any(each.is_a_claim for each in shares) or len(set(copies)) < len(copies):
        return shares
    if not any(each.has_work for each in loose):
        return shares
    return [_taken(folder, loose), *(each for each in shares if each not in loose)]


def _taken(folder: Share, shares: Sequence[Share], overruled: Sequence[Share] = ()) -> Share:
    names = {each.label.name for each in overruled}
    rivals = {each.label.name for each in overruled if not each.is_a_title}
    if folder.likeness < Likeness.SURE:
        names.update(*(each.overruled for each in shares))
        rivals.update(*(each.rivals for each in shares))
    pieces = tuple(piece for each in shares for piece in each.pieces)
    likeness = Likeness.SURE if any(each.signature for each in shares) else folder.likeness
    return replace(
        folder,
        likeness=likeness,
        pieces=pieces,
        overruled=frozenset(names),
        rivals=frozenset(rivals),
    )


def _is_own(share: Share, folder: Share) -> bool:
    """`Ana Ruiz - intro` is Ana Ruiz's, but `Ruiz/` may hold both Ana Ruiz and Bo Ruiz."""
    if share.label.account not in ("", folder.label.account) or share.rivals:
        return False
    longer = len(folder.label.words) > 1 and folder.label.is_within(share.person)
    return longer or share.person.is_within(folder.label)


def _one_for_each_name(shares: Sequence[Share]) -> list[Share]:
    """The likeliest first."""
    people: dict[object, Share] = {}
    for share in sorted(shares, key=lambda each: -each.likeness):
        words = min(run_together(share.person.words), default=share.person.name)
        name = words, share.label.account, share.rivals
        known = people.get(name)
        people[name] = replace(known, pieces=known.pieces + share.pieces) if known else share
    return list(people.values())


def _clash(shares: Iterable[Share]) -> bool:
    """One lesson under two names is the usual sign of two people."""
    return any(one.topics & other.topics for one, other in combinations(shares, 2))


def _is_a_class(folder: Share, people: Sequence[Share]) -> bool:
    if len(people) < 2:
        return False
    first, second = people[0].likeness, people[1].likeness
    if folder.likeness is Likeness.SURE:
        return first is Likeness.SURE and second >= Likeness.LIKELY
    if first is Likeness.SURE:
        return True
    if _clash(people):
        return second >= folder.likeness or len(people) > 2
    return second > folder.likeness and not people[1].is_a_title


def _is_in_doubt(folder: Share, own: Sequence[Share], people: Sequence[Share]) -> bool:
    likely = [each for each in people if each.likeness >= Likeness.LIKELY and not each.signature]
    if _clash(likely) or any(_clash([mine, theirs]) for mine in own for theirs in likely):
        return True
    if folder.likeness is Likeness.SURE:
        named = [each for each in people if each.likeness >= Likeness.POSSIBLE]
        return len(named) > 2 and _clash(named)
    return _clash(people) or sum(not each.is_a_title for each in people) > 1


def _is_worth_a_remark(share: Share, folder: Share, alone: bool) -> bool:
    if share.signature:
        return False
    return folder.likeness < Likeness.SURE or (share.likeness >= Likeness.LIKELY and not alone)
