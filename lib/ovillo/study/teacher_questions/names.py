"""What the headings of a sheet and the keys of a YAML file may be called, in either language."""

from typing import NamedTuple

from ovillo.prose.words import fold
from ovillo.translation import Language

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
    "shuffle": "shuffle, mezclar",
    "options": "options, opciones",
    "questions": "questions, preguntas",
}
#: Other programs' names. Such a column gives way to one that has the kit's own name.
_ALSO = {
    "topic": "category, categoria",
    "difficulty": "difficulty level, nivel de dificultad",
    "stem": "question text, question stem, prompt, texto de la pregunta, consigna",
    "answer": "correct answers, correct option, correct options, correct choice, right answer,"
    " answer key, correctas, respuestas correctas, opcion correcta, opciones correctas,"
    " alternativa correcta",
    "text": "opt, choice, answer option, answer choice, alternativa, inciso",
    "wrong": "distractor, incorrect answer, wrong answer, incorrect, wrong, respuesta incorrecta,"
    " opcion incorrecta, incorrecta",
    "why": "answer explanation, rationale, justificacion, retroalimentacion",
    "options": "choices",
}
_OWN, _FOREIGN = (
    {name.replace(" ", ""): key for key, names in table.items() for name in names.split(",")}
    for table in (_FIELDS, _ALSO)
)


class Slot(NamedTuple):
    """What a piece of text is for: `Slot("why", "B", "es")` explains option B in Spanish."""

    field: str
    letter: str = ""
    language: Language | None = None


def field_named(name: str, foreign: bool = True) -> str | None:
    """The field that a column heading or a key stands for, in either language."""
    plain = fold(name).replace(" ", "")
    return _OWN.get(plain) or (_FOREIGN.get(plain) if foreign else None)
