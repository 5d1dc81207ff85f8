"""Measure how the simulator takes texts that were written without sight of it.

python tools/own_words.py tests/simulator/texts/held_out.yaml [--repo FOLDER] [--show]
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from ovillo.agent.loop import Agent
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.comparison.readings import readings
from ovillo.exercises.cases import try_cases
from ovillo.exercises.registry import find
from ovillo.simulator.simulated import Simulated
from ovillo.translation import catalogue, load_yaml, speaking

Entry = dict[str, Any]

#: How a reply begins when it does not claim to have done what was asked.
REFUSALS = ("declined", "no_request", "nothing", "no_package")
CAVEATS = ("weak_match", "partial", "cannot_tell")


@dataclass(frozen=True)
class Outcome:
    """`told` is a miss that the simulator owns up to, and `silent` one that it does not."""

    text: str
    verdict: Literal["expected", "told", "silent"]
    shown: str


def outcomes(path: Path, repo: Repo) -> Iterator[Outcome]:
    """Of a file's `questions` for the ask box, and its `texts` for the exercises."""
    entries = load_yaml(path)
    owning_up = ["reading.unknown", *(f"simulator.{key}" for key in REFUSALS + CAVEATS)]
    for entry in entries.get("questions", []):
        with speaking(entry["lang"]):
            is_right, shown = _question(entry, repo)
        told = _says(shown, *owning_up)
        yield Outcome(
            entry["text"], "expected" if is_right else "told" if told else "silent", shown
        )
    for entry in entries.get("texts", []):
        with speaking(entry["language"]):
            result = try_cases(find(entry["exercise"]), entry["text"], 0)
        if result.status == "unread":
            yield Outcome(entry["text"], "told", result.part)
        else:
            is_right = result.passed == entry["good"]
            yield Outcome(entry["text"], "expected" if is_right else "silent", result.problem)


def _question(entry: Entry, repo: Repo) -> tuple[bool, str]:
    agent = Agent(Simulated(), repo)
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
    print(dict(Counter(each.verdict for each in found)))


if __name__ == "__main__":
    main()
