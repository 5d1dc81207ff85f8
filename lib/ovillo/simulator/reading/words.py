"""A text as sentences of words, each with the parts that it can play in a request."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from ovillo.simulator.reading.vocabulary import is_known, respelt
from ovillo.techniques.words import unaccented
from ovillo.translation import LANGUAGES, load_yaml

KINDS = ("class", "exception", "function", "method", "constant", "test", "helper", "question")

_TOKEN = re.compile(
    r"""`(?P<code>[^`\n]+)`
    | (?:["“«]|(?<!\w)')(?P<phrase>[^"”»\n]+?)(?:["”»]|'(?!\w))
    | (?P<example>[\w./-]+\.py:(?:\d+|l[ií]nea?)\b)
    | (?P<path>(?:(?<![\w>)])/)?(?:[\w.-]+[/\\])+[\w.-]*\w(?:/(?!\w))? | \w+/
        | \b(?i:readme)\b(?!\.) | [\w-]+\.(?:py|md|rst|txt|toml|json|ya?ml)\b)
    | @(?P<decorator>[\w.]*\w)
    | (?P<label>\b[A-Z]+-\d+\b)
    | (?P<name>[A-Za-z_]\w+(?:\.[A-Za-z_]\w+)+ | \w*[^\W\d]\w*_\w* | _\w+
        | [A-Za-z][a-z\d]+[A-Z]\w* | [A-Z]{2,}[a-z]{2}\w* | [^\W\d]\w*(?=\(\)))
    | (?P<number>\d[\d,.]*\d|\d)
    | (?P<word>[^\W\d]\w*(?:['’][a-z]+)?)
    | (?P<end>[.?!;](?=\s|$)|\n(?!\s*(?:[-*]\s+)?\S*[/_]\S*\s*$))
    | (?P<opens>¿)
    | (?P<comma>[,:()])""",
    re.VERBOSE | re.MULTILINE,
)
_IS_PATH = re.compile(r"[^=(]*(?:[/\\].*|\.(?:py|md|txt|toml|json|ya?ml|js|ts|go|rs)(?::\d.*)?)|\.")
_NAME_IN = re.compile(r"@?(?:(?:async|def|class) )*([\w.]+)(?:\(.*| ?=.*|:.*)?")
_TURNS = {"not", "nor", "keep", "drop", "except", "but"}


@dataclass(frozen=True)
class Word:
    """`parts` has its entries in grammar.yaml; or `name`, `path`, `phrase`, `number` or `term`."""

    typed: str
    parts: frozenset[str]
    languages: frozenset[str] = frozenset()
    wanted: bool = True

    @property
    def plain(self) -> str:
        return _plain(self.typed)

    @property
    def is_plural(self) -> bool:
        return self.plain.endswith("s") and not self.plain.endswith("ss")

    def plays(self, *parts: str) -> bool:
        return not self.parts.isdisjoint(parts)


Sentence = tuple[Word, ...]


def split(text: str) -> tuple[Sentence, ...]:
    groups: list[list[tuple[str, str]]] = [[]]
    for token in _TOKEN.finditer(text):
        if token["end"]:
            groups[-1] += [("?", "?")] * (token["end"] == "?")
            groups.append([])
        else:
            groups[-1] += _classified(str(token.lastgroup), token[str(token.lastgroup)])
    return tuple(tuple(_words(group)) for group in groups if group)


def _classified(kind: str, text: str) -> list[tuple[str, str]]:
    """Quotes only mark a thing off. What it is shows in its shape."""
    if kind == "example":  # of a citation
        return [("word", "path")]
    if kind == "phrase" and re.fullmatch(r"[\w.-]*(?:/[\w.-]+)+/?", text):
        kind = "path"
    if kind == "path" and all(_parts(_plain(step)) for step in text.split("/")):
        return [("word", step) for step in text.split("/")]  # and/or, path/line
    if kind == "path" or (kind == "code" and _IS_PATH.fullmatch(text)):
        path = re.sub(r":\d.*", "", text).replace("\\", "/").removeprefix("./")
        return [("path", path.rstrip("/") or ".")]
    if kind in ("label", "decorator"):
        return [("phrase" if kind == "label" else "name", text)]
    if kind == "name" and text.isupper() and _parts(_plain(text.replace("_", " "))):
        return [("word", step) for step in text.split("_")]  # ALL_CAPS
    if kind == "code":
        named = _NAME_IN.fullmatch(text)
        return [("name", named[1]) if named else ("phrase", text)]
    return [(kind, text)]


def _words(tokens: Sequence[tuple[str, str]]) -> Iterator[Word]:
    """The longest phrase of the grammar wins. A word that is not in it is a term."""
    at = 0
    while at < len(tokens):
        kind, typed = tokens[at]
        if kind in ("name", "phrase") and _is_a_package(tokens, at):
            kind = "term"
        word, length = Word(typed, frozenset([kind])), 1
        if kind == "word":
            for length in range(min(4, len(tokens) - at), 0, -1):
                run = tokens[at : at + length]
                typed = " ".join(text for _, text in run)
                if all(k == "word" for k, _ in run) and (entries := _parts(_plain(typed))):
                    break
            typed = typed if entries else re.sub("['’]s$", "", typed)
            entries = entries or _misspelt(_plain(typed)) or _only("term")
            if typed in ("TODO", "TODOs", "TODOS", "FIXME"):
                entries = _only("question")
            elif typed.lower().startswith("token") and not any(k == "number" for k, _ in tokens):
                entries = _only("term")
            elif entries == _only("term") and _is_a_class_name(typed, tokens[:at]):
                entries = _only("name")
            parts, languages = map(frozenset, zip(*entries, strict=True))
            word = Word(typed, parts, languages)
        yield word
        at += length


def _only(part: str) -> frozenset[tuple[str, str]]:
    return frozenset([(part, "")])


def _is_a_package(tokens: Sequence[tuple[str, str]], at: int) -> bool:
    """As in "the `billing` package", or "package: `billing`"."""
    before = [typed for kind, typed in tokens[:at] if kind != "comma"][-1:]
    beside = {_plain(typed) for typed in (*before, *(x for _, x in tokens[at + 1 : at + 2]))}
    is_a_word = tokens[at][1].islower() and " " not in tokens[at][1]
    return is_a_word and bool(beside & {"package", "paquete"})


def _is_a_class_name(typed: str, before: Sequence[tuple[str, str]]) -> bool:
    """A capital in mid-sentence, as in "where is Money defined"."""
    return typed.istitle() and bool(before) and before[-1][0] == "word"


def _plain(text: str) -> str:
    return re.sub("['’]", "", unaccented(text).lower())


@lru_cache(maxsize=50_000)
def _parts(plain: str) -> frozenset[tuple[str, str]]:
    """Each part that a word can play, with its language. A whole word beats a prefix."""
    grammar = _grammar()
    prefixes = (f"{plain[:size]}*" for size in range(len(plain), plain.rfind(" ") + 1, -1))
    by_prefix = frozenset().union(*(grammar.get(prefix, ()) for prefix in prefixes))
    return frozenset(grammar.get(plain, ())) or by_prefix


def _misspelt(plain: str) -> frozenset[tuple[str, str]]:
    near = respelt(plain, _spellings())
    return frozenset() if near == plain or is_known(plain) else _parts(near)


@cache
def _grammar() -> dict[str, set[tuple[str, str]]]:
    grammar = defaultdict(set)
    for part, entry in load_yaml(Path(__file__).with_name("grammar.yaml")).items():
        for language in LANGUAGES:
            for word in entry[language].split():
                grammar[word.replace("_", " ")].add((part, language))
    return dict(grammar)


@cache
def _spellings() -> tuple[str, ...]:
    """The words whose misspelling is worth mending: a filler or a "not" is too easily imagined."""
    whole = (word for word in _grammar() if word.isalpha())
    kept = (w for w in whole if not {part for part, _ in _grammar()[w]} & {"filler", *_TURNS})
    return (*kept, "defined", "define", "definida")
