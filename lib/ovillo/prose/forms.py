"""Every way in which people and models type a citation. The technique reads only `path:line`.

This is text only. Whether a citation is true is a question for `codebase.verify`.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from urllib.parse import unquote

from ovillo.prose.claims import FILE_NAME, Span, clauses
from ovillo.techniques.findings import Citation, Finding

# A path stands bare, or between quotes if it holds spaces. `[id]` and `(shop)` are web routes.
_LETTER = r"[\w\u0300-\u036f.…~%+@$/\\-]"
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
_LIST = rf"(?P<lines>{_RANGE}(?:,\s?{_RANGE}{_NO_NOUN})*)"
_MARKED = (
    rf"(?::~?|\#|†|:?\s(?=L)|:\s(?={_RANGE}{_NO_NOUN})){_LIST}"
    r"(?:@(?P<fingerprint>[0-9a-fA-F]{8}))?"
)
_SPOKEN_RANGE = rf"~?{_NUMBER}(?:(?:\s?{_DASH}\s?|\s(?:to|through|a|al|a\sla|hasta)\s)~?{_NUMBER})?"
_LINE = r"(?i:l[ií]nea?(?P<plural>s)?|ln\.?)(?::?\*\*:?|:)?\s"
_WORDED = (
    rf"(?P<strong>\*\*)?{_LINE}(?P<lines>{_SPOKEN_RANGE}"
    rf"(?(plural)(?:(?:,|,?\sand|\sy)\s{_SPOKEN_RANGE})*|(?:,\s{_RANGE}{_NO_NOUN})*))"
    r"(?(strong)(?:\*\*)?)"
)
_AROUND = r"(?:(?:at|on|around|near|about|from|(?:en|desde|(?:cerca|alrededor)\sde)\slas?)\s)?"
_OF = r"(?:of|in|del?|en)\s(?:(?:the\s|el\s)?(?:file|archivo|fichero)\s)?"

#: Where two forms overlap, the earlier in this list wins. Each is compiled when first needed.
_FORMS = [
    r"^\s*```(?:\w+[ :])?(?P<lines>[0-9]{1,9}:[0-9]{1,9}):(?P<fence>\S.*?)\s*$",  # ```4:5:a.py
    rf"【F:(?P<quoted>[^†【]++){_MARKED}】",  # 【F:a.py†L4-L5】
    rf"\[[^\[\]]*+\]\(<?(?P<link>[^()<>:#]++){_MARKED}>?\)",  # [text](a.py#L4-L5)
    rf"(?<!\w)`(?P<quoted>{_QUOTED}){_MARKED}`(?!\w)",  # `old code/a.py:4`
    rf"{_PATH}{_MARKED}(?![^\W_])",  # a.py:4-5
    rf"{_PATH}\s?\((?=L){_LIST}\)",  # a.py (L4)
    rf"{_PATH}\s\|\s(?=L|[0-9]+{_DASH}){_LIST}(?=\s\|)",  # | a.py | 4-5 |
    rf"{_PATH}\((?P<lines>[0-9]{{1,9}}),[0-9]+\)",  # A.cs(4,12)
    rf"{_PATH}(?:[,:]|\s[-–—])?\s(?P<open>\()?{_AROUND}(?>{_WORDED})"  # a.py, line 4
    rf"(?!\s{_OF}[`*]*[^\s`]{{1,300}}{FILE_NAME}\b)(?(open)\)?)",
    rf"(?<!\w){_WORDED}\s{_OF}{_PATH}(?<!\.)",  # line 4 of a.py
]
# Lines with no path beside them, and the files that they may belong to.
_LONE_LINES = [
    rf"(?<!\w){_WORDED}(?!\w|\s(?:of|del?)\s)",  # on line 4
    rf"(?<=`):{_LIST}(?=`)",  # `:4-5`
    rf"(?<=[(`])(?=L){_LIST}(?=[)`])",  # (L4)
]
_FILE_NAMED = re.compile(
    rf"`(?P<quoted>(?:[^`\s:]+ )?[^`\s:]+(?:{FILE_NAME}|/[\w.-]+\.[a-z]+))`"
    rf"|{_START}(?![A-Z]\w+\.js\b)(?P<path>{_LETTER}{{0,300}}?{FILE_NAME})(?![\w(/]|\.\w)"
)
# Most lines hold no citation, and this tells at a glance.
_HINT = re.compile(r"[:L#][ ~]?[0-9]|\([0-9]+,[0-9]|\| [0-9]|(?i:l[ií]nea?s?|ln\.?)[:*]*\s~?[0-9]")
# A number that is tied to a file, in a way that none of the forms reads.
_UNREAD = re.compile(
    rf"{FILE_NAME}[`*]*(?:\s?[:#@(\[]\s?|,?\s(?:at|row|fila|l\.)\s|\s?\|\s?)"
    rf"[`~L:]*[0-9]+(?!\+|[\w.]?\w|\s(?!and\b|y\b)[^\W\d])"
)

_COLUMN = re.compile(r"[:C][0-9]+")
_URL = re.compile(r"://[^\s)>\]`]*")
_LINK_TARGET = re.compile(r"\]\(([^()|\s]*)\)")
_FILE = re.compile(r"(?:\.[A-Za-z]\w{0,11}|/\w*[^\W\d][\w-]*|\b[A-Z]\w+file|README|LICENSE)$")
_COULD_FOLLOW_CODE = re.compile(r"`[*,]* |\(|#[0-9]| [(|]")  # as in "`Cart.add` (line 4)"
_SURELY_A_FILE = re.compile(rf"/.*\.|{FILE_NAME}$|^\.|^[^./]+$")
_HOST = re.compile(r"[\w.@-]+\.(?:com|org|net|io|dev|edu|gov|ai|app|ar|es|uk|local|internal)")


def find_citations(text: str) -> list[Citation]:
    """Every citation in a text, in order."""
    return [citation for line in text.split("\n") for citation, _ in locate_citations(line)]


def locate_citations(line: str) -> list[tuple[Citation, Span]]:
    """The citations in one line, each with its span, wrapping backticks, bold or link included."""
    return [(citation, span) for citation, span, _ in _paired(line)]


@lru_cache(maxsize=20_000)  # a notes file is read again before every question
def read_findings(line: str) -> tuple[Finding, ...]:
    """One finding a citation, each with its own part of the line as its claim."""
    return tuple(Finding(claim, citation) for claim, citation in claims_in(line))


def claims_in(line: str) -> Iterator[tuple[str, Citation]]:
    """Each citation in a line, with the words that it backs.

    In those words a citation is only its path, and one in brackets at their end is left out.
    """
    line = line.replace("\N{NO-BREAK SPACE}", " ")
    paired = _paired(line)
    places = {span: citation.path for citation, span, _ in paired}
    for citation, _, (left, right) in paired:
        words = line[left:right]
        for (start, end), path in reversed(places.items()):
            if left <= start and end <= right:
                link = re.match(r"\[(.*)\]\(", line[start:end])
                label = f"{link[1]} " if link and not _HINT.search(link[1]) else ""
                words = words[: start - left] + label + path + words[end - left :]
        words = re.sub(r"^[\s,;.)]*(?:(?:and|y)\s)?", "", words) if left else words
        lead, bracket, rest = words.rpartition(f"({citation.path})")
        yield (lead if bracket and not rest.strip(" .,;") else words).strip(), citation


def has_unread_place(line: str, after_a_file: bool = False) -> bool:
    """Whether a line gives a file's line in a way that is not read, and so goes unchecked.

    `after_a_file` says that the text has already named a file, which "line 4" may refer to.
    """
    rest = line
    for _, (start, end) in _places(line):
        rest = rest[:start] + "|" * (end - start) + rest[end:]
    lone = any(re.search(form, rest) for form in _LONE_LINES)
    return bool(_UNREAD.search(rest) or (lone and (after_a_file or names_a_file(line))))


def names_a_file(line: str) -> bool:
    return bool(_FILE_NAMED.search(line))


@lru_cache(maxsize=20_000)  # the same lines are in every request of a conversation
def _paired(line: str) -> list[tuple[Citation, Span, Span]]:
    """Each citation with its symbol, its own span and that of the words that it backs."""
    line = line.replace("\N{NO-BREAK SPACE}", " ")
    places = _places(line)
    backed = clauses(line, [span for _, span in places]) if places else []
    return [
        (replace(citation, symbol=symbol), span, stretch)
        for (citation, span), (stretch, symbol) in zip(places, backed, strict=True)
    ]


def _places(line: str) -> list[tuple[Citation, Span]]:
    if not _HINT.search(line):
        return []
    unread = _URL.sub(lambda url: "=" * len(url[0]), line)
    found: list[tuple[Citation, Span]] = []
    for pattern in [*_FORMS, *_LONE_LINES]:
        if not _HINT.search(unread):
            break
        form = re.compile(pattern)
        is_lone = pattern in _LONE_LINES and form.search(unread)
        named = set(filter(None, map(_path, _FILE_NAMED.finditer(unread)))) if is_lone else set()
        end = 0
        while _HINT.search(unread, end) and (match := form.search(unread, end)):
            end = match.end()
            if path := _file_meant(match.start(), named, found) if is_lone else _path(match):
                start, end = _with_wrapping(unread, *match.span())
                path = _as_linked(path, line[start:end])
                found += [(citation, (start, end)) for citation in _read(path, match)]
                unread = unread[:start] + "|" * (end - start) + unread[end:]  # no form takes a bar
    return sorted(found, key=_span)


def _path(match: re.Match[str]) -> str:
    """The file that a match names: none for `10:30`, `example.com:80` or "`Cart.add` (line 4)"."""
    parts = match.groupdict()
    kind = next(kind for kind in ("link", "fence", "quoted", "path") if parts.get(kind))
    path = unquote(parts[kind]) if kind == "link" else parts[kind]
    path = path.replace("\\_", "_") if "/" in path else path  # escaped for Markdown
    path = path.replace("\\", "/").removeprefix("./")
    if match.string.startswith("_", match.end()):  # in italics
        path = path.lstrip("_")
    if parts.get("fingerprint"):
        return path
    rest = match.string[match.end(kind) : match.end()]
    if _COULD_FOLLOW_CODE.match(rest) and not _SURELY_A_FILE.search(path):
        return ""
    return path if _FILE.search(path) and not _HOST.fullmatch(path) else ""


def _file_meant(place: int, named: set[str], found: list[tuple[Citation, Span]]) -> str:
    """For lines with no path: the only file on their line, or the last that was cited before."""
    before = [citation.path for citation, span in sorted(found, key=_span) if span[0] < place]
    if len(files := named | set(before)) == 1:
        return files.pop()
    return before[-1] if before and not named else ""


def _span(place: tuple[Citation, Span]) -> Span:
    return place[1]


def _as_linked(path: str, written: str) -> str:
    """`[a.py:4](src/a.py)` cites `src/a.py`. So does a link to that file on GitHub."""
    target = _LINK_TARGET.search(written)
    full = unquote(target[1]).partition("#")[0].removeprefix("./") if target else ""
    full = re.sub(r"^https?://.*?/blob/[^/]+/", "", full)
    return full if full.endswith(f"/{path}") and ":" not in full and full[0] != "/" else path


def _read(path: str, match: re.Match[str]) -> list[Citation]:
    """`a.py:3,9` cites two places."""
    parts = match.groupdict()
    lines = parts["lines"].replace(":", "-") if parts.get("fence") else parts["lines"]
    fingerprint = (parts.get("fingerprint") or "").lower() or None
    return [Citation(path, *ends, None, fingerprint) for ends in _ranges(lines)]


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
