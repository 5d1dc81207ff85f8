"""Reads questions from CSV as spreadsheets save it: one row a question, under a row of headings."""

import re
from pathlib import Path

from ovillo.base.errors import OvilloError
from ovillo.base.tables import Cells, read_tables
from ovillo.base.translation import LANGUAGES, t
from ovillo.base.words import fold
from ovillo.study.questions import LETTERS
from ovillo.study.teacher_questions.draft import Draft, Slot, field_named


def read(path: Path) -> tuple[list[Draft], list[str]]:
    """The questions, and the headings that mean nothing to the kit."""
    table = next((each for each in read_tables(path, _known) if each.headings.cells), None)
    if not table:
        raise OvilloError(t("teacher.no_headings"))
    headings = table.headings.cells
    slots = [_slot(heading) for heading in headings]
    for at, slot in enumerate(slots):
        if slot and slot in slots[:at]:
            raise OvilloError(t("teacher.repeated", line=table.headings.line, name=headings[at]))
    drafts = []
    for line, cells in table.rows:
        draft = Draft(line, {s: cell for s, cell in zip(slots, cells, strict=False) if s})
        if any(cell.strip() for cell in cells[len(headings) :]):
            draft.problems.append(t("teacher.extra_cells", delimiter=table.delimiter))
        drafts.append(draft)
    return drafts, [name for name, s in zip(headings, slots, strict=True) if name and not s]


def _slot(heading: str) -> Slot | None:
    """Understands `Question`, `pregunta (es)`, `B`, `Opción B`, `why_b_en` and the like."""
    words = fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)).split()
    language = next((each for each in LANGUAGES if words[-1:] == [each]), None)
    words = words[:-1] if language else words
    letter = words.pop().upper() if words and words[-1].upper() in set(LETTERS) else ""
    name = field_named(" ".join(words)) if words else "text"
    if letter:
        name = "text" if name == "answer" else name
        return Slot(name, letter, language) if name in ("text", "why", "misconception") else None
    if name in (None, "text", "misconception", "options", "questions"):
        return None
    return Slot(name, "", language)


def _known(headings: Cells) -> int:
    return {"stem", "text"} <= {slot.field for slot in map(_slot, headings) if slot}
