"""From a download, as a learning platform nests it, to what each student sent."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ovillo.classroom.downloads import Place, entries, is_zip, shown
from ovillo.classroom.gradebook import Remark, remark
from ovillo.classroom.labels import Label, Likeness, label_of
from ovillo.classroom.owners import Owners, Share, listing
from ovillo.classroom.roster import Person
from ovillo.classroom.work import HandIn, from_cover
from ovillo.prose.words import fold

#: Not gradable, but clearly somebody's attempt to hand in.
_WRONG_KINDS = (".pdf", ".doc", ".docx", ".odt", ".html", ".py", ".rar", ".7z", ".tar", ".gz")


class Collected(NamedTuple):
    hand_ins: list[HandIn]
    ignored: list[str]  # files that seem to be nobody's
    notes: list[Remark]  # how folders were read, where it was not plain


def collect(
    download: Path, besides: Collection[Path] = (), roster: Sequence[Person] = ()
) -> Collected:
    found = list(entries(download, besides))
    covers = {
        entry.place[:-1]: from_cover(entry.place[:-1], entry.changed, entry.cover)
        for entry in found
        if entry.cover is not None
    }
    pieces = [hand_in for hand_in, _ in covers.values()]
    owners = Owners(roster, [each.place for each in found], [each.signed for each in pieces])
    for entry in found:
        if entry.cover is not None:
            continue
        under = _cover_over(entry.place, covers, owners)
        if not under:
            pieces.append(HandIn(entry.place, [shown(entry.place)], entry.changed))
        hand_in, readable = under or (pieces[-1], True)
        if readable:
            hand_in.notebooks += filter(None, [entry.notebook])
            hand_in.remarks += filter(None, [entry.fault, entry.warning])
            hand_in.remarks += (
                _classmates_in(hand_in, entry.place, owners) if entry.notebook else []
            )
    shares = owners.divide(pieces)
    strays = [each for each in shares if _is_a_stray(each)]
    kept = _with_loose_files_together([each for each in shares if not _is_a_stray(each)])
    names = Counter(share.label.name for share in kept)
    return Collected(
        [each for share in kept for each in _hand_ins(share, names[share.label.name] == 1)],
        [shown(share.home) for share in strays if share.home[-1]],
        owners.notes,
    )


def _cover_over(
    place: Place, covers: dict[Place, tuple[HandIn, bool]], owners: Owners
) -> tuple[HandIn, bool] | None:
    """The nearest cover above a file, unless it was only unpacked beside other people's work."""
    folder = next((place[:n] for n in reversed(range(len(place))) if place[:n] in covers), None)
    if folder is None:
        return None
    signature, holder = Label(covers[folder][0].signed), label_of(shown(folder[-1:]))
    beside = place[: len(folder) + 1]
    if holder.account or signature.is_akin(holder) or signature.is_akin(label_of(beside[-1])):
        return covers[folder]
    is_personal = holder.words or is_zip(shown(folder))
    foreign = Likeness.LIKELY if is_personal else Likeness.FAINT
    return covers[folder] if owners.likeness(beside) < foreign else None


def _classmates_in(hand_in: HandIn, place: Place, owners: Owners) -> Iterator[Remark]:
    """Someone may have signed a partner's notebook along with their own."""
    for depth in range(len(hand_in.place) + 1, len(place) + 1):
        label = label_of(place[depth - 1])
        is_a_person = owners.likeness(place[:depth]) >= Likeness.LIKELY
        if is_a_person and not label.is_akin(Label(hand_in.signed)):
            yield remark("taken_as_one", folder=hand_in.files[0], names=label.name)


def _is_a_stray(share: Share) -> bool:
    if share.is_folder or share.label.account or share.has_work:
        return False
    return not share.home[-1].lower().endswith(_WRONG_KINDS)


def _with_loose_files_together(shares: Sequence[Share]) -> list[Share]:
    """Files that lie side by side under one name are one share."""
    alike: dict[object, list[Share]] = defaultdict(list)
    for share in shares:
        is_loose = not share.is_folder and not share.pieces[0].has_cover and share.likeness
        name = share.home[:-1], fold(share.label.name), share.label.account
        alike[name if is_loose else id(share)].append(share)
    return [
        replace(some[0], pieces=tuple(piece for each in some for piece in each.pieces))
        for some in alike.values()
    ]


def _hand_ins(share: Share, name_is_unique: bool) -> Iterator[HandIn]:
    """Each cover makes one, each zip in a student's folder another, and the other files a third."""
    uploads: dict[Place, list[HandIn]] = defaultdict(list)
    for piece in share.pieces:
        zips = [n for n, part in enumerate(piece.place, 1) if is_zip(part) and n > len(share.home)]
        if not piece.has_cover:
            uploads[piece.place[: zips[0]] if zips else share.home].append(piece)
    label, remarks = share.label, []
    if share.overruled:
        names = listing(share.overruled, most=12)
        remarks.append(remark("taken_as_one", folder=shown(share.home), names=names))
    if not share.likeness:
        label = Label(label.name if label.name and name_is_unique else shown(share.home))
        remarks.append(remark("nameless", file=shown(share.home)))
    signed = [piece for piece in share.pieces if piece.has_cover]
    for hand_in in [*signed, *(_joined(some, at, share.is_folder) for at, some in uploads.items())]:
        hand_in.label, hand_in.home = label, share.home
        hand_in.is_in_doubt = bool(share.rivals) or not share.likeness
        hand_in.clues = tuple(map(label_of, hand_in.place))
        if hand_in.is_work:
            hand_in.remarks += remarks
        yield hand_in


def _joined(pieces: Sequence[HandIn], place: Place, is_folder: bool) -> HandIn:
    """Of two uploads or two versions of a lesson, the newer counts. In a folder, both do."""
    newest_first = sorted(pieces, key=lambda p: (p.recency, len(p.files[0])), reverse=True)
    files = [shown(place)] if is_folder else [file for each in pieces for file in each.files]
    hand_in = HandIn(place, files, max(each.made for each in pieces))
    first: dict[object, HandIn] = {}
    for piece in newest_first:
        hand_in.remarks += piece.remarks
        for notebook in piece.notebooks:
            lesson = (notebook.lesson, notebook.language) if notebook.lesson else piece.place[-1]
            newer = first.setdefault(lesson, piece)
            if newer is piece or (is_folder and newer.version == piece.version):
                hand_in.notebooks.append(notebook)
            else:
                hand_in.remarks.append(
                    remark("newer_counts", newer=newer.files[0], older=piece.files[0])
                )
    if len(hand_in.notebooks) > len(first):
        hand_in.remarks.append(remark("copies", file=shown(place)))
    return hand_in
