"""Finished work that went on being sent, and what a fresh start would have saved."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice, pairwise, takewhile
from textwrap import shorten

from ovillo.claude_code.breaks import QUESTION, Work
from ovillo.claude_code.entries import typed_words
from ovillo.claude_code.mentions import named_in
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Step, Thread, edited_in, files_of, turns_in

PROMPT_WORDS, ECHOED = 9, 1 / 3  # the fewest, and the most of them taken from the last answer
NEW_FILES = 3  # that a turn opens, for it to be about other files
RETURNS = 0.3  # of the files edited afterwards, the most that may have been edited before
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
    """Each step at which committed work gave way to other work, with the signs of that.

    After a commit, most prompts go on with the same task. After a pause or a finished task list,
    nearly all do. So the prompt must stand alone, and the work must then move elsewhere.
    """
    work, seen, edited, branches = Work(), set[str](), set[str](), set[str]()
    for earlier, turn in pairwise(turns_in(thread.steps)):
        work_after([earlier], work)
        seen |= files_of(earlier)
        edited |= edited_in(earlier)
        branches |= {step.branch for step in earlier}
        # After a turn of mere talk, the next one usually carries out what it proposed.
        is_closed = work.is_committed and any(step.calls for step in earlier)
        if not (edited and is_closed and _stands_alone(turn[0], earlier[-1].answer)):
            continue
        if turn[-1].branch not in branches and edited_in(turn):
            yield turn[0], [work.closed_by, "other_branch"]
        elif len(files_of(turn) - seen) >= NEW_FILES and _leaves_alone(edited, turn, thread):
            yield turn[0], [work.closed_by, "other_files"]


def _stands_alone(first: Step, answer: str) -> bool:
    """A go-ahead is short, a reply echoes the answer, and a question is mostly about the work."""
    prompt = " ".join(word for each in first.prompts for word in typed_words(each))
    asked = _words(prompt)
    is_own = len(asked) >= PROMPT_WORDS and len(asked & _words(answer)) <= ECHOED * len(asked)
    return bool(answer) and is_own and not QUESTION.search(prompt)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]{3,}", text.lower()))


def _leaves_alone(edited: set[str], turn: list[Step], thread: Thread) -> bool:
    """No call of the turn names one of these files, and later edits hardly return to them."""
    targets = "\n".join(call.target for step in turn for call in step.calls)
    if files_of(turn) & edited or named_in(targets, edited):
        return False
    later = edited_in([turn[0], *islice(_same_window(thread, turn[0]), LOOK_AHEAD)])
    return len(later & edited) <= RETURNS * len(later)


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
