"""The class list, as a school's spreadsheet or learning platform exports it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ovillo.base.errors import OvilloError
from ovillo.base.storage import read_text
from ovillo.base.tables import DELIMITERS, Cells, Table, find_table
from ovillo.base.translation import t
from ovillo.base.words import fold
from ovillo.classroom.gradebook import printable

#: What each column may be headed, the most telling first. Case, accents and spaces do not count.
_HEADINGS = {
    "whole": "full name, student name, nombre completo, nombre y apellido, nombres y apellidos, "
    "nombre y apellidos, apellido y nombre, apellidos y nombres, apellidos y nombre, "
    "apellido nombre, nombre del alumno, nombre del estudiante, student, alumno, alumna, "
    "alumno a, estudiante",
    "first": "first name, given name, forename, first, name, nombre, nombres",
    "last": "last name, surname, family name, last, apellido, apellidos, primer apellido, "
    "apellido paterno",
    "second_last": "segundo apellido, apellido materno",
    "email": "email, email address, mail, correo, correo electronico, direccion de correo",
    "id": "username, sis login id, login, usuario, nombre de usuario, id, student id, id number, "
    "numero de id, legajo, matricula, dni",
}
_NOT_PEOPLE = ("total", "totales", "points possible", "puntos posibles")


@dataclass(frozen=True)
class Person:
    name: str
    email: str = ""
    id: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({detail})" if (detail := self.email or self.id) else self.name


def read_roster(path: Path) -> list[Person]:
    """Names are trimmed and kept as written. With no headings, each line is one name."""
    text = read_text(path)
    if "\0" in text:
        raise OvilloError(t("roster.not_text", path=path))
    table = find_table(text, lambda headings: len(_columns(headings)))
    people = list(_people(path, table)) if table else _plain_list(path, text)
    if not people:
        raise OvilloError(t("roster.empty", path=path))
    return list(dict.fromkeys(people))


def _columns(row: Cells) -> dict[str, int]:
    """Where each known column is, or nothing if this row does not head a list of names."""
    cells = [fold(cell).replace(" ", "") for cell in row]
    columns = {}
    for role, headings in _HEADINGS.items():
        known = headings.replace(" ", "").split(",")
        if found := [cells.index(heading) for heading in known if heading in cells]:
            columns[role] = found[0]
    return columns if columns.keys() & {"whole", "first", "last"} else {}


def _people(path: Path, table: Table) -> Iterator[Person]:
    heading, columns = table.headings, _columns(table.headings)
    body = [row for _, row in table.rows(strict=False) if any(map(printable, row))]
    in_parts = "whole" not in columns or {"first", "last"} <= columns.keys()
    listed: dict[str, Cells] = {}
    for row in body:
        if row is body[-1] and "\n" in row[-1].strip() and len(row) < max(len(heading), 2):
            raise OvilloError(t("roster.open_quote", path=path, row=printable(" ".join(row))[:40]))
        if _is_footer(row):
            continue
        if len(heading) == 1:  # a lone column of `Surname, Name` needs no quotes
            row = [", ".join(row)]
        cells = {role: printable(row[at]) for role, at in columns.items() if at < len(row)}
        parts = ("first", "last", "second_last") if in_parts else ("whole",)
        name = " ".join(filter(None, map(cells.get, parts))) or cells.get("email", "")
        if any(map(printable, row[len(heading) :])) and len(heading) > 1:
            raise OvilloError(t("roster.too_wide", path=path, row=printable(", ".join(row))))
        # An export may write the number 1001 as 1001.0.
        person = Person(name, cells.get("email", ""), cells.get("id", "").removesuffix(".0"))
        filled = list(filter(None, map(printable, row)))
        if name and not (person.email or person.id) and listed.setdefault(name, filled) != filled:
            raise OvilloError(t("roster.namesakes", path=path, name=name))
        if name:
            yield person


def _is_footer(row: Cells) -> bool:
    first = next(filter(None, map(printable, row)))
    return first.startswith(("#", "```")) or fold(first).rstrip("0123456789 ") in _NOT_PEOPLE


def _plain_list(path: Path, text: str) -> list[Person]:
    lines = [line.strip(DELIMITERS + " ") for line in text.split("\n")]
    for line in lines:
        if line.count(",") > 1 or any(mark in line for mark in ";\t|@"):
            raise OvilloError(t("roster.no_headings", path=path, row=printable(line)[:80]))
    names = (printable(line.strip('"')) for line in lines)
    return [Person(name) for name in names if name and not _is_footer([name])]
