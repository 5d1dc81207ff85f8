"""Keeping notes true as the code changes. The plugin's hooks use this too, so it loads no agent."""

from dataclasses import replace

from ovillo.agent.findings import Finding, Summary
from ovillo.agent.notes_file import NotesFile, notes_in
from ovillo.codebase.paths import Paths
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import Checked, Status, check


def check_note(repo: Repo, note: Finding, paths: Paths | None = None) -> Checked:
    """What the code says of a note now. One whose very lines have only moved follows them."""
    checked = check(repo, note.citation, note.claim, paths)
    if checked.moved_to and checked.moved_to.fingerprint:
        return check(repo, checked.moved_to, note.claim)
    return checked


def has_changed(repo: Repo, note: Finding) -> bool:
    """Only a fingerprint can show that the code changed. Without one, the note may be mistaken."""
    lines_alone = Finding("", replace(note.citation, symbol=None))
    return bool(note.citation.fingerprint) and check_note(repo, lines_alone).status is not Status.OK


def subject_of(finding: Finding) -> tuple[str, str | None]:
    return finding.citation.path, finding.citation.symbol


def write_down(repo: Repo, file: NotesFile, new: Summary) -> None:
    """Add to the notes. Older ones on the same subjects are struck out, or follow their lines."""
    subjects = set(map(subject_of, new.findings))
    nearby = notes_in(file.text(), about={path for path, _ in subjects})
    old = [found for note in nearby for found in note.findings if subject_of(found) in subjects]
    outdated = [note for note in old if has_changed(repo, note)]
    now = {note.citation: check_note(repo, note).citation for note in old}
    moved = {was: place for was, place in now.items() if was.start != place.start}
    file.add(new, outdated, moved)
