"""The requests that a real model was recorded on: twenty facts, under seven conditions.

A recording answers only the very request that it was made for. So the wording is kept here, in
English, and not in `sentences/`. Change a word and `tools/record_replies.py` has to run again.

The kit does the searching and the model only answers, since a model this small cannot be relied
on to use tools. The question comes last, so a server reads each history only once.
"""

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from ovillo.agent.findings import Finding, Summary, confirmed
from ovillo.agent.notes import select
from ovillo.agent.tools import UNSCOPED
from ovillo.codebase.repo import Repo
from ovillo.codebase.symbols import Symbol, symbols
from ovillo.models.model import Message, Model, Request
from ovillo.prose.forms import Citation

FACTS = 20
MORE_LINES = 25  # what the larger burial adds to the smaller
CONDITIONS = (
    "alone",
    "look_alikes",
    "more_look_alikes",
    "buried_with_notes",
    "compacted",
    "compacted_with_notes",
    "unrelated",
)

SYSTEM = (
    "You answer questions about a code base from the text you are given. Search output has the "
    "form path:line:text. Answer in one line, with the value, the path and the line. If the text "
    "does not say, answer that you do not know."
)
QUESTION = "What is the value of `{name}`?"
EXAMPLE: tuple[Message, ...] = (
    {
        "role": "user",
        "content": "packages/demo/kettle.py:14:KETTLE_BOIL_SECONDS = 95\n\n"
        + QUESTION.format(name="KETTLE_BOIL_SECONDS"),
    },
    {"role": "assistant", "content": "`KETTLE_BOIL_SECONDS = 95` (packages/demo/kettle.py:14)"},
)
SUMMARISER = "You answer questions about a code base."
SUMMARISE = (
    "Summarise the conversation so far in at most 150 tokens. The summary will replace it. "
    "Give each finding on a line of its own, with its path and line."
)
COMPACTED = "<summary>\n{summary}\n</summary>\nThis summary replaces the earlier conversation."


def request_for(context: str, question: str) -> Request:
    """One worked example, then everything the model has to go on, then the question."""
    last = {"role": "user", "content": [{"type": "text", "text": x} for x in (context, question)]}
    return Request(SYSTEM, (*EXAMPLE, last), max_tokens=70)


@dataclass(frozen=True)
class RecordedRequests:
    """`summariser` writes the one summary that every model is then given."""

    repo: Repo
    summariser: Model

    @cached_property
    def facts(self) -> list[Symbol]:
        """Whole numbers, drawn by lot from the constants that have a look-alike."""
        names = Counter(constant.name for constant in self._constants)
        twinned = [c for c in self._constants if names[c.name] == 1 and self.look_alikes(c)]
        lots = random.Random(0)  # only random() is promised to be the same in every Python
        return sorted(twinned, key=lambda constant: lots.random())[:FACTS]

    def look_alikes(self, fact: Symbol) -> list[Symbol]:
        return [c for c in self._constants if fact.name in c.name and c != fact]

    def request(self, condition: str, fact: Symbol) -> Request:
        return request_for(self.context(condition, fact), QUESTION.format(name=fact.name))

    def context(self, condition: str, fact: Symbol) -> str:
        match condition:
            case "alone":
                lines = self._evidence
            case "look_alikes":
                lines = self._evidence + self._twins
            case "more_look_alikes":
                lines = self._evidence + self._twins + self._other_constants
            case "unrelated":
                lines = self._evidence + self._unrelated
            case "compacted":
                lines = [COMPACTED.format(summary=self.summary)]
            case "buried_with_notes":
                lines = [self.context("more_look_alikes", fact), self._note(fact)]
            case "compacted_with_notes":
                lines = [self.context("compacted", fact), self._note(fact)]
            case _:
                raise ValueError(condition)
        return "\n".join(lines)

    def holds_answer(self, condition: str, fact: Symbol) -> bool:
        """Whether the value is there to be read. This much is true of any model."""
        stated = rf"\b{fact.name}\W+{fact.value}\b"
        return bool(re.search(stated, self.context(condition, fact)))

    @cached_property
    def summary_request(self) -> Request:
        history = "\n".join(self._evidence)
        order = f"<transcript>\n{history}\n</transcript>\n{SUMMARISE}"
        return Request(SUMMARISER, ({"role": "user", "content": order},), max_tokens=200)

    @cached_property
    def summary(self) -> str:
        """Whatever the model wrote, even if it ran into its length limit."""
        return self.summariser.send(self.summary_request).text.strip()

    def _note(self, fact: Symbol) -> str:
        """The best case for notes: every fact was written down, and rightly."""
        written = [
            Finding(f"`{f.name} = {f.value}`", Citation(f.path, f.line, f.line, f.name))
            for f in self.facts
        ]
        chosen = select(confirmed(self.repo, written), QUESTION.format(name=fact.name), 800)
        return f"<notes>\n{Summary(tuple(chosen))}\n</notes>"

    @cached_property
    def _constants(self) -> list[Symbol]:
        return [symbol for symbol in symbols(self.repo) if (symbol.value or "").isdigit()]

    @cached_property
    def _evidence(self) -> list[str]:
        return self._search(rf"^({self._names}) = ")

    @cached_property
    def _twins(self) -> list[str]:
        """The `_V1`, `_V2` and `LEGACY_` namesakes, which hold other values."""
        return [x for x in self._search(rf"^\w*({self._names})\w* = ") if x not in self._evidence]

    @cached_property
    def _other_constants(self) -> list[str]:
        return self._naming_no_fact(self._search(r"^[A-Z_]+ = \d+$"))[:MORE_LINES]

    @cached_property
    def _unrelated(self) -> list[str]:
        """As many characters as the larger burial, with no constant's definition among them."""
        room = sum(map(len, self._twins + self._other_constants))
        lines = self._naming_no_fact(self._search(r"^def \w+\("))
        used = accumulate(map(len, lines))
        return [line for line, size in zip(lines, used, strict=True) if size <= room]

    @property
    def _names(self) -> str:
        return "|".join(fact.name for fact in self.facts)

    def _naming_no_fact(self, lines: Sequence[str]) -> list[str]:
        return [line for line in lines if not any(fact.name in line for fact in self.facts)]

    def _search(self, pattern: str) -> list[str]:
        return UNSCOPED.search(self.repo, pattern, regex=True).split("\n")
