"""Tool output that took up much of the window, and stayed there."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping

from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Thread, WindowEntry

FLOOD_TOKENS = 5_000
FLOOD_SHARE = 0.02  # of the peak, so that a million-token session is not all floods
CARRIED = 2  # it must have cost at least this many times the limit
RUNS, RUN_TOKENS = 3, 1_000  # a command may also flood the window a little at a time

#: Lesson 15's exercise: from each request's size and a limit, to each flood's step and cost.
FloodFinder = Callable[[list[int], int], Mapping[int, int]]


def limit_for(thread: Thread) -> int:
    return max(FLOOD_TOKENS, round(FLOOD_SHARE * thread.peak_tokens))


def floods(thread: Thread, explained: Collection[WindowEntry]) -> Iterator[Symptom]:
    """`explained` are the entries that another symptom accounts for."""
    limit, needed = limit_for(thread), set(_read_to_be_rewritten(thread))
    for stretch in thread.stretches():
        runs: dict[str, list[WindowEntry]] = defaultdict(list)
        for entry in (entry for step in stretch for entry in step.given + step.made):
            if not _is_output(entry) or entry in explained or entry in needed:
                continue
            if entry.tokens >= limit and entry.cost >= CARRIED * limit:
                figures = {"lines": entry.data.count(b"\n") + 1, "requests": entry.requests}
                quotes = [entry.label]
                yield Symptom("flood", entry.step, entry.line, figures, quotes, [entry], entry.kind)
            elif entry.kind == "command" and entry.tokens >= RUN_TOKENS and entry.target:
                runs[entry.label].append(entry)
        for label, same in runs.items():
            if len(same) >= RUNS and sum(entry.tokens for entry in same) >= limit:
                figures = {"runs": len(same), "last": same[-1].step}
                yield Symptom("flood", same[0].step, same[0].line, figures, [label], same, "runs")


def floods_by(find: FloodFinder, thread: Thread) -> Iterator[Symptom]:
    """The floods that a detector finds from the sizes alone. It blames the whole of a step."""
    for number in find([step.tokens for step in thread.steps], limit_for(thread)):
        step, following = thread.steps[number - 1 : number + 1]
        entries = step.made + following.given
        figures = {"tokens": following.tokens - step.tokens, "requests": _carried(entries)}
        largest = sorted(entries, key=lambda entry: -entry.tokens)
        quotes = [entry.label for entry in largest if entry.label]
        yield Symptom("flood", number, step.line, figures, quotes, entries, "step")


def _read_to_be_rewritten(thread: Thread) -> Iterator[WindowEntry]:
    """To write a file out anew, the agent does have to see all of it."""
    last: dict[str, WindowEntry] = {}
    for entry in thread.entries():
        if entry.tool == "Write" and entry.path in last:
            yield last[entry.path]
        last[entry.path] = entry


def _carried(entries: list[WindowEntry]) -> int:
    return max((entry.requests for entry in entries), default=0)


def _is_output(entry: WindowEntry) -> bool:
    """A call that is large for its own arguments, or for its images, is no flood of text."""
    is_text = entry.output_share > 0.5 and len(entry.data) > entry.tokens
    return entry.kind in ("search", "read", "command") and is_text and entry.requests > 0
