"""The requests that a real model was recorded on: twenty facts, under seven conditions.

What it was shown is stored beside its replies, so no change to the sample repo, the search or the
notes can outdate them. The wording around it is here, in English, and not in `sentences/`. Change a
word and `tools/record_replies.py` has to run again.

The kit did the searching and the model only answered, since a model this small cannot be relied
on to use tools. The question comes last, so a server reads each history only once.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from ovillo.codebase.symbols import Symbol
from ovillo.models.model import Message, Request
from ovillo.models.recorded import FORMAT, SHIPPED
from ovillo.storage import load_json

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


def request_for(context: str, fact: Symbol) -> Request:
    """One worked example, then everything the model has to go on, then the question."""
    question = QUESTION.format(name=fact.name)
    last = {"role": "user", "content": [{"type": "text", "text": x} for x in (context, question)]}
    return Request(SYSTEM, (*EXAMPLE, last), max_tokens=70)


@dataclass(frozen=True)
class RecordedRequests:
    facts: list[Symbol]
    look_alikes: dict[str, list[Symbol]]  # by the name of their fact
    notes: dict[str, str]  # what the notes file gave for each fact, by its name
    histories: dict[str, list[str]]  # the lines that come before the question, by condition

    def request(self, condition: str, fact: Symbol) -> Request:
        return request_for(self.context(condition, fact), fact)

    def context(self, condition: str, fact: Symbol) -> str:
        note = [self.notes[fact.name]] if condition.endswith("with_notes") else []
        return "\n".join([*self.histories[condition], *note])

    def holds_answer(self, condition: str, fact: Symbol) -> bool:
        """Whether the value is there to be read. This much is true of any model."""
        stated = rf"\b{fact.name}\W+{fact.value}\b"
        return bool(re.search(stated, self.context(condition, fact)))


@cache
def recorded_requests() -> RecordedRequests:
    stored = load_json(requests_beside(SHIPPED), FORMAT)
    return TypeAdapter(RecordedRequests).validate_python(stored)


def requests_beside(replies: Path) -> Path:
    return replies.with_suffix(".requests.json")
