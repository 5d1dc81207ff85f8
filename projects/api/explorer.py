"""Explore a code base that is too large for one context window, on the Messages API.

python explorer.py REPO STATE             survey it, or finish what an earlier run left
python explorer.py REPO STATE QUESTION    answer from the notes in STATE
"""

import os
import sys
from dataclasses import asdict
from pathlib import Path

import anthropic
from anthropic.types import Message, MessageParam, ToolParam, ToolResultBlockParam, ToolUseBlock
from pydantic import BaseModel, Field

from techniques import citations, files, notes, phases, search, subagents
from techniques.findings import Finding, Summary
from techniques.reading import Folder
from techniques.recovery import Manifest, checksum
from techniques.subagents import Task

MODEL = os.environ.get("EXPLORER_MODEL", "claude-sonnet-5-6")
MAX_USD = float(os.environ.get("EXPLORER_MAX_USD", "5"))  # for one run
AT_ONCE = int(os.environ.get("EXPLORER_AT_ONCE", "4"))  # conversations
#: For input tokens. Any other model is counted at the highest price.
USD_PER_MILLION = {"claude-haiku-5-5": 0.5, "claude-sonnet-5-6": 2}.get(MODEL, 8)
MAX_TURNS, MAX_LINES, REPORT_TOKENS = 20, 80, 600
NOTES, NOTES_TOKENS = "NOTES.md", 800

SYSTEM = "You explore a code base. Look with the tools, and then give what you saw to `Report`."
SURVEY = "Survey `{}`. Put the constants first."
FOLLOW_UP = "Follow up `{}`: check each place that defines it, and find the code that uses it."

Reports = dict[str, Summary | None]  # by task; None if it failed


class ListFiles(BaseModel):
    """List the files under a folder."""

    path: str = ""


class Search(BaseModel):
    """Search the files under a folder for lines that hold this exact text."""

    text: str
    path: str = ""


class Read(BaseModel):
    """Read a range of lines from a file."""

    path: str
    start: int = 1
    end: int = 100_000


class Claim(BaseModel):
    claim: str = Field(description="One sentence. Quote code in backticks, as in `NAME = value`.")
    path: str
    line: int


class Report(BaseModel):
    """Report what you found, the most important first. It is all that the coordinator sees."""

    findings: list[Claim]
    open_questions: list[str] = []


FORMS = {form.__name__: form for form in (ListFiles, Search, Read, Report)}
TOOLS = [
    ToolParam(name=name, description=form.__doc__ or "", input_schema=form.model_json_schema())
    for name, form in FORMS.items()
]
client = anthropic.Anthropic()
spent: list[float] = []  # dollars, for each reply


class Unfinished(Exception):
    """A conversation ended without a report."""


def send(messages: list[MessageParam]) -> Message:
    """One request. The conversation so far is cached, and the reply is counted against MAX_USD."""
    if sum(spent) >= MAX_USD:
        raise Unfinished(f"this run has spent its ${MAX_USD:g}")
    reply = client.messages.create(
        model=MODEL,
        max_tokens=8_000,
        system=SYSTEM,
        tools=TOOLS,
        messages=messages,
        cache_control={"type": "ephemeral"},
    )
    used = reply.usage
    written, reread = used.cache_creation_input_tokens or 0, used.cache_read_input_tokens or 0
    tokens = used.input_tokens + 1.25 * written + 0.1 * reread + 5 * used.output_tokens
    spent.append(tokens * USD_PER_MILLION / 1e6)
    if reply.stop_reason not in ("tool_use", "end_turn") or not reply.content:
        raise Unfinished(f"the model stopped with {reply.stop_reason}")
    return reply


def look(code: Folder, asked: ListFiles | Search | Read) -> list[str]:
    """All that the model asked for. `Folder` opens no secret file, and nothing outside the repo."""
    if isinstance(asked, Search):
        return [str(hit) for hit in code.search(asked.text, asked.path)]
    if isinstance(asked, Read):
        lines = enumerate(code.lines(asked.path) or [], 1)
        return [f"{number}\t{line}" for number, line in lines if asked.start <= number <= asked.end]
    return list(code.files(asked.path))


def cap(lines: list[str]) -> str:
    """At most MAX_LINES lines, each of them short, and then a count of the rest."""
    shown = [search.snippet(line) for line in lines[:MAX_LINES]]
    if len(lines) > MAX_LINES:
        shown.append(f"[{len(lines) - MAX_LINES} more lines left out. Ask for less at a time.]")
    return "\n".join(shown)


def accept(code: Folder, report: Report) -> Summary:
    """The findings that the code bears out, fingerprinted. A mostly wrong report is sent back."""
    said = Summary.parse("\n".join(f"- {c.claim} (`{c.path}:{c.line}`)" for c in report.findings))
    checks = {finding: citations.check(finding, code.lines) for finding in said.findings}
    sound = [citations.stamped(f, code.lines) for f in checks if not checks[f].is_wrong]
    if 2 * len(sound) < len(report.findings):
        raise ValueError(citations.objection(checks.values(), code.lines) or citations.BOUNCE)
    return Summary(tuple(sound), tuple(report.open_questions)).within(REPORT_TOKENS)


def use(code: Folder, call: ToolUseBlock) -> Summary | ToolResultBlockParam:
    """An accepted report, or a result for the model. It is told of its mistakes, and can retry."""
    result = ToolResultBlockParam(type="tool_result", tool_use_id=call.id)
    try:
        if isinstance(asked := FORMS[call.name].model_validate(call.input), Report):
            return accept(code, asked)
        return result | {"content": cap(look(code, asked)) or "Nothing found."}
    except (KeyError, ValueError, OSError) as error:
        return result | {"content": str(error)[:2_000], "is_error": True}


def converse(code: Folder, brief: str) -> Summary:
    """The agent's loop: a new conversation, which goes on until a report is accepted."""
    messages: list[MessageParam] = [{"role": "user", "content": brief}]
    for _ in range(MAX_TURNS):
        reply, results = send(messages), []
        for block in reply.content:
            if block.type == "tool_use":
                if isinstance(outcome := use(code, block), Summary):
                    return outcome
                results.append(outcome)
        messages.append({"role": "assistant", "content": reply.content})
        messages.append({"role": "user", "content": results or "Call `Report` now."})
    raise Unfinished(f"no report in {MAX_TURNS} turns")


def once(code: Folder, manifest: Manifest, task: Task) -> Summary:
    """The report that an earlier run saved; or else a new one, saved as soon as it comes."""
    if saved := manifest.work(task.id):
        return Summary.from_dict(saved)
    report = converse(code, task.question)
    manifest.finish(task.id, asdict(report))
    return report


def attempt(code: Folder, manifest: Manifest, task: Task) -> Summary | None:
    """A task's report, or None if it failed. One failure must not stop the other tasks."""
    try:
        return once(code, manifest, task)
    except (anthropic.APIError, Unfinished) as error:
        manifest.fail(task.id, str(error))
        print(f"{task.id} failed: {error}", file=sys.stderr)
        return None


def delegate(code: Folder, manifest: Manifest, tasks: list[Task]) -> Reports:
    """Each task's outcome, by its id. Each has a conversation of its own, AT_ONCE at a time."""
    outcomes = subagents.fan_out(lambda task: attempt(code, manifest, task), tasks, AT_ONCE)
    return {task.id: outcome for task, outcome in zip(tasks, outcomes, strict=True)}


def integration(reports: Reports) -> str:
    """The brief that compares all the reports, and names the packages that have none."""
    failed = [package for package, report in reports.items() if report is None]
    merged = Summary.merge([report for report in reports.values() if report])
    return subagents.integration(merged.within(100_000), failed)


def follow_ups(found: Summary) -> list[Task]:
    """A task for each name in what the integration found. Each opens with those findings."""
    names = dict.fromkeys(f.citation.symbol for f in found.findings if f.citation.symbol)
    return phases.hand_over(str(found), [Task(name, FOLLOW_UP.format(name)) for name in names])


def briefing(code: Folder, recalled: list[Finding]) -> str:
    """What goes before the question: the notes whose lines have not changed, each over them."""
    now = {note: notes.up_to_date(note, code.lines) for note in recalled}
    shown = [notes.with_evidence(note, code.lines) for note in now.values() if note]
    return notes.briefing("\n".join(shown), now)


def phase(code: Folder, folder: Path, tasks: list[Task]) -> Reports:
    """A saved report counts only while its brief, and the code under its id, stay the same."""
    sources = {t.id: checksum([t.question, *map(code.lines, code.files(t.id))]) for t in tasks}
    reports = delegate(code, Manifest(folder, sources), tasks)
    found = Summary.merge([report for report in reports.values() if report])
    notes.write_down(folder.parent / NOTES, found, code.lines)
    return reports


def explore(code: Folder, state: Path) -> None:
    """Survey each package, integrate the reports, and follow up what that finds."""
    tasks = [Task(key, SURVEY.format("`, `".join(paths))) for key, paths in code.packages().items()]
    with files.locked(state / "run"):  # a second run waits for the first
        reports = phase(code, state / "surveys", tasks)
        if not any(reports.values()):
            raise Unfinished("Nothing was surveyed.")
        [found] = phase(code, state / "integration", [Task("all", integration(reports))]).values()
        followed = phase(code, state / "follow_ups", follow_ups(found or Summary()))
    for title, report in [("Integration", found), *followed.items()]:
        print(f"## {title}\n{report or 'Failed.'}\n")
    if not all([*reports.values(), found, *followed.values()]):
        raise Unfinished("Some tasks failed. Run it again to finish them.")


def answer(code: Folder, file: Path, question: str) -> Summary:
    """Ask with only the notes that bear on the question, and note down what comes back."""
    written = Summary.parse(files.read_exactly(file)[0])
    recalled = notes.select(written.findings, question, NOTES_TOKENS)
    report = converse(code, f"{briefing(code, recalled)}\n{question}")
    notes.write_down(file, report, code.lines)
    return report


if __name__ == "__main__":
    try:
        match sys.argv[1:]:
            case [repo, state] if Path(repo).is_dir():
                explore(Folder(Path(repo)), Path(state))
            case [repo, state, question] if Path(repo).is_dir():
                print(answer(Folder(Path(repo)), Path(state, NOTES), question))
            case _:
                sys.exit(__doc__)
    except (anthropic.APIError, Unfinished) as error:
        sys.exit(str(error))
