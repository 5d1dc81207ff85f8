"""A text as sentences of words, each with the parts that it can play in a request."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from ovillo.techniques.words import unaccented
from ovillo.translation import LANGUAGES, load_yaml

KINDS = ("class", "function", "method", "constant", "test", "helper", "question")

_TOKEN = re.compile(
    r"""(?P<example>`?[\w./-]+\.py:(?:\d+|l[ií]nea?)\b`?)
    | `(?P<code>[^`\n]+)`
    | (?:["“«]|(?<!\w)')(?P<phrase>[^"”»\n]+?)(?:["”»]|'(?!\w))
    | (?P<path>(?:(?<![\w>)])/)?(?:[\w.-]+[/\\])+[\w.-]*\w(?:/(?!\w))? | \w+/
        | [\w-]+\.(?:py|md|rst|txt|toml|json|ya?ml)\b)
    | (?P<name>[A-Za-z_]\w+(?:\.[A-Za-z_]\w+)+ | \w*[^\W\d]\w*_\w* | _\w+
        | [A-Za-z][a-z\d]+[A-Z]\w* | [A-Z]{2,}[a-z]{2}\w* | [^\W\d]\w*(?=\(\)))
    | (?P<number>\d[\d,.]*\d|\d)
    | (?P<word>[^\W\d]\w*(?:['’][a-z]+)?)
    | (?P<end>[.?!;](?=\s|$)|\n(?!\s*(?:[-*]\s+)?\S*[/_]\S*\s*$))
    | (?P<opens>¿)
    | (?P<comma>[,:()])""",
    re.VERBOSE | re.MULTILINE,
)
_IS_PATH = re.compile(r"[^=(]*(?:[/\\].*|\.(?:py|md|txt|toml|json|ya?ml|js|ts|go|rs))|\.")
_NAME_IN = re.compile(r"@?(?:(?:async|def|class) )*([\w.]+)(?:\(.*| ?=.*|:.*)?")

Token = tuple[str, str]  # its kind and its text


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
    groups: list[list[Token]] = [[]]
    for token in _TOKEN.finditer(text):
        if token["end"]:
            groups[-1] += [("?", "?")] * (token["end"] == "?")
            groups.append([])
        else:
            groups[-1] += _classified(str(token.lastgroup), token[str(token.lastgroup)])
    return tuple(tuple(_words(group)) for group in groups if group)


def _classified(kind: str, text: str) -> list[Token]:
    """Quotes only mark a thing off. What it is shows in its shape."""
    steps = re.split("[/_]", text)
    if kind == "example":  # of a citation
        return [("word", "path")]
    if kind in ("path", "name") and (all(_parts(_plain(x)) for x in steps) and kind == "path"):
        return [("word", step) for step in steps]  # and/or, path/line
    if kind == "name" and text.isupper() and _parts(_plain(" ".join(steps))):
        return [("word", step) for step in steps]  # ALL_CAPS
    if kind == "path" or (_IS_PATH.fullmatch(text) and (kind == "code" or " " not in text)):
        path = text.replace("\\", "/").removeprefix("./")
        return [("path", re.sub(r"^(\w+/)\1", r"\1", path).rstrip("/") or ".")]  # a doubled step
    if kind == "code":
        return [("name", named[1]) if (named := _NAME_IN.fullmatch(text)) else ("phrase", text)]
    return [(kind, text)]


def _words(tokens: Sequence[Token]) -> Iterator[Word]:
    """The longest phrase of the grammar wins. A word that is not in it is a term or a name."""
    at = 0
    while at < len(tokens):
        runs = (tokens[at : at + size] for size in (4, 3, 2, 1))
        phrases = (" ".join(x for _, x in run) for run in runs if {k for k, _ in run} == {"word"})
        if typed := next((phrase for phrase in phrases if _parts(_plain(phrase))), ""):
            yield Word(typed, *map(frozenset, zip(*_parts(_plain(typed)), strict=True)))  # type: ignore[arg-type]
        else:
            yield Word(re.sub("['’]s$", "", tokens[at][1]), frozenset([_kind(tokens, at)]))
        at += typed.count(" ") + 1


def _kind(tokens: Sequence[Token], at: int) -> str:
    """A capital in mid-sentence makes a name. What stands beside the word package is none."""
    kind, typed = tokens[at]
    if kind == "word":
        return "name" if typed.istitle() and at and tokens[at - 1][0] == "word" else "term"
    beside = {text.lower() for _, text in tokens[max(at - 2, 0) : at + 2]}
    is_a_word = kind in ("name", "phrase") and typed.islower() and " " not in typed
    return "term" if is_a_word and beside & {"package", "paquete"} else kind


def _plain(text: str) -> str:
    return re.sub("['’]", "", unaccented(text).lower())


@lru_cache(maxsize=50_000)
def _parts(plain: str) -> frozenset[tuple[str, str]]:
    """Each part that a word can play, with its language. A whole word beats a prefix."""
    grammar = _grammar()
    prefixes = (f"{plain[:size]}*" for size in range(len(plain), plain.rfind(" ") + 1, -1))
    by_prefix = frozenset().union(*(grammar.get(prefix, ()) for prefix in prefixes))
    return frozenset(grammar.get(plain, ())) or by_prefix


@cache
def _grammar() -> dict[str, set[tuple[str, str]]]:
    grammar = defaultdict(set)
    for part, entry in load_yaml(Path(__file__).with_name("grammar.yaml")).items():
        for language in LANGUAGES:
            for word in entry[language].split():
                grammar[word.replace("_", " ")].add((part, language))
    return dict(grammar)
