"""What an exercise is, and how to write one. Lesson 00's is the model to follow.

1. In the lesson's `exercises.py`, list `EXERCISES = [Exercise(...), ...]`. The solution's
   name is the exercise's id for ever: progress and grades are stored under it. A lesson has one
   core exercise; the others say `core=False`.

2. Write `cases(rng)` as a generator, simplest case first: the learner is shown the first that
   fails. Take names and numbers from `rng`, so that no remembered answer passes. The description
   says what the case is about, through `t`. There are four kinds:

       Case(about, (hits, 20), expected=hits[:20])          # one right answer
       Case(about, (hits, -1), raises=ValueError)           # a refusal
       Case(about, (task,), judge=names_the_package)        # many right answers, or side effects
       Case(about, trial=survives_a_crash)                  # you make the calls yourself

   `judge(answer)` and `trial(function)` return None if all is well, or else a sentence that
   says what is wrong. A judge need not guard against None or a wrong type: if it trips over the
   answer, the learner is told that the answer has the wrong shape. Cases are made and judged in
   the child process, so closures, fakes and patches all work, and `folder_with` gives a case
   its own files. An `async def` is awaited, except in a trial.

3. In its `sentences/lesson_NN.yaml`, write `<id>.hint_1`, `<id>.hint_2`..., from a nudge to
   nearly the answer. `Backticks` show as code there, in descriptions and in complaints.

4. In `tests/exercises/attempts/<id>.py`, write `right`, unlike ours, and two or more plausible
   `wrong_*`, one of them `wrong_constant`. `pytest tests/exercises -k <id>`.

5. In the notebook, tag `exercise:<id>` on a cell that holds the stub, whose body ends in `...`.
   Follow it with `lab.check(<id>)`, and hand `lab.use(<id>)` to the agent.

The learner is finally shown the solution's source, with the imports, constants and `_private`
helpers that it needs from its module. Anything else of the kit's is shown as an import from
`ovillo.lab`, so it has to be exported there.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count, takewhile
from pathlib import Path
from random import Random
from typing import Any

from ovillo.base.translation import catalogue, t

Function = Callable[..., Any]

_UNSET: Any = ...


@dataclass(frozen=True)
class Case:
    """One call of the learner's function, and how to tell whether it went well."""

    description: str
    args: tuple[Any, ...] = ()
    kwargs: Mapping[str, Any] = field(default_factory=dict)
    expected: Any = _UNSET
    raises: type[Exception] | None = None
    judge: Callable[[Any], str | None] | None = None
    trial: Callable[[Function], str | None] | None = None

    def __post_init__(self) -> None:
        ways = [self.expected is not _UNSET, self.raises, self.judge, self.trial]
        if sum(map(bool, ways)) != 1:
            raise ValueError("A case takes exactly one of expected, raises, judge and trial.")


@dataclass(frozen=True)
class Exercise:
    """A function for the learner to write. `seconds` is the processor time one case may take."""

    lesson: str
    solution: Function
    cases: Callable[[Random], Iterable[Case]]
    core: bool = True
    seconds: float = 5

    @property
    def id(self) -> str:
        return self.solution.__name__

    def hints(self) -> list[str]:
        area = f"lesson_{self.lesson}"
        names = (f"{self.id}.hint_{number}" for number in count(1))
        return [t(f"{area}.{name}") for name in takewhile(catalogue(area).__contains__, names)]


def folder_with(files: Mapping[str, str] | None = None) -> Path:
    """A new folder for one case, holding `files`. Its path is relative, so it reads well."""
    folder = next(path for n in count(1) if not (path := Path(f"case_{n}")).exists())
    folder.mkdir()
    for name, text in (files or {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="")
    return folder
