"""The learner's focus, judged by what a compaction keeps with it."""

from itertools import pairwise

from ovillo.agent.compaction import Compaction
from ovillo.agent.loop import Agent
from ovillo.codebase.repo import sample_repo
from ovillo.exercises.result import CheckResult
from ovillo.exercises.texts import sentences_of, unknown, verdict
from ovillo.lessons.l07_compaction.experiment import Survivors, survivors
from ovillo.simulator import ties
from ovillo.simulator.reading.clause import Clause
from ovillo.simulator.reading.reader import LISTED
from ovillo.simulator.simulated import Simulated
from ovillo.translation import t

NEEDED = ("bookings", "refunds")
DETOURS = ("hotels", "baggage", "loyalty", "insurance")
ENOUGH = 0.75  # of the findings in each package that is needed

_ONLY = ("only", "just", "solo", "solamente", "unicamente")


def my_focus() -> str:
    return t("lesson_07.my_focus.ours")


def judge_focus(focus: str) -> CheckResult:
    """A package that it never names is a fault. What it says of one must be read, to count."""
    left, said = kept_with(focus), sentences_of(focus)
    share = {package: left.kept(f"packages/{package}") for package in (*NEEDED, *DETOURS)}
    short = [package for package in NEEDED if share[package] < ENOUGH]
    lost = [q for q, held in left.open_questions.items() if not held and _is_about(q, NEEDED)]
    whole = Clause.joining(said.values())
    unnamed = [package for package in short if not _names(whole, package)]
    lacks = [
        t("lesson_07.my_focus.lost", package=x, percent=round(100 * share[x]))
        for x in unnamed or short
    ]
    unread = [typed for typed, sentence in said.items() if _is_unclear(sentence, bool(short))]
    if lost:
        lacks.append(t("lesson_07.my_focus.no_questions", question=lost[0]))
    elif not whole.has("question"):
        lacks.append(t("lesson_07.my_focus.unasked"))
    if not (short or whole.mentions("question")):
        unread += [typed for typed, sentence in said.items() if _may_mean_questions(sentence)]
    if len(kinds := _only_kinds(whole)) == 1:
        lacks.append(t("lesson_07.my_focus.narrow", kind=t(f"reading.kind_{kinds[0]}")))
    detours = ", ".join(f"`{package}`" for package in DETOURS if share[package] > 0.5)
    waste = t("lesson_07.my_focus.detours", packages=detours) if detours else ""
    remarks = [t("exercises.tried_on", reading=left.reading), waste]
    return verdict(lacks[0] if unnamed else "", unread, "".join(lacks[:1]), remarks)


def _names(clause: Clause, package: str) -> bool:
    things = (word.typed for word in clause.words if word.plays("term", "name", "path"))
    return any(ties.matched([thing], package) or package in thing for thing in things)


def _may_mean_questions(sentence: Clause) -> bool:
    """It asks for everything, or for something in words that are not known."""
    is_strange = _unknown(sentence, wanted=True) or (
        sentence.has("keep") and sentence.denies("not")
    )
    return sentence.has("all") or bool(is_strange)


def _only_kinds(text: Clause) -> list[str]:
    """Of "only the class names", the kinds of finding that are left."""
    words = [word for word in text.words if not word.plays("article", "filler", "in")]
    is_only = any(a.plain in _ONLY and b.plays(*LISTED) for a, b in pairwise(words))
    return [kind for kind in LISTED if is_only and text.has(kind)]


def _unknown(sentence: Clause, wanted: bool) -> list[str]:
    words = Clause(tuple(word for word in sentence.words if word.wanted == wanted))
    return [x for x in unknown(words) if not ties.matched([x], " ".join((*NEEDED, *DETOURS)))]


def _is_unclear(sentence: Clause, has_failed: bool) -> bool:
    """Whether a package in it may be meant the other way than it was taken."""
    sides = {
        (package in NEEDED, word.wanted)
        for word in sentence.words
        for package in (*NEEDED, *DETOURS)
        if _names(Clause((word,)), package)
    }
    turns = sum(word.plays("keep", "drop", "not", "except") for word in sentence.words)
    is_strange = bool(_unknown(sentence, wanted=True) or _unknown(sentence, wanted=False))
    if any(is_needed != is_kept for is_needed, is_kept in sides):  # it was taken against the lesson
        is_strange = is_strange or len({is_kept for _, is_kept in sides}) == 1 < turns
        return (has_failed and (is_strange or turns not in (1, 2))) or (is_strange and not turns)
    return bool(sides) and not turns and bool(_unknown(Clause(sentence.words[:1]), wanted=True))


def kept_with(focus: str) -> Survivors:
    """The lesson's session, compacted."""
    agent = Agent(Simulated(direct=True), sample_repo())
    for package in (*NEEDED, *DETOURS):
        agent.ask(t("lesson_07.survey", package=package))
    Compaction(focus=focus).compact(agent)
    return survivors(agent)


def _is_about(question: str, packages: tuple[str, ...]) -> bool:
    return any(f"packages/{package}/" in question for package in packages)
