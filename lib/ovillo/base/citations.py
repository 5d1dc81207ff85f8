"""The `path:line` syntax: how the kit writes a citation, and every way people and models type one.

This is text only. Whether a citation is true is a question for `codebase.verify`.
"""

import re
from bisect import bisect
from dataclasses import dataclass
from urllib.parse import unquote

Span = tuple[int, int]


@dataclass(frozen=True)
class Citation:
    """Lines `start` to `end` of a file, counted from 1 with both included."""

    path: str
    start: int
    end: int
    symbol: str | None = None  #: the identifier that the claim is about
    fingerprint: str | None = None  #: of those lines, when they were read

    def __str__(self) -> str:
        lines = f"{self.start}" if self.start == self.end else f"{self.start}-{self.end}"
        text = f"{self.path}:{lines}" + (f"@{self.fingerprint}" if self.fingerprint else "")
        return text if _BARE_PATH.fullmatch(self.path) else f"`{text}`"


# A path stands bare, or between quotes if it holds spaces. `[id]` and `(shop)` are web routes.
_LETTER = r"[\w\u0300-\u036f.~%+@$/\\-]"
_BARE = rf"(?:[A-Za-z]:(?=[/\\]))?(?:{_LETTER}|(?<=/)[\[(][\w.]+[\])]){{1,300}}"
_START = rf"(?<!{_LETTER})(?<!\{{)(?<![\w/]\[)(?<!/\()"  # not mid-path, `{a.b:3}` or `x[a.b:3]`
_QUOTED = r"(?:[A-Za-z]:)?[^\s`\"“”:=*|<>][^`\"“”:=*|<>]{0,250}?"
_PATH = (
    rf"(?P<bold>\*\*)?(?:[`\"“](?P<quoted>{_QUOTED})[`\"”]|{_START}(?P<path>{_BARE}))(?(bold)\*\*)"
)

# Lines follow a mark (`:4-5`, `#L4`) or a word (`lines 4 to 5`), perhaps several in a list.
_NUMBER = r"L?[0-9]{1,9}+(?!\.?[0-9])(?:[:C][0-9]+)?"  # a column may follow
_DASH = r"(?:[-‑–—−]|\.\.|\s–\s)"
_RANGE = rf"{_NUMBER}(?:{_DASH}{_NUMBER})?"
_NO_NOUN = r"(?=,|[.;)\]`*\"]*(?:\s|$))(?!\s\w)"  # `a.py:3, 7 callers` cites one line
_MARKED = (
    rf"(?::|\#(?=L)|:?\s(?=L)|:\s(?={_RANGE}{_NO_NOUN}))"
    rf"(?P<lines>{_RANGE}(?:,\s?{_RANGE}{_NO_NOUN})*)(?:@(?P<fingerprint>[0-9a-fA-F]{{8}}))?"
)
_SPOKEN_RANGE = rf"{_NUMBER}(?:(?:\s?{_DASH}\s?|\s(?:to|through|a|al|a\sla|hasta)\s){_NUMBER})?"
_WORDED = (
    rf"(?i:l[ií]nea?(?P<plural>s)?)\s"
    rf"(?P<lines>{_SPOKEN_RANGE}(?(plural)(?:(?:,|,?\sand|\sy)\s{_SPOKEN_RANGE})*))"
)

#: Where two forms overlap, the earlier in this list wins.
_FORMS = [
    re.compile(form)
    for form in (
        rf"\[[^\[\]]*+\]\(<?(?P<link>[^()<>:#]++){_MARKED}>?\)",  # [text](a.py#L4-L5)
        rf"(?<!\w)`(?P<quoted>{_QUOTED}){_MARKED}`(?!\w)",  # `old code/a.py:4`
        rf"{_PATH}{_MARKED}(?![^\W_])",  # a.py:4-5
        rf"{_PATH}[,:]?\s(?:(?P<open>\()|(?:at|on|en\slas?)\s)?{_WORDED}(?(open)\)?)",  # a, line 4
        rf"\b{_WORDED}\s(?:of|in|de|en|del\sarchivo)\s{_PATH}(?<!\.)",  # line 4 of a.py
    )
]
# Most lines hold no citation, and this tells at a glance.
_HINT = re.compile(r"[:L] ?[0-9]|(?i:l[ií]nea?s?)\s[0-9]")

_BARE_PATH = re.compile(_BARE)
_COLUMN = re.compile(r"[:C][0-9]+")
_URL = re.compile(r"://[^\s)>\]`]*")
_LINK_TARGET = re.compile(r"\]\([^()|\s]*\)")
_FILE = re.compile(r"(?:\.[A-Za-z]\w{0,11}|/\w*[^\W\d][\w-]*|\b[A-Z]\w+file|README|LICENSE)$")
_HOST = re.compile(r"[\w.@-]+\.(?:com|org|net|io|dev|edu|gov|ai|app|ar|es|uk|local|internal)")

# Telling `Ledger.post` from `ledger.py`, and finding the name in `NAME = 23` or `def name(x)`.
_CODE = re.compile(r"`([^`]+)`")
_FILE_OR_FOLDER = re.compile(
    r"[^=(\"']*(?:[/\\][^=(\"']*|\.(?:pyi?|ipynb|md|rst|txt|toml|ya?ml|json|cfg|ini|csv|sql|sh"
    r"|html|css|xml|[jt]sx?|go|rs|rb|java|kt|cs|cpp|php|swift))"
)
_CITED_FILE = re.compile(r"[^=(]*\S[:#]L?[0-9]\S*")
_IDENTIFIER = re.compile(
    r"(?:(?:async|class|def|import|const|let|var|fn|func|function|struct|interface|type) )*"
    r"(?:(?:\w+ )+(?=\w+ ?[(=]))?"  # the types and modifiers of other languages
    r"[@.]?(?:\w+(?:\(\))?(?:\.|::))*(?!(?:True|False|None|true|false|null)\b)"
    r"(?P<name>[^\W\d]\w*) *(?:$|[(\[{<>=:;]|[-+!]=|->)"
)


def find_citations(text: str) -> list[Citation]:
    """Every citation in a text, in order."""
    return [citation for line in text.split("\n") for citation, _ in locate_citations(line)]


def locate_citations(line: str) -> list[tuple[Citation, Span]]:
    """The citations in one line, each with its span, wrapping backticks, bold or link included."""
    if not _HINT.search(line):
        return []
    names = _names(line)
    unread = _URL.sub(lambda url: "=" * len(url[0]), line)
    found: list[tuple[Citation, Span]] = []
    for form in _FORMS:
        end = 0
        while _HINT.search(unread, end) and (match := form.search(unread, end)):
            end = match.end()
            if citations := _read(match, names):
                start, end = _with_wrapping(unread, *match.span())
                found += [(citation, (start, end)) for citation in citations]
                unread = unread[:start] + "|" * (end - start) + unread[end:]  # no form takes a bar
    return sorted(found, key=lambda located: located[1])


def _read(match: re.Match[str], names: list[tuple[int, str]]) -> list[Citation]:
    """What a match cites: nothing for `10:30` or `example.com:80`, two places for `a.py:3,9`."""
    parts = match.groupdict()
    kind = next(kind for kind in ("link", "quoted", "path") if parts.get(kind))
    path = unquote(parts[kind]) if kind == "link" else parts[kind]
    path = path.replace("\\_", "_") if "/" in path else path  # escaped for Markdown
    path = path.replace("\\", "/").removeprefix("./")
    if match.string.startswith("_", match.end()):  # in italics
        path = path.lstrip("_")
    fingerprint = (parts.get("fingerprint") or "").lower() or None
    if not fingerprint and (_HOST.fullmatch(path) or not _FILE.search(path)):
        return []
    nearest = bisect(names, (match.start(kind),)) - 1  # the last before, or else the first after
    symbol = names[max(nearest, 0)][1] if names else None
    return [Citation(path, *ends, symbol, fingerprint) for ends in _ranges(parts["lines"])]


def _ranges(lines: str) -> list[Span]:
    """`4 and 5` is one range; `4 and 40` is two."""
    ranges: list[Span] = []
    for part in re.split(",? and |,| y ", " ".join(_COLUMN.sub("", lines).split())):
        numbers = re.findall("[0-9]+", part)
        start, end = int(numbers[0]), int(numbers[-1])
        if ranges and ranges[-1][1] + 1 == start:
            start = ranges.pop()[0]
        ranges.append((start, end))
    return ranges


def _with_wrapping(line: str, start: int, end: int) -> Span:
    while start and line[start - 1] in '`*_"' and line[start - 1] == line[end : end + 1]:
        start, end = start - 1, end + 1
    if line[start] == "_" == line[end : end + 1]:
        end += 1
    if line[start - 1 : start] == "[" and (target := _LINK_TARGET.match(line, end)):
        return start - 1, target.end()
    return start, end


def _names(line: str) -> list[tuple[int, str]]:
    """The identifiers that a line puts in backticks, each with its position."""
    names = []
    for span in _CODE.finditer(line):
        code = span[1].strip()[:300]
        is_path = _FILE_OR_FOLDER.fullmatch(code) or _CITED_FILE.fullmatch(code)
        if not is_path and (identifier := _IDENTIFIER.match(code)):
            names.append((span.start(), identifier["name"]))
    return names
