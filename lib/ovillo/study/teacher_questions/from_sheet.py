"""Reads questions from a workbook or from CSV: one row a question, under a row of headings."""

import re
from functools import lru_cache
from pathlib import Path
from string import ascii_uppercase

from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study.tables import (
    Cells,
    StoredDate,
    StoredNumber,
    StoredTruth,
    Table,
    TableRow,
    read_tables,
)
from ovillo.study.teacher_questions.draft import Draft, Drafts
from ovillo.study.teacher_questions.names import Slot, field_named
from ovillo.translation import LANGUAGES, speaking, t

#: What a template adds to a heading: `Answer 3 (optional)`, `Question - max 120 characters`.
_HINT = re.compile(r"\((?!(?:e[ns]|[a-j\d])\))[^)]*\)|\s[-–]\s.{3,}", re.IGNORECASE | re.DOTALL)
_LABEL = re.compile(r"(?:(.*) )?([a-j]|\d|10)")
#: What a spreadsheet makes of `--force` or `=x`, in any language: `#NAME?`, `#¡VALOR!`.
_ERROR = re.compile(r"#[¿¡]?[A-Z/0]+[?!]|Err:\d{3}")
_FOR_AN_OPTION = ("text", "wrong", "why", "misconception")
_SHOWN = ("stem", "exhibit", "text", "wrong", "why")


def read(path: Path) -> Drafts:
    """The questions of every sheet that has headings."""
    tables = read_tables(path, _known)
    if not any(table.headings.cells for table in tables):
        raise OvilloError(t("teacher.no_headings", path=path))
    found = Drafts()
    for table in tables:
        if not table.headings.cells:
            found.ignored += [table.sheet] if table.rows else []
            continue
        slots = _slots(path, table)
        found.questions += (_draft(table, slots, row) for row in table.rows)
        named = [(" ".join(h.split()), s) for h, s in zip(table.headings.cells, slots, strict=True)]
        found.ignored += (heading for heading, slot in named if heading and not slot)
        headings = "; ".join(_meaning(heading, slot) for heading, slot in named if slot)
        place = table.place(table.headings.line)
        found.columns.append(t("teacher.columns", place=place, headings=headings))
    return found


def _slots(path: Path, table: Table) -> list[Slot | None]:
    line, headings = table.headings
    own = [_slot(heading, foreign=False) for heading in headings]
    has_options = any(slot and slot.field == "text" for slot in map(_slot, headings))
    slots: list[Slot | None] = []
    for heading, slot in zip(headings, own, strict=True):
        if not slot and (other := _slot(heading)) and other not in own:
            slot = None if other.field == "wrong" and has_options else other
        if slot and (slot in slots or slot.letter == "0"):
            fault = "teacher.repeated" if slot in slots else "teacher.from_zero"
            raise OvilloError(t(fault, path=path, place=table.place(line), name=heading))
        slots.append(slot)
    return slots


def _draft(table: Table, slots: list[Slot | None], row: TableRow) -> Draft:
    draft = Draft(table.place(row.line))
    fields = {slot.field for slot in slots if slot}
    for heading, slot, cell in zip(table.headings.cells, slots, row.cells, strict=False):
        if not slot:
            continue
        if slot.field == "text" and re.search(r"\d", _HINT.sub("", heading)):
            draft.numbered = True
        if "wrong" in fields:
            slot = _among_wrong_answers(slot)
            draft.texts[Slot("answer", "A")] = "yes"
        draft.texts[slot] = cell
        if slot.field in _SHOWN:
            _allow_for_storage(draft, heading, slot, cell)
    if any(cell.strip() for cell in row.cells[len(slots) :]):
        draft.problems.append(t("teacher.extra_cells", delimiter=table.delimiter))
    return draft


def _among_wrong_answers(slot: Slot) -> Slot:
    """Under `Correct answer, Wrong answer 1`, the right one is option A and the others follow."""
    if slot.field == "answer":
        return Slot("text", "A", slot.language)
    if slot.letter:
        name = "text" if slot.field == "wrong" else slot.field
        return Slot(name, chr(ord(slot.letter) + 1), slot.language)
    return slot


def _allow_for_storage(draft: Draft, heading: str, slot: Slot, cell: str) -> None:
    """A workbook stores a value, which may not be what its author saw in the cell."""
    if isinstance(cell, StoredDate):
        draft.problems.append(t("teacher.stored_date", heading=heading, value=cell))
    elif isinstance(cell, StoredNumber):
        draft.remarks.append(t("teacher.stored_number", heading=heading, value=cell))
    elif _ERROR.fullmatch(cell):
        draft.remarks.append(t("teacher.stored_error", heading=heading, value=cell))
    elif isinstance(cell, StoredTruth):
        for language in [slot.language] if slot.language else LANGUAGES:
            with speaking(language):
                draft.texts[slot._replace(language=language)] = t(f"teacher.is_{cell.lower()}")


@lru_cache(maxsize=1_000)
def _slot(heading: str, foreign: bool = True) -> Slot | None:
    """Understands `Question Text`, `pregunta (es)`, `B`, `Choice 2`, `why_b_en` and the like."""
    plain = _HINT.sub("", heading[:200]) if foreign else heading[:200]
    plain = re.sub(r"#\s*$", " number", plain)  # `Question #` is no question
    words = fold(re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=\d)", " ", plain)).split()
    language = next((each for each in LANGUAGES if words[-1:] == [each]), None)
    name = " ".join(words[:-1] if language else words)
    if (labelled := _LABEL.fullmatch(name)) and (foreign or labelled[2].isalpha()):
        kind, label = labelled.groups()
        field = field_named(kind or "text", foreign)
        field = "text" if field == "answer" else field
        letter = ["0", *ascii_uppercase][int(label)] if label.isdigit() else label.upper()
        return Slot(field, letter, language) if field and field in _FOR_AN_OPTION else None
    field = field_named(name, foreign)
    if field == "wrong":
        return Slot(field, "A", language)
    if field in (None, "text", "misconception", "options", "questions"):
        return None
    return Slot(field, "", language)


def _known(headings: Cells) -> int:
    fields = {slot.field for slot in map(_slot, headings) if slot}
    return "stem" in fields and not fields.isdisjoint(("text", "wrong"))


def _meaning(heading: str, slot: Slot) -> str:
    """The heading, and the kit's own name for it."""
    letter = "" if slot.field == "wrong" else slot.letter
    name = " ".join(filter(None, [t(f"teacher.field_{slot.field}"), letter, slot.language]))
    return heading if fold(heading) in (fold(name), fold(letter)) else f"{heading} = {name}"
