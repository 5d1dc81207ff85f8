"""The class list, as a school's spreadsheet or learning platform exports it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ovillo.classroom.columns import Columns, columns_of, has_surnames, known_headings
from ovillo.classroom.gradebook import printable
from ovillo.classroom.names import Label, is_one_name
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
_ASIDE = re.compile(r"#+\s+\D|```|total(es)?\W*\d*$", re.IGNORECASE)  # D2L's `#1001` is an id
_STAFF = re.compile(
    r"\b(teacher|instructor|professor|ta|teaching assistant|manager|observer|designer"
    r"|profesora?|docente|ayudante|gestora?|observadora?)\b"
)
_STUDENT = re.compile(r"\b(student|learner|estudiante|alumn[oa])\b")
_BULLET = re.compile(r"^(\d+[.)]|[-*•])\s+")

Tell = Callable[[str], None]


@dataclass(frozen=True)
class Person:
    """A platform may know one student by several ids."""

    name: str
    email: str = ""
    ids: tuple[str, ...] = ()

    @cached_property
    def words(self) -> list[str]:
        return fold(self.name).split()

    def is_known_as(self, account: str) -> bool:
        return account.casefold() in (each.casefold() for each in (self.email, *self.ids) if each)

    def __str__(self) -> str:
        detail = self.email or "".join(self.ids[:1])
        return f"{self.name} ({detail})" if detail else self.name


Roster = tuple[Person, ...]


def read_roster(path: Path, tell: Tell = lambda _: None) -> Roster:
    """The students in the file's order. `tell` hears whom, which columns, and what was left."""
    tables = [table for table in read_tables(path, known_headings, strict=False) if table.rows]
    wanted = [table for table in tables if table.headings.cells] or tables[:1]
    roster, account = list[Person](), list[str]()
    for table in tables:
        account += [t("roster.sheet", sheet=printable(table.sheet))] if table.sheet else []
        if table in wanted:
            _enrol(roster, dict.fromkeys(_people(path, table, account.append)))
        else:
            account.append(t("roster.not_a_list"))
    if not roster:
        raise OvilloError(t("roster.empty", path=path))
    whom = t("roster.read", path=path, count=len(roster), people="; ".join(map(str, roster)))
    tell("\n".join([whom, *account]))
    return tuple(roster)


def _enrol(roster: list[Person], people: Iterable[Person]) -> None:
    """Add one sheet's students. Those who were on an earlier sheet only gain details."""
    earlier = dict(enumerate(roster))
    for person in people:
        at = next((at for at, known in earlier.items() if _may_be_one(known, person)), None)
        if at is None:
            roster.append(person)
        else:
            known = earlier.pop(at)
            ids = tuple(dict.fromkeys(known.ids + person.ids))
            roster[at] = Person(known.name, known.email or person.email, ids)


def _may_be_one(one: Person, other: Person) -> bool:
    if not is_one_name(one.name, other.name):
        return False
    if one.email and other.email:
        return one.is_known_as(other.email)
    return not (one.ids and other.ids) or any(map(one.is_known_as, other.ids))


def _people(path: Path, table: Table, tell: Tell) -> Iterator[Person]:
    headings = list(map(printable, table.headings.cells))
    columns = columns_of(headings or ["name"])
    tell(_columns_told(headings, columns) if headings else t("roster.plain_list"))
    seen = set()
    for row in table.rows:
        filled = list(filter(None, map(printable, row.cells)))
        is_aside = not filled or _ASIDE.match(filled[0])
        person = None if is_aside else _person(_fitted(path, table, row), columns, headings)
        if person is None:
            place = printable(table.place(row.line))
            tell(t("roster.passed_over", place=place, row=", ".join(filled)[:60]))
        elif person in seen and not (person.email or person.ids):
            raise OvilloError(t("roster.namesakes", path=path, name=person.name))
        else:
            seen.add(person)
            yield person


def _columns_told(headings: Cells, columns: Columns) -> str:
    read = (
        t(f"roster.column_{holds}", headings=" + ".join(headings[at] for at in places))
        for holds, places in columns._asdict().items()
        if places
    )
    told = t("roster.columns", columns="; ".join(read))
    unused = [h for at, h in enumerate(headings) if h and not any(at in each for each in columns)]
    return f"{told}\n{t('roster.other_columns', headings=', '.join(unused))}" if unused else told


def _fitted(path: Path, table: Table, row: TableRow) -> Cells:
    """The row with a cell for each heading. A lone column of `Surname, Name` needs no quotes."""
    cells, width = list(map(printable, row.cells)), len(table.headings.cells)
    text = ", ".join(filter(None, cells)).strip(DELIMITERS + " ")
    found = {"path": path, "place": table.place(row.line), "row": text[:80]}
    if width > 1:
        if any(cells[width:]):
            raise OvilloError(t("roster.too_wide", **found))
        return cells + [""] * (width - len(cells))
    if text.count(",") > 1 or re.search("[;|@]", text) or "\t" in "".join(row.cells).strip():
        raise OvilloError(t("roster.no_headings", **found))
    return [_BULLET.sub("", text.strip('"'))]


def _person(cells: Cells, columns: Columns, headings: Cells) -> Person | None:
    """The student on a row, if it is a student's."""
    parts, emails, ids, roles = ([cells[at] for at in each if cells[at]] for each in columns)
    is_repeated = len(parts) == 2 and Label(parts[0]).is_within(Label(parts[1]))
    if is_repeated and not has_surnames(headings):
        del parts[0]  # beside `First name` alone, `Name` may be the surname or the whole name
    email, role = "".join(emails), fold("".join(roles))
    name = " ".join(parts) or email
    is_label = _NOT_A_NAME.fullmatch(fold(name)) or name.endswith(":") or known_headings([name])
    is_staff = _STAFF.search(role) and not _STUDENT.search(role)
    if not name or name.startswith("#") or is_staff or (is_label and "@" not in email):
        return None
    return Person(name, email, tuple(form for each in ids for form in _id_forms(each) if form))


def _id_forms(written: str) -> list[str]:
    """Without D2L's `#`, Moodle's word or a number's `.0`. `40.123.456` is also `40123456`."""
    bare = re.sub(r"^(#|Participante? )|(?<=\d)[.,]0{1,2}$", "", written)
    grouped = re.fullmatch(r"\d{1,3}([., ]\d{3})+", bare)
    return [bare, re.sub(r"\D", "", bare)] if grouped else [bare]
