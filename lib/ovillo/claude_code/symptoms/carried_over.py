"""Finished work that went on being sent, and what a fresh start would have saved."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from textwrap import shorten

from ovillo.claude_code.entries import typed_words
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.tasks import new_tasks
from ovillo.claude_code.transcript import Step, Thread, Transcript, files_of

REPLAYED = 30  # breaks: each replay goes through the whole window
HAND_OVER = 5_000  # tokens
LONGEST_PROMPT = 160  # characters quoted
LEAST_DROPPED = 20_000  # tokens
LEAST_SAVING = {"first": 0.1, "further": 0.05}  # of all the tokens sent


@dataclass(frozen=True)
class FreshStart:
    """A what-if: `steps` run in a new window, with a hand-over in place of what came before."""

    steps: list[Step]
    read_again: dict[str, int]  # each file's tokens
    dropped: int
    saving: int


def carried_over(transcript: Transcript) -> Iterator[Symptom]:
    """The surest break that saves enough, and then the surest that saves enough on top of it."""
    thread = transcript.main
    closed_by = {
        step: closing
        for step, closing in new_tasks(thread.steps)[:REPLAYED]
        if not any(each.is_out_at(step) for each in transcript.subagents)
    }
    taken: list[Step] = []
    for variant, least in LEAST_SAVING.items():
        starts = (_replayed(thread, step, taken) for step in closed_by if step not in taken[:1])
        enough = least * thread.total_tokens
        best = next((s for s in starts if s.dropped >= LEAST_DROPPED and s.saving >= enough), None)
        if not best:
            return
        step, taken = best.steps[0], best.steps
        figures = {
            "step": step.number,
            "last": best.steps[-1].number,
            "tokens": best.dropped,
            "cost": best.saving,
            "percent": round(100 * best.saving / thread.total_tokens),
            "hand_over": HAND_OVER,
            "files": len(best.read_again),
        }
        asked = step.prompts[0]
        quotes = [f"> {shorten(' '.join(typed_words(asked)), LONGEST_PROMPT)}", *best.read_again]
        yield Symptom(
            "carried_over", step.number, asked.line, figures, quotes, (), variant, closed_by[step]
        )


def _replayed(thread: Thread, first: Step, taken: list[Step]) -> FreshStart:
    """It pays for one request to write the hand-over, and for each old file that it needs again.

    `taken` are the steps that follow an earlier choice, whose saving is not counted twice.
    """
    following = {first: first.number}
    for step in takewhile(lambda step: step.parent, thread.steps[first.number :]):
        if step.parent in following and step not in taken[:1]:
            following[step] = step.number
    steps, numbers = list(following), list(following.values())
    since = taken[0].number if first in taken else 0
    finished = [
        entry
        for entry in first.window()
        if since <= entry.step < first.number and not entry.is_standing
    ]
    needed, read_again = files_of(steps), dict[str, int]()
    for entry in sorted(finished, key=lambda entry: -entry.tokens):
        if entry.path in needed:
            read_again.setdefault(entry.path, entry.tokens)
    spared = sum(e.tokens * bisect_left(numbers, e.cleared or math.inf) for e in finished)
    paid = first.tokens + (HAND_OVER + sum(read_again.values())) * len(steps)
    return FreshStart(steps, read_again, sum(entry.tokens for entry in finished), spared - paid)
