"""What a file's or a folder's name says about whose it is, in the forms that platforms give it."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from ovillo.classroom.gradebook import printable
from ovillo.prose.words import fold
from ovillo.syllabus import NOTEBOOKS
from ovillo.techniques.words import unaccented

_LESSONS = "|".join(
    name for lesson, names in NOTEBOOKS.items() if lesson.isdigit() for name in names.values()
)
_PLATFORMS = (
    r"(?P<name>.+?)_(?P<account>\d+)_assignsubmission_",  # Moodle
    r"(?P<name>[^_]+)_(?:LATE_)?(?P<account>\d{3,})_\d{3,}_",  # Canvas
    # Canvas again. With short ids, only its lower case tells it from a name that a person typed.
    rf"(?P<name>[^_A-Z\d ]+)_(?:LATE_)?(?P<account>[1-9]\d*)_(?!{_LESSONS})[1-9]\d*_",
    r".+?_(?P<account>(?P<name>[^_]+))_(?:attempt|intento)_\d{4}-",  # Blackboard
    r"(?P<account>\d+)-\d+ - (?P<name>.+?) - ",  # Brightspace
)
_ENDING = r"(\.(ipynb|zip|json|txt|pdf|docx?|odt|html|py|rar|7z|tar|gz))+$"
_NOT_THE_NAME = rf"({_LESSONS})(-\d+)?|\(\d+\)|-Copy\d+|^ovillo-(workspace)?"

_GROUPS = "group team section class cohort grupo equipo seccion comision curso turno"
#: Words for the work and for where it is kept, which say nothing of whose it is.
_COMMON = f"""{_GROUPS} homework hw assignment lab lesson exercise task week unit module part
    project first second
    submission submitted handin hand ins upload download export attempt version v draft final late
    old new copy backup fixed solved solution answer work working file folder notebook workspace
    student(?=s|.work) course ovillo mine test untitled fall spring term semester
    tarea tp trabajo practico practica leccion lecciones ejercicio semana unidad modulo parte clase
    proyecto entrega enviado descarga intento borrador tarde viejo nuevo copia corregido resuelto
    solucion respuesta archivo carpeta cuaderno alumno(?=s) estudiante(?=s) prueba cuatrimestre
    {" ".join(re.findall("[a-z]{5,}", _LESSONS))}"""
#: These are in people's names too, so they are dropped only if nothing else is left.
_SMALL_WORDS = {"my", "of", "the", "en", "es", "de", "del", "la", "el", "mi", "mis"}
_NUMBERED = r"s?(?: ?\d{1,3}[a-z]?| [a-z])?\b"
_COMMON_WORD = re.compile(rf"\b(?:{'|'.join(_COMMON.split())}){_NUMBERED}|\b20\d\d(?: \d\d?)*\b")
_GROUP = re.compile(rf"\b(?:{'|'.join(_GROUPS.split())}) ?(?:\d\w*|[a-z])\b")


class Likeness(IntEnum):
    """How much like a person's name something is."""

    NONE = 0  # Homework 1
    FAINT = 1  # 07
    POSSIBLE = 2  # aruiz
    LIKELY = 3  # Ana Ruiz
    SURE = 4  # a platform, the roster or a signature says so


@dataclass(frozen=True)
class Label:
    """`account` is the platform's id for the student, which tells namesakes apart."""

    name: str
    account: str = ""

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Those that may be somebody's name: `ana` and `ruiz`, of "Ana Ruiz - Homework 1"."""
        words = tuple(_COMMON_WORD.sub("", fold(self.name)).split())
        return () if _SMALL_WORDS.issuperset(words) else words

    @property
    def likeness(self) -> Likeness:
        """By the look of it alone."""
        capitalised = {fold(w) for w in re.findall(r"[^\W\d_]{2,}", self.name) if w[0].isupper()}
        if self.account:
            return Likeness.SURE
        if "@" in self.name or len(capitalised.intersection(self.words)) > 1:
            return Likeness.LIKELY
        if any(re.search(r"[a-z]{2}|\d{3}|[^\0-\x7f]", word) for word in self.words):
            return Likeness.POSSIBLE
        return Likeness.FAINT if self.words else Likeness.NONE

    def is_within(self, other: "Label") -> bool:
        """Whether it is the other name, part of it, or the same words run together."""
        return bool(self.words) and (
            is_short_for(self.words, other.words)
            or not run_together(self.words).isdisjoint(run_together(other.words))
        )

    def is_akin(self, other: "Label") -> bool:
        return self.is_within(other) or other.is_within(self)


def label_of(file_name: str) -> Label:
    """The name is empty if the file says only which lesson it is."""
    text = printable(file_name)
    for platform in _PLATFORMS:
        found = re.match(platform, text)
        if found and (Label(found["name"]).words or len(found["account"]) > 2):
            return Label(found["name"].strip(), found["account"])
    text = re.sub(_ENDING, "", text, flags=re.IGNORECASE)
    return Label(re.sub(_NOT_THE_NAME, "", text, flags=re.IGNORECASE).strip(" _-"))


def names_a_lesson(file_name: str) -> bool:
    return bool(re.search(_LESSONS, file_name, re.IGNORECASE))


def groups_named(path: str) -> frozenset[str]:
    """Such as `group a`. Namesakes in two groups are two people."""
    return frozenset(_GROUP.findall(fold(path)))


def addresses_in(text: str) -> frozenset[str]:
    found = re.findall(r"[\w.+-]+@[\w.-]+\w", text.casefold())
    return frozenset(re.sub(_ENDING, "", address) for address in found)


def is_one_name(one: str, other: str) -> bool:
    """Surnames may come first or last, but García López is not López García."""
    return tuple(fold(one).split() or [one]) in _either_way(fold(other).split() or [other])


def is_short_for(words: Sequence[str], whole: Sequence[str]) -> bool:
    """Whether they are some of its words, in their order."""
    return any(all(word in rest for word in words) for rest in map(iter, _either_way(whole)))


def run_together(words: Sequence[str]) -> set[str]:
    """A name with no spaces, as Canvas writes it."""
    return set(map("".join, _either_way(words)))


def _either_way(words: Sequence[str]) -> list[tuple[str, ...]]:
    return [(*words[cut:], *words[:cut]) for cut in range(len(words))]


def file_stem(name: str) -> str:
    """A person's name as a file name: what this system can spell of it, cut by bytes."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name))
    encoding = sys.getfilesystemencoding()
    spelt = (c if c.encode(encoding, "ignore") else unaccented(c) for c in "-".join(words))
    stem = "".join(spelt).encode(encoding, "ignore")[:100].decode(encoding, "ignore")
    return stem.strip("-") or "student"
