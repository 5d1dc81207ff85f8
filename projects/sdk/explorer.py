"""Explore a code base that is too large for one context window, on the Claude Agent SDK.

python explorer.py REPO STATE             survey it, or finish what an earlier run left
python explorer.py REPO STATE QUESTION    answer from the notes in STATE
"""

import asyncio
import json
import os
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKError, HookMatcher, ResultMessage, query
from pydantic import BaseModel, Field

from techniques import citations, files, notes, phases, reading, subagents
from techniques.findings import Summary
from techniques.reading import Folder
from techniques.recovery import Manifest, checksum
from techniques.subagents import Task

MODEL = os.environ.get("EXPLORER_MODEL", "claude-sonnet-5-6")
MAX_USD = float(os.environ.get("EXPLORER_MAX_USD", "5"))  # for one run
AT_ONCE = int(os.environ.get("EXPLORER_AT_ONCE", "4"))  # each is a process of over 100 MB
MAX_TURNS, TASK_USD = 20, 0.5  # for one conversation
ATTEMPTS, PAUSE_SECONDS = 2, 1
MAX_LINES, REPORT_TOKENS = 80, 600
NOTES = "NOTES.md"

SYSTEM = "You explore a code base for a coordinator, who will see only your report."
SURVEY = "Survey `{}`. Put the constants first."
FOLLOW_UP = "Follow up `{}`: check each place that defines it, and find the code that uses it."

#: Claude Code applies a rule on Read to Grep and Glob as well.
CLOSED = [f"Read(**/{name}{under})" for name in reading.SECRETS.split() for under in ("", "/**")]
#: A hook that lets Claude Code go on only while a process exists. A callback would die with us.
WATCH = """import json, psutil, sys
print(json.dumps({"continue": psutil.pid_exists(int(sys.argv[1]))}))"""

Reports = dict[str, Summary | None]  # by task; None if it failed

spent: list[float] = []  # dollars, for each conversation


class Claim(BaseModel):
    claim: str = Field(description="One sentence. Quote code in backticks, as in `NAME = value`.")
    path: str = Field(description="From the root of the repo.")
    line: int


class Report(BaseModel):
    """What you found, the most important first."""

    findings: list[Claim]
    open_questions: list[str] = []


class Unfinished(Exception):
    """A conversation ended without a report."""


async def cap(call: Any, tool_use_id: str | None, context: Any) -> Any:
    """A `PreToolUse` hook: the same Read or Grep, for at most MAX_LINES lines."""
    key = "limit" if call["tool_name"] == "Read" else "head_limit"
    asked = call["tool_input"].get(key) or MAX_LINES  # none, or 0, would mean no limit
    capped = call["tool_input"] | {key: min(asked, MAX_LINES)}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": capped}}


def leash() -> str:
    """Settings that stop Claude Code once this process is gone: a kill does not reach a child."""
    hook = {"type": "command", "command": sys.executable, "args": ["-c", WATCH, str(os.getpid())]}
    return json.dumps({"hooks": {"PostToolBatch": [{"hooks": [hook]}]}})


def options(code: Folder) -> ClaudeAgentOptions:
    """A subagent that can only look, and only at the repo."""
    return ClaudeAgentOptions(
        model=MODEL,
        cwd=code.root,
        system_prompt=SYSTEM,
        tools=["Read", "Grep", "Glob"],
        permission_mode="dontAsk",  # with no `allowed_tools`, it refuses whatever is outside `cwd`
        disallowed_tools=CLOSED,
        setting_sources=[],  # the repo's own settings could run its hooks on this machine
        strict_mcp_config=True,
        verbatim_prompts=True,  # or an `@path` in a finding would attach that file
        hooks={"PreToolUse": [HookMatcher(matcher="Read|Grep", hooks=[cap])]},
        settings=leash(),
        env={"CLAUDE_CODE_MAX_RETRIES": "2", "CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS": "8000"},
    )


def accept(code: Folder, report: Report) -> Summary:
    """The findings that the code bears out, fingerprinted. A schema vouches only for the shape."""
    said = Summary.parse("\n".join(f"- {c.claim} (`{c.path}:{c.line}`)" for c in report.findings))
    sound = [each for each in said.findings if not citations.check(each, code.lines).is_wrong]
    if 2 * len(sound) < len(report.findings):
        raise Unfinished("the code does not bear out most of the report")
    stamped = tuple(citations.stamped(finding, code.lines) for finding in sound)
    return Summary(stamped, tuple(report.open_questions)).within(REPORT_TOKENS)


async def converse(code: Folder, brief: str) -> Summary:
    """A new conversation, in a Claude Code process of its own, which runs the loop."""
    if sum(spent) >= MAX_USD:
        raise Unfinished(f"this run has spent its ${MAX_USD:g}")
    limited = replace(
        options(code),
        output_format={"type": "json_schema", "schema": Report.model_json_schema()},
        max_turns=MAX_TURNS,
        max_budget_usd=min(TASK_USD, MAX_USD - sum(spent)),
    )
    report = None
    async for message in query(prompt=brief, options=limited):
        if isinstance(message, ResultMessage):
            spent.append(message.total_cost_usd or 0)
            report = None if message.is_error else message.structured_output
    if report is None:
        raise Unfinished("it ended with no report")
    return accept(code, Report(**report))


async def attempt(code: Folder, manifest: Manifest, task: Task) -> Summary | None:
    """The saved report; or a new one, saved as soon as it comes; or None after ATTEMPTS tries."""
    if saved := manifest.work(task.id):
        return Summary.from_dict(saved)
    for tries in range(ATTEMPTS):
        await asyncio.sleep(PAUSE_SECONDS * tries)
        try:
            report = await converse(code, task.question)
        except (ClaudeSDKError, Unfinished) as error:
            manifest.fail(task.id, str(error))
            print(f"{task.id} failed: {error}", file=sys.stderr)
        else:
            manifest.finish(task.id, asdict(report))
            return report
    return None


async def delegate(code: Folder, manifest: Manifest, tasks: list[Task]) -> Reports:
    """Each task's outcome, by its id. Each has a conversation of its own, AT_ONCE at a time."""
    places = asyncio.Semaphore(AT_ONCE)

    async def in_turn(task: Task) -> tuple[str, Summary | None]:
        async with places:
            return task.id, await attempt(code, manifest, task)

    return dict(await asyncio.gather(*map(in_turn, tasks)))


def integration(reports: Reports) -> str:
    """The brief that compares all the reports, and names the packages that have none."""
    failed = [package for package, report in reports.items() if report is None]
    merged = Summary.merge([report for report in reports.values() if report])
    return subagents.integration(merged.within(100_000), failed)


def follow_ups(found: Summary) -> list[Task]:
    """A task for each name in what the integration found. Each opens with those findings."""
    names = dict.fromkeys(f.citation.symbol for f in found.findings if f.citation.symbol)
    return phases.hand_over(str(found), [Task(name, FOLLOW_UP.format(name)) for name in names])


async def phase(code: Folder, folder: Path, tasks: list[Task]) -> Reports:
    """A saved report counts only while its brief, and the code under its id, stay the same."""
    sources = {t.id: checksum([t.question, *map(code.lines, code.files(t.id))]) for t in tasks}
    reports = await delegate(code, Manifest(folder, sources), tasks)
    found = Summary.merge([report for report in reports.values() if report])
    notes.write_down(folder.parent / NOTES, found, code.lines)
    return reports


async def explore(code: Folder, state: Path) -> None:
    """Survey each package, integrate the reports, and follow up what that finds."""
    tasks = [Task(key, SURVEY.format("`, `".join(paths))) for key, paths in code.packages().items()]
    with files.locked(state / "run"):  # a second run waits for the first
        reports = await phase(code, state / "surveys", tasks)
        if not any(reports.values()):
            raise Unfinished("Nothing was surveyed.")
        together = Task("all", integration(reports))
        [found] = (await phase(code, state / "integration", [together])).values()
        followed = await phase(code, state / "follow_ups", follow_ups(found or Summary()))
    for title, report in [("Integration", found), *followed.items()]:
        print(f"## {title}\n{report or 'Failed.'}\n")
    if not all([*reports.values(), found, *followed.values()]):
        raise Unfinished("Some tasks failed. Run it again to finish them.")


async def answer(code: Folder, file: Path, question: str) -> Summary:
    """Ask with the notes that bear on the question and are still true to their lines."""
    report = await converse(code, f"{notes.consult(file, question, code.lines)}\n{question}")
    notes.write_down(file, report, code.lines)
    return report


if __name__ == "__main__":
    try:
        match sys.argv[1:]:
            case [repo, state] if Path(repo).is_dir():
                asyncio.run(explore(Folder(Path(repo)), Path(state)))
            case [repo, state, question] if Path(repo).is_dir():
                print(asyncio.run(answer(Folder(Path(repo)), Path(state, NOTES), question)))
            case _:
                sys.exit(__doc__)
    except (ClaudeSDKError, Unfinished) as error:
        sys.exit(str(error))
