"""What to take into the next session: a `/compact` focus and notes, as drafts to edit.

Either is empty if the transcript gives nothing sound to put in it.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ovillo.claude_code.entries import is_outside, lines_shown, typed_words
from ovillo.claude_code.mentions import cited_in
from ovillo.claude_code.symptoms.carried_over import natural_breaks, work_after
from ovillo.claude_code.transcript import (
    Step,
    Thread,
    Transcript,
    WindowEntry,
    is_edit,
    is_read,
    turns_in,
)
from ovillo.codebase.skipping import Skip, skip_by_name
from ovillo.prose.words import code_spans
from ovillo.techniques.findings import Citation
from ovillo.techniques.words import has_word
from ovillo.translation import t

if TYPE_CHECKING:
    from ovillo.codebase.repo import Repo

FILES, NOTES, TASKS = 6, 12, 5
LONGEST_REQUEST, LONGEST_NOTE = 200, 260  # characters
REQUEST_WORDS = 6  # "yes, do option 1" says nothing by itself
RECENT = 50  # answers and reports

Holds = Callable[[str, Citation], bool]


@dataclass(frozen=True)
class Handover:
    focus: str
    notes: str


def handover_of(transcript: Transcript, repo: "Repo | None") -> Handover:
    tasks = work_after(turns_in(transcript.main.steps)).task_names[:TASKS]
    findings = list(_findings(transcript, repo))
    notes = t("handover.notes", findings=_listed(findings), questions=_listed(tasks))
    return Handover(_focus(_task_under_way(transcript.main), tasks), notes if findings else "")


def _listed(items: list[str]) -> str:
    return "".join(f"- {item}\n" for item in items)


def _task_under_way(thread: Thread) -> list[Step]:
    """The steps since the last commit or natural break."""
    starts = {step for step, _ in natural_breaks(thread)}
    steps: list[Step] = []
    work = None
    for turn in turns_in(thread.steps):
        work = work_after([turn], work)
        if turn[0] in starts:
            steps = []
        steps += turn
        if work.is_committed and not work.open_tasks:
            steps = []
    return steps


def _focus(steps: list[Step], tasks: list[str]) -> str:
    prompts = (typed_words(prompt) for step in steps for prompt in step.prompts)
    requests = [" ".join(words) for words in prompts if len(words) >= REQUEST_WORDS]
    if not (requests or tasks):
        return ""
    calls = [call for step in reversed(steps) for call in step.calls]
    latest = [call.path for call in [*filter(is_edit, calls), *filter(is_read, calls)]]
    files = [path for path in dict.fromkeys(latest) if _may_be_named(path)][:FILES]
    parts = [
        t("handover.latest", request=_quoted(requests[-1])) if requests else "",
        t("handover.began", request=_quoted(requests[0])) if requests[1:] else "",
        t("handover.files", files=", ".join(files)) if files else "",
        t("handover.tasks", tasks="; ".join(map(_quoted, tasks))) if tasks else "",
    ]
    return " ".join(["/compact", *filter(None, parts), t("handover.details")])


def _quoted(text: str) -> str:
    return text if len(text) <= LONGEST_REQUEST else f"{text[:LONGEST_REQUEST]}…"


def _may_be_named(path: str) -> bool:
    """It is in the session's folder, and is not a place for secrets."""
    is_secret = any(skip_by_name(part, False, ()) is Skip.secret for part in path.split("/"))
    return not (is_secret or is_outside(path))


def _findings(transcript: Transcript, repo: "Repo | None") -> Iterator[str]:
    """What the agent concluded with a citation that still holds, the latest first."""
    paths = {entry.path for thread in transcript.threads() for entry in thread.entries()} - {""}
    holds = _in_repo(repo) if repo else _as_last_seen(transcript)
    places = set[str]()
    for _, text in reversed(transcript.conclusions()[-RECENT:]):
        for claim, cited in cited_in(text, paths, transcript.folder):
            claim = re.sub(r"^(?:[-*#]+|\d+\.) ", "", claim.replace("**", "")).strip(" .")
            is_new = str(cited) not in places and len(places) < NOTES
            if (
                is_new
                and _stands_alone(claim)
                and _may_be_named(cited.path)
                and holds(claim, cited)
            ):
                places.add(str(cited))
                placed = claim.replace(cited.path, str(cited), 1)
                yield placed if placed != claim else f"{claim} ({cited})"


def _stands_alone(claim: str) -> bool:
    """It opens on some code, and is not a question, a heading or a row of a table."""
    is_statement = re.match(r"(?:[A-Z]\w* )?`", claim) and not re.search(r"[?|]|:$", claim)
    return bool(is_statement) and len(claim) <= LONGEST_NOTE


def _in_repo(repo: "Repo") -> Holds:
    from ovillo.codebase.verify import check
    from ovillo.techniques.citations import Status

    return lambda claim, cited: check(repo, cited, claim).status is Status.OK


def _as_last_seen(transcript: Transcript) -> Holds:
    timed = [(entry.step, entry) for entry in transcript.main.entries()]
    timed += [(s.step, entry) for s in transcript.subagents for entry in s.thread.entries()]
    reads: dict[str, list[WindowEntry]] = {}
    for _, entry in sorted(timed, key=lambda pair: pair[0]):
        if is_read(entry):
            reads.setdefault(entry.path, []).append(entry)
        elif entry.kind != "read":
            reads.pop(entry.path, None)
        if entry.kind == "command":
            for gone in re.findall(r"\b(?:rm|mv)(?: -\S+)* (?:\./)?([^\s;&]+)", entry.target):
                reads = {path: each for path, each in reads.items() if not path.startswith(gone)}

    def holds(claim: str, cited: Citation) -> bool:
        shown = {n: x for read in reads.get(cited.path, []) for n, x in lines_shown(read).items()}
        line = shown.get(str(cited.start), "")
        return bool(cited.symbol) and all(has_word(line, code) for code in code_spans(claim))

    return holds
