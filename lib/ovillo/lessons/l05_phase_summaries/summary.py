"""The learner's phase summary, judged against the repo and by what phase 2 does with it."""

import re
from collections.abc import Iterator
from pathlib import Path

from ovillo.agent.loop import Agent
from ovillo.agent.trace import UsedTool
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.answer_key import answer_key
from ovillo.comparison.readings import readings
from ovillo.exercises.result import CheckResult
from ovillo.exercises.texts import sentences_of, unknown, verdict
from ovillo.lessons.l05_phase_summaries.experiment import WrittenTest, written_tests
from ovillo.simulator.reading.clause import Clause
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


def my_summary() -> str:
    return t("lesson_05.my_summary.ours")


def judge_summary(summary: str) -> CheckResult:
    if (spent := count_tokens(summary.strip())) > BUDGET:
        return verdict(t("lesson_05.my_summary.too_long", spent=spent, tokens=BUDGET))
    helpers, worst = answer_key()["test_helpers"], _worst_test(summary)
    module = Path(helpers["path"]).stem
    said = sentences_of(re.sub(r"(?<=\.py):[\d-]+", "", summary))  # its paths, and not their lines
    untrue = {x: fault for x, sentence in said.items() for fault in _untrue(x, sentence, module)}
    faults = [fault for x, fault in untrue.items() if not said[x].mentions("not", "drop")]
    if module not in summary:
        has_a_name = any(name in summary for name in helpers["names"])
        faults.append(t(f"lesson_05.my_summary.{'no_place' if has_a_name else 'no_lead'}"))
    remarks = [t("exercises.tried_on", reading="".join(readings(worst.trace)[-1:]))]
    if not worst.helpers_reused or worst.helpers_reinvented or worst.repeated_calls > 2:
        bans = (typed for typed, sentence in said.items() if forbids_helpers(sentence))
        faults += (t("lesson_05.my_summary.forbids", said=typed) for typed in bans)
        return verdict("".join(faults[:1]), said, remarks=remarks)  # with no fault, it was misread
    if not faults and any(call.name == "list_files" for call in worst.trace.of(UsedTool)):
        remarks.append(t("lesson_05.my_summary.listed"))
    doubts = [x for x, sentence in said.items() if x in untrue or _may_turn_them_down(sentence)]
    return verdict("".join(faults[:1]), doubts, remarks=remarks)


def _worst_test(summary: str) -> WrittenTest:
    explorer = Agent(Simulated(), sample_repo())
    explorer.ask(t("lesson_05.find_helpers"))
    tasks = [Task(name, t("lesson_05.task", name=name)) for name in UNTESTED]
    tests = written_tests(explorer, inject(summary, tasks))
    return max(tests, key=lambda test: (len(test.helpers_reinvented), test.repeated_calls))


def _untrue(typed: str, sentence: Clause, module: str) -> Iterator[str]:
    """Each file or name that the repo lacks. A label, or a new test's name, claims nothing."""
    texts = sample_repo().texts()
    for at, word in enumerate(sentence.words):
        name = word.typed
        is_denied = at and sentence.words[at - 1].plays("not", "nor")  # "there is no conftest.py"
        if not word.plays("path", "name") or "test_" in name or is_denied:
            continue
        path = f"{name.replace('.', '/')}.py" if name.endswith(f".{module}") else name
        is_a_file = any(f"/{x}".endswith(f"/{path}") or path.endswith(f"/{x}") for x in texts)
        if re.fullmatch(r"[\w/]+\.py", path) and not is_a_file:
            yield t("lesson_05.my_summary.no_file", path=path)
        is_a_name = re.fullmatch(r"\w+_\w*[^\W_]", name) and f"{name}:" not in typed
        if is_a_name and not any(name in x or name in text for x, text in texts.items()):
            yield t("lesson_05.my_summary.no_name", name=name)


def _may_turn_them_down(sentence: Clause) -> bool:
    """It denies their use, asks for new ones, or says of them something that is not understood."""
    is_banned = sentence.denies("them", "uses", "imported") and not sentence.denies("own", "write")
    is_of_them = sentence.opens("them", "passive") and sentence.has("passive")
    is_judged = is_of_them and bool(unknown(sentence)) and not sentence.has("uses", "name")
    return is_banned or is_judged or sentence.has("own")
