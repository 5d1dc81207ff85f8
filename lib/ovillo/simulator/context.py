"""A request, read the way the simulator reads it: a question, and passages that hold facts."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from ovillo.models.model import Block, Message, Request, block_text, blocks_of
from ovillo.prose.listings import split_listing
from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.forms.fields import Schema
from ovillo.simulator.forms.outputs import code_in
from ovillo.simulator.forms.records import as_prose
from ovillo.simulator.forms.toolbox import Toolbox
from ovillo.simulator.passages import Passage, Topic, label_in, own_words, passage_of
from ovillo.simulator.reading.clause import Instruction
from ovillo.simulator.reading.reader import asks_to_read_again, read
from ovillo.techniques.findings import count_tokens
from ovillo.translation import Language

LONGEST_STANDING = 6_000  # characters; a longer system prompt is a product's, and not a brief


@dataclass(frozen=True)
class FullRequest(Request):
    """A request that came over the API, which has two more ways to say what it wants."""

    schema: Schema | None = None  # of a structured output
    may_call: bool = True


class Result(NamedTuple):
    text: str
    failed: bool


class Sighting(NamedTuple):
    """A fact, and where in the request it stands."""

    fact: Fact
    position: float  # from 0 to 1
    said: bool
    fresh: bool  # in the output of a tool called for the current question


class Context:
    def __init__(self, request: Request) -> None:
        self.request, self.tokens = request, request.tokens
        self._offered = Toolbox(request.tools)
        self.tools = self._offered if getattr(request, "may_call", True) else Toolbox([])
        self.standing = "" if request.system[LONGEST_STANDING:] else own_words(request.system)
        self.question, self._asked_at, self._work_from, self.read_again = self._question()
        self.language: Language = self.question.language or read(self.standing).language or "en"
        self.has_history = any(m["role"] == "assistant" for m in request.messages[: self._asked_at])
        with_it = (m for index, m in enumerate(request.messages) if self._is_with_it(index))
        self.opening = "\n".join(map(_text, with_it))  # the question's message, and any just before
        self.label = label_in(self.opening)  # of the fenced block that the reply is to be
        has_a_tool = bool(self.tools.with_role("report"))
        outlined = None if has_a_tool else as_prose(self.opening)[1] or as_prose(request.system)[1]
        self.is_structured = bool(schema := getattr(request, "schema", None))
        self.schema: Schema | None = schema or outlined  # if the reply is to be JSON
        self.wants_a_form = has_a_tool or bool(self.schema)

    @cached_property
    def prose(self) -> list[str]:
        """What the asker wrote, quoted blocks included and listed code left out."""
        asked = (_text(m) for m in self.request.messages if m["role"] == "user")
        texts = (split_listing(text) for text in (self.request.system, *asked))
        return ["\n".join(line for line in lines if isinstance(line, str)) for lines in texts]

    @cached_property
    def results(self) -> dict[str, Result]:
        """The output of each tool call made since the question was last put, by `call_key`."""
        messages = self.request.messages[self._work_from :]
        blocks = [block for message in messages for block in blocks_of(message["content"])]
        keys = {b["id"]: call_key(b["name"], b["input"]) for b in blocks if b["type"] == "tool_use"}
        return {
            keys[block["tool_use_id"]]: Result(block_text(block), bool(block.get("is_error")))
            for block in blocks
            if block["type"] == "tool_result" and block["tool_use_id"] in keys
        }

    def sightings(self, wanted: Callable[[Fact], object] = bool) -> Iterator[Sighting]:
        """Where the wanted facts stand in the request, from first to last."""
        offset = 0
        for index, passage in self._passages:
            facts = passage.shown + passage.said
            for rank, fact in enumerate(facts):
                if wanted(fact):
                    position = (offset + passage.tokens * (rank + 0.5) / len(facts)) / self.tokens
                    said, fresh = rank >= len(passage.shown), index > self._work_from
                    yield Sighting(fact, min(position, 1), said, fresh)
            offset += passage.tokens

    @cached_property
    def topics(self) -> set[Topic]:
        """What the request shows was looked into before: questions asked, and facts stated."""
        return set().union(*(passage.topics for passage in self.before))

    @cached_property
    def given(self) -> list[Fact]:
        """The findings that came with the question: in its own message, or the system prompt."""
        passages = (p for index, p in self._passages if index == -1 or self._is_with_it(index))
        return [fact for p in passages for fact in p.said + p.shown if fact.path]

    @cached_property
    def code(self) -> dict[tuple[str, int], str]:
        """Every line of code that was shown, by its place."""
        return {(x.path, x.number): x.text.strip() for _, p in self._passages for x in p.lines}

    def place(self, name: str, arguments: Mapping[str, Any]) -> tuple[str, int]:
        """As `Toolbox.place`. A package that a tool takes by name is where the question puts it."""
        path, start = self._offered.place(name, arguments)
        first, tool = path.partition("/")[0], self._offered.tools.get(name)
        homes = (p for p in self.question.wanted.paths if tool and "package" in tool.slots)
        return next((p for p in homes if ties.last(p) == first), first) + path[len(first) :], start

    def _is_with_it(self, index: int) -> bool:
        return index == self._asked_at or (0 <= index < self._asked_at and not self.has_history)

    @property
    def before(self) -> list[Passage]:
        return [passage for index, passage in self._passages if index <= self._asked_at]

    @cached_property
    def _passages(self) -> list[tuple[int, Passage]]:
        """Each passage, with the index of its message."""
        system = passage_of(self.request.system, asks=False)
        passages = [(-1, replace(system, tokens=self.request.preamble_tokens))]
        calls: dict[str, Block] = {}
        for index, message in enumerate(self.request.messages):
            asks = message["role"] == "user" and index < self._asked_at
            for block in blocks_of(message["content"]):
                if block["type"] == "tool_use":
                    calls[block["id"]] = block
                passages.append((index, self._passage(block, calls, asks)))
        return passages

    def _passage(self, block: Block, calls: Mapping[str, Block], asks: bool) -> Passage:
        text = block_text(block)
        if block["type"] == "text":
            return passage_of(text, asks)
        if not (call := calls.get(block.get("tool_use_id", ""))) or block.get("is_error"):
            return Passage(tokens=count_tokens(text))
        tool = self._offered.tools.get(call["name"])
        if tool and tool.role in ("delegate", "report", ""):
            return passage_of(text, asks=False)
        listing = code_in(text, *self.place(call["name"], call["input"]))
        return Passage((), tuple(listing.facts), (), count_tokens(text), listing.lines)

    def _question(self) -> tuple[Instruction, int, int, bool]:
        """The question; where it was put; where it was last put again; whether to read afresh."""
        messages, again = self.request.messages, list[int]()
        found = Instruction(), 0
        for index in reversed(range(len(messages))):
            if messages[index]["role"] != "user" or not (own := own_words(_text(messages[index]))):
                continue
            found = (question := read(self._without_jargon(own))), index
            is_pointed = bool(question.wanted.names or question.wanted.paths)
            if asks_to_read_again(own):
                again.append(index)
                if question.job not in ("", "survey") or is_pointed:
                    break
            elif question.job == "summarise" or not self._is_a_reminder(index, own, is_pointed):
                break
        return found[0], found[1], again[0] if again else found[1], bool(again)

    def _is_a_reminder(self, index: int, own: str, is_pointed: bool) -> bool:
        """Words that come with tool results, or only ask for the report, put no new question."""
        with_it = self.request.messages[max(index - 1, 0) : index + 1]
        if any(b["type"] == "tool_result" for m in with_it for b in blocks_of(m["content"])):
            return True
        return index > 0 and not is_pointed and (own != self._without_jargon(own) or "JSON" in own)

    def _without_jargon(self, text: str) -> str:
        """The names of tools and of their fields are not names in the code."""
        jargon = frozenset().union(*(tool.jargon for tool in self._offered.tools.values()))
        words = jargon.intersection(re.findall(r"\w+", text))
        return re.sub(rf"`?\b(?:{'|'.join(words)})\b(?:\(\))?`?", "", text) if words else text


def call_key(name: str, arguments: Mapping[str, Any]) -> str:
    return json.dumps([name, arguments], sort_keys=True)


def _text(message: Message) -> str:
    return "\n".join(b["text"] for b in blocks_of(message["content"]) if b["type"] == "text")
