"""Work that a subagent could have held, and subagents that gave little relief."""

from collections.abc import Iterator

from ovillo.claude_code.symptoms.floods import CARRIED
from ovillo.claude_code.symptoms.rereads import by_source, repeated_tokens, source_of
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Step, Thread, Transcript, WindowEntry

EXPLORING_CALLS = 8
EXPLORING_TOKENS = 10_000
EXPLORING_SHARE = 0.05  # of the peak
REPEATED_TOKENS = 2_000
REPORT_TOKENS = 2_000


def explorations(thread: Thread) -> Iterator[Symptom]:
    """A file that the agent edits had to be in its own window, so it is not counted."""
    edited = thread.edited()
    limit = max(EXPLORING_TOKENS, EXPLORING_SHARE * thread.peak_tokens)
    for run in (run for stretch in thread.stretches() for run in _looking_around(stretch)):
        looks = [entry for entry in run if entry.path not in edited and entry.requests]
        targets = {entry.label for entry in looks}
        if len(targets) >= EXPLORING_CALLS and sum(entry.tokens for entry in looks) >= limit:
            figures = {"calls": len(looks), "last": looks[-1].step}
            quotes = [entry.label for entry in sorted(looks, key=lambda entry: -entry.tokens)]
            yield Symptom("exploration", looks[0].step, looks[0].line, figures, quotes, looks)


def _looking_around(stretch: list[Step]) -> list[list[WindowEntry]]:
    """Runs of searches and reads with no edit and no subagent in between."""
    runs: list[list[WindowEntry]] = [[]]
    for entry in (entry for step in stretch for entry in step.made):
        if entry.kind in ("search", "read") and entry.outcome == "done":
            runs[-1].append(entry)
        elif entry.kind in ("edit", "summary") and runs[-1]:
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


def long_reports(transcript: Transcript) -> Iterator[Symptom]:
    in_main = set(transcript.main.entries())
    for subagent in transcript.subagents:
        report = subagent.report
        is_long = subagent.report_tokens >= REPORT_TOKENS
        if report and report in in_main and is_long and report.cost >= CARRIED * REPORT_TOKENS:
            figures = {"tokens": subagent.report_tokens, "requests": report.requests}
            quotes = [subagent.task]
            yield Symptom("long_report", report.step, report.line, figures, quotes, [report])
