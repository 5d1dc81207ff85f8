"""The notes file on disk: Markdown that the agent adds to, and that a person may edit."""

import re
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ovillo.agent.findings import Finding, Summary, findings_in
from ovillo.agent.user_text import UserText
from ovillo.errors import OvilloError
from ovillo.prose import outline
from ovillo.prose.forms import Citation
from ovillo.storage import is_plain_text, read_bytes, refuse_newer, write_atomic, writing
from ovillo.translation import t

FORMAT = 1
_VERSION = re.compile(r"<!--\s*ovillo\s+notes,\s*format\s+(\d{1,9})", re.IGNORECASE)
_TITLE = re.compile(r"(?<![a-z])(?:notes?|notas?|scratchpad)(?![a-z])", re.IGNORECASE)
_ASKS = re.compile(
    r"\?|^(?:wh\w+|how|if|check|find|verify|confirm|ask|could not|unclear|todo|si|qué|quién|cómo"
    r"|dónde|cuál|por qué|falta|no pude|(?:revis|averigu|confirm|verific|pregunt)(?:ar|á|a))\b",
    re.IGNORECASE,
)
_ONE_THREAD = threading.RLock()  # Windows will not replace a file that another thread is reading


@dataclass(frozen=True)
class Note:
    """One statement in the file. With no citation, it holds no finding."""

    text: str
    lines: range  #: counted from 0
    findings: tuple[Finding, ...]

    @property
    def line(self) -> int:
        return self.lines.start + 1

    @property
    def is_by_hand(self) -> bool:
        """The kit's own notes have a fingerprint."""
        return not any(finding.citation.fingerprint for finding in self.findings)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class NotesFile:
    """The kit adds lines and strikes out. It never deletes, and never changes a person's bytes."""

    path: Path
    lock: Path | None = None  #: if it is not to lie beside the file

    def text(self) -> str:
        return str(self._open())

    def read(self) -> Summary:
        text = self.text()
        findings = (finding for note in notes_in(text) for finding in note.findings)
        return replace(Summary.parse(text), findings=tuple(dict.fromkeys(findings)))

    def notes(self) -> list[Note]:
        return list(notes_in(self.text()))

    def add(
        self,
        new: Summary,
        replacing: Iterable[Finding] = (),
        moved: Mapping[Citation, Citation] | None = None,
    ) -> None:
        """Reread, add and rewrite under a lock, so that writers at the same time lose nothing.

        The notes in `replacing` are struck out, and those in `moved` get their new line numbers.
        """
        from filelock import FileLock  # slow to import, and a reader takes no lock

        path = self.path.resolve()  # through a link, which a rename would replace
        lock = FileLock(self.lock or path.with_name(f".{path.name}.lock"))
        with writing(path), _ONE_THREAD, lock:
            file = self._open()
            before = bytes(file)
            _revise(file, set(replacing), moved or {})
            for is_heading, heading, items in [
                (outline.is_findings_heading, t("agent.findings"), map(str, new.findings)),
                (outline.is_open_heading, t("agent.open_questions"), new.open_questions),
            ]:
                file.insert(*outline.new_items(file.lines(), is_heading, heading, items))
            if bytes(file) != before or not path.exists():
                write_atomic(path, bytes(file))

    def _open(self) -> UserText:
        with _ONE_THREAD:
            data = read_bytes(self.path) if self.path.exists() else b""
        try:
            text = str(file := UserText(data))
        except UnicodeError:
            raise OvilloError(t("agent.notes_not_text", path=self.path)) from None
        if not is_plain_text(text):
            raise OvilloError(t("agent.notes_not_text", path=self.path))
        if version := _VERSION.search(text):
            refuse_newer(self.path, int(version[1]), FORMAT)
        if not text.strip():
            file.insert(0, t("agent.empty_notes", format=FORMAT).splitlines())
        return file


def is_question(entry: outline.Entry) -> bool:
    """A line typed at the end of the file lands among the open questions, and may ask nothing."""
    return entry.is_open and bool(_ASKS.search(entry.text))


def notes_in(text: str, about: Collection[str] | None = None) -> Iterator[Note]:
    """What a text asserts, cited or not. `about` saves reading what names none of those files."""
    names = {path.rpartition("/")[2] for path in about or ()}
    for entry in outline.entries(text.split("\n")):
        if is_question(entry) or not (about is None or any(name in entry.text for name in names)):
            continue
        findings = findings_in(entry.text)
        if findings or not entry.is_layout:
            yield Note(entry.text, entry.lines, findings)


def is_notes_file(path: Path, text: str) -> bool:
    """By its format comment, its name or its title."""
    title = re.match(r"\s*# .*", text)
    return bool(_VERSION.search(text) or _TITLE.search(f"{path.stem} {title[0] if title else ''}"))


def _revise(file: UserText, outdated: set[Finding], moved: Mapping[Citation, Citation]) -> None:
    """A line that makes several claims is struck out only when all of them are outdated."""

    def renumbered(line: str) -> str:
        for old in (finding.citation for finding in note.findings if finding.citation in moved):
            line = line.replace(_lines_of(old), _lines_of(moved[old]))
        return line

    paths = {cited.path for cited in [*moved, *(finding.citation for finding in outdated)]}
    for note in notes_in(str(file), about=paths) if paths else ():
        is_outdated = note.findings and outdated.issuperset(note.findings)
        for index in note.lines:
            file.change(index, outline.struck if is_outdated else renumbered)


def _lines_of(citation: Citation) -> str:
    """The end of a citation, such as `:4-5@1a2b3c4d`."""
    return str(replace(citation, path="a")).removeprefix("a")
