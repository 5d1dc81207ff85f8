"""Exercises in which the learner writes a text. It does the job, does not, or could not be read."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.exercises.result import CheckResult, CheckStatus, NotRead
from ovillo.exercises.source import is_blank
from ovillo.simulator.reading.clause import Clause, sentences
from ovillo.translation import t

LONGEST = 20_000  # characters; a longer text is refused unread

Judge = Callable[[str], CheckResult]


def text_exercise(lesson: str, ours: Callable[[], str], judge: Judge) -> Exercise:
    """`ours` gives our own text, in the learner's language, and its name is the exercise's id."""

    def cases(rng: Random) -> Iterator[Case]:
        yield Case("", trial=lambda text: _judged(judge, text))

    return Exercise(lesson, ours, cases, seconds=15, is_text=True)


def verdict(
    fault: str, unread: Iterable[str] = (), lack: str = "", remarks: Sequence[str] = ()
) -> CheckResult:
    """A `fault` is in the text, whatever else it says. What it seems to `lack` may be in a
    sentence that was not read, and so may a fault, so then there is no verdict.
    """
    shown = tuple(filter(None, remarks))
    if not fault and (part := "\n".join(dict.fromkeys(unread))):
        raise NotRead(part, shown)
    status: CheckStatus = "failed" if fault or lack else "passed"
    return CheckResult(status, problem=fault or lack, remarks=shown)


def sentences_of(text: str) -> dict[str, Clause]:
    """Each sentence as it was typed, with the simulator's reading of it."""
    unwrapped = re.sub(r"(?<=[\w,(])\n\s*(?=[a-záéíóú)])|(?<=[,(])\n\s*", " ", text)
    typed = re.split(r"(?<!\be\.g\.)(?<!\bej\.)(?<=[.?!;])\s+|\n", unwrapped)
    return {x.strip(): Clause.joining(sentences(x)) for x in typed if sentences(x)}


def unknown(clause: Clause) -> list[str]:
    """Its words that play no part in the simulator's grammar."""
    return [word.typed for word in clause.words if word.plays("term")]


def _judged(judge: Judge, text: object) -> CheckResult:
    if not isinstance(text, str):
        return verdict(t("exercises.not_a_text"))
    if len(text) > LONGEST:
        return verdict(t("exercises.text_too_long", count=len(text)))
    return CheckResult("unsolved") if is_blank(text) else judge(text)
