"""One text of a request: the facts that it states or shows, and what its writer says besides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ovillo.prose.listings import CodeLine, code_lines, split_listing
from ovillo.prose.words import code_spans
from ovillo.simulator.facts import (
    Fact,
    facts_in_code,
    facts_in_note,
    facts_in_prose,
    uncited_values,
)
from ovillo.simulator.forms.records import as_prose
from ovillo.simulator.reading.reader import read
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.outline import Statement, entries, is_item, without_bullet

Topic = tuple[str, str]  # a form of question and its subject
ANY_FORM = "*"

_QUOTING = ("notes", "summary", "report", "check", "context", "transcript", "system-reminder")
_TAGGED = re.compile(r"<([\w-]+)(?: [^<>]*)?>(.*?)</\1>", re.DOTALL)
_COVERED = re.compile(r"(?:Already covered|Temas ya vistos):")
_NOTE = re.compile(r"(?m)^([-*] .*)\n((?: +[^\s:]+:\d+:.*(?:\n|\Z))+)")
_CITED_FIRST = re.compile(r"(?m)^(\S+:\d+): (?=\S)")  # a claim, which looks like a search's hit
_EXAMPLE = re.compile(r"(?i)(?!`).*\b(?:e\.g\.|example|ejemplo|p\. ?ej)\W+`?[\w/]+(?: =|`|\.py)")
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
    text, notes = _plain(written)
    lines = list(split_listing(text))
    said = [fact for note, cited in notes for fact in facts_in_note(note, cited)]
    topics: list[Topic] = []
    for line, _, is_open, _ in entries(line for line in lines if isinstance(line, str)):
        if is_open:
            said.append(Fact("question", line))
        elif _COVERED.match(line):
            topics += [(ANY_FORM, subject) for subject in code_spans(line)]
        elif not _EXAMPLE.match(line):
            said += facts_in_prose(line)
    blocks = (block[2] for block in _TAGGED.finditer(text) if block[1] in _QUOTING)
    quoted = [e.text for block in blocks for e in _prose(block)[1] if not facts_in_prose(e.text)]
    for wording in [*quoted, own_words(written)] if asks else quoted:
        question = read(wording)
        is_pointed = question.wanted.names or question.wanted.paths or question.phrase
        if is_pointed and not question.guessed:
            topics += [(question.job, subject) for subject in question.subjects]
    code = [line for line in lines if isinstance(line, CodeLine)]
    shown = (*code, *(line for _, cited in notes for line in cited))
    return Passage((*said,), (*facts_in_code(code),), (*topics,), count_tokens(written), shown)


@lru_cache(maxsize=4096)
def own_words(written: str) -> str:
    """What the asker says, less what they quote: tagged blocks, code, findings, open questions.

    A path on a line of its own belongs to the sentence above it.
    """
    text = _plain(written)[0]
    text = _OUTLINE.sub("", text) if label_in(text) else text
    if (own := _own_lines(text)) or _TAGGED.search(text):
        return re.sub(r"\n(?=\S*[/.]\S*$)", " ", "\n".join(own), flags=re.MULTILINE)
    return text


def uncited_in(written: str) -> list[Fact]:
    cited = {(fact.name, fact.value) for fact in passage_of(written, asks=False).said}
    return [f for f in uncited_values(_plain(written)[0]) if (f.name, f.value) not in cited]


def label_in(text: str) -> str:
    """The label of a fenced block that only outlines a list of findings, and holds none."""
    for label, body in _OUTLINE.findall(text):
        rows = body.split("\n")
        if any(map(is_item, rows)) and not any(map(facts_in_prose, rows)):
            return str(label)
    return ""


@lru_cache(maxsize=4096)
def _plain(written: str) -> tuple[str, list[tuple[str, list[CodeLine]]]]:
    """The text with its JSON put as prose; and apart from it, each note that shows its lines."""
    text = _CITED_FIRST.sub(r"- \1 ", as_prose(written)[0])
    notes = [
        (without_bullet(note), code_lines(re.sub(r"(?m)^ +", "", cited)))
        for note, cited in _NOTE.findall(text)
    ]
    return _NOTE.sub("", text), notes


def _own_lines(text: str) -> list[str]:
    """Whatever stands among a list of findings, such as a heading, is quoted with them."""
    prose, found = _prose(text)
    listed = [entry.lines[0] for entry in found if _is_a_finding(prose[entry.lines[0]], entry.text)]
    among = range(listed[0], listed[-1] + 1) if listed else range(0)
    if among and re.fullmatch(r"#.*|\W*(?:[\w/-]+\W+){0,2}[\w/-]+[^\w.?]*", prose[among.start - 1]):
        among = range(among.start - 1, among.stop)
    own = (
        "- " * is_item(prose[entry.lines[0]]) + _without_findings(entry.text)
        for entry in found
        if entry.lines[0] not in among
    )
    return [line for line in own if line.strip("- ")]


def _prose(text: str) -> tuple[list[str], list[Statement]]:
    """Its lines less code and quoted blocks, and their statements less the open questions."""
    prose = [x for x in split_listing(_TAGGED.sub(_unless_quoted, text)) if isinstance(x, str)]
    return prose, [e for e in entries(prose) if not e.is_open and not _COVERED.match(e.text)]


def _is_a_finding(line: str, text: str) -> bool:
    """An item or a row that is one, and not a rule that gives one as an example."""
    has_one = facts_in_prose(text) or text.endswith(".py]") or any(uncited_values(f"# a\n{text}"))
    return bool(has_one and (is_item(line) or line.startswith("|")) and not _EXAMPLE.match(text))


def _without_findings(text: str) -> str:
    said = re.split(r"(?<=[a-z)][.?!]) (?=[A-Z¿])", text)
    return " ".join(x for x in said if not facts_in_prose(x)) if facts_in_prose(text) else text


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
