"""Where one task ended and another began, judged with hindsight from both sides of a prompt."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from ovillo.claude_code.breaks import Work
from ovillo.claude_code.entries import typed_words
from ovillo.claude_code.mentions import words_in, words_of
from ovillo.claude_code.transcript import Step, edited_in, files_of, turns_in

SIDE = 12  # steps on each side of a prompt whose words are compared
TAKEN_UP = 3  # of the steps after a prompt use a word of it, for that to be their subject
MOST_COUNTED = 3  # words, or files
SAMPLE = 200  # steps at most, from which a word's rarity is told


class Signs(NamedTuple):
    """What happened round a prompt that follows a commit."""

    likeness: float  # of the words on its two sides, from 0 to 1
    new_subjects: float  # words that it brought in, and the agent took up
    new_edits: float  # files that were then edited for the first time
    wrapped_up: float  # the turn before it committed without editing
    merged: float  # that turn merged a pull request

    @property
    def score(self) -> float:
        """Above 0, the prompt is taken to begin a new task."""
        return BASE + sum(weight * sign for weight, sign in zip(WEIGHTS, self, strict=True))


#: Rounded from a logistic regression on labelled prompts: see docs/field-study.md.
BASE, WEIGHTS = -0.85, Signs(-13, 0.5, 0.3, 1.0, 2.0)


class Errand(NamedTuple):
    """The turns that lead up to a commit with no task left open."""

    turns: list[list[Step]]
    closed_by: str  # empty for the last errand, which is still under way
    open_tasks: list[str]

    @property
    def steps(self) -> list[Step]:
        return list(chain.from_iterable(self.turns))


def errands_in(steps: list[Step]) -> Iterator[Errand]:
    work, turns = Work(), []
    for turn in turns_in(steps):
        turns.append(turn)
        work.next_turn()
        for call in (call for step in turn for call in step.calls if call.outcome == "done"):
            work.follow(call.tool, call.arguments, call.data[:200].decode(errors="ignore"))
        if work.closed_by and not work.open_tasks and any(step.calls for step in turn):
            yield Errand(turns, work.closed_by, [])
            turns = []
    yield Errand(turns, "", work.task_names)


def new_tasks(steps: list[Step]) -> list[tuple[Step, str]]:
    """The steps that likely began one, the surest first, with how the last one was closed."""
    weighed = sorted(prompts_after_commits(steps), key=lambda each: -each[2].score)
    return [(step, closed_by) for step, closed_by, signs in weighed if signs.score > 0]


def prompts_after_commits(steps: list[Step]) -> Iterator[tuple[Step, str, Signs]]:
    """Those that sent the agent to look around, and then to edit other files."""
    seen, edited, weighed = set[str](), set[str](), _Vocabulary(steps)
    for done, following in pairwise(errands_in(steps)):
        seen |= files_of(done.steps)
        edited |= edited_in(done.steps)
        new_edits = edited_in(following.steps) - edited
        if not (edited and new_edits and done.steps[-1].answer and _looks(following, seen)):
            continue
        first = following.steps[0]
        before, after = weighed.counts(first.number - SIDE), weighed.counts(first.number)
        asked = words_in(" ".join(word for each in first.prompts for word in typed_words(each)))
        subjects = [word for word in asked if after[word] >= TAKEN_UP and not before[word]]
        signs = Signs(
            likeness=weighed.likeness(before, after),
            new_subjects=min(len(subjects), MOST_COUNTED),
            new_edits=min(len(new_edits), MOST_COUNTED),
            wrapped_up=not edited_in(done.turns[-1]),
            merged=done.closed_by == "merge",
        )
        yield first, done.closed_by, signs


def _looks(errand: Errand, seen: set[str]) -> bool:
    """Its first call searches, delegates or opens another file. A follow-up knows where to go."""
    calls = [call for step in errand.turns[0] for call in step.calls]
    return any(
        call.kind in ("search", "summary") or (call.kind == "read" and call.path not in seen)
        for call in calls[:1]
    )


class _Vocabulary:
    """The words of a session's steps. One that most of them use says little of their subject."""

    def __init__(self, steps: list[Step]) -> None:
        self.steps = steps

    @cached_property
    def rarity(self) -> dict[str, float]:
        sample = self.steps[:: math.ceil(len(self.steps) / SAMPLE)]
        using = Counter(chain.from_iterable(map(words_of, sample)))
        weights = {word: math.log(len(sample) / count) for word, count in using.items()}
        return defaultdict(lambda: math.log(len(sample)), weights)

    def counts(self, first: int) -> Counter[str]:
        """How many steps use each word, on the side that starts at step `first`."""
        side = self.steps[max(first - 1, 0) : first - 1 + SIDE]
        return Counter(chain.from_iterable(map(words_of, side)))

    def likeness(self, before: Counter[str], after: Counter[str]) -> float:
        """The cosine between the two, with each word weighed by its rarity."""
        one, other = ({w: n * self.rarity[w] for w, n in side.items()} for side in (before, after))
        shared = sum(one[word] * other[word] for word in one.keys() & other.keys())
        return shared / (math.hypot(*one.values()) * math.hypot(*other.values()) or 1)
