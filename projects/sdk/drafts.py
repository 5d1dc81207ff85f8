"""First drafts, in the order of lesson 18. A learner's explorer.py starts with these bodies.

Each but the first runs, and has a fault that the audit shows.
"""

import sys
from dataclasses import asdict
from typing import Any

from claude_agent_sdk import ClaudeSDKError

from explorer import Reports
from techniques.findings import Summary
from techniques.reading import Folder
from techniques.recovery import Manifest
from techniques.subagents import Task


async def converse(code: Folder, brief: str) -> Summary:
    raise NotImplementedError("converse")


async def cap(call: Any, tool_use_id: str | None, context: Any) -> Any:
    return {}


async def delegate(code: Folder, manifest: Manifest, tasks: list[Task]) -> Reports:
    report = await converse(code, "\n".join(task.question for task in tasks))
    return {task.id: report for task in tasks}


async def attempt(code: Folder, manifest: Manifest, task: Task) -> Summary | None:
    if saved := manifest.work(task.id):
        return Summary.from_dict(saved)
    try:
        report = await converse(code, task.question)
    except ClaudeSDKError as error:
        print(error, file=sys.stderr)
        report = Summary()
    manifest.finish(task.id, asdict(report))
    return report


def leash() -> str:
    return "{}"
