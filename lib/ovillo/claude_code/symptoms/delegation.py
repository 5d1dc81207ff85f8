"""Work that a subagent could have held, and subagents that did work again."""

from collections.abc import Iterator

from ovillo.claude_code.symptoms.floods import files_at_issue
from ovillo.claude_code.symptoms.rereads import by_source, repeated_tokens, source_of
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Step, Thread, Transcript, WindowEntry, turns_in

EXPLORING_CALLS = 8
EXPLORING_TOKENS = 25_000  # less is usually what the task itself had to read
LATER_REQUESTS = 15
REPEATED_TOKENS = 2_000


def explorations(thread: Thread) -> Iterator[Symptom]:
    """Its cost starts when the looking ends: a subagent would have carried it until then too."""
    wanted = files_at_issue(thread)
    for turn in (turn for stretch in thread.stretches() for turn in turns_in(stretch)):
        for run in _looking_around(turn):
            looks = [entry for entry in run if entry.path not in wanted and entry.requests]
            is_large = sum(entry.tokens for entry in looks) >= EXPLORING_TOKENS
            is_wide = len({entry.label for entry in looks}) >= EXPLORING_CALLS
            if is_large and is_wide and looks[-1].requests >= LATER_REQUESTS:
                first, last = looks[0], looks[-1].step
                cost = sum(e.tokens * max(e.step + e.requests - last - 1, 0) for e in looks)
                figures = {"calls": len(looks), "last": last, "cost": cost}
                quotes = [entry.label for entry in sorted(looks, key=lambda entry: -entry.tokens)]
                yield Symptom("exploration", first.step, first.line, figures, quotes, looks)


def _looking_around(turn: list[Step]) -> list[list[WindowEntry]]:
    """Runs of searches and reads with no edit and no subagent in between."""
    runs: list[list[WindowEntry]] = [[]]
    for call in (call for step in turn for call in step.calls):
        if call.kind in ("search", "read") and call.outcome == "done":
            runs[-1].append(call)
        elif call.kind in ("edit", "summary") and runs[-1]:
            runs.append([])
    return runs


def repeated_work(transcript: Transcript) -> Iterator[Symptom]:
    """Unchanged lines that the main agent, or another subagent, had read by then."""
    by_main = by_source(transcript.main.entries())
    by_others: dict[str, list[WindowEntry]] = {}
    for subagent in transcript.subagents:
        own, edited = by_source(subagent.thread.entries()), subagent.thread.edited()
        repeats, from_main = {}, 0
        for path in [path for path in own if path not in edited]:
            read = own[path][0]
            before = [entry for entry in by_main.get(path, []) if entry.step <= subagent.step]
            of_main = repeated_tokens(read, before)
            if tokens := of_main or repeated_tokens(read, by_others.get(path, [])):
                repeats[read], from_main = tokens, from_main + bool(of_main)
        if (tokens := sum(repeats.values())) >= REPEATED_TOKENS:
            figures = {"tokens": tokens, "main": from_main, "others": len(repeats) - from_main}
            figures["read"] = len(own)
            paths = [source_of(read) for read in sorted(repeats, key=lambda read: -read.tokens)]
            line = subagent.call.line
            yield Symptom("repeated_work", subagent.step, line, figures, paths, list(repeats))
        for path, reads in own.items():
            by_others.setdefault(path, []).extend(reads)
