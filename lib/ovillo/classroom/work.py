"""What a student sent, as the grader holds it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pydantic import ValidationError

from ovillo.classroom.downloads import COVER, Place, shown
from ovillo.classroom.gradebook import QuizAnswer, Remark, printable, remark
from ovillo.classroom.labels import Label
from ovillo.exercises.notebook import Notebook
from ovillo.prose.words import fold
from ovillo.translation import Language

#: Of the hand-in. docs/classroom.md describes it.
FORMAT = 1

_NOT_TURNED_IN = {"working files", "archivos de trabajo"}  # Teams keeps these beside the rest


@dataclass(eq=False)
class HandIn:
    """What one student sent at one time. `signed` is the name that they typed, if any."""

    place: Place
    files: list[str]
    made: float = 0
    notebooks: list[Notebook] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    label: Label = field(default_factory=lambda: Label(""))
    clues: tuple[Label, ...] = ()  # every name on the way down to it
    home: Place = ()  # the file or folder that its label comes from
    is_in_doubt: bool = False  # its label may not be a person's at all
    has_cover: bool = False
    signed: str = ""
    language: Language | None = None
    quiz: list[QuizAnswer] = field(default_factory=list)
    kit: frozenset[str] | None = None  # the exercises of the ovillo that wrote the cover
    receipt: frozenset[str] = frozenset()  # those that passed on the student's machine, they say

    @property
    def name(self) -> str:
        return self.signed or self.label.name or self.files[0]

    @property
    def is_work(self) -> bool:
        return bool(self.notebooks or self.remarks or self.has_cover)

    @property
    def topics(self) -> set[str]:
        return {topic for notebook in self.notebooks for topic in notebook.topics}

    @property
    def editions(self) -> list[tuple[str, Language | None]]:
        """One that is here twice is a second copy of a lesson."""
        return [(topic, each.language) for each in self.notebooks for topic in each.topics]

    @property
    def version(self) -> int:
        """Teams puts each try in a folder such as `Version 2`."""
        found = (re.fullmatch(r"version (\d{1,9})", fold(part)) for part in self.place)
        return max((int(each[1]) for each in found if each), default=0)

    @property
    def recency(self) -> tuple[bool, int, float]:
        return _NOT_TURNED_IN.isdisjoint(map(fold, self.place)), self.version, self.made


def from_cover(place: Place, changed: float, cover: dict[str, Any]) -> tuple[HandIn, bool]:
    """Take what can be understood of it, and say whether this ovillo can read the rest."""
    hand_in = HandIn(place, [shown(place) or COVER], changed, has_cover=True, kit=frozenset())
    if isinstance(name := cover.get("name"), str):
        hand_in.signed = printable(name)[:200]
    if not isinstance(version := cover.get("format"), int):
        hand_in.remarks.append(remark("damaged_file", file=COVER))
    elif version > FORMAT:
        hand_in.remarks.append(remark("newer_format", file=hand_in.files[0], found=version))
        return hand_in, False
    if cover.get("language") in ("en", "es"):
        hand_in.language = cover["language"]
    with suppress(KeyError, TypeError, ValueError, OverflowError, OSError):
        hand_in.made = datetime.fromisoformat(cover["made"]).timestamp()
    with suppress(KeyError, TypeError, ValidationError):
        hand_in.quiz = [QuizAnswer.model_validate(each) for each in cover["quiz"]["answers"]]
    if isinstance(stems := cover.get("own_questions"), dict):
        stems = {printable(question): printable(str(stem)) for question, stem in stems.items()}
        hand_in.quiz = [
            each.model_copy(update={"stem": stems.get(each.question, "")}) for each in hand_in.quiz
        ]
    with suppress(KeyError, TypeError):
        hand_in.kit = frozenset(map(str, cover["exercises"]))
        hand_in.receipt = frozenset(map(str, cover["receipt"]))
    return hand_in, True
