"""A notes file: memory that lives outside the window, and so outlasts it."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from ovillo.agent.findings import Finding, Summary, confirmed, findings_in, stamped
from ovillo.agent.loop import Agent, Part
from ovillo.agent.notes_file import Note
from ovillo.agent.notes_file import NotesFile as NotesFile
from ovillo.agent.notes_upkeep import check_note, has_changed, subject_of, write_down
from ovillo.agent.settings import require_functions
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import Status
from ovillo.prose.words import code_spans, words
from ovillo.translation import t

Written = TypeVar("Written", Finding, Note)

_log = logging.getLogger("ovillo.notes")


def record(repo: Repo, findings: Sequence[Finding]) -> list[Finding]:
    """What is worth writing down: findings that the code bears out, each with a fingerprint."""
    return [stamped(repo, finding) for finding in confirmed(repo, findings)]


def select(findings: Sequence[Finding], question: str, max_tokens: int) -> list[Finding]:
    """The notes that bear on a question. Pasting the whole file would bury them again."""
    return list(Summary(tuple(_bearing_on(question, findings))).within(max_tokens).findings)


def rechecked(repo: Repo, notes: Iterable[Finding]) -> tuple[Finding, ...]:
    """The notes that still hold, each at the lines where it holds."""
    checks = ((note, check_note(repo, note)) for note in notes)
    good = (replace(n, citation=c.citation) for n, c in checks if c.status is Status.OK)
    return tuple(dict.fromkeys(good))


def why_left_out(repo: Repo, note: Note) -> str:
    """Why no agent is given this note, or some part of it. Nothing, if the note holds."""
    checks = (check_note(repo, finding) for finding in note.findings)
    failures = [checked.why for checked in checks if checked.status is not Status.OK]
    return " ".join(failures) if note.findings else t("agent.note_uncited")


@dataclass(frozen=True)
class Notes(Part):
    """Writes after each answer, and consults before each question."""

    path: Path | str = "NOTES.md"
    consult: bool = True
    recheck: bool = True  # compare each note's fingerprint with the code before trusting it
    max_tokens: int = 800
    record: Callable[[Repo, Sequence[Finding]], Sequence[Finding]] = record
    select: Callable[[Sequence[Finding], str, int], Sequence[Finding]] = select

    def __post_init__(self) -> None:
        require_functions(self)

    @property
    def file(self) -> NotesFile:
        return NotesFile(Path(self.path).expanduser())

    def before_question(self, agent: Agent, question: str) -> str:
        if not self.consult:
            return ""
        notes = self.file.read()
        chosen = tuple(self.select(notes.findings, question, self.max_tokens))
        good = rechecked(agent.repo, chosen) if self.recheck else chosen
        for remark in self._left_out(agent.repo, question, chosen):
            _log.warning(remark)
        shown = Summary(good)
        if not agent.messages and shown.tokens < self.max_tokens:  # a new session: what was left?
            asked = (q for q in notes.open_questions if not set(findings_in(q)) & set(chosen))
            shown = Summary(good, tuple(asked)).within(self.max_tokens)
        text = f"<notes>\n{shown}\n</notes>" if good or shown.open_questions else ""
        return f"{text}\n{self._warning(agent.repo, chosen, good)}".strip()

    def after_answer(self, agent: Agent, question: str, answer: str) -> None:
        said = Summary.parse(answer)
        new = tuple(self.record(agent.repo, said.findings))
        if new or said.open_questions:
            write_down(agent.repo, self.file, Summary(new, said.open_questions))

    def _warning(self, repo: Repo, chosen: Sequence[Finding], good: Sequence[Finding]) -> str:
        """For the agent, when a note was withheld and no sound one takes its place."""
        covered = {subject_of(note) for note in good}
        withheld = [n for n in chosen if subject_of(n) not in covered and not rechecked(repo, [n])]
        if any(has_changed(repo, note) for note in withheld):
            return t("agent.stale_note")
        return t("agent.wrong_note") if withheld else ""

    def _left_out(self, repo: Repo, question: str, chosen: Sequence[Finding]) -> Iterator[str]:
        """For the person: each note of theirs that bears on the question and is not given."""
        by_hand = [note for note in self.file.notes() if note.is_by_hand]
        for note in _bearing_on(question, by_hand):
            why = why_left_out(repo, note) if self.recheck or not note.findings else ""
            if not why and not set(note.findings) & set(chosen):
                why = t("agent.note_not_chosen", tokens=self.max_tokens)
            if why:
                yield t("agent.note_left_out", file=self.file.path.name, line=note.line, why=why)


def _bearing_on(question: str, notes: Sequence[Written]) -> list[Written]:
    """Those that name what the question quotes; or else those that share its words, most first."""
    subjects = [*code_spans(question), *re.findall(r'"([^"]+)"', question)]
    if subjects:
        named = re.compile("|".join(rf"(?<!\w){re.escape(s)}(?!\w)" for s in subjects))
        return [note for note in notes if named.search(str(note))]
    shared = {note: len(words(question) & words(str(note))) for note in notes}
    return sorted(filter(shared.get, notes), key=lambda note: -shared[note])
