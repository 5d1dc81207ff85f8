"""A notes file: memory that lives outside the window, and so outlasts it."""

import re
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock

from ovillo.agent.findings import Finding, Summary, confirmed, stamped
from ovillo.agent.loop import Agent, Part
from ovillo.base.errors import OvilloError
from ovillo.base.outline import is_item, is_open_heading, without_bullet
from ovillo.base.storage import is_plain_text, read_text, refuse_newer, write_atomic, writing
from ovillo.base.translation import t
from ovillo.base.words import code_spans, words
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import relocate

FORMAT = 1
_VERSION = re.compile(r"<!--\s*ovillo\s+notes,\s*format\s+(\d{1,9})", re.IGNORECASE)
_FINDINGS = re.compile(r"\W*(findings|hallazgos)\W*", re.IGNORECASE)
_ONE_THREAD = threading.RLock()  # Windows will not replace a file that another thread is reading


@dataclass(frozen=True)
class NotesFile:
    """Markdown that a person may edit. The kit adds lines and strikes out, and never deletes."""

    path: Path

    def text(self) -> str:
        with _ONE_THREAD:
            text = read_text(self.path) if self.path.exists() else ""
        if not is_plain_text(text):
            raise OvilloError(t("agent.notes_not_text", path=self.path))
        if version := _VERSION.search(text):
            refuse_newer(self.path, int(version[1]), FORMAT)
        return text if text.strip() else t("agent.empty_notes", format=FORMAT)

    def read(self) -> Summary:
        return Summary.parse(self.text())

    def add(self, new: Summary, replacing: Iterable[Finding] = ()) -> None:
        """Reread, add and rewrite under a lock, so that writers at the same time lose nothing."""
        struck = {f"- {finding}": f"- ~~{finding}~~" for finding in replacing}
        path = self.path.resolve()  # through a link, which a rename would replace
        with writing(path), _ONE_THREAD, FileLock(path.with_name(f".{path.name}.lock")):
            before = self.text().removesuffix("\n").split("\n")
            lines = [struck.get(line, line) for line in before]
            _insert(lines, _FINDINGS.fullmatch, t("agent.findings"), map(str, new.findings))
            _insert(lines, is_open_heading, t("agent.open_questions"), new.open_questions)
            if lines != before or not path.exists():
                write_atomic(path, "\n".join(lines) + "\n")


def record(repo: Repo, findings: Sequence[Finding]) -> list[Finding]:
    """What is worth writing down: findings that the code bears out, each with a fingerprint."""
    return [stamped(repo, finding) for finding in confirmed(repo, findings)]


def select(findings: Sequence[Finding], question: str, max_tokens: int) -> list[Finding]:
    """The notes that bear on a question. Pasting the whole file would bury them again."""
    subjects = [*code_spans(question), *re.findall(r'"([^"]+)"', question)]
    if subjects:
        named = re.compile("|".join(rf"(?<!\w){re.escape(s)}(?!\w)" for s in subjects))
        relevant = [finding for finding in findings if named.search(str(finding))]
    else:
        shared = {finding: len(words(question) & words(str(finding))) for finding in findings}
        relevant = sorted(filter(shared.get, findings), key=lambda finding: -shared[finding])
    return list(Summary(tuple(relevant)).within(max_tokens).findings)


def rechecked(repo: Repo, notes: Iterable[Finding]) -> tuple[Finding, ...]:
    """The notes that still hold. One whose very lines have only moved follows them."""

    def followed(note: Finding) -> Finding:
        moved = relocate(repo, note.citation)
        return replace(note, citation=moved) if moved and moved.fingerprint else note

    return tuple(dict.fromkeys(confirmed(repo, map(followed, notes))))


@dataclass(frozen=True)
class Notes(Part):
    """Writes after each answer, and consults before each question."""

    path: Path | str = "NOTES.md"
    consult: bool = True
    recheck: bool = True  # compare each note's fingerprint with the code before trusting it
    max_tokens: int = 800
    record: Callable[[Repo, Sequence[Finding]], Sequence[Finding]] = record
    select: Callable[[Sequence[Finding], str, int], Sequence[Finding]] = select

    @property
    def file(self) -> NotesFile:
        return NotesFile(Path(self.path).expanduser())

    def before_question(self, agent: Agent, question: str) -> str:
        if not self.consult:
            return ""
        notes = self.file.read()
        chosen = tuple(self.select(notes.findings, question, self.max_tokens))
        good = rechecked(agent.repo, chosen) if self.recheck else chosen
        shown = Summary(good)
        if not agent.messages and shown.tokens < self.max_tokens:  # a new session: what was left?
            shown = Summary(good, notes.open_questions).within(self.max_tokens)
        text = f"<notes>\n{shown}\n</notes>" if good or shown.open_questions else ""
        outdated = {_subject(note) for note in chosen} - {_subject(note) for note in good}
        return f"{text}\n{t('agent.stale_note')}".strip() if outdated else text

    def after_answer(self, agent: Agent, question: str, answer: str) -> None:
        said = Summary.parse(answer)
        new = tuple(self.record(agent.repo, said.findings))
        if new or said.open_questions:
            subjects = {_subject(finding) for finding in new}
            old = [note for note in self.file.read().findings if _subject(note) in subjects]
            outdated = set(old) - set(confirmed(agent.repo, old))
            self.file.add(Summary(new, said.open_questions), replacing=outdated)


def _subject(finding: Finding) -> tuple[str, str | None]:
    return finding.citation.path, finding.citation.symbol


def _insert(
    lines: list[str], is_heading: Callable[[str], object], heading: str, items: Iterable[str]
) -> None:
    """Add the items that are new at the end of a section, making the section if it is gone."""
    known = {without_bullet(line) for line in lines}  # a ticked question is not asked again
    said = dict.fromkeys(" ".join(item.splitlines()).strip() for item in items)
    new = [f"- {item}" for item in said if item and item not in known]
    if not new:
        return
    if not any(map(is_heading, lines)):
        lines += ["", heading]
    end = start = next(i for i, line in enumerate(lines) if is_heading(line))
    for index, line in enumerate(lines[start + 1 :], start + 1):
        if line.startswith(("#", "```")) or is_open_heading(line) or _FINDINGS.fullmatch(line):
            break
        if is_item(line) or (line.strip() and index == end + 1 and line[0] in " \t-="):
            end = index  # an item, its wrapped lines, or the heading's underline
        elif line.strip() and end > start:
            break
    lines[end + 1 : end + 1] = new
