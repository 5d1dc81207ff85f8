"""People's names, as they type them and as platforms put them on files."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ovillo.classroom.gradebook import printable
from ovillo.prose.words import fold
from ovillo.syllabus import NOTEBOOKS
from ovillo.techniques.words import unaccented

LESSON = "|".join(
    name for lesson, names in NOTEBOOKS.items() if lesson.isdigit() for name in names.values()
)
_PLATFORMS = (
    r"^(?P<name>.+?)_(?P<account>\d+)_assignsubmission_",  # Moodle
    r"^(?P<name>[^_]+)_(?:LATE_)?(?P<account>\d{3,})_\d{3,}_",  # Canvas
    r"^.+?_(?P<account>(?P<name>[^_]+))_(?:attempt|intento)_\d{4}-",  # Blackboard
    r"^(?P<account>\d+)-\d+ - (?P<name>.+?) - ",  # Brightspace
)
#: These have an account too, but a person could have typed them.
_TYPED = (
    r"(?P<account>(?P<name>\w[\w.+-]*@[\w.-]+\w))",
    rf"^(?P<name>[^_A-Z\d ]+)_(?:LATE_)?(?P<account>[1-9]\d*)_(?!{LESSON})[1-9]\d*_",  # Canvas
)
_ENDING = r"(\.(ipynb|zip|json|txt|pdf|docx?|odt|html|py|rar|7z|tar|gz))+$"
#: What the kit, Jupyter, a browser or Teams puts in a file's name.
_NOT_THE_NAME = (
    rf"({LESSON})(-\d+|\.old\d*)?|\(\d+\)|-Copy\d+|^ovillo-(workspace)?"
    r"|^(en|es|teacher|docente|versi.n \d+)(\.old\d*)?$"
)


@dataclass(frozen=True)
class Label:
    """`account` is a platform's id or an email address. Either tells namesakes apart."""

    text: str
    account: str = ""
    is_official: bool = False  # a platform wrote it

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Without a numbered task beside it, as in "ana_hw1" and "Ana Ruiz - Homework 1"."""
        whole = fold(self.text) or self.text
        two_left = re.sub(r"\b[a-z]+ ?\d\d?\b", "", whole).split()
        any_left = re.sub(r"\b[a-z]+\d\d?\b", "", whole).split()
        return tuple(two_left if len(two_left) > 1 else any_left or whole.split())

    @property
    def is_full(self) -> bool:
        """Whether it is an address or has two capitalised words: Ana Ruiz, but not Group A."""
        capitalised = {fold(w) for w in re.findall(r"[^\W\d_]{2,}", self.text) if w[0].isupper()}
        return "@" in self.text or len(capitalised.intersection(self.words)) > 1

    def is_within(self, other: "Label") -> bool:
        """Whether it is the other name, part of it, or the same words run together."""
        joined = "".join(self.words)
        return is_short_for(self.words, other.words) or joined in run_together(other.words)


def name_on(file: str) -> Label:
    """What a file's or a folder's name says besides the lesson, the edition or the version."""
    text = re.sub(_ENDING, "", printable(file), flags=re.IGNORECASE)
    for form in (*_PLATFORMS, *_TYPED):
        if found := re.search(form, text):
            return Label(found["name"].strip(), found["account"].casefold(), form in _PLATFORMS)
    return Label(re.sub(_NOT_THE_NAME, "", text, flags=re.IGNORECASE).strip(" _-"))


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
