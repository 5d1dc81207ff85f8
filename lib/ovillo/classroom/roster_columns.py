"""Which column of a class list holds what, going by its headings in English or Spanish."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ovillo.prose.words import fold
from ovillo.study.tables import Cells

#: What each column may be headed, the most telling first.
_HEADINGS = {
    "whole": "full name, display name, nombre completo, nombre y apellido, nombres y apellidos, "
    "nombre y apellidos, apellido y nombre, apellidos y nombres, apellidos y nombre, "
    "apellido y nombres, apellido nombre, apellidos nombre, apellidos nombres, nombre apellido, "
    "nombre apellidos, first name last name, last name first name, first name surname, "
    "surname first name, first and last name, name and surname, last first, first last",
    "name": "name, names, nombre, nombres",  # the whole name, unless a surname stands beside it
    "first": "first name, first names, given name, given names, forename, forenames, first, "
    "nombre de pila, primer nombre, 1er nombre, nombre 1",
    "second": "segundo nombre, 2do nombre, 2o nombre, nombre 2",
    "last": "last name, last names, surname, surnames, family name, last, apellido, apellidos, "
    "primer apellido, 1er apellido, 1o apellido, 1 apellido, apellido 1, apellido paterno, "
    "first surname, surname 1, last name 1",
    "second_last": "segundo apellido, 2do apellido, 2o apellido, 2 apellido, apellido 2, "
    "apellido materno, second surname, second last name, surname 2, last name 2",
    "email": "email, email address, mail, correo, correo electronico, direccion de correo, "
    "direccion de correo electronico, direccion de email, correo institucional, email id, "
    "school email, primary email",
    "id": "username, sis login id, login, usuario, nombre de usuario, id, numero de id, "
    "legajo, matricula, dni, sis user id, sis id, user id, login id, org defined id, identifier, "
    "identificador, padron, documento",
    "role": "role, roles, rol",
}
_PLACES = {
    heading: (holds, rank)
    for holds, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.replace(" ", "").split(","))
}
#: `Student First Name` is `First Name`, and `Correo del alumno` is `Correo`.
_WHOSE = re.compile(
    r"\b(?:(?:del|de la|de los) )?"
    r"(?:student|learner|pupil|participant|alumn[oa]|estudiante|participante)(?: ?s)?\b"
)
_NUMBER = re.compile(r"#|\b(?:n[º°]|nro\b|num\b|no\b|number\b)", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    """The positions of the columns that are read. `name` has its parts in the order to join."""

    name: tuple[int, ...]
    email: tuple[int, ...] = ()
    id: tuple[int, ...] = ()
    role: tuple[int, ...] = ()
    #: Beside `First name` alone, a `Name` may be the surname or the whole name.
    may_overlap: bool = False

    @property
    def places(self) -> dict[str, tuple[int, ...]]:
        return {"name": self.name, "email": self.email, "id": self.id, "role": self.role}

    def __len__(self) -> int:
        """A row heads a class list only if it says where the names are."""
        return sum(map(len, self.places.values())) if self.name else 0


def layout(headings: Cells) -> Layout:
    found: dict[str, tuple[int, ...]] = {}
    for (holds, _), at in sorted((p, at) for at, h in enumerate(headings) if (p := _place(h))):
        found[holds] = (*found.get(holds, ()), at)

    def best(*kinds: str) -> tuple[int, ...]:
        return next((found[kind][:1] for kind in kinds if kind in found), ())

    given = best("first", "name") + best("second")
    family = best("last") + best("second_last")
    in_parts = bool(given and family)
    if in_parts:
        name = given + family
    else:
        name = best("whole") or best("first") + best("name", "student") + family
    if any("@" in heading and " " not in heading.strip() for heading in headings):
        name = ()  # a student's own row, in which `Student` is their role
    return Layout(name, best("email"), found.get("id", ()), best("role"), not in_parts)


@lru_cache(maxsize=1_000)
def _place(heading: str) -> tuple[str, int] | None:
    """What a heading stands for, and how telling it is. Case, accents and spaces do not count."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100])
    words = fold(_NUMBER.sub(" numero ", re.sub(r"[/(]as?\b", "", spaced)))  # Alumno/a, Alumno(a)
    rest = _WHOSE.sub("", words).replace(" ", "")
    if _WHOSE.search(words) and rest in ("", "numero", "numerode", "codigo", "codigode"):
        return ("id", len(_PLACES)) if rest else ("student", 0)
    return _PLACES.get(rest) or _PLACES.get(re.sub("^numero(de)?|numero$", "", rest))
