"""The part that keeps a notes file, and tells a person which of their own notes went unused."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ovillo.agent.findings import Summary, confirmed, in_full, lines_in, stamped
from ovillo.agent.loop import Agent, Part
from ovillo.agent.notes_file import NotesFile, WrittenNote, notes_in
from ovillo.agent.settings import require_functions
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import check
from ovillo.masking import masked
from ovillo.prose.forms import read_findings
from ovillo.storage import writing
from ovillo.techniques import notes
from ovillo.techniques.findings import Finding, count_tokens
from ovillo.translation import t

_log = logging.getLogger("ovillo.notes")


def record(repo: Repo, findings: Sequence[Finding]) -> list[Finding]:
    """What is worth writing down: findings that the code bears out, each with a fingerprint."""
    return [stamped(repo, finding) for finding in confirmed(repo, findings)]


@dataclass(frozen=True)
class Notes(Part):
    """Writes after each answer, and consults before each question.

    The prompts and the logic: `lab.techniques.notes??`
    """

    path: Path | str = "NOTES.md"
    consult: bool = True
    recheck: bool = True  # look at each note's lines before trusting it
    max_tokens: int = 800
    record: Callable[[Repo, Sequence[Finding]], Sequence[Finding]] = record
    select: Callable[[Sequence[Finding], str, int], Sequence[Finding]] = notes.select

    def __post_init__(self) -> None:
        require_functions(self)

    @property
    def file(self) -> NotesFile:
        return NotesFile(Path(self.path).expanduser())

    def before_question(self, agent: Agent, question: str) -> str:
        if not self.consult:
            return ""
        written = list(notes_in(text := self.file.text()))
        every = tuple(dict.fromkeys(finding for note in written for finding in note.findings))
        chosen = notes.choose(
            every, lines_in(agent.repo), lambda some: self.select(some, question, self.max_tokens)
        )
        for remark in self._left_out(agent.repo, question, written, chosen):
            _log.warning(remark)
        now = {note: up_to_date(agent.repo, note) if self.recheck else note for note in chosen}
        good = dict.fromkeys(filter(None, now.values()))
        lines_of = lines_in(agent.repo) if self.recheck else lambda path: None
        shown = "\n".join(notes.with_evidence(note, lines_of) for note in good)
        if not agent.messages and (room := self.max_tokens - count_tokens(shown)) > 0:
            left = Summary.parse(text).open_questions  # a new session is told what was left
            asked = tuple(q for q in left if set(chosen).isdisjoint(read_findings(q)))
            shown = f"{shown}\n{Summary((), asked).within(room)}".strip()
        return notes.briefing(shown, now, t("agent.stale_note"))

    def after_answer(self, agent: Agent, question: str, answer: str) -> None:
        said = Summary.parse(answer)
        new = tuple(self.record(agent.repo, said.findings))
        if new or said.open_questions:
            self.add(agent.repo, Summary(new, said.open_questions))

    def add(self, repo: Repo, new: Summary) -> None:
        self.file.text()  # what cannot be understood is refused, and left alone
        with writing(path := self.file.path):
            empty = t("agent.empty_notes")
            notes.write_down(path, new, lines_in(repo), read_findings, empty, masked)

    def _left_out(
        self, repo: Repo, question: str, written: Sequence[WrittenNote], chosen: Sequence[Finding]
    ) -> Iterator[str]:
        for note in (note for note in notes.bearing_on(question, written) if note.is_by_hand):
            why = why_left_out(repo, note) if self.recheck or not note.findings else ""
            if not why and set(note.findings).isdisjoint(chosen):
                why = t("agent.note_not_chosen", tokens=self.max_tokens)
            if why:
                yield t("agent.note_left_out", file=self.file.path.name, line=note.line, why=why)


def up_to_date(repo: Repo, note: Finding) -> Finding | None:
    return notes.up_to_date(in_full(repo, note), lines_in(repo))


def why_left_out(repo: Repo, note: WrittenNote) -> str:
    """Why no agent is given this note, or some part of it. Nothing, if its lines are there."""
    gone = (finding for finding in note.findings if not up_to_date(repo, finding))
    whys = " ".join(check(repo, finding.citation).why for finding in gone)
    return whys if note.findings else t("agent.note_uncited")
