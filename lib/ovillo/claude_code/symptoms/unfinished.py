"""Work that was still open where the transcript ends."""

from collections.abc import Iterator

from ovillo.claude_code.symptoms.carried_over import work_after
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Delegation, Transcript, turns_in

OPEN_TASKS = 2  # agents often leave the last one unticked


def unfinished(transcript: Transcript) -> Iterator[Symptom]:
    """Ending in mid-turn is no symptom by itself: the session may be running at this moment."""
    thread = transcript.main
    if not thread.steps:
        return
    turns = turns_in(thread.steps)
    tasks = work_after(turns).task_names
    is_current = tasks != work_after(turns[:-1]).task_names  # or else the list was abandoned
    silent = [each for each in transcript.subagents if _is_still_out(each)]
    if thread.ending == "error":
        variant, quotes = "error", tasks
    elif len(tasks) >= OPEN_TASKS and is_current and not thread.in_mid_turn:
        variant, quotes = "tasks", tasks
    elif silent:
        variant, quotes = "subagents", [each.task for each in silent]
    else:
        return
    last = thread.steps[-1]
    figures = {"tokens": last.tokens, "tasks": len(tasks), "subagents": len(silent)}
    yield Symptom("unfinished", last.number, last.line, figures, quotes, variant=variant)


def _is_still_out(subagent: Delegation) -> bool:
    """It went into the background, and its own records stop short of a report."""
    steps = subagent.thread.steps
    has_reported = subagent.report_text or not steps or steps[-1].answer
    return subagent.call.outcome == "done" and not has_reported
