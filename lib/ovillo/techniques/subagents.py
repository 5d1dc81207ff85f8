"""Subagents: each reads in a window of its own, and only a short, checked report comes back.

The coordinator never sees the files. It sees every report, so it alone can compare them.
"""

import threading
from collections.abc import Callable, Iterable, Sequence
from contextvars import copy_context
from dataclasses import dataclass, replace
from typing import TypeVar

from .findings import Finding, Summary, tagged

BRIEF = """{question}
Your reply is all that the coordinator will see, so keep it within {tokens} tokens.
Give one finding a line: the name in backticks, then (path:line) from your own reading.
End with whatever you could not settle, under the heading "Open questions"."""
INTEGRATE = (
    "Integrate the findings so far. Say where two of them disagree, with the path and line of each."
)
GAP = "Gap: the task {task} failed, so nothing is known of it."

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")
Reported = TypeVar("Reported", bound=Summary)


@dataclass(frozen=True)
class Task:
    """One subagent's job. The `id` names it in traces and reports."""

    id: str
    question: str


def write_brief(question: str, max_tokens: int, prompt: str = BRIEF) -> str:
    """A subagent has seen nothing of the conversation, so the brief must say it all."""
    return prompt.format(question=question, tokens=max_tokens)


def accept(report: Reported, holds: Callable[[Finding], bool], max_tokens: int) -> Reported:
    """Asking for a short, cited report guarantees neither, so both are enforced here."""
    return replace(report, findings=tuple(filter(holds, report.findings))).within(max_tokens)


def fan_out(
    work: Callable[[Job], Outcome],
    jobs: Iterable[Job],
    at_once: int = 8,
    stop: threading.Event | None = None,
) -> list[Outcome]:
    """Do `work` on each job, a few at a time. Outcomes are in the jobs' order, whoever ends first.

    After an error or a Ctrl-C no other job begins, and `stop` is set for those under way.
    """
    from concurrent.futures import ThreadPoolExecutor, as_completed  # slow to import

    pool = ThreadPoolExecutor(at_once)
    try:
        running = [pool.submit(copy_context().run, work, job) for job in jobs]
        for finished in as_completed(running):
            finished.result()
        return [each.result() for each in running]
    finally:
        if stop:
            stop.set()
        pool.shutdown(cancel_futures=True)


def integration(
    reports: Summary, failed: Sequence[str] = (), prompt: str = INTEGRATE, gap: str = GAP
) -> str:
    """The request that compares the merged reports.

    It names the tasks that failed. Without that, "nothing found" and "nobody looked" read alike.
    """
    gaps = [gap.format(task=task) for task in failed]
    return tagged("report", "\n".join([*gaps, str(reports)])) + f"\n{prompt}"
