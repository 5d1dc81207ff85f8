"""What to take into the next session: a `/compact` focus and notes, as drafts to edit.

Either is empty if the transcript gives nothing sound to put in it.
"""

import re
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from ovillo.claude_code.entries import is_outside, lines_shown, typed_words
from ovillo.claude_code.mentions import cited_in, quoted
from ovillo.claude_code.tasks import under_way
from ovillo.claude_code.transcript import Step, Transcript, is_edit, is_read
from ovillo.codebase.skipping import Skip, skip_by_name
from ovillo.masking import masked
from ovillo.techniques.citations import Checked, Status
from ovillo.techniques.findings import Citation
from ovillo.translation import t

if TYPE_CHECKING:
    from ovillo.codebase.repo import Repo

FILES, NOTES, TASKS = 6, 12, 5
LONGEST_REQUEST, LONGEST_NOTE = 200, 260  # characters
REQUEST_WORDS = 6  # "yes, do option 1" says nothing by itself
RECENT, CHECKED = 50, 50  # answers and reports; claims
LONGEST_FILE = 100_000  # lines

_REMOVED = re.compile(r"\b(?:rm|mv)(?: -\S+)* (?:\./)?([^\s;&]+)")


@dataclass(frozen=True)
class Handover:
    focus: str
    notes: str


def handover_of(transcript: Transcript, repo: "Repo | None") -> Handover:
    steps, open_tasks = under_way(transcript.main.steps)
    tasks = open_tasks[:TASKS]
    findings = _findings(transcript, repo)
    focus = _focus(steps, tasks)
    notes = findings and t("handover.notes", findings=_listed(findings), questions=_listed(tasks))
    return Handover(focus, notes or "")


def _listed(items: list[str]) -> str:
    return "".join(f"- {masked(item)}\n" for item in items)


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
    return quoted(text, LONGEST_REQUEST)


def _may_be_named(path: str) -> bool:
    """It is in the session's folder, and is not a place for secrets."""
    is_secret = any(skip_by_name(part, False, ()) is Skip.secret for part in path.split("/"))
    return not (is_secret or is_outside(path))


def _findings(transcript: Transcript, repo: "Repo | None") -> list[str]:
    """What the agent concluded with a citation that still holds, the latest first."""
    paths = transcript.paths()
    check = partial(_in_repo, repo) if repo else partial(_as_last_seen, transcript)
    said = (text for _, text in reversed(transcript.conclusions()[-RECENT:]))
    claims = (
        (re.sub(r"^(?:[-*#]+|\d+\.) ", "", claim.replace("**", "")).strip(" ."), cited)
        for text in said
        for claim, cited in cited_in(text, paths, transcript.folder)
    )
    fit = (each for each in claims if _stands_alone(*each) and _may_be_named(each[1].path))
    notes: dict[str, str] = {}
    for claim, cited in islice(fit, CHECKED):
        checked = check(claim, cited)
        if checked.status is Status.OK and checked.citation.symbol:  # it found a name there
            placed = claim.replace(cited.path, str(cited), 1)
            notes.setdefault(str(cited), placed if placed != claim else f"{claim} ({cited})")
    return list(notes.values())[:NOTES]


def _stands_alone(claim: str, cited: Citation) -> bool:
    """It opens on some code and says something of it. A question or a heading does not."""
    opening = re.fullmatch(r"(?:[A-Z]\w* )?`([^`]+)`([^?|]*)(?<!:)", claim)
    if not opening or len(claim) > LONGEST_NOTE:
        return False
    code, rest = opening.groups()
    return "=" in code or len(re.findall(r"\w+", rest.replace(cited.path, ""))) > 1


def _in_repo(repo: "Repo", claim: str, cited: Citation) -> Checked:
    from ovillo.codebase.verify import check

    return check(repo, cited, claim)


def _as_last_seen(transcript: Transcript, claim: str, cited: Citation) -> Checked:
    """Against the lines that reads have shown since the file may last have changed.

    A subagent whose own records are missing may have changed anything.
    """
    from ovillo.codebase.judging import judge

    timed = [(entry.step, entry) for entry in transcript.main.entries()]
    timed += [(s.step, entry) for s in transcript.subagents for entry in s.thread.entries()]
    unknown = {each.report or each.call for each in transcript.subagents if not each.thread.steps}
    shown: dict[str, str] = {}
    for _, entry in sorted(timed, key=lambda pair: pair[0]):
        removed = tuple(_REMOVED.findall(entry.target)) if entry.kind == "command" else ()
        if entry.path == cited.path and is_read(entry):
            shown |= lines_shown(entry)
        elif entry.path == cited.path or cited.path.startswith(removed) or entry in unknown:
            shown = {}
    last = min(max(map(int, shown), default=0), LONGEST_FILE)
    return judge(cited, claim, [shown.get(str(number), "") for number in range(1, last + 1)])
