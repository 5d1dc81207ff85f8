"""One text of a request: the facts that it states or shows, and what its writer says besides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ovillo.prose.listings import CodeLine, code_lines, split_listing
from ovillo.prose.words import code_spans
from ovillo.simulator.facts import Fact, facts_in_code, facts_in_note, facts_in_prose, uncited_value
from ovillo.simulator.forms.records import as_prose
from ovillo.simulator.reading.reader import read
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.outline import entries, is_item

Topic = tuple[str, str]  # a form of question and its subject
ANY_FORM = "*"

_QUOTING = ("notes", "summary", "report", "check", "context", "transcript", "system-reminder")
_TAGGED = re.compile(r"<([\w-]+)(?: [^<>]*)?>(.*?)</\1>", re.DOTALL)
_COVERED = re.compile(r"(?:Already covered|Temas ya vistos):")
_NOTE = re.compile(r"(?m)^(?:> )?[-*] (.*)\n((?:>? +[^\s:]+:\d+:.*(?:\n|\Z))+)")
_CITED_FIRST = re.compile(r"(?m)^(\S+:\d+): (?=\S)")  # a claim, which looks like a search's hit
_EXAMPLE = re.compile(r"(?i)(?!`).*\b(?:e\.g\.|example|ejemplo|p\. ?ej)\W+`?[\w/]+(?: =|`|\.py)")
_MARGIN = re.compile(r"(?m)^>? +")
_HEADING = re.compile(r"#.*|\W*(?:[\w/-]+\W+){0,2}[\w/-]+[^\w.?]*")
_OUTLINE = re.compile(r"(?ms)^```([\w:-]+)\n(.*?)^```")


@dataclass(frozen=True)
class Passage:
    """One block of the request."""

    said: tuple[Fact, ...] = ()  # stated in prose: an answer, a note, a summary
    shown: tuple[Fact, ...] = ()  # visible in listed code
    asked: tuple[Topic, ...] = ()  # the earlier questions that it holds or mentions
    tokens: int = 0
    lines: tuple[CodeLine, ...] = ()

    @cached_property
    def topics(self) -> set[Topic]:
        return {*self.asked, *(topic for fact in self.said for topic in _topics_of(fact))}


@lru_cache(maxsize=4096)
def passage_of(written: str, asks: bool) -> Passage:
    """`asks` is for an earlier turn of the user's, whose question is now a topic covered."""
    text = _plain(written)
    noted = [(note, code_lines(_MARGIN.sub("", cited))) for note, cited in _NOTE.findall(text)]
    said = [fact for note, cited in noted for fact in facts_in_note(note, cited)]
    topics: list[Topic] = []
    for line, facts in _statements(text := _NOTE.sub("", text)):
        said += facts
        topics += [(ANY_FORM, x) for x in code_spans(line)] if _COVERED.match(line) else []
    blocks = (block[2] for block in _TAGGED.finditer(text) if block[1] in _QUOTING)
    bare = (line for block in blocks for line, facts in _statements(block) if not facts)
    quoted = [line for line in bare if not _COVERED.match(line)]
    for question in map(read, [*quoted, own_words(written)] if asks else quoted):
        if question.job and (question.wanted.names or question.wanted.paths or question.phrase):
            topics += [(question.job, subject) for subject in question.subjects]
    shown = (*(code := code_lines(text)), *(line for _, cited in noted for line in cited))
    return Passage((*said,), (*facts_in_code(code),), (*topics,), count_tokens(written), shown)


@lru_cache(maxsize=4096)
def own_words(written: str) -> str:
    """What the asker says, less what they quote: tagged blocks, code, findings and their headings.

    A path on a line of its own belongs to the sentence above it.
    """
    text = _NOTE.sub("", _plain(written))
    said = list(_statements(_TAGGED.sub(_unless_quoted, text)))
    listed = [at for at, (line, facts) in enumerate(said) if facts or line.endswith(".py]")]
    if listed:
        has_a_heading = listed[0] and _HEADING.fullmatch(said[listed[0] - 1][0])
        del said[listed[0] - bool(has_a_heading) : listed[-1] + 1]
    own = "\n".join(line for line, _ in said if not _COVERED.match(line))
    return re.sub(r"(?m)\n(?=\S*[/.]\S*$)", " ", own) if own or _TAGGED.search(text) else text


def label_in(text: str) -> str:
    """The label of a fenced block that only outlines a list of findings, and holds none."""
    blocks = ((label, body.split("\n")) for label, body in _OUTLINE.findall(text))
    lists = ((label, rows) for label, rows in blocks if any(map(is_item, rows)))
    return next((label for label, rows in lists if not any(map(facts_in_prose, rows))), "")


def _plain(written: str) -> str:
    text = _OUTLINE.sub("", written) if label_in(written) else written
    return _CITED_FIRST.sub(r"- \1 ", as_prose(text)[0])


def _statements(text: str) -> Iterator[tuple[str, tuple[Fact, ...]]]:
    """Each line or item that is not code, with what it states. An example states nothing."""
    rows, heading = [row for row in split_listing(text) if isinstance(row, str)], ""
    for line, place, is_open, _ in entries(rows):
        facts = () if _EXAMPLE.match(line) else facts_in_prose(line)
        if is_item(rows[place.start]) or line.startswith("|"):
            facts = facts or (() if _EXAMPLE.match(line) else uncited_value(line, heading))
        elif _HEADING.fullmatch(line):
            heading = line
        yield line, (Fact("question", line),) if is_open and not facts else facts


def _unless_quoted(block: re.Match[str]) -> str:
    is_quoted = block[1] in _QUOTING or any(map(facts_in_prose, block[2].split("\n")))
    return "" if is_quoted else block[2]


def _topics_of(fact: Fact) -> Iterator[Topic]:
    """The questions that a stated fact answers."""
    if fact.kind == "call":
        yield "trace", fact.doc
    elif fact.kind == "use":
        yield "users", fact.name
    elif fact.kind not in ("question", "claim"):
        yield "where", fact.name
        if fact.value:
            yield "value", fact.name
        if fact.kind == "class" and fact.doc:
            yield "which", fact.doc
