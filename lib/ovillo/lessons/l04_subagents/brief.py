"""The learner's brief, judged by the reports that it brings back and by the lesson's checklist.

The simulator gives values and places by habit, so a good report does not prove that they were
asked for. The words must show that, and where they are not understood there is no verdict.
"""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from ovillo.agent.loop import Agent
from ovillo.agent.subagents import Report, Subagents
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.answer_key import answer_key
from ovillo.comparison.readings import readings
from ovillo.exercises.result import CheckResult
from ovillo.exercises.texts import sentences_of, unknown, verdict
from ovillo.simulator.reading.clause import Clause
from ovillo.simulator.reading.reader import read
from ovillo.simulator.simulated import Simulated
from ovillo.techniques.subagents import Task
from ovillo.translation import t

SLOT = "{package}"
BUDGET = 200  # tokens of each report that the coordinator lets in
MOST_UNKNOWN = 3  # words in one order; with more, it may ask for anything

_FIGURE = re.compile(r"(?i)(?<![:\w])(?!\d[.)] )\d|token|word|palabra")
_PLACE = re.compile(  # a file and a line together, and not "one a line"
    r"(?i)\b(?:path|file|ruta|archivo)\w*\W+(?:(?!per |por )\w+\W+){0,4}(?:l[ií]ne|rengl)"
    r"|\bcit|\.py:\w"
)


def my_brief() -> str:
    return t("lesson_04.my_brief.ours")


def judge_brief(brief: str) -> CheckResult:
    """A word that is not known keeps it from failing, and a doubt keeps it from passing."""
    if SLOT not in brief:
        return verdict(_told("no_slot"))
    report, has_the_value = _tried(brief)
    reading = t("exercises.tried_on", reading="".join(readings(report.trace)[-1:]))
    judged, said, asked = partial(verdict, remarks=[reading]), sentences_of(brief), read(brief)
    if (asked.max_tokens or 0) > BUDGET:
        return judged(_told("too_large"))
    size = asked.max_tokens or (asked.max_words or 0) * 4 // 3
    slips = {typed: _told(slip, typed) for typed, each in said.items() if (slip := _slip(each))}
    strange = [typed for typed, sentence in said.items() if unknown(_orders(sentence))]
    if lacks := [_told(f"lacks_{point}") for point in _lacks(said, size)]:
        if not size and ("floor" in asked.parts or not _FIGURE.search(brief)):
            return judged([*slips.values(), lacks[-1 if strange else 0]][0])  # it has no ceiling
        return judged("", strange, [*slips.values(), *lacks][0])
    for typed, slip in slips.items():
        if not has_the_value or _orders(said[typed]).follows("and", "compare"):
            return judged(slip)
    if not has_the_value and size < BUDGET:
        return judged(t("lesson_04.my_brief.too_few", folder=report.task.id, tokens=BUDGET))
    if not has_the_value or size > BUDGET:  # it says all that it should, so it was misread
        return judged("", said)
    return judged("", [typed for typed in said if typed in slips or _is_in_doubt(said[typed])])


def _told(fault: str, sentence: str = "") -> str:
    return t(f"lesson_04.my_brief.{fault}", said=sentence, tokens=BUDGET)


def _tried(brief: str) -> tuple[Report, bool]:
    """The worse report from the two packages that disagree, and whether it has their constant."""
    bug = answer_key()["bug"]
    folders = [path.rpartition("/")[0] for path in bug["paths"]]
    team = Subagents(max_tokens=BUDGET, write_brief=lambda folder, _: brief.replace(SLOT, folder))
    coordinator = Agent(Simulated(), sample_repo())
    reports = team.fan_out(coordinator, [Task(folder, folder) for folder in folders])
    lacking = [each for each in reports if f"{bug['constant']} = " not in str(each.summary)]
    return (lacking or reports)[0], not lacking


def _lacks(said: Mapping[str, Clause], size: int) -> Iterator[str]:
    """The points of the checklist that it does not make."""
    whole = Clause.joining(said.values())
    if not whole.has("constant"):
        yield "constants"
    if not (whole.has("value", "amount") or any("=" in typed for typed in said)):
        yield "values"
    if not any(_PLACE.search(typed) and sentence.has("cite") for typed, sentence in said.items()):
        yield "places"
    if not size:
        yield "size"


def _slip(sentence: Clause) -> str:
    """What it seems to ask for that one subagent, in one package, cannot do or has no room for."""
    orders = _orders(sentence)
    slips = {
        "unseen": sentence.mentions("earlier"),
        "other_packages": orders.has("compare"),
        "paste": orders.has("paste"),
        "other_kinds": orders.has("class", "function", "method", "test"),
    }
    return next((slip for slip, is_made in slips.items() if is_made), "")


def _is_in_doubt(sentence: Clause) -> bool:
    """Whether it may take back, narrow or widen what the brief asks for."""
    orders = _orders(sentence)
    if orders.denies("value", "cite") or (orders.opens("drop") and orders.mentions("number")):
        return True
    is_narrowed = orders.follows("constant", "that") or orders.follows("package", "that")
    is_widened = any(word.plays("package") and word.is_plural for word in orders.words)
    return len(unknown(orders)) > (0 if is_narrowed or is_widened else MOST_UNKNOWN)


def _orders(sentence: Clause) -> Clause:
    """Its words, less those in which the writer tells of their own plans."""
    words, is_an_order = [], True
    for word in sentence.words:
        is_an_order = word.plays("keep", "you") or (is_an_order and not word.plays("writer"))
        words += [word] * is_an_order
    return Clause(tuple(words))
