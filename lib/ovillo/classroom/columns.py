"""Which column of a class list holds what, going by its headings in English or Spanish."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from ovillo.prose.words import fold
from ovillo.study.tables import Cells

_GIVEN = "first(names?)?|givennames?|forenames?|nombredepila|(primer|1er)nombre|nombre1"
_FAMILY = "last(names?)?|surnames?|familyname|apellidos?"
_NAME = "names?|nombres?"
#: What each column may be headed, with no spaces. A `name` is the whole, unless a surname is there.
_HEADINGS = {
    "name": _NAME,
    "first": _GIVEN,
    "second": "(segundo|2do|2o)nombre|nombre2",
    "last": f"(primer|1er|1o?)?({_FAMILY})(1|paterno)?|firstsurname",
    "second_last": f"(segundo|second|2do|2o?)({_FAMILY})|({_FAMILY})(2|materno)",
    "whole": f"(full|display)name|nombrecompleto|({_GIVEN}|{_NAME})(and|y)?({_FAMILY})"
    f"|({_FAMILY})(and|y)?({_GIVEN}|nombres?)",
    "email": "(school|primary|direccionde)?(e?mail|correo)(address|id|electronico|institucional)?",
    "login": "username|(sis)?login(id)?|(nombrede)?usuario",
    "id": "(sis|sisuser|user|orgdefined)?id|identifier|identificador"
    "|legajo|matricula|dni|padron|documento",
    "role": "roles?|rol",
}
#: `Student First Name` is `First Name`, and `Correo del alumno` is `Correo`.
_WHOSE = re.compile(
    r"\b(?:(?:del|de la|de los) )?"
    r"(?:student|learner|pupil|participant|alumn[oa]|estudiante|participante)(?: ?s)?\b"
)
_NUMBER = re.compile(r"#|\b(?:n[º°]|nro\b|num\b|no\b|number\b)", re.IGNORECASE)


class Columns(NamedTuple):
    """The positions of those that are read. `name` has its parts in the order to join."""

    name: list[int]
    email: list[int]
    id: list[int]
    role: list[int]


def columns_of(headings: Cells) -> Columns:
    found = defaultdict(list)
    for at, heading in enumerate(headings):
        found[_holds(heading)].append(at)

    def best(*kinds: str) -> list[int]:
        return next((found[kind][:1] for kind in kinds if found[kind]), [])

    given, family = best("first", "name") + best("second"), best("last") + best("second_last")
    otherwise = best("whole") or best("first") + best("name", "student") + family
    name = given + family if given and family else otherwise
    return Columns(name, best("email"), found["login"] + found["id"], best("role"))


def has_surnames(headings: Cells) -> bool:
    return "last" in map(_holds, headings)


def known_headings(row: Cells) -> int:
    """A row heads a class list only if it says where the names are.

    One with an address in it is a student's own, in which `Student` is their role.
    """
    columns, is_a_student = columns_of(row), any(re.fullmatch(r"\s*\S*@\S*\s*", c) for c in row)
    return sum(map(len, columns)) if columns.name and not is_a_student else 0


@lru_cache(maxsize=1_000)
def _holds(heading: str) -> str | None:
    """Case, accents and spaces do not count."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100])
    words = fold(_NUMBER.sub(" numero ", re.sub(r"[/(]as?\b", "", spaced)))  # Alumno/a, Alumno(a)
    rest = _WHOSE.sub("", words).replace(" ", "")
    if _WHOSE.search(words) and re.fullmatch("((numero|codigo)(de)?)?", rest):
        return "id" if rest else "student"
    rest = re.sub("^numero(de)?|numero$", "", rest)
    return next((kind for kind, form in _HEADINGS.items() if re.fullmatch(form, rest)), None)
