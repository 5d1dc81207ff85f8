"""Notes: memory that lives in a file, and so outlasts the window.

Findings are written down as they are confirmed, and those that bear on a question are put just
before it. Nobody can check a sentence, so each note comes with the lines that it cites, and its
fingerprint says whether they have changed.
"""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from . import outline
from .citations import Lines, check_place, lines_at
from .files import edit, read_exactly
from .findings import Citation, Finding, Reader, Summary, findings_in, tagged
from .search import Hit
from .words import has_word, unaccented, words

EMPTY = "# Notes\n<!-- ovillo notes, format 1 -->\n\n## Findings\n\n## Open questions\n"
STALE = "The code behind one of your notes has changed. Read it again before you answer."

MOST_LINES = 3  # shown beside one note
MOST_RANKED = 100  # of thousands of notes, only the likeliest are looked at closely
COMMON = 20  # a word that is in more notes than this, and in a third of them, says nothing

Note = TypeVar("Note")  # a finding, or anything else whose `str` is a note


def consult(path: Path, question: str, lines_of: Lines, max_tokens: int = 800) -> str:
    """The text to put just before a question. A file does nothing until it is in the request."""
    written = Summary.parse(read_exactly(path)[0].encode(errors="replace").decode())
    chosen = choose(written.findings, lines_of, lambda notes: select(notes, question, max_tokens))
    now = {note: up_to_date(note, lines_of) for note in chosen}
    return briefing("\n".join(with_evidence(n, lines_of) for n in now.values() if n), now)


def briefing(shown: str, now: Mapping[Finding, Finding | None], stale: str = STALE) -> str:
    """The notes that are `shown`, and a warning if one was withheld and none takes its place."""
    covered = {_subject(note) for note in now.values() if note}
    changed = (note for note in now if note.citation.fingerprint and not now[note])
    is_stale = not covered.issuperset(map(_subject, changed))
    block = tagged("notes", shown) if shown else ""
    return f"{block}\n{stale}".strip() if is_stale else block


def choose(
    notes: Sequence[Finding], lines_of: Lines, pick: Callable[[list[Finding]], Sequence[Finding]]
) -> list[Finding]:
    """Have a note that names nothing picked by its lines too, whatever its own words are."""
    fuller = {}
    for note in notes:
        lines = [] if note.citation.symbol else [hit.text for hit in evidence(note, lines_of)]
        fuller[replace(note, claim=" ".join([note.claim, *lines]))] = note
    return [fuller.get(note, note) for note in pick(list(fuller))]


def select(notes: Sequence[Finding], question: str, max_tokens: int) -> list[Finding]:
    """The notes that bear on a question. Pasting the whole file would bury them again."""
    return list(Summary(tuple(bearing_on(question, notes))).within(max_tokens).findings)


def bearing_on(question: str, notes: Sequence[Note]) -> list[Note]:
    """Those that name what the question quotes, and then those that share its rarer words."""
    texts, named = list(map(str, notes)), dict[int, None]()
    quotes = re.findall(r'[`"]([^`"\n]+)[`"]', question)
    for quote in quotes:
        if holders := [n for n, text in enumerate(texts) if has_word(text, quote)]:
            named |= dict.fromkeys(holders)
            question = question.replace(quote, "")
    alike = _by_words(question, texts, least=2 if quotes else 1)
    return [notes[n] for n in dict.fromkeys([*sorted(named), *alike])]


def _by_words(question: str, texts: Sequence[str], least: int) -> list[int]:
    """A rare word counts for more, and a note needs over half of the best one's score."""
    plain = [unaccented(text).lower() for text in texts]
    weights, rough = {}, dict[int, float]()
    for word in sorted(word for word in words(question) if len(word) > 2):
        holders = [n for n, text in enumerate(plain) if word in text]
        if 0 < len(holders) <= max(COMMON, len(texts) / 3):
            weights[word] = math.log(1 + len(texts) / len(holders))
            rough |= {n: rough.get(n, 0) + weights[word] for n in holders}
    scores = {}
    for n in sorted(rough, key=lambda n: (-rough[n], -n))[:MOST_RANKED]:
        if len(shared := [weights[word] for word in weights if word in words(texts[n])]) >= least:
            scores[n] = sum(shared)
    half = max(scores.values(), default=0) / 2
    return sorted((n for n in scores if scores[n] > half), key=lambda n: -scores[n])


def up_to_date(note: Finding, lines_of: Lines) -> Finding | None:
    """The note at the lines where it now is, or None if they have changed or are not there."""
    place = check_place(note.citation, lines_of(note.citation.path))
    if place.moved_to:
        return replace(note, citation=place.moved_to)
    return None if place.is_wrong else note


def with_evidence(note: Finding, lines_of: Lines) -> str:
    """The note, over its lines. One in the writer's own words is of use, and a false one shows."""
    return "\n  ".join([f"- {note}", *map(str, evidence(note, lines_of))])


def as_written(note: Finding, lines_of: Lines) -> str:
    """In a file, the lines are a quotation of code under the note."""
    return "\n  >     ".join([str(note), *(hit.text.strip() for hit in evidence(note, lines_of))])


def evidence(note: Finding, lines_of: Lines) -> list[Hit]:
    """The first of the cited lines, less those that are blank or that the note quotes whole."""
    hits = lines_at(note.citation, lines_of, MOST_LINES)
    return [hit for hit in hits if hit.text.strip() and f"`{hit.text.strip()}`" not in note.claim]


def write_down(
    path: Path,
    new: Summary,
    lines_of: Lines,
    read: Reader = findings_in,
    empty: str = EMPTY,
    mask: Callable[[str], str] = str,
) -> None:
    """Add findings, each over its lines, and open questions. Give the findings a fingerprint first.

    Nothing is deleted, and a person's own lines stay as they are. `mask` sees all that is added.
    """
    findings_heading, questions_heading = re.findall(r"(?m)^## .*", empty)
    items = [mask(as_written(note, lines_of)) for note in new.findings]

    def change(text: str) -> str:
        lines = outline.split(text if text.strip("\ufeff \t\r\n") else text + empty)
        _revise(lines, new.findings, lines_of, read)
        outline.add(lines, items, outline.is_findings_heading, findings_heading)
        asked = (mask(" ".join(question.split())) for question in new.open_questions)
        outline.add(lines, asked, outline.is_open_heading, questions_heading)
        return "".join(lines)

    edit(path, change)


def _revise(lines: list[str], new: Iterable[Finding], lines_of: Lines, read: Reader) -> None:
    """Older notes on the same subjects follow their lines, or are struck out if those changed.

    Only a fingerprint can show a change, so a note without one is left alone.
    """
    subjects = set(map(_subject, new))
    if not subjects:
        return
    names_one = re.compile("|".join(re.escape(path) for path, _ in subjects)).search
    pairs = pairwise([*lines, ""])  # the others are blanked, for speed, unless they wrap
    near = [line if names_one(line) or " " in line[:1] + then[:1] else "" for line, then in pairs]
    for entry in outline.entries(near):
        now = {
            old.citation: up_to_date(old, lines_of)
            if old.citation.fingerprint and _subject(old) in subjects
            else old
            for old in read(entry.text)
        }
        for n in entry.lines:
            if now and not any(now.values()):
                lines[n] = outline.struck(lines[n])
            for was, note in now.items():
                lines[n] = lines[n].replace(_tail(was), _tail(note.citation)) if note else lines[n]


def _subject(note: Finding) -> tuple[str, str | None]:
    return note.citation.path, note.citation.symbol


def _tail(cited: Citation) -> str:
    """The end of a citation, such as `:4-5@1a2b3c4d`."""
    return str(replace(cited, path="a")).removeprefix("a")
