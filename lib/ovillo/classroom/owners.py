"""From a download's files to its hand-ins. Each file goes to the strongest claim on it.

Where that could put two people's work together, nothing is graded.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ovillo.classroom.claims import Claim, Strength, Trails, claims_to, is_shared, strongest
from ovillo.classroom.downloads import is_zip
from ovillo.classroom.gradebook import Remark, remark
from ovillo.classroom.names import Label, name_on
from ovillo.classroom.roster import Roster, Tell
from ovillo.classroom.work import FORMAT, HandIn, Place, shown, version_of
from ovillo.errors import OvilloError
from ovillo.translation import t

#: Not gradable, but clearly somebody's attempt to hand in.
_WRONG_KINDS = (".pdf", ".doc", ".docx", ".odt", ".html", ".py", ".rar", ".7z", ".tar", ".gz")


def collect(files: Sequence[HandIn], roster: Roster, tell: Tell) -> list[HandIn]:
    """`tell` hears which files seem to be nobody's, and which names nothing vouches for."""
    by_owner: dict[Claim, Trails] = defaultdict(dict)
    for file, trail in claims_to(_under_their_covers(files), roster).items():
        by_owner[strongest(trail)][file] = trail
    shares = [_Share(owner, trails) for owner, trails in by_owner.items()]
    in_use = {place for file in files if file.is_work for place in _above(file.place)}
    kept = [share for share in shares if share.is_an_attempt(in_use)]
    if doubts := [share.doubt() for share in kept if share.may_be_several(len(kept) == 1)]:
        raise OvilloError("\n".join([*doubts, t("grading.settle_whose")]))
    if unsure := [s.owner.place for s in kept if Strength.NONE < s.owner.strength < Strength.SURE]:
        tell(t("grading.by_name_alone", files=", ".join(map(shown, unsure))))
    for file in (f for share in shares if not share.is_an_attempt(in_use) for f in share.trails):
        if file.place[-1]:
            tell(t("grading.ignored", file=file.file))
    return [hand_in for share in kept for hand_in in share.hand_ins()]


def _under_their_covers(files: Sequence[HandIn]) -> list[HandIn]:
    """A cover takes what came with it, but not the work that it was only unpacked beside."""
    covers = {file.place: file for file in files if file.cover}
    first = {place: file for file in reversed(files) for place in _above(file.place)}
    loose = []
    for file in files:
        holder = next((covers[each] for each in _above(file.place) if each in covers), None)
        if file.cover or not (holder and holder.cover):
            loose.append(file)
            continue
        signature, folder = Label(holder.signed), name_on(shown(holder.place[-1:]))
        inside = list(map(name_on, file.place[len(holder.place) :]))
        is_as_submitted = is_zip(holder.file) and first[holder.place] is holder
        is_their_folder = folder.text and folder.is_within(signature)
        if inside[0].text and not (is_as_submitted or is_their_folder):
            loose.append(file)
        elif (holder.cover.format or 0) <= FORMAT:
            holder.add(file)
            partners = [each for each in inside if each.is_full and not signature.is_within(each)]
            holder.remarks += _taken_as_one(holder.place, partners if file.notebooks else [])
    return loose


@dataclass(frozen=True)
class _Share:
    """The files to which one claim is the strongest."""

    owner: Claim
    trails: Trails

    def may_be_several(self, is_alone: bool) -> bool:
        """Two other names in a folder leave it in doubt. Copies and renamed files are one
        student's mess, unless it is the only folder and nothing says that it is a person's.
        """
        owner, strength = self.owner, self.owner.strength
        is_strict = is_alone and strength < Strength.FULL
        others = len(self._rivals(Strength.TITLE if is_strict else Strength.PLAIN) - {frozenset()})
        if strength is Strength.SURE:  # but `cs_101_2026_hw.zip` only looks like Canvas's
            return is_shared(owner, self.trails, Strength.PLAIN if others > 2 else Strength.FULL)
        if others > 1 or is_shared(owner, self.trails, Strength.TITLE):
            return True
        return _has_copies(self.trails) and (is_strict or any(self._rivals(strength)))

    def doubt(self) -> str:
        inside = [shown(f.place[len(self.owner.place) :]) for f in self.trails if f.is_work]
        listed = inside if len(inside) < 5 else [*inside[:2], "…", inside[-1]]
        return t("grading.whose", folder=shown(self.owner.place), names=", ".join(listed))

    def is_an_attempt(self, in_use: set[Place]) -> bool:
        """A student's folder gets a row even with no notebook, and so does a PDF by itself."""
        file, *_ = self.trails
        if any(each.is_work for each in self.trails):
            return True
        if file.place == self.owner.place and not self.owner.name.is_official:
            return file.file.lower().endswith(_WRONG_KINDS)
        return self.owner.place not in in_use

    def hand_ins(self) -> Iterable[HandIn]:
        """A cover makes one, as does each zip or version in the folder. The rest make another."""
        uploads: dict[Place, HandIn] = {}
        for file in [each for each in self.trails if each.is_work] or self.trails:
            place = self._upload_of(file)
            if place not in uploads:
                path = [each.name for each in self.trails[file] if len(each.place) <= len(place)]
                uploads[place] = HandIn(place, cover=file.cover, made=file.made, names=path)
            uploads[place].add(file)
        is_sure = self.owner.strength is Strength.SURE
        rivals = frozenset[Label]().union(*self._rivals(Strength.FULL if is_sure else 0))
        name, remarks = self._named(rivals)
        for each in uploads.values():
            each.owner, each.names = name, [*each.names, *sorted(rivals, key=str)]
            if not each.cover and _has_copies([each]):
                each.remarks.append(remark("copies", file=each.file))
            each.remarks += remarks if each.is_work else []
        return uploads.values()

    def _upload_of(self, file: HandIn) -> Place:
        if file.cover:
            return file.place
        inside = [each for each in _above(file.place) if len(each) > len(self.owner.place)]
        uploads = [each for each in inside if is_zip(each[-1]) or version_of(each[-1])]
        return uploads[-1] if uploads else self.owner.place

    def _named(self, rivals: frozenset[Label]) -> tuple[Label, list[Remark]]:
        """Of two names that are as likely as each other, neither is chosen: the row has both."""
        owner = self.owner
        if not owner.strength:
            return Label(shown(owner.place)), [remark("nameless", file=shown(owner.place))]
        as_strong, *others = self._rivals(owner.strength) or [frozenset()]
        if as_strong and not others:
            return Label("/".join([owner.name.text, *sorted(each.text for each in as_strong)])), []
        return owner.name, _taken_as_one(owner.place, rivals)

    def _rivals(self, least: int) -> set[frozenset[Label]]:
        """The other names over each piece of work."""
        work = (trail for file, trail in self.trails.items() if file.topics or file.remarks)
        return {self.owner.rivals(trail, max(least, Strength.TITLE)) for trail in work}


def _above(place: Place) -> list[Place]:
    """The place itself, and then each folder that it is in."""
    return [place[:depth] for depth in range(len(place), -1, -1)]


def _has_copies(files: Iterable[HandIn]) -> bool:
    notebooks = (notebook for file in files for notebook in file.notebooks)
    counts = Counter((topic, each.language) for each in notebooks for topic in each.topics)
    return max(counts.values(), default=0) > 1


def _taken_as_one(folder: Place, names: Iterable[Label]) -> list[Remark]:
    listed = ", ".join(sorted(name.text for name in names))
    return [remark("taken_as_one", folder=shown(folder), names=listed)] if listed else []
