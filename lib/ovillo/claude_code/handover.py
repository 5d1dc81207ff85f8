"""What to take into the next session: a `/compact` focus and first notes, as drafts to edit."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ovillo.claude_code.entries import lines_shown, typed_words
from ovillo.claude_code.prose import is_narration
from ovillo.claude_code.symptoms.claims import files_in, only_match, sentences_in
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.symptoms.unfinished import open_tasks
from ovillo.claude_code.transcript import Transcript, WindowEntry, is_edit, is_read
from ovillo.prose.words import code_spans, has_word
from ovillo.translation import t

FILES, NOTES, TASKS = 6, 12, 5
GOAL_LENGTH, LONGEST_NOTE = 200, 260  # characters
GOAL_WORDS = 8  # "go on until they are all done" is no goal
RECENT_REPLIES = 200

_CITED = re.compile(r" ?\(?`?([\w./-]+\.\w+):(\d+)(?:-\d+)?`?\)?")


@dataclass(frozen=True)
class Handover:
    focus: str
    notes: str


def handover_of(transcript: Transcript, symptoms: list[Symptom]) -> Handover:
    entries = list(transcript.main.entries())
    goal, tasks = _goal(entries), list(open_tasks(transcript.main))[:TASKS]
    files = _main_files(entries)
    doubted = {each.step for each in symptoms if each.kind in ("stale_claim", "bad_citation")}
    findings = [*_findings(transcript, doubted), *_last_changes(entries, files)]
    focus = [
        "/compact",
        t("handover.goal", goal=goal) if goal else "",
        t("handover.files", files=", ".join(files)) if files else "",
        t("handover.tasks", tasks="; ".join(tasks)) if tasks else "",
        t("handover.details"),
    ]
    unexplained = [path for path in files if not any(path in finding for finding in findings)]
    questions = [*tasks, *(t("handover.what_of", path=path) for path in unexplained)]
    notes = t("handover.notes", findings=_listed(findings), questions=_listed(questions))
    return Handover(" ".join(filter(None, focus)), notes)


def _listed(items: list[str]) -> str:
    return "".join(f"- {item}\n" for item in items)


def _goal(entries: list[WindowEntry]) -> str:
    """The user's latest request of any substance, or else the first."""
    prompts = [typed_words(entry) for entry in entries if entry.role == "prompt" and entry.data]
    weighty = [words for words in prompts if len(words) >= GOAL_WORDS]
    goal = " ".join((weighty[-1:] or prompts or [[]])[0])
    return goal if len(goal) <= GOAL_LENGTH else f"{goal[:GOAL_LENGTH]}…"


def _main_files(entries: list[WindowEntry]) -> list[str]:
    """The files that the agent came back to most. Later visits weigh more."""
    weight: dict[str, int] = Counter()
    for entry in entries:
        if (is_read(entry) or is_edit(entry)) and not re.match(r"/|~|[A-Za-z]:", entry.path):
            weight[entry.path] += entry.step
    return sorted(weight, key=lambda path: -weight[path])[:FILES]


def _last_changes(entries: list[WindowEntry], files: list[str]) -> Iterator[str]:
    """Only a file's last edit is sure to be on the line where it was made."""
    last = {entry.path: entry for entry in entries if is_edit(entry) or entry.kind == "added"}
    for path in files:
        if path in last and (new_line := last[path].new_line):
            number, code = new_line
            yield t("handover.changed", code=code.replace("`", "'"), place=f"{path}:{number}")


def _findings(transcript: Transcript, doubted: set[int]) -> Iterator[str]:
    """What the agent said of files that nobody edited, each at a line that a read showed."""
    threads = transcript.threads()
    edited = {path for thread in threads for path in thread.edited()}
    edited |= {entry.path for entry in transcript.main.entries() if entry.kind == "added"}
    reads = {e.path: e for thread in threads for e in thread.entries() if is_read(e)}
    reads = {path: read for path, read in reads.items() if path not in edited}
    reports = {subagent.report for subagent in transcript.subagents}
    said = [e for e in transcript.main.entries() if e.role == "reply" or e in reports]
    places = set()
    for entry in reversed(said[-RECENT_REPLIES:]):
        for sentence in sentences_in(entry.text) if entry.step not in doubted else []:
            if (found := _finding(sentence, reads)) and found[1] not in places:
                places.add(found[1])
                yield "{} ({})".format(*found)
                if len(places) == NOTES:
                    return


def _finding(sentence: str, reads: dict[str, WindowEntry]) -> tuple[str, str] | None:
    """The claim, and the line that shows the name that it quotes. Claude seldom cites one."""
    if "`" not in sentence or len(sentence) > LONGEST_NOTE or sentence.endswith(":"):
        return None
    files = files_in(sentence, reads)
    if len(files) != 1 or is_narration(sentence):
        return None
    cited = _CITED.search(sentence)
    claim = " ".join(_CITED.sub("", sentence).lstrip("-*#0123456789. ").replace("**", "").split())
    quoted = [span for span in code_spans(claim) if not only_match(span, reads)]
    name = "".join(quoted[-1:]).partition("(")[0]
    shown = lines_shown(reads[files[0]])
    for line in [cited[2]] if cited else shown:
        if name and has_word(shown.get(line, ""), name):
            return claim.rstrip(" ."), f"{files[0]}:{line}"
    return None
