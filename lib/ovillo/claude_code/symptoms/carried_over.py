"""Finished work that went on being sent, and what a fresh start would have saved."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice, pairwise, takewhile
from textwrap import shorten

from ovillo.claude_code.breaks import Work
from ovillo.claude_code.entries import typed_words
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Step, Thread, is_edit, turns_in

LONG_PAUSE = 3_600  # seconds
NEW_FILES, NEW_SHARE = 3, 2 / 3  # of those that a turn opens, for it to be about other files
RETURNS = 0.2  # of the files edited afterwards, the most that may have been edited before
LOOK_AHEAD, REPLAYED = 1_000, 30  # steps, and breaks: each replay goes through the whole window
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


def work_after(turns: Iterable[list[Step]], work: Work | None = None) -> Work:
    """Where the work stands after these turns, from the start or from `work`."""
    work = work or Work()
    for turn in turns:
        work.next_turn()
        for call in (call for step in turn for call in step.calls if call.outcome == "done"):
            work.follow(call.tool, call.arguments, call.data[:200].decode(errors="ignore"))
    return work


def natural_breaks(thread: Thread) -> Iterator[tuple[Step, list[str]]]:
    """Each step at which closed work gave way to other work, with the signs of that.

    After a commit or a pause, people mostly go on with the same task. So the work must also move
    on to other files, and hardly come back. Even so, only the user knows if it was a new task.
    """
    work, seen, edited = Work(), set[str](), set[str]()
    for earlier, turn in pairwise(turns_in(thread.steps)):
        work_after([earlier], work)
        seen |= files_of(earlier)
        edited |= _edited(earlier)
        last, first, files = earlier[-1], turn[0], files_of(turn)
        if not last.answer or work.waits_for_user(last.answer):
            continue
        is_late = first.pause >= LONG_PAUSE
        made_before, made_next = bool(edited), bool(_edited(turn))
        if work.is_committed:
            is_closed = made_before or made_next
        else:  # a review, which edits nothing, is one task with the work that acts on it
            is_closed = made_before and (work.closed_by == "task_list" or (is_late and made_next))
        # After a turn of mere talk, new files are usually those of the plan that it proposed.
        is_apart = not files & edited and (is_late or any(step.calls for step in earlier))
        has_turned = is_apart and len(files - seen) >= max(NEW_FILES, NEW_SHARE * len(files))
        if is_closed and has_turned:
            later = _edited([first, *islice(_same_window(thread, first), LOOK_AHEAD)])
            if len(later & edited) <= RETURNS * len(later):
                yield first, [*filter(None, [work.closed_by, "pause" * is_late]), "other_files"]


def carried_over(thread: Thread) -> Iterator[Symptom]:
    """The best break, and then the one that would save most on top of it."""
    signs = dict(natural_breaks(thread))
    likeliest = nlargest(REPLAYED, signs, lambda s: s.tokens * (len(thread.steps) - s.number))
    taken: list[Step] = []
    for variant, least in LEAST_SAVING.items():
        starts = (_replayed(thread, step, taken) for step in likeliest if step not in taken[:1])
        large = (start for start in starts if start.dropped >= LEAST_DROPPED)
        best = max(large, key=lambda start: start.saving, default=None)
        if not best or best.saving < least * thread.total_tokens:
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
            "carried_over", step.number, asked.line, figures, quotes, (), variant, signs[step]
        )


def _replayed(thread: Thread, first: Step, taken: list[Step]) -> FreshStart:
    """It pays for one request to write the hand-over, and for each old file that it needs again.

    `taken` are the steps that follow an earlier choice, whose saving is not counted twice.
    """
    following = {first: first.number}
    for step in _same_window(thread, first):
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


def _same_window(thread: Thread, first: Step) -> Iterator[Step]:
    """The later steps, up to the next compaction."""
    return takewhile(lambda step: step.parent, thread.steps[first.number :])


def _edited(steps: list[Step]) -> set[str]:
    return {call.path for step in steps for call in step.calls if is_edit(call)}


def files_of(steps: list[Step]) -> set[str]:
    return {call.path for step in steps for call in step.calls if call.path}
