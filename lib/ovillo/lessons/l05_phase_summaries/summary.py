"""The learner's phase summary, judged against the repo and by what phase 2 does with it."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from ovillo.agent.loop import Agent
from ovillo.agent.trace import UsedTool
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.answer_key import answer_key
from ovillo.comparison.readings import readings
from ovillo.exercises.result import CheckResult
from ovillo.exercises.texts import sentences_of, unknown, verdict
from ovillo.lessons.l05_phase_summaries.experiment import written_tests
from ovillo.simulator.reading.clause import Clause, sentences
from ovillo.simulator.simulated import Simulated
from ovillo.simulator.skills.writing import forbids_helpers
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.phases import inject
from ovillo.techniques.subagents import Task
from ovillo.translation import t

BUDGET = 300
UNTESTED = (
    "goodwill_credit_cents",
    "needs_manual_review",
    "itinerary_headline",
    "points_earned_on_leg",
)

_DENIALS = ("not", "nor", "drop")


def my_summary() -> str:
    return t("lesson_05.my_summary.ours")


def judge_summary(summary: str) -> CheckResult:
    if (spent := count_tokens(summary.strip())) > BUDGET:
        return verdict(t("lesson_05.my_summary.too_long", spent=spent, tokens=BUDGET))
    explorer = Agent(Simulated(direct=True), sample_repo())
    explorer.ask(t("lesson_05.find_helpers"))
    tasks = [Task(name, t("lesson_05.task", name=name)) for name in UNTESTED]
    tests = written_tests(explorer, inject(summary, tasks))
    worst = max(tests, key=lambda test: (len(test.helpers_reinvented), test.repeated_calls))
    is_used = worst.helpers_reused and not worst.helpers_reinvented and worst.repeated_calls <= 2
    said = sentences_of(re.sub(r"(?<=\.py):[\d-]+", "", summary))  # its paths, and not their lines
    untrue = [*_untrue(said)]
    faults = [
        fault
        for typed, fault in untrue
        if said[typed].denies("write", "own") or not said[typed].mentions(*_DENIALS)
    ]
    unread = [typed for typed, _ in untrue]
    unread += [typed for typed, sentence in said.items() if _may_turn_them_down(typed, sentence)]
    if not _leads_to_them(summary):
        faults.append(t("lesson_05.my_summary.no_lead"))
    elif _module() not in summary:
        faults.append(t("lesson_05.my_summary.no_place"))
    elif not is_used:  # it has a lead, so it forbids them, or else the simulator took it wrongly
        bans = (typed for typed, sentence in said.items() if _forbids(typed, sentence))
        faults += (t("lesson_05.my_summary.forbids", said=typed) for typed in bans)
        unread = unread or [*said]
    reading = t("exercises.tried_on", reading="".join(readings(worst.trace)[-1:]))
    listed = any(call.name == "list_files" for call in worst.trace.of(UsedTool))
    waste = t("lesson_05.my_summary.listed") if listed and is_used and not faults else ""
    return verdict("".join(faults[:1]), unread, remarks=[reading, waste])


def _module() -> str:
    return Path(answer_key()["test_helpers"]["path"]).stem


def _leads_to_them(text: str) -> bool:
    return any(name in text for name in (_module(), *answer_key()["test_helpers"]["names"]))


def _untrue(said: Mapping[str, Clause]) -> Iterator[tuple[str, str]]:
    """Each file or name that the repo lacks, with its sentence. A new test's own are no fault."""
    texts = sample_repo().texts()
    words = set(re.findall(r"\w+", " ".join([*texts, *texts.values()])))
    has_their_names = any(name in "".join(said) for name in answer_key()["test_helpers"]["names"])
    for typed, sentence in said.items():
        for at, word in enumerate(sentence.words):
            is_module = "." in word.typed and word.typed.endswith(_module())
            path = f"{word.typed.replace('.', '/')}.py" if is_module else word.typed
            is_new = "test_" in word.typed and not sentence.has("helper")
            is_a_label = f"{word.typed}:" in typed and has_their_names
            if is_new or (is_a_label and "." not in path) or _is_said_to_be_missing(sentence, at):
                continue
            if word.plays("path", "name") and re.fullmatch(r"[\w/]+\.py", path):
                if not any(f"/{x}".endswith(f"/{path}") or path.endswith(f"/{x}") for x in texts):
                    yield typed, t("lesson_05.my_summary.no_file", path=path)
            elif word.plays("name") and re.fullmatch(r"\w+_\w*[^\W_]", path) and path not in words:
                yield typed, t("lesson_05.my_summary.no_name", name=path)


def _is_said_to_be_missing(sentence: Clause, at: int) -> bool:
    """As in "there is no conftest.py", or "conftest.py does not exist"."""
    around = Clause(sentence.words[max(at - 4, 0) :])
    return around.mentions(*_DENIALS) and not around.denies("write", "own")


def _forbids(typed: str, sentence: Clause) -> bool:
    denied = " ".join(word.typed for word in sentence.words if not word.wanted)
    is_of_a_lead = _leads_to_them(denied) and sentence.denies("uses", "imported", "drop")
    return forbids_helpers(sentence) or (is_of_a_lead and not sentence.mentions("own"))


def _may_turn_them_down(typed: str, sentence: Clause) -> bool:
    """It speaks of them with a denial or a word that is unknown, or it asks for new ones."""
    for clause in (Clause.joining(sentences(x)) for x in re.split(r"[,:;—()]| but | pero ", typed)):
        denied = Clause(tuple(word for word in clause.words if not word.wanted))
        is_of_them = denied.mentions("them", "uses", "imported") or _leads_to_them(
            " ".join(word.typed for word in denied.words)
        )
        is_against_new = denied.mentions("own", "write") or clause.opens("uses", "imported")
        is_judged = (
            clause.opens("them", "they")
            and clause.has("passive")
            and unknown(clause)
            and not clause.has("uses")
        )
        if (is_of_them and not is_against_new) or (clause.has("own") and not denied.words):
            return True
        if is_judged and not clause.has("path", "name", "helper"):
            return True
    return False
