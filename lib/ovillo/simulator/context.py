"""A request, read the way the simulator reads it: a question, and passages that hold facts."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from ovillo.models.model import Block, Message, Request, block_text, blocks_of, count_tokens
from ovillo.prose.listings import CodeLine, split_listing
from ovillo.prose.outline import statements
from ovillo.prose.words import code_spans
from ovillo.simulator.facts import Fact, facts_in_code, facts_in_prose
from ovillo.simulator.reading.instruction import Instruction
from ovillo.simulator.reading.reader import asks_to_read_again, read
from ovillo.translation import Language

Topic = tuple[str, str]  # a form of question and its subject
ANY_FORM = "*"

_QUOTED = re.compile(
    r"<(notes|summary|report|check|context|transcript|system-reminder)\b[^>]*>(.*?)</\1>", re.DOTALL
)
_COVERED = re.compile(r"(?:Already covered|Temas ya vistos):")


@dataclass(frozen=True)
class Passage:
    """One block of the request."""

    said: tuple[Fact, ...]  # stated in prose: an answer, a note, a summary
    shown: tuple[Fact, ...]  # visible in listed code
    asked: tuple[Topic, ...]  # the earlier questions that it holds or mentions
    tokens: int

    @cached_property
    def topics(self) -> set[Topic]:
        return {*self.asked, *(topic for fact in self.said for topic in _topics_of(fact))}


@dataclass(frozen=True)
class Sighting:
    """A fact, and where in the request it stands."""

    fact: Fact
    position: float  # from 0 to 1
    said: bool
    fresh: bool  # in the output of a tool called for the current question


class Context:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.tokens = request.tokens
        self.question, self._asked_at, self._work_from, self.read_again = _question(
            request.messages
        )

    @property
    def language(self) -> Language:
        """The question's; or if its words could be either, the system prompt's."""
        return self.question.language or read(self.request.system).language or "en"

    @cached_property
    def prose(self) -> list[str]:
        """What the asker wrote, quoted blocks included and listed code left out."""
        asked = (_text(m) for m in self.request.messages if m["role"] == "user")
        texts = (split_listing(text) for text in (self.request.system, *asked))
        return ["\n".join(line for line in lines if isinstance(line, str)) for lines in texts]

    @cached_property
    def results(self) -> dict[str, str]:
        """The output of each tool call made since the question was last put, by `call_key`."""
        blocks = [
            b for m in self.request.messages[self._work_from :] for b in blocks_of(m["content"])
        ]
        keys = {b["id"]: call_key(b["name"], b["input"]) for b in blocks if b["type"] == "tool_use"}
        results = (block for block in blocks if block["type"] == "tool_result")
        return {keys[block["tool_use_id"]]: block_text(block) for block in results}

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
        return set().union(*(passage.topics for passage in self._before))

    @property
    def subjects_asked(self) -> list[str]:
        return [subject for passage in self._before for _, subject in passage.asked]

    @property
    def _before(self) -> list[Passage]:
        return [passage for index, passage in self._passages if index <= self._asked_at]

    @cached_property
    def says_remember(self) -> bool:
        asked = [_text(message) for message in self.request.messages if message["role"] == "user"]
        said = " ".join([self.request.system, *asked])
        return bool(re.search(r"\b(remember|record[aá]|acordate)", said, re.IGNORECASE))

    @cached_property
    def _passages(self) -> list[tuple[int, Passage]]:
        """Each passage, with the index of its message."""
        system = _passage(self.request.system, asks=False)
        passages = [(-1, replace(system, tokens=self.request.preamble_tokens))]
        paths: dict[str, str] = {}
        for index, message in enumerate(self.request.messages):
            for block in blocks_of(message["content"]):
                if block["type"] == "tool_use":
                    paths[block["id"]] = str(block["input"].get("file_path", ""))
                asks = (
                    message["role"] == "user" and block["type"] == "text" and index < self._asked_at
                )
                passages.append((index, _read(block, paths, asks)))
        return passages


def call_key(name: str, arguments: Mapping[str, Any]) -> str:
    return json.dumps([name, arguments], sort_keys=True)


def _read(block: Block, paths: Mapping[str, str], asks: bool) -> Passage:
    text = block_text(block)
    if block["type"] not in ("text", "tool_result"):
        return Passage((), (), (), count_tokens(text))
    return _passage(text, asks, paths.get(block.get("tool_use_id", ""), ""))


@lru_cache(maxsize=4096)
def _passage(text: str, asks: bool, path: str = "") -> Passage:
    """`asks` is for an earlier turn of the user's, whose question is now a topic covered."""
    lines = list(split_listing(text, path))
    said: list[Fact] = []
    topics: list[Topic] = []
    for line, is_open in statements(line for line in lines if isinstance(line, str)):
        if is_open:
            said.append(Fact("question", line))
        elif _COVERED.match(line):
            topics += [(ANY_FORM, subject) for subject in code_spans(line)]
        else:
            said += facts_in_prose(line)
    quoted = [line for block in _QUOTED.finditer(text) for line in _own_lines(block[2])]
    for wording in [*quoted, _own_words(text)] if asks else quoted:
        question = read(wording)
        if not question.guessed and (
            question.wanted.names or question.wanted.paths or question.phrase
        ):
            topics += [(question.job, subject) for subject in question.subjects]
    shown = facts_in_code([line for line in lines if isinstance(line, CodeLine)])
    return Passage(tuple(said), tuple(shown), tuple(topics), count_tokens(text))


def _topics_of(fact: Fact) -> Iterator[Topic]:
    """The questions that a stated fact answers."""
    if fact.kind == "call":
        yield "trace", fact.doc
    elif fact.kind == "use":
        yield "users", fact.name
    elif fact.kind != "question":
        yield "where", fact.name
        if fact.value:
            yield "value", fact.name
        if fact.kind == "class" and fact.doc:
            yield "which", fact.doc


def _question(messages: Sequence[Message]) -> tuple[Instruction, int, int, bool]:
    """The question; where it was put; where it was last put again; whether to read afresh."""
    asked = [
        (index, own)
        for index, message in enumerate(messages)
        if message["role"] == "user" and (text := _text(message)) and (own := _own_words(text))
    ]
    if not asked:
        return Instruction(), 0, 0, False
    last, wording = asked[-1]
    for index, earlier in reversed(asked):
        if (
            (read(earlier).job and not read(earlier).guessed)
            or read(earlier).wanted.names
            or not asks_to_read_again(earlier)
        ):
            return read(earlier), index, last, asks_to_read_again(wording)
    return read(wording), last, last, False


def _text(message: Message) -> str:
    return "\n".join(b["text"] for b in blocks_of(message["content"]) if b["type"] == "text")


@lru_cache(maxsize=4096)
def _own_words(text: str) -> str:
    """A path on a line of its own belongs to the sentence above it."""
    if (own := _own_lines(text)) or _QUOTED.search(text):
        return re.sub(r"\n(?=\S*[/.]\S*$)", " ", "\n".join(own), flags=re.MULTILINE)
    return text


def _own_lines(text: str) -> list[str]:
    """What the asker says, less what they quote: tagged blocks, code, findings, open questions."""
    prose = (line for line in split_listing(_QUOTED.sub("", text)) if isinstance(line, str))
    lines = [(line, is_open) for line, is_open in statements(prose) if not _COVERED.match(line)]
    return [line for line, is_open in lines if not is_open and not facts_in_prose(line)]
