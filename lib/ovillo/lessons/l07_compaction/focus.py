"""The learner's focus, judged by what a compaction keeps with it."""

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


def my_focus() -> str:
    return t("lesson_07.my_focus.ours")


def judge_focus(focus: str) -> CheckResult:
    """A package that it never names is a fault. Any other loss counts if its words are known."""
    left, said = kept_with(focus), sentences_of(focus)
    whole = Clause.joining(said.values())
    share = {package: left.kept(f"packages/{package}") for package in (*NEEDED, *DETOURS)}
    detours = ", ".join(f"`{package}`" for package in DETOURS if share[package] > 0.5)
    waste = t("lesson_07.my_focus.detours", packages=detours) if detours else ""
    remarks = [t("exercises.tried_on", reading=left.reading), waste]
    lacks = []
    for package in (package for package in NEEDED if share[package] < ENOUGH):
        lacks += [
            t("lesson_07.my_focus.lost", package=package, percent=round(100 * share[package]))
        ]
        if not _names(whole, package):
            return verdict(lacks[-1], remarks=remarks)
    for question, is_held in left.open_questions.items():
        if not is_held and any(f"packages/{package}/" in question for package in NEEDED):
            lacks.append(t("lesson_07.my_focus.no_questions", question=question))
    if not whole.has("question"):  # the simulator may have had room for them, unasked
        lacks.append(t("lesson_07.my_focus.unasked"))
    is_unread = _is_strange if lacks else _is_in_doubt
    unread = [typed for typed, sentence in said.items() if is_unread(sentence)]
    return verdict("", unread, "".join(lacks[:1]), remarks)


def kept_with(focus: str) -> Survivors:
    """The lesson's session, compacted."""
    agent = Agent(Simulated(), sample_repo())
    for package in (*NEEDED, *DETOURS):
        agent.ask(t("lesson_07.survey", package=package))
    Compaction(focus=focus).compact(agent)
    return survivors(agent)


def _names(clause: Clause, package: str) -> bool:
    things = (word.typed for word in clause.words if word.plays("term", "name", "path"))
    return any(ties.matched([thing], package) or package in thing for thing in things)


def _is_strange(sentence: Clause) -> bool:
    """Whether it has a word that is neither known nor a package, or turns too often to follow."""
    turns = sum(word.plays("keep", "drop", "not", "except") for word in sentence.words)
    words = unknown(sentence)
    return turns > 2 or ties.matched(words, " ".join((*NEEDED, *DETOURS))) != words


def _is_in_doubt(sentence: Clause) -> bool:
    """It asks for one kind of finding alone, or a verb that is not known decides what is kept."""
    has_a_verb = sentence.mentions("keep", "drop") or not _is_strange(Clause(sentence.words[:1]))
    is_needed = any(_names(sentence, package) for package in NEEDED)
    return is_needed and (sum(map(sentence.has, LISTED)) == 1 or not has_a_verb)
