"""Notes: puts back those that bear on the work, and takes down what `/ovillo:note` dictates."""

import re
from typing import TYPE_CHECKING

from ovillo.models.model import CHARACTERS_PER_TOKEN
from ovillo.plugin.dictation import borne_out, dictated
from ovillo.plugin.event import HookRun, fitting, quoted
from ovillo.plugin.store import Store
from ovillo.translation import t

if TYPE_CHECKING:
    from ovillo.agent.notes_file import NotesFile

LABEL = "ovillo-notes"
FRAME = 1_200  # characters for the plugin's own sentences around the notes
REMEMBERED_PROMPTS = 3


def consult(run: HookRun) -> None:
    """Before a prompt. A subagent's report arrives as one too, and asks nothing."""
    store, prompt = Store(run), run.event["prompt"]
    if prompt.lstrip().startswith("<task-notification>") or not store.notes.is_file():
        return
    from ovillo.plugin.recall import bearing_on, words_shared

    notes, _ = notes_and_questions(store)
    wanted = words_shared(prompt, notes)
    if chosen := bearing_on(wanted, notes):
        _put_back(run, store, chosen, [])
        recent = [*_recent_words(run, store), " ".join(wanted)][-REMEMBERED_PROMPTS:]
        store.write("\n".join(recent), "sessions", run.session)


def restore(run: HookRun) -> None:
    """After a start, resume or compaction: those on the work in hand, and then the newest."""
    if not (store := Store(run)).notes.is_file():
        return
    from ovillo.plugin.phases import goal_of
    from ovillo.plugin.recall import bearing_on, words_shared

    notes, questions = notes_and_questions(store)
    work = " ".join(_recent_words(run, store)) or f"{goal_of(run)} {' '.join(questions[:5])}"
    chosen = bearing_on(words_shared(work, notes), notes)
    _put_back(run, store, list(dict.fromkeys([*chosen, *reversed(notes)])), questions)
    store.clear_old("sessions")


def record(run: HookRun) -> None:
    if (text := dictated(run, LABEL)) is None or not run.settings["notes"]["record"]:
        return
    from ovillo.agent.findings import Summary
    from ovillo.agent.notes_file import notes_in
    from ovillo.agent.notes_upkeep import write_down
    from ovillo.plugin.permitted import PermittedRepo

    store, said = Store(run), Summary.parse(text)
    repo = PermittedRepo(store)
    new = Summary(tuple(borne_out(run, repo, said.findings)), said.open_questions)
    uncited = [n.text for n in notes_in(text) if not (n.findings or n.text in said.open_questions)]
    if uncited:
        refusal = t("plugin.uncited_notes", lines=quoted("\n".join(fitting(uncited, 1_000))))
        if not run.send_back("refused", len(uncited), refusal):
            run.tell_user("refused", len(uncited), t("plugin.left_unrecorded", count=len(uncited)))
    if new.findings or new.open_questions:
        write_down(repo, _locked_file(store), new)
        counts = {"findings": len(new.findings), "questions": len(new.open_questions)}
        run.tell_user("recorded", sum(counts.values()), t("plugin.recorded", **counts))


def notes_and_questions(store: Store) -> tuple[list[str], list[str]]:
    """The statements that may hold a citation, oldest first, and the questions, newest first."""
    if not store.notes.is_file():
        return [], []
    from ovillo.agent.notes_file import NotesFile, is_question
    from ovillo.prose.outline import entries

    every, digit = list(entries(NotesFile(store.notes).text().split("\n"))), re.compile(r"\d")
    notes = [e.text for e in every if digit.search(e.text) and not is_question(e)]
    questions = [entry.text for entry in reversed(every) if entry.is_open]
    return [note for note in notes if not note.startswith("<!--")], questions


def _put_back(run: HookRun, store: Store, notes: list[str], questions: list[str]) -> None:
    from ovillo.plugin.permitted import PermittedRepo
    from ovillo.plugin.recall import recall

    room = min(run.settings["notes"]["tokens"] * CHARACTERS_PER_TOKEN, run.room - FRAME)
    asked = "\n".join(fitting([f"- {question}" for question in questions], room // 3))
    recalled = recall(PermittedRepo(store), notes, room - len(quoted(asked)))
    if recalled.findings or recalled.withheld:
        run.tell_model("notes", len(recalled.findings), t("plugin.notes", notes=recalled))
    if asked:
        run.tell_model("questions", asked.count("\n") + 1, t("plugin.open", lines=quoted(asked)))


def _recent_words(run: HookRun, store: Store) -> list[str]:
    """Of a prompt, only the words that are in the notes already are kept."""
    file = store.path("sessions", run.session)
    return file.read_text(encoding="utf-8", errors="replace").split("\n") if file.is_file() else []


def _locked_file(store: Store) -> "NotesFile":
    from ovillo.agent.notes_file import NotesFile

    return NotesFile(store.notes, lock=store.prepared("notes.lock"))
