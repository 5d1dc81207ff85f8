"""Notes: puts back those that bear on the work, and takes down what `/ovillo:note` dictates."""

import re
from typing import TYPE_CHECKING

from ovillo.masking import masked
from ovillo.plugin.dictation import borne_out, dictated, refuse
from ovillo.plugin.event import HookRun, fitting, quoted
from ovillo.plugin.store import Store

if TYPE_CHECKING:
    from ovillo.plugin.shown import Shown
    from ovillo.techniques.findings import Finding

LABEL = "ovillo-notes"
FRAME = 1_200  # characters for the plugin's own sentences around the notes
REMEMBERED_PROMPTS, MOST_NOTES, MOST_WITHHELD = 3, 20, 5


def consult(run: HookRun) -> None:
    """Before a prompt. A subagent's report arrives as one too, and asks nothing."""
    prompt = run.event["prompt"][:20_000]
    if prompt.lstrip().startswith("<task-notification>") or not Store(run).notes.is_file():
        return
    from ovillo.techniques.notes import bearing_on
    from ovillo.techniques.words import words

    text, notes, _ = written(run)
    if chosen := bearing_on(prompt, list(notes)):
        _put_back(run, text, [notes[each] for each in chosen], [])
        shared = words(prompt) & words(" ".join(chosen[:MOST_NOTES]))  # and no other of its words
        run.remember("prompt", "", " ".join(sorted(shared)))


def restore(run: HookRun) -> None:
    """After a start, resume or compaction: those on the work in hand, and then the newest."""
    if not Store(run).notes.is_file():
        return
    from ovillo.techniques.notes import bearing_on

    text, notes, questions = written(run)
    prompts = run.recall("prompt").get("", [])[-REMEMBERED_PROMPTS:]
    work = " ".join(prompts) or f"{run.last('goal')} {' '.join(questions[:5])}"
    chosen = dict.fromkeys([*bearing_on(work, list(notes)), *reversed(notes)])
    _put_back(run, text, [notes[each] for each in chosen], questions)


def record(run: HookRun) -> None:
    if (text := dictated(run, LABEL)) is None or not run.settings["notes"]["record"]:
        return
    from ovillo.agent.notes_file import NotesFile, notes_in
    from ovillo.plugin.shown import Shown
    from ovillo.prose.forms import read_findings
    from ovillo.storage import writing
    from ovillo.techniques.notes import write_down

    shown, path = Shown(run), Store(run).notes
    new = borne_out(run, shown, text)
    if uncited := [note.text for note in notes_in(text) if not note.findings]:
        lines = quoted("\n".join(fitting(uncited, 1_000)))
        refuse(run, len(uncited), run.say("uncited_notes", lines=lines))
    if new.findings or new.open_questions:
        NotesFile(path).text()  # what cannot be understood is refused, and left alone
        with writing(path):
            write_down(path, new, shown.on_disk, read_findings, run.say("empty_notes"), masked)
        counts = {"findings": len(new.findings), "questions": len(new.open_questions)}
        run.tell_user("recorded", sum(counts.values()), run.say("recorded", **counts))


def written(run: HookRun) -> tuple[str, dict[str, str], list[str]]:
    """NOTES.md; its statements that may hold a citation; and its questions, the newest first.

    Reading a citation is slow, so a statement is chosen as plain text, with the line quoted under
    it. That text is its key.
    """
    from ovillo.agent.notes_file import NotesFile, may_be_a_note
    from ovillo.techniques.outline import entries

    text = NotesFile(Store(run).notes).text()
    every, has_digit = list(entries(lines := text.split("\n"))), re.compile(r"(?!<!--)\D*\d").match
    code = {n: line for n, line in enumerate(lines) if line.startswith("  >")}
    notes = (entry for entry in every if has_digit(entry.text) and may_be_a_note(entry))
    by_words = {note.text + code.get(note.lines.stop, ""): note.text for note in notes}
    return text, by_words, [entry.text for entry in reversed(every) if entry.is_open]


def served(run: HookRun, file: str, notes: list[str], room: float, most: int) -> tuple[int, str]:
    """The first of a `file`'s notes that fit, each over its lines, and how many those are."""
    from ovillo.plugin.shown import Shown
    from ovillo.prose.forms import read_findings

    shown = Shown(run)
    cited = dict.fromkeys(finding for note in notes[:most] for finding in read_findings(note))
    now = {finding: _as_it_stands(run, shown, finding, file) for finding in cited}
    given = fitting([entry for entry in dict.fromkeys(now.values()) if entry], room)
    told = [quoted("\n".join(given))]
    if left_out := len(notes[most:]) + len(set(filter(None, now.values()))) - len(given):
        told.append(run.say("left_out", count=left_out))
    if withheld := [finding.citation.path for finding, entry in now.items() if not entry]:
        files = ", ".join(list(dict.fromkeys(withheld))[:MOST_WITHHELD])
        told += [run.say("withheld", count=len(withheld)), quoted(files[:400])]
    return len(given), "\n".join(filter(None, told)) if given or withheld else ""


def _as_it_stands(run: HookRun, shown: "Shown", note: "Finding", file: str) -> str:
    """A line goes with it only if a tool has shown that line, or the notes themselves hold it."""
    from dataclasses import replace

    from ovillo.techniques.notes import evidence, up_to_date

    if not note.citation.fingerprint:
        state, lines = run.say("unchecked"), evidence(note, shown.lines)
    elif now := up_to_date(note, shown.on_disk):
        state, seen = run.say("unchanged"), evidence(now, shown.lines)
        lines = [x for x in evidence(now, shown.on_disk) if x in seen or x.text.strip() in file]
        note = replace(now, citation=replace(now.citation, fingerprint=None))
    else:
        return ""
    return "\n  ".join([f"- {note} {state}", *map(str, lines)])


def _put_back(run: HookRun, file: str, notes: list[str], questions: list[str]) -> None:
    from ovillo.techniques.findings import CHARACTERS_PER_TOKEN

    room = min(run.settings["notes"]["tokens"] * CHARACTERS_PER_TOKEN, run.room - FRAME)
    asked = fitting([f"- {question}" for question in questions], room // 3)
    lines = quoted("\n".join(asked))
    count, text = served(run, file, notes, room - len(lines), MOST_NOTES)
    if text:
        run.tell_model("notes", count, run.say("notes", notes=text))
    if asked:
        run.tell_model("questions", len(asked), run.say("open", lines=lines))
