"""What the simulator can learn from text: definitions in listed code, and cited claims in prose."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ovillo.prose.forms import locate_citations
from ovillo.prose.listings import CodeLine
from ovillo.prose.words import code_spans
from ovillo.syntax import parse_python
from ovillo.techniques.findings import Citation
from ovillo.translation import t

KINDS = ("question", "class", "constant", "function", "method", "test")  # in a survey's order
DEFINITIONS = (*KINDS[1:], "helper")

_DEFINITION = re.compile(r"(?:async )?(class|def) (\w+) *[(:\[]")
_CONSTANT = re.compile(r"(_*[A-Z][A-Z0-9_]*) *(?::[^=]+)?=(?!=)")
_DOCSTRING = re.compile(r"\s+[rRuU]?(?:\"{3}|'{3})(.*)")
_TODO = re.compile(r"#\s*(?:TODO|FIXME)\b\W*(.*\?)")
#: A name and its value, with nothing but punctuation between them.
_VALUED = re.compile(
    r"`(\w+) = ([^`]+)`|\b(\w+)(?: = |(?<=[A-Z\d])[`*\"']* ?[=:|(][ `*']*(?=-?\d|\"))"
    r"(\"[^\"]*\"|[^\s,;)|`*']*[^\s,;)|`*'.:])"
)
_PLACE = re.compile(r"[\w./-]+\.py|(?:[\w-]+/)+[\w-]+|(?<=\()[\w-]+(?=\)$)")
_CALL = re.compile(r"`(\w+)`\s*(?:calls|llama a|→|->)\s*`(\w+)`")
_USE = re.compile(
    r"\b(?:is (?:used|called|imported|raised|inherited)|used by|uses"
    r"|se (?:usa|llama|importa|lanza|hereda)|usa)\b"
)
_HELPER = re.compile(r"\b(?:test helper|auxiliar de (?:las )?pruebas?)\b", re.IGNORECASE)
_DOC = re.compile(r"`[^`:]*: (.+?)[ (]*$")
CODE_NAME = re.compile(r"\b(?:_*[A-Za-z]\w*_\w+|[A-Z][a-z0-9]+[A-Z]\w*)\b(?![/\\]|\.py)")


@dataclass(frozen=True)
class Fact:
    kind: str  # one of DEFINITIONS, a kind of use, "call", "question", or a finished "claim"
    name: str
    path: str = ""
    line: int = 0
    value: str = ""  # a constant's value; for a call, the caller
    doc: str = ""  # a docstring's first line; for a call, the function the flow starts from
    code: str = field(default="", compare=False)  # the line that defines it, if it was seen

    @classmethod
    def quoting(cls, line: CodeLine) -> "Fact":
        return cls("claim", t("simulator.line", code=line.text.strip().replace("`", "")), *line[:2])

    @property
    def identity(self) -> tuple[str, str, int, str]:
        """The same fact may be met many times: in a search, in a read, in an answer."""
        return self.name, self.path, self.line, self.value

    @property
    def place(self) -> str:
        return str(Citation(self.path, self.line, self.line)) if self.line else self.path

    def sentence(self) -> str:
        if self.kind == "question":
            return self.name
        if self.kind == "claim":
            return f"{self.name} ({self.place})"
        form = "value" if self.kind == "constant" and self.value else self.kind
        if form == "call" and self.value != self.doc:
            form = "later_call"
        claim = t(f"claims.{form}", name=self.name, value=self.value, root=self.doc)
        doc = f": {self.doc.rstrip('.')}" if self.doc and self.kind != "call" else ""
        return f"{claim}{doc} ({self.place})"


def facts_in_code(lines: Sequence[CodeLine], nested: bool = False) -> Iterator[Fact]:
    """`nested` takes in methods and inner classes, which a glance at a file passes over."""
    quoted_until = 0, ""  # the next line, if the lines listed so far have left a docstring open
    for index, (path, number, text) in enumerate(lines):
        if not path.endswith(".py"):
            continue
        is_quoted = quoted_until == (number, path)
        if is_quoted or '"""' in text:
            is_first = number == 1 or (lines[index - 1].text[-1:] == ":" and _DOCSTRING.match(text))
            stays = '"""' not in text if is_quoted else is_first and text.count('"""') == 1
            quoted_until = (number + 1, path) if stays else (0, "")
            if is_quoted:
                continue
        if defined := _DEFINITION.match(text.lstrip() if nested else text):
            kind = "method" if text[0].isspace() else "function"
            kind = "class" if defined[1] == "class" else kind
            if "TestCase" in text or defined[2].startswith("test_"):
                kind = "test"
            yield Fact(kind, defined[2], path, number, doc=_docstring(lines, index), code=text)
        elif assigned := _CONSTANT.match(text):
            yield Fact("constant", assigned[1], path, number, _value(text))
        elif "#" in text and (todo := _TODO.search(text)):
            yield Fact("question", f"{todo[1]} [{path}]", path)


def definitions_in(lines: Sequence[CodeLine]) -> list[Fact]:
    """Methods included."""
    return [fact for fact in facts_in_code(lines, nested=True) if fact.kind != "question"]


@lru_cache(maxsize=20_000)
def facts_in_prose(line: str) -> tuple[Fact, ...]:
    """Only a claim with a citation counts as knowledge."""
    facts, last_end = [], 0
    for citation, (start, end) in locate_citations(line):
        claim, last_end = line[last_end:start], end
        bare = CODE_NAME.search(claim)
        if name := citation.symbol or (bare and bare[0]):
            facts.append(_claimed(claim if name in claim else line, name, citation))
    return tuple(facts)


def _claimed(claim: str, name: str, citation: Citation) -> Fact:
    place = citation.path, citation.start
    described = _DOC.search(claim)
    doc = described[1] if described else ""
    verdict = claim.removesuffix(" (").removesuffix(doc)
    if call := _CALL.search(claim):
        return Fact("call", call[2], *place, value=call[1], doc=code_spans(claim)[0])
    if valued := next((v for v in _VALUED.finditer(claim) if name in (v[1], v[3])), None):
        return Fact("constant", name, *place, value=valued[2] or valued[4])
    if _HELPER.search(verdict):
        return Fact("helper", name, *place, doc=doc)
    if _USE.search(verdict):
        return Fact("use", name, *place)
    kind = "constant" if name.isupper() else "class" if name[0].isupper() else "function"
    return Fact(kind, name, *place, doc=doc)


def facts_in_note(note: str, lines: Sequence[CodeLine]) -> list[Fact]:
    """The lines under a note are the evidence. Its words count only for what lines cannot show."""
    shown, told = " ".join(line.text for line in lines), facts_in_prose(note)
    if links := [f for f in told if f.kind in ("call", "use") and f.name in shown]:
        return links
    about = {fact.name: fact for fact in told}
    facts = []
    for fact in definitions_in(lines):
        if fact.kind != "constant" and (said := about.get(fact.name)):
            kind = said.kind if said.kind == "helper" else fact.kind
            fact = replace(fact, kind=kind, doc=fact.doc or said.doc)
        facts.append(fact)
    return facts or [Fact.quoting(line) for line in lines[:1]]


def uncited_value(item: str, heading: str) -> tuple[Fact, ...]:
    """`NAME = value` with no line, at the place that its own item or its heading names."""
    valued, place = _VALUED.search(item), (_PLACE.findall(item) or heading.split() or [""])[-1]
    if not (valued and place and (name := valued[1] or valued[3]).isupper()):
        return ()
    return (Fact("constant", name, place.strip("`*:<>[]"), value=valued[2] or valued[4]),)


def grouped(facts: Iterable[Fact], key: Callable[[Fact], object]) -> list[list[Fact]]:
    """In the order in which each group first appears."""
    groups = defaultdict(list)
    for fact in facts:
        groups[key(fact)].append(fact)
    return [*groups.values()]


def conflicts(facts: Iterable[Fact]) -> list[Fact]:
    """The facts that give one constant more than one value, by name and then by path."""
    valued = {(f.name, f.path, f.value): f for f in facts if f.kind == "constant" and f.value}
    counts = Counter(name for name, _ in {(name, value) for name, _, value in valued})
    return [valued[key] for key in sorted(valued) if counts[key[0]] > 1]


@lru_cache(maxsize=20_000)
def _value(line: str) -> str:
    """The right-hand side of an assignment that fits on its line."""
    module = parse_python(line)
    value = module and getattr(module.body[0], "value", None)
    text = (value and ast.get_source_segment(line, value)) or ""
    return text if len(text) <= 80 and "`" not in text else ""


def _docstring(lines: Sequence[CodeLine], index: int) -> str:
    """The first line of the docstring, if the lines that follow the definition were listed too."""
    path, first, _ = lines[index]
    following = [
        line.text
        for offset, line in enumerate(lines[index : index + 16])
        if (line.path, line.number) == (path, first + offset)
    ]
    ends = (i for i, text in enumerate(following) if text.split("#")[0].rstrip().endswith(":"))
    body = [text for text in following[next(ends, len(following)) + 1 :] if text.strip()]
    opened = _DOCSTRING.match(body[0]) if body else None
    if not opened:
        return ""
    text = opened[1].strip() or "".join(body[1:2])
    return re.sub(r"`|\"{3}|'{3}", "", text).strip()
