"""Looking around that a subagent could have held in a window of its own."""

from collections.abc import Iterator

from ovillo.claude_code.symptoms.floods import files_at_issue
from ovillo.claude_code.symptoms.symptom import LEAST_COST, Symptom
from ovillo.claude_code.transcript import Step, Thread, WindowEntry, edited_in, turns_in

EXPLORING_CALLS = 8
EXPLORING_TOKENS = 25_000  # less is usually what the task itself had to read
LATER_REQUESTS = 25
EDITED_FILES = 2  # a larger change needs what it read at first hand


def explorations(thread: Thread) -> Iterator[Symptom]:
    """Its cost starts when the looking ends: a subagent would have carried it until then too."""
    wanted = files_at_issue(thread)
    turns = (turn for stretch in thread.stretches() for turn in turns_in(stretch))
    least_cost = LEAST_COST * thread.total_tokens
    for run in (run for turn in turns for run in _looking_around(turn)):
        looks = [entry for entry in run if entry.path not in wanted and entry.requests]
        is_large = sum(entry.tokens for entry in looks) >= EXPLORING_TOKENS
        is_wide = len({entry.label for entry in looks}) >= EXPLORING_CALLS
        if not (is_large and is_wide and looks[-1].requests >= LATER_REQUESTS):
            continue
        first, last = looks[0], looks[-1].step
        cost = sum(e.tokens * max(e.step + e.requests - last - 1, 0) for e in looks)
        if cost >= least_cost:
            figures = {"calls": len(looks), "last": last, "cost": cost}
            quotes = [entry.label for entry in sorted(looks, key=lambda entry: -entry.tokens)]
            yield Symptom("exploration", first.step, first.line, figures, quotes, looks)


def _looking_around(turn: list[Step]) -> list[list[WindowEntry]]:
    """Runs of searches and reads with no edit and no subagent in between."""
    if len(edited_in(turn)) > EDITED_FILES:
        return []
    runs: list[list[WindowEntry]] = [[]]
    for call in (call for step in turn for call in step.calls):
        if call.kind in ("search", "read") and call.outcome == "done":
            runs[-1].append(call)
        elif call.kind in ("edit", "summary") and runs[-1]:
            runs.append([])
    return runs
