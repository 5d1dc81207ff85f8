"""Finished work that went on being sent, and what a fresh start would have saved."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from ovillo.claude_code.entries import typed_words
from ovillo.claude_code.mentions import quoted
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.tasks import new_tasks
from ovillo.claude_code.transcript import Step, Thread, Transcript, files_of

REPLAYED = 30  # breaks: each replay goes through the whole window
HAND_OVER = 5_000  # tokens
LONGEST_PROMPT = 160  # characters quoted
LEAST_DROPPED = 20_000  # tokens
LEAST_SAVING = 10  # percent of all the tokens sent


@dataclass(frozen=True)
class FreshStart:
    """A what-if: a new window, with a hand-over in place of what came before."""

    last: int  # the step at which a compaction, or the session's end, stops the saving
    read_again: dict[str, int]  # each file's tokens
    dropped: int
    saving: int
    percent: float  # of the tokens sent

    @property
    def is_worth_it(self) -> bool:
        return self.dropped >= LEAST_DROPPED and self.percent >= LEAST_SAVING


def carried_over(transcript: Transcript) -> Iterator[Symptom]:
    """The surest break that saves enough."""
    thread = transcript.main
    for step, closed_by in new_tasks(thread.steps)[:REPLAYED]:
        if any(each.is_out_at(step) for each in transcript.subagents):
            continue
        start = fresh_start(thread, step)
        if start.is_worth_it:
            figures = {
                "step": step.number,
                "last": start.last,
                "tokens": start.dropped,
                "cost": start.saving,
                "percent": round(start.percent),
                "hand_over": HAND_OVER,
                "files": len(start.read_again),
            }
            line, quotes = step.prompts[-1].line, [f"> {asked_at(step)}", *start.read_again]
            yield Symptom("carried_over", step.number, line, figures, quotes, closed_by=closed_by)
            return


def asked_at(step: Step) -> str:
    """How its prompt began. Of several, the earlier ones may have been cancelled."""
    words = next(filter(None, map(typed_words, reversed(step.prompts))), [])
    return quoted(" ".join(words), LONGEST_PROMPT)


def fresh_start(thread: Thread, first: Step) -> FreshStart:
    """It pays for one request to write the hand-over, and for each old file that it needs again."""
    following = {first: first.number}
    for step in takewhile(lambda step: step.parent, thread.steps[first.number :]):
        if step.parent in following:
            following[step] = step.number
    steps, numbers = list(following), list(following.values())
    finished = [e for e in first.window() if e.step < first.number and not e.is_standing]
    needed, read_again = files_of(steps), dict[str, int]()
    for entry in sorted(finished, key=lambda entry: -entry.tokens):
        if entry.path in needed:
            read_again.setdefault(entry.path, entry.tokens)
    spared = sum(e.tokens * bisect_left(numbers, e.cleared or math.inf) for e in finished)
    paid = first.tokens + (HAND_OVER + sum(read_again.values())) * len(steps)
    dropped = sum(entry.tokens for entry in finished)
    percent = 100 * (spared - paid) / thread.total_tokens
    return FreshStart(numbers[-1], read_again, dropped, spared - paid, percent)
