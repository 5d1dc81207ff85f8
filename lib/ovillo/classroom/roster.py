"""The class list, as a school's spreadsheet or learning platform exports it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ovillo.classroom.gradebook import printable
from ovillo.classroom.labels import is_one_name
from ovillo.classroom.roster_columns import Layout, layout
from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study.tables import DELIMITERS, Cells, Table, TableRow, read_tables
from ovillo.translation import t

#: What platforms and teachers put in the column of names, besides students.
_NOT_A_NAME = re.compile(
    r"(sub)?total(es)?( (de )?(students|alumnos|estudiantes))?( \d+)*"
    r"|date|due date|points|points possible|max points|(class |overall )?average|count( \d+)?"
    r"|fecha|fecha de entrega|puntos|puntos posibles|(promedio|media)( general| de la clase)?"
    r"|student test|test student|estudiante de prueba|de prueba estudiante"
)
_STAFF = re.compile(
    r"\b(teacher|instructor|professor|ta|teaching assistant|manager|observer|designer"
    r"|profesora?|docente|ayudante|gestora?|observadora?)\b"
)
_STUDENT = re.compile(r"\b(student|learner|estudiante|alumn[oa])\b")
_BULLET = re.compile(r"^(\d+[.)]|[-*•])\s+")


@dataclass(frozen=True)
class Person:
    """A platform may know one student by several ids. `id` is the one to show; `ids` has all."""

    name: str
    email: str = ""
    id: str = ""
    other_ids: tuple[str, ...] = ()

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.id, *self.other_ids)))

    def __str__(self) -> str:
        return f"{self.name} ({detail})" if (detail := self.email or self.id) else self.name


class Roster(list[Person]):
    """The students in the file's order, and an account of how they were read."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.sheets: list[_Sheet] = []

    def describe(self) -> str:
        """A few lines for the teacher: whom, from which columns, and what was passed over."""
        people = "; ".join(map(str, self))
        whom = t("roster.read", path=self.path, count=len(self), people=people)
        return "\n".join([whom, *(line for sheet in self.sheets for line in sheet.describe())])


def read_roster(path: Path) -> Roster:
    """Read a class list from a workbook or from text. docs/classroom.md gives the forms."""
    tables = read_tables(path, lambda headings: len(layout(headings)), strict=False)
    tables = [table for table in tables if table.rows]
    headed = [table for table in tables if table.headings.cells]
    roster = Roster(path)
    for table in tables:
        roster.sheets.append(sheet := _Sheet(path, table, wanted=table in (headed or tables[:1])))
        _enrol(roster, dict.fromkeys(sheet.people()))
    if not roster:
        raise OvilloError(t("roster.empty", path=path))
    return roster


def _enrol(roster: Roster, people: Iterable[Person]) -> None:
    """Add one sheet's students. Those who were on an earlier sheet only gain details."""
    earlier = dict(enumerate(roster))
    for person in people:
        namesakes = (at for at, known in earlier.items() if is_one_name(known.name, person.name))
        at = next((at for at in namesakes if _may_be_one(roster[at], person)), None)
        if at is None:
            roster.append(person)
        else:
            del earlier[at]
            known = roster[at]
            roster[at] = _person(known.name, known.email or person.email, [*known.ids, *person.ids])


def _may_be_one(one: Person, other: Person) -> bool:
    if one.email and other.email:
        return one.email.casefold() == other.email.casefold()
    return not (one.ids and other.ids and set(one.ids).isdisjoint(other.ids))


def _person(name: str, email: str, ids: list[str]) -> Person:
    first, *others = list(dict.fromkeys(filter(None, ids))) or [""]
    return Person(name, email, first, tuple(others))


@dataclass
class _Sheet:
    path: Path
    table: Table
    wanted: bool
    passed_over: list[TableRow] = field(default_factory=list)

    @property
    def columns(self) -> Layout:
        headings = self.table.headings.cells
        return layout(headings) if headings else Layout(name=(0,))

    def people(self) -> Iterator[Person]:
        columns = self.columns
        listed: dict[str, int] = {}
        for row in self.table.rows if self.wanted else ():
            cells = list(map(printable, row.cells))
            if not (filled := list(filter(None, cells))):
                continue
            person = None if _is_aside(filled[0]) else _read(self._fitted(row, cells), columns)
            if person is None:
                self.passed_over.append(row)
            elif person.email or person.ids or listed.setdefault(person.name, row.line) == row.line:
                yield person
            else:
                raise OvilloError(t("roster.namesakes", path=self.path, name=person.name))

    def _fitted(self, row: TableRow, cells: Cells) -> Cells:
        """The row with a cell for each heading."""
        width = len(self.table.headings.cells)
        text = ", ".join(filter(None, cells)).strip(DELIMITERS + " ")
        found = {"path": self.path, "place": self.table.place(row.line), "row": text[:80]}
        if width > 1:
            if any(cells[width:]):
                raise OvilloError(t("roster.too_wide", **found))
            return cells + [""] * (width - len(cells))
        # A lone column of `Surname, Name` needs no quotes.
        tabbed = "\t" in "".join(row.cells).strip()
        if text.count(",") > 1 or re.search("[;|@]", text) or tabbed:
            raise OvilloError(t("roster.no_headings", **found))
        return [_BULLET.sub("", text.strip('"'))]

    def describe(self) -> Iterator[str]:
        table, columns = self.table, self.columns.places
        sheet = t("roster.sheet", sheet=printable(table.sheet)) + " " if table.sheet else ""
        headings = [printable(heading) for heading in table.headings.cells]
        if not headings:
            yield sheet + t("roster.plain_list" if self.wanted else "roster.not_a_list")
        else:
            read = (
                t(f"roster.column_{holds}", headings=" + ".join(headings[at] for at in places))
                for holds, places in columns.items()
                if places
            )
            yield sheet + t("roster.columns", columns="; ".join(read))
            used = {at for places in columns.values() for at in places}
            if unused := [name for at, name in enumerate(headings) if name and at not in used]:
                yield t("roster.other_columns", headings=", ".join(unused))
        for line, cells in self.passed_over:
            row = printable(", ".join(filter(None, cells)))[:60]
            yield t("roster.passed_over", place=printable(table.place(line)), row=row)


def _is_aside(first_cell: str) -> bool:
    """A comment or a total. D2L's `#1001` is neither, but an id."""
    return bool(re.match(r"#+\s+\D|```|total(es)?\W*\d*$", first_cell, re.IGNORECASE))


def _read(cells: Cells, columns: Layout) -> Person | None:
    """The student on a row, if it is a student's."""
    email, role = ("".join(cells[at] for at in each) for each in (columns.email, columns.role))
    parts = [cells[at] for at in columns.name if cells[at]]
    longest = max(parts, key=len, default="")
    if columns.may_overlap and set(fold(" ".join(parts)).split()) == set(fold(longest).split()):
        parts = [longest]
    name = " ".join(parts) or email
    is_label = _NOT_A_NAME.fullmatch(fold(name)) or name.endswith(":") or layout([name])
    is_staff = _STAFF.search(fold(role)) and not _STUDENT.search(fold(role))
    if not name or name.startswith("#") or is_staff or (is_label and "@" not in email):
        return None
    return _person(name, email, [form for at in columns.id for form in _id_forms(cells[at])])


def _id_forms(written: str) -> list[str]:
    """Without D2L's `#`, Moodle's word or a number's `.0`. `40.123.456` is also `40123456`."""
    bare = re.sub(r"^(#|Participante? )|(?<=\d)[.,]0{1,2}$", "", written)
    grouped = re.fullmatch(r"\d{1,3}([., ]\d{3})+", bare)
    return [bare, re.sub(r"\D", "", bare)] if grouped else [bare]
