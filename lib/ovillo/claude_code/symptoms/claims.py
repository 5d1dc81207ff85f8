"""What the agent said from memory about a file that had changed."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ovillo.claude_code.entries import lines_shown, text_in
from ovillo.claude_code.prose import FILE_WORD, is_narration, prose_of
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Transcript, WindowEntry, is_edit, is_read
from ovillo.prose.words import code_spans, has_word

LONGEST_CLAIM = 240  # characters quoted
LONGEST_SENTENCE = 2_000

_PLACE = re.compile(r"(?::|#L|\b[Ll][ií]nea?s? )\d+(?:-L?\d+)?")
_FIGURE = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?!\w)")


@dataclass(frozen=True)
class Alteration:
    """A change to a file. `removed` is None if the transcript does not say what went."""

    step: int
    removed: str | None
    added: str
    unseen: bool  # the agent did not write it out itself


def sentences_in(text: str) -> list[str]:
    found = (each.strip() for each in re.split(r"\n|(?<=[.!?]) (?=[A-Z])", prose_of(text)))
    return [sentence for sentence in found if 0 < len(sentence) <= LONGEST_SENTENCE]


def files_in(sentence: str, paths: Collection[str]) -> list[str]:
    """Those of the paths that a sentence names, in full or by an ending that only one has."""
    found = (only_match(word, paths) for word in FILE_WORD.findall(sentence))
    return list(dict.fromkeys(filter(None, found)))


def only_match(written: str, paths: Collection[str]) -> str:
    if (written := written.removeprefix("./")) in paths:
        return written
    endings = [p for p in paths if p.endswith(f"/{written}") or written.endswith(f"/{p}")]
    return endings[0] if len(endings) == 1 else ""


def stale_claims(transcript: Transcript) -> Iterator[Symptom]:
    last_read: dict[str, WindowEntry] = {}
    since: dict[str, list[Alteration]] = {}
    for entry, step, is_own in _happenings(transcript):
        if is_read(entry) or (is_own and is_edit(entry) and entry.tool == "Write"):
            last_read[entry.path] = entry
            since.pop(entry.path, None)
        elif entry.path in last_read and (is_edit(entry) or entry.kind == "added"):
            change = _alteration(entry, last_read[entry.path], step, is_own)
            since.setdefault(entry.path, []).append(change)
        elif entry.role == "reply" and since and FILE_WORD.search(entry.text):
            for sentence in sentences_in(entry.text):
                for path in files_in(sentence, last_read):
                    if path in since and _is_stale(sentence, last_read[path], since[path]):
                        figures = {"read": last_read[path].step, "changed": since.pop(path)[0].step}
                        quotes = [sentence[:LONGEST_CLAIM]]
                        yield Symptom("stale_claim", entry.step, entry.line, figures, quotes)


def _happenings(transcript: Transcript) -> Iterator[tuple[WindowEntry, int, bool]]:
    """The main agent's entries, with each subagent's edits at the moment that it reported."""
    reporting = {subagent.report: subagent for subagent in transcript.subagents}
    for entry in transcript.main.entries():
        yield entry, entry.step, True
        if subagent := reporting.get(entry):
            edits = filter(is_edit, subagent.thread.entries())
            yield from ((edit, entry.step, False) for edit in edits)


def _alteration(entry: WindowEntry, read: WindowEntry, step: int, is_own: bool) -> Alteration:
    if entry.kind == "added":  # Claude Code noticed, and showed the agent the new lines
        now, then = lines_shown(entry), lines_shown(read)
        gone = "\n".join(then[line] for line in now if then.get(line, now[line]) != now[line])
        return Alteration(step, gone if now else None, "\n".join(now.values()), unseen=not now)
    listed = entry.arguments.get("edits")
    edits = [e for e in listed if isinstance(e, dict)] if isinstance(listed, list) else []
    edits = edits or [entry.arguments]
    if removed := "\n".join(text_in(edit, "old_string") for edit in edits):
        added = "\n".join(text_in(edit, "new_string") for edit in edits)
        return Alteration(step, removed, added, unseen=not is_own)
    written = text_in(entry.arguments, "content") or text_in(entry.arguments, "command")
    return Alteration(step, None, written, unseen=True)


def _is_stale(sentence: str, read: WindowEntry, changes: list[Alteration]) -> bool:
    """It quotes what a change took away, or cites a line of a file that it has not seen since."""
    if is_narration(sentence):
        return False
    bare = FILE_WORD.sub("", _PLACE.sub("", re.sub(r"^\W*\d+\.", "", sentence)))
    quoted = [span for span in code_spans(bare) if span.strip()] + _FIGURE.findall(bare)
    seen = "\n".join(lines_shown(read).values()) or text_in(read.arguments, "content")
    added = "\n".join(change.added for change in changes)
    if any(has_word(added, each) and not has_word(seen, each) for each in quoted):
        return False  # it knows of the change
    if _PLACE.search(sentence) and any(change.unseen for change in changes):
        return True
    removed = "\n".join(seen if each.removed is None else each.removed for each in changes)
    kept = "\n".join(each.added for each in changes if each.removed is not None)
    return any(has_word(removed, each) and not has_word(kept, each) for each in quoted)
