"""The stored format of a notes file, as a person may have saved and edited it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ovillo.errors import OvilloError
from ovillo.prose.forms import read_findings
from ovillo.storage import decode, is_plain_text, reading, refuse_newer
from ovillo.techniques.files import read_exactly
from ovillo.techniques.findings import Finding
from ovillo.techniques.outline import Statement, entries
from ovillo.translation import t

FORMAT = 1
_VERSION = r"<!--\s*(?i:ovillo\s+notes,\s*format)\s+(\d{1,9})"
_TITLE = r"(?i)(?<![a-z])(?:notes?|notas?|scratchpad)(?![a-z])"


class WrittenNote(NamedTuple):
    """One statement in the file. With no citation, it holds no finding."""

    text: str
    line: int
    findings: tuple[Finding, ...]

    @property
    def is_by_hand(self) -> bool:
        """The kit's own notes have a fingerprint."""
        return not any(finding.citation.fingerprint for finding in self.findings)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class NotesFile:
    path: Path

    def text(self) -> str:
        """It refuses a file that is not text, or is in a newer format."""
        try:
            text = legible(self.path)
        except UnicodeError:
            text = "\0"
        if not is_plain_text(text):
            raise OvilloError(t("agent.notes_not_text", path=self.path))
        if version := re.search(_VERSION, text):
            refuse_newer(self.path, int(version[1]), FORMAT)
        return text

    def notes(self) -> list[WrittenNote]:
        return list(notes_in(self.text()))


def legible(path: Path) -> str:
    """Each line is decoded by itself, since lines in UTF-8 get added to files in Windows-1252."""
    with reading(path):
        text = read_exactly(path)[0].removeprefix("\ufeff")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else re.sub("(?m)^.*[\udc80-\udcff].*", _decoded, text)


def notes_in(text: str) -> Iterator[WrittenNote]:
    """What a text asserts, cited or not."""
    for entry in filter(may_be_a_note, entries(text.split("\n"))):
        if (findings := read_findings(entry.text)) or not (entry.is_layout or entry.is_open):
            yield WrittenNote(entry.text, entry.lines.start + 1, findings)


def may_be_a_note(entry: Statement) -> bool:
    """A line typed at the end of the file lands among the open questions, and may ask nothing."""
    return not (entry.is_open and "?" in entry.text)


def is_notes_file(path: Path, text: str) -> bool:
    """By its format comment, its name or its title."""
    title = re.match(r"\s*# .*|", text)
    return bool(re.search(_VERSION, text) or re.search(_TITLE, f"{path.stem} {title and title[0]}"))


def _decoded(line: re.Match[str]) -> str:
    return decode(line[0].encode(errors="surrogateescape"))
