"""First drafts, in the order of lesson 17. A learner's explorer.py starts with these bodies.

Each but `converse` makes a common mistake, which the audit or test_explorer.py is there to catch.
"""

import sys
from dataclasses import asdict
from pathlib import Path

import anthropic
from anthropic.types import Message, MessageParam
from pydantic import BaseModel

import explorer
from explorer import MODEL, SYSTEM, TOOLS, Reports, Unfinished, client
from techniques import citations, files, subagents
from techniques.findings import Finding, Summary
from techniques.reading import Folder
from techniques.recovery import Manifest
from techniques.subagents import Task


class Read(BaseModel):
    path: str


class Report(BaseModel):
    findings: list[str]


def converse(code: Folder, brief: str) -> Summary:
    raise NotImplementedError("converse")


def cap(lines: list[str]) -> str:
    return "\n".join(lines)


def send(messages: list[MessageParam]) -> Message:
    reply = client.messages.create(
        model=MODEL,
        max_tokens=8_000,
        system=SYSTEM,
        tools=TOOLS,
        messages=messages,
        cache_control={"type": "ephemeral"},
    )
    if reply.stop_reason not in ("tool_use", "end_turn") or not reply.content:
        raise Unfinished(f"the model stopped with {reply.stop_reason}")
    return reply


def accept(code: Folder, report: explorer.Report) -> Summary:
    said = Summary.parse("\n".join(f"- {c.claim} (`{c.path}:{c.line}`)" for c in report.findings))
    sound = [citations.stamped(finding, code.lines) for finding in said.findings]
    return Summary(tuple(sound), tuple(report.open_questions))


def delegate(code: Folder, manifest: Manifest, tasks: list[Task]) -> Reports:
    report = converse(code, "\n".join(task.question for task in tasks))
    return {task.id: report for task in tasks}


def integration(reports: Reports) -> str:
    joined = "\n".join(str(report) for report in reports.values())
    return f"{joined[:1_200]}\n{subagents.INTEGRATE}"


def follow_ups(found: Summary) -> list[Task]:
    return [Task("next", "Follow up what the integration found.")]


def answer(code: Folder, file: Path, question: str) -> Summary:
    written = Summary.parse(files.read_exactly(file)[0])
    return converse(code, f"{briefing(code, list(written.findings))}\n{question}")


def briefing(code: Folder, recalled: list[Finding]) -> str:
    return f"<notes>\n{Summary(tuple(recalled))}\n</notes>"


def once(code: Folder, manifest: Manifest, task: Task) -> Summary:
    return converse(code, task.question)


def attempt(code: Folder, manifest: Manifest, task: Task) -> Summary | None:
    try:
        return once(code, manifest, task)
    except anthropic.InternalServerError as error:
        print(error, file=sys.stderr)
        manifest.finish(task.id, asdict(Summary()))
        return Summary()
