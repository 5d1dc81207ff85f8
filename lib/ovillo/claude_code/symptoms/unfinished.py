"""Work that was still open where the transcript ends."""

import re
from collections.abc import Iterator

from ovillo.claude_code.entries import text_in
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Delegation, Thread, Transcript

LONGEST_TASK = 160


def open_tasks(thread: Thread) -> dict[str, str]:
    """The agent's own to-do list: each task that it has not ticked off, with its status."""
    tasks: dict[str, tuple[str, str]] = {}
    for entry in thread.entries():
        given = entry.arguments
        if entry.outcome == "failed":
            continue
        if entry.tool == "TodoWrite" and isinstance(todos := given.get("todos"), list):
            listed = (todo for todo in todos if isinstance(todo, dict))
            tasks = {
                f"todo {n}": (text_in(todo, "content"), text_in(todo, "status"))
                for n, todo in enumerate(listed)
            }
        elif entry.tool == "TaskCreate" and (number := re.search(r"#(\d+)", entry.text)):
            tasks[number[1]] = (text_in(given, "subject"), "pending")
        elif entry.tool == "TaskUpdate" and (task := tasks.get(name := str(given.get("taskId")))):
            tasks[name] = (task[0], text_in(given, "status") or task[1])
    return {
        " ".join(words[:LONGEST_TASK].encode(errors="replace").decode().split()): status
        for words, status in tasks.values()
        if status in ("pending", "in_progress")
    }


def unfinished(transcript: Transcript) -> Iterator[Symptom]:
    """Stopping the agent is the user's right, so that alone is no symptom."""
    thread = transcript.main
    if not thread.steps:
        return
    last, tasks = thread.steps[-1], open_tasks(thread)
    calls = [entry for entry in last.made if entry.role == "call"]
    refused = any(
        call.outcome == "failed" and b"The user doesn't want" in call.data for call in calls
    )
    in_mid_turn = calls or any(entry.role == "prompt" for entry in thread.unanswered)
    silent = [each for each in transcript.subagents if _is_still_out(each)]
    if thread.ending == "error":
        variant, quotes = "error", list(tasks)
    elif in_mid_turn and not refused and thread.ending != "interrupted":
        variant, quotes = "mid_turn", [*(call.label for call in calls), *tasks]
    elif "pending" in tasks.values() or (
        tasks and in_mid_turn
    ):  # it often leaves the last unticked
        variant, quotes = "tasks", list(tasks)
    elif silent:
        variant, quotes = "subagents", [each.task for each in silent]
    else:
        return
    figures = {"tokens": last.tokens, "tasks": len(tasks), "subagents": len(silent)}
    yield Symptom("unfinished", last.number, last.line, figures, quotes, variant=variant)


def _is_still_out(subagent: Delegation) -> bool:
    """One whose own records end in an answer has finished, however it reported."""
    last = subagent.thread.steps[-1:]
    answered = last and all(entry.role != "call" for entry in last[0].made)
    return not (subagent.report or answered or subagent.call.outcome == "failed")
