"""Measure how the simulator takes texts that were written without sight of it.

python tools/own_words.py tests/simulator/texts/held_out.yaml [--repo FOLDER] [--show]
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any, Literal

from ovillo.agent.loop import Agent
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.comparison.readings import readings
from ovillo.lessons.l04_subagents.brief import judge_brief
from ovillo.lessons.l05_phase_summaries.summary import judge_summary
from ovillo.lessons.l07_compaction.focus import DETOURS, NEEDED, kept_with
from ovillo.simulator.simulated import Simulated
from ovillo.translation import catalogue, load_yaml, speaking, t

Entry = dict[str, Any]

#: How a reply begins when it does not claim to have done what was asked.
REFUSALS = ("declined", "no_request", "nothing", "no_package")
CAVEATS = ("weak_match", "partial")
KINDS = {
    "classes": "class",
    "constants": "constant",
    "functions": "function",
    "open_questions": "question",
}


@dataclass(frozen=True)
class Outcome:
    """`told` is a miss that the simulator owns up to, and `silent` one that it does not."""

    section: str
    text: str
    verdict: Literal["expected", "told", "silent"]
    shown: str


def outcomes(path: Path, repo: Repo) -> Iterator[Outcome]:
    for section, entries in load_yaml(path).items():
        for entry in entries:
            with speaking(entry["lang"]):
                is_right, shown = TRIALS[section](entry, repo)
                told = _says(
                    shown, "reading.unknown", *(f"simulator.{k}" for k in REFUSALS + CAVEATS)
                )
            yield Outcome(
                section,
                entry["text"],
                "expected" if is_right else "told" if told else "silent",
                shown,
            )


def _question(entry: Entry, repo: Repo) -> tuple[bool, str]:
    agent = Agent(Simulated(direct=True), repo)
    answer = agent.ask(entry["text"])
    shown = "\n".join([*readings(agent.trace), answer])
    if entry["outcome"] != "answer":
        return _says(answer, *(f"simulator.{key}" for key in REFUSALS)), shown
    found = {
        key: [_holds(answer, str(x), entry) for x in entry.get(key) or []]
        for key in ("all_of", "any_of", "none_of")
    }
    is_right = all(found["all_of"]) and any(found["any_of"] or [True]) and not any(found["none_of"])
    return is_right and not _says(answer, "simulator.declined", "simulator.no_request"), shown


def _exercise(entry: Entry, result: Any) -> tuple[bool, str]:
    return result.passed == (entry["outcome"] == "pass"), "\n".join(
        [*result.remarks, result.problem]
    )


def _focus(entry: Entry, repo: Repo) -> tuple[bool, str]:
    """What it keeps does better than the rest, what it drops is gone, and its kinds are read."""
    left = kept_with(entry["text"])
    share = {name: round(left.kept(f"packages/{name}"), 2) for name in (*NEEDED, *DETOURS)}
    kept = [share[name] for name in entry["keep"]]
    rest = [share[name] for name in share if name not in entry["keep"]]
    keeping = left.reading.partition(t("reading.drop", things=""))[0]
    is_right = (
        (not kept or mean(kept) > mean(rest or [0]))
        and not any(share[name] for name in entry["drop"])
        and all(t(f"reading.kind_{KINDS[kind]}") in keeping for kind in entry["kinds"])
    )
    return is_right, f"{left.reading}\n{share}"


def _holds(answer: str, wanted: str, entry: Entry) -> bool:
    """A number counts only whole, and as a line only in a file that is expected too."""
    if not wanted.isdigit():
        return wanted in answer
    uncited = re.sub(r"\.py:\d+", "", answer).replace("_", "")
    as_a_line = (f"{path}:{wanted})" in answer for path in entry.get("all_of") or [])
    return bool(re.search(rf"\b{wanted}\b", uncited)) or any(as_a_line)


def _says(text: str, *keys: str) -> bool:
    """Whether it holds the opening of any of these sentences, in either language."""
    wordings = (
        w for key in keys for w in catalogue(key.partition(".")[0])[key.partition(".")[2]].values()
    )
    return any(
        max(re.split(r"\{.*?\}|\n", wording), key=len).strip() in text for wording in wordings
    )


TRIALS = {
    "questions": _question,
    "briefs": lambda entry, repo: _exercise(entry, judge_brief(entry["text"])),
    "summaries": lambda entry, repo: _exercise(entry, judge_summary(entry["text"])),
    "focuses": _focus,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path)
    parser.add_argument("--repo", type=Path, help="by default, the sample repo")
    parser.add_argument("--show", action="store_true", help="print each miss")
    arguments = parser.parse_args()
    found = list(
        outcomes(arguments.texts, Repo(arguments.repo) if arguments.repo else sample_repo())
    )
    for miss in (each for each in found if arguments.show and each.verdict != "expected"):
        print(f"\n[{miss.verdict}] {miss.text}\n{miss.shown[:600]}")
    for section in dict.fromkeys(each.section for each in found):
        print(section, dict(Counter(each.verdict for each in found if each.section == section)))


if __name__ == "__main__":
    main()
