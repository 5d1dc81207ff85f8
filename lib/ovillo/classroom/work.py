"""What a student sent, as the grader holds it. docs/classroom.md describes the format."""

import re
from dataclasses import dataclass, field
from typing import Any

from pydantic import AliasPath, AwareDatetime, BaseModel, Field, ValidationError, field_validator
from pydantic_core import PydanticUseDefault

from ovillo.classroom.gradebook import Printable, QuizAnswer, Remark
from ovillo.classroom.names import Label
from ovillo.exercises.notebook import Notebook
from ovillo.translation import Language

COVER = "handin.json"
FORMAT = 1

_NOT_TURNED_IN = {"working files", "archivos de trabajo"}  # Teams keeps these beside the rest

#: A path from the top of the download, through folders and zips alike.
Place = tuple[str, ...]


class Cover(BaseModel):
    """The file that `ovillo submit` puts first in its zip."""

    format: int | None = None
    name: Printable = ""
    made: AwareDatetime | None = None
    language: Language | None = None
    exercises: frozenset[str] = frozenset()  # those of the ovillo that wrote it
    receipt: frozenset[str] = frozenset()  # those that passed on the student's machine, they say
    quiz: tuple[QuizAnswer, ...] = Field(default=(), validation_alias=AliasPath("quiz", "answers"))
    own_questions: dict[Printable, Printable] = {}

    @field_validator("*", mode="wrap")
    @classmethod
    def _nonsense_costs_nothing_else(cls, value: object, validate: Any) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise PydanticUseDefault from None

    def answers(self) -> list[QuizAnswer]:
        """The quiz, with the stem of each of the teacher's own questions."""
        stems = self.own_questions
        return [a.model_copy(update={"stem": stems.get(a.question, "")}) for a in self.quiz]


@dataclass(eq=False)
class HandIn:
    """A file of the download, or several that were sent together."""

    place: Place
    made: float = 0
    notebooks: list[Notebook] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    cover: Cover | None = None
    owner: Label = field(default_factory=lambda: Label(""))
    names: list[Label] = field(default_factory=list)  # the others on its path, and inside it

    @property
    def file(self) -> str:
        return shown(self.place) or COVER

    @property
    def signed(self) -> str:
        return self.cover.name[:200] if self.cover else ""

    @property
    def is_work(self) -> bool:
        return bool(self.notebooks or self.remarks or self.cover)

    @property
    def topics(self) -> set[str]:
        return {topic for notebook in self.notebooks for topic in notebook.topics}

    @property
    def accounts(self) -> frozenset[str]:
        return frozenset(name.account for name in self.names if name.account)

    @property
    def recency(self) -> tuple[bool, int, float]:
        is_turned_in = _NOT_TURNED_IN.isdisjoint(map(str.casefold, self.place))
        return is_turned_in, max(map(version_of, self.place), default=0), self.made

    def add(self, other: "HandIn") -> None:
        self.made = self.made if self.cover else max(self.made, other.made)
        self.notebooks += other.notebooks
        self.remarks += other.remarks


def shown(place: Place) -> str:
    return "/".join(filter(None, place))


def version_of(folder: str) -> int:
    """Teams puts each try in a folder such as `Version 2`."""
    found = re.fullmatch(r"(?i)versi.n (\d{1,9})", folder)
    return int(found[1]) if found else 0
