"""What an exercise is. docs/architecture.md says how to write one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path
from random import Random
from typing import Any

from ovillo.exercises.result import CheckResult
from ovillo.translation import catalogue, language, t

Function = Callable[..., Any]

_UNSET: Any = ...


@dataclass(frozen=True)
class Case:
    """One call of the learner's function, and how to tell whether it went well."""

    description: str
    args: tuple[Any, ...] = ()
    expected: Any = _UNSET
    judge: Callable[[Any], str | None] | None = None
    trial: Callable[[Any], CheckResult | str | None] | None = None

    def __post_init__(self) -> None:
        ways = [self.expected is not _UNSET, self.judge, self.trial]
        if sum(map(bool, ways)) != 1:
            raise ValueError("A case takes exactly one of expected, judge and trial.")


@dataclass(frozen=True)
class Exercise:
    """What the learner writes. `seconds` is the processor time that one case may take."""

    lesson: str
    solution: Function
    cases: Callable[[Random], Iterable[Case]]
    core: bool = True
    seconds: float = 5
    is_text: bool = False  # the answer is a text, and `solution()` gives ours
    in_spanish: Function | None = None  # the same solution, where it writes a prompt

    @property
    def id(self) -> str:
        return self.solution.__name__

    def ours(self) -> Function | str:
        """Our answer, in the learner's language."""
        if self.is_text:
            return str(self.solution())
        return self.in_spanish if self.in_spanish and language() == "es" else self.solution

    def hints(self) -> list[str]:
        return self._numbered("hint")

    def checklist(self) -> list[str]:
        """What a good text does, for a person to go by where the kit could not read it."""
        return self._numbered("checklist")

    def _numbered(self, kind: str) -> list[str]:
        area = f"lesson_{self.lesson}"
        names = (f"{self.id}.{kind}_{number}" for number in count(1))
        return [t(f"{area}.{name}") for name in takewhile(catalogue(area).__contains__, names)]


def folder_with(files: Mapping[str, str] | None = None) -> Path:
    """A new folder for one case, holding `files`. Its path is relative, so it reads well."""
    folder = next(path for n in count(1) if not (path := Path(f"case_{n}")).exists())
    folder.mkdir()
    for name, text in (files or {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="")
    return folder
