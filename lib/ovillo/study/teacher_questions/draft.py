"""A question as its author wrote it, the same whichever kind of file it came from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ovillo.base.translation import Language
from ovillo.base.words import fold

_FIELDS = {
    "id": "id",
    "topic": "topic, tema",
    "difficulty": "difficulty, dificultad",
    "stem": "stem, question, pregunta, enunciado",
    "exhibit": "exhibit, anexo",
    "answer": "answer, answers, correct, correct answer, key, respuesta, respuestas, correcta,"
    " respuesta correcta, clave",
    "text": "text, option, texto, opcion",
    "why": "why, explanation, feedback, por que, porque, explicacion",
    "misconception": "misconception, idea equivocada",
    "options": "options, opciones",
    "questions": "questions, preguntas",
}
_FIELD_BY_NAME = {name: key for key, names in _FIELDS.items() for name in names.split(", ")}


class Slot(NamedTuple):
    """What a piece of text is for: `Slot("why", "B", "es")` explains option B in Spanish."""

    field: str
    letter: str = ""
    language: Language | None = None


@dataclass
class Draft:
    line: int
    texts: dict[Slot, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def field_named(name: str) -> str | None:
    """The field that a column heading or a key stands for, in either language."""
    return _FIELD_BY_NAME.get(fold(name))
