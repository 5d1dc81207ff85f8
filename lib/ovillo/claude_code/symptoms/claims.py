"""What the agent said from memory about a line that somebody else had changed."""

import re
from collections.abc import Iterator

from ovillo.claude_code.entries import lines_shown, text_in
from ovillo.claude_code.mentions import cited_in, named_in
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Transcript, WindowEntry, is_edit, is_read
from ovillo.prose.words import code_spans

LONGEST_CLAIM = 240  # characters quoted


def stale_claims(transcript: Transcript) -> Iterator[Symptom]:
    """An answer cites such a line, and quotes what it has lost and nothing that it has gained."""
    reporting = {subagent.report: subagent for subagent in transcript.subagents}
    reads: dict[str, WindowEntry] = {}
    changed: dict[str, tuple[int, dict[str, str]]] = {}  # the step, and each line's new text
    for step in transcript.main.steps:
        for entry in step.given + step.made:
            if changed and entry.kind == "search":  # it may have shown the line as it is now
                changed = {p: changed[p] for p in changed.keys() - named_in(entry.text, changed)}
            if is_read(entry) or is_edit(entry):
                changed.pop(entry.path, None)
                reads |= {entry.path: entry} if is_read(entry) else {}
            elif entry.kind == "added" and entry.path in reads:  # Claude Code's notice
                changed[entry.path] = step.number, lines_shown(entry)
            elif subagent := reporting.get(entry):
                for edit in filter(is_edit, subagent.thread.entries()):
                    if edit.path in reads:
                        changed[edit.path] = step.number, _replaced(reads[edit.path], edit)
        for claim, cited in cited_in(step.answer, reads, transcript.folder) if changed else []:
            if cited.path not in changed:
                continue
            (when, now), read = changed[cited.path], reads[cited.path]
            then, line = lines_shown(read), str(cited.start)
            if line in now and _quotes_only(claim, then.get(line, ""), now[line]):
                figures, quotes = {"read": read.step, "changed": when}, [claim[:LONGEST_CLAIM]]
                yield Symptom("stale_claim", step.number, step.made[-1].line, figures, quotes)


def _replaced(read: WindowEntry, edit: WindowEntry) -> dict[str, str]:
    """The lines of a read that an edit rewrote, each with all that the edit put there."""
    old, new = (text_in(edit.arguments, key) for key in ("old_string", "new_string"))
    lines = lines_shown(read).items()
    return {n: new for n, line in lines if old and line.strip() and (old in line or line in old)}


def _quotes_only(claim: str, old: str, new: str) -> bool:
    """It names something that the line still has, or else it may be about another line."""
    before, after, said = (set(re.findall(r"\w+", text.lower())) for text in (old, new, claim))
    code = " ".join(code_spans(claim)).lower()
    quoted = {*re.findall(r"\w+", code), *filter(str.isdigit, said)}
    return bool(said & before & after and quoted & (before - after)) and not quoted & (
        after - before
    )
