"""Lists in Markdown, as people and models type them: reading their items, and adding to them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

_BULLET = re.compile(r"^[\ufeff\s>]*(?:[-*+•–—]|\d+[.)])\s+(?:\[(?:\s?|(?P<ticked>[xX]))\]\s+)?")
_OPEN = re.compile(
    r"\W*(?:\d+[.)]\W*)?"
    r"(?:(?:open|unresolved|pending)\s+questions?|(?:pregunta|duda)s?\s+(?:abierta|pendiente)s?)"
    r"(?:\s\(\d+\))?[\s*_#]*(?::[\s*_]*(.*))?",
    re.IGNORECASE,
)
_NONE = r"(?i)[\W_]*(?:none|nothing|n/a|ningun[ao]|nada)[\W_]*"
_SOURCE = r"(?:\W*\w+[*_]*:[*_]*\s)?\S+[:#]L?\d\S*"  # "Source: a.py:4", or just that
_STRUCK = r"~~(?=[^\s~]).*?(?<=[^\s~])~~"
_EVIDENCE = re.compile(r"\s+(?:> {5}|[^\s:]+:\d+:(?!\d))")  # code, under a note on it
_FENCE = re.compile(r"\s*```[^`]*$")
_LAYOUT = re.compile(r"#|<!--|```|\W*+$|.*+(?:(?<=:)|(?<=:[*_]{2}))$|\*\*[^*]+\*\*$")


class Statement(NamedTuple):
    """A line of a text, or an item of a list."""

    text: str
    lines: range  #: counted from 0
    is_open: bool = False  #: an open question
    is_layout: bool = False  #: a heading, a comment, fenced code or a ticked item


def entries(lines: Iterable[str]) -> Iterator[Statement]:
    """Each line or list item, without its bullet. What is ~~struck out~~ has been withdrawn."""
    asking = may_introduce = fenced = False
    for line, place, bullet in _unwrapped(lines):
        text = line[bullet.end() :] if bullet else line
        text = (re.sub(_STRUCK, "", text) if "~~" in text else text).strip()
        fenced ^= "```" in line and bool(_FENCE.match(line))
        if opening := _OPEN.fullmatch(line):
            asking, may_introduce = not opening[1], line.startswith("#")
            if opening[1] and not re.fullmatch(_NONE, opening[1]):
                yield Statement(opening[1].strip(), place, is_open=True)
        elif asking and re.fullmatch(_NONE, text):
            asking = False
        else:
            may_introduce = may_introduce and not bullet and not line.startswith(("#", "<"))
            asking = asking and (may_introduce or bool(bullet))
            ticked = bool(bullet and bullet["ticked"])
            if text:
                is_layout = fenced or ticked or bool(_LAYOUT.match(text))
                yield Statement(text, place, bool(asking and bullet and not ticked), is_layout)


def add(
    lines: list[str], items: Iterable[str], is_heading: Callable[[str], object], heading: str
) -> None:
    """Put new items at the end of a section, or of the text. `lines` keep their line ends."""
    new = []
    for item in dict.fromkeys(filter(None, map(str.strip, items))):
        top = item.split("\n")[0]  # a ticked question is not asked again
        if top not in (without_bullet(line) for line in lines if top in line):
            new += f"- {item}".split("\n")
    if not new:
        return
    start = next((n for n, line in enumerate(lines) if is_heading(line)), None)
    if start is None:
        end, new = len(lines), ["", heading, *new]
    else:
        end = _end_of_list(lines, start)
    if "".join(lines[end : end + 1]).startswith((" ", "\t")):
        new.append("")  # or that line would read as part of the last item
    line_end = lines[0][len(lines[0].rstrip("\r\n")) :] or "\n"
    if not lines[end - 1].endswith(("\r", "\n")):
        lines[end - 1] += line_end
    lines[end:end] = [line + line_end for line in new]


def split(text: str) -> list[str]:
    """Lines with their ends. `str.splitlines` would also break at a form feed."""
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)


def is_item(line: str) -> bool:
    return bool(_BULLET.match(line))


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line).strip()


def struck(line: str) -> str:
    """The line with `~~` around its words. Its bullet and its spaces stay as they are."""
    before, words, after = line.rpartition(without_bullet(line))
    return f"{before}~~{words}~~{after}"


def is_findings_heading(line: str) -> bool:
    return bool(re.fullmatch(r"(?i)\W*(findings|hallazgos)\W*", line))


def is_open_heading(line: str) -> bool:
    opening = _OPEN.fullmatch(line.rstrip())
    return bool(opening and not opening[1])


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _end_of_list(lines: Sequence[str], heading: int) -> int:
    last = heading
    for n, line in enumerate(lines[heading + 1 :], heading + 1):
        if is_item(line) or (n == heading + 1 and line.startswith(("--", "=="))):
            last = n
        elif line.startswith(("#", "```")) or is_open_heading(line) or is_findings_heading(line):
            break
        elif line.strip() and last > heading:
            if not (n == last + 1 and indent(line)):
                break
            last = n  # the item is wrapped
    return last + 1


def _unwrapped(lines: Iterable[str]) -> list[tuple[str, range, re.Match[str] | None]]:
    """An item is one statement, even if it is wrapped or has its source nested under it."""
    whole: list[tuple[str, range, re.Match[str] | None]] = []
    item = ""  # the first line of the item that the next line may continue
    for n, typed in enumerate(lines):
        line = (re.sub(r"\x1b\[[\d;]*m", "", typed) if "\x1b" in typed else typed).rstrip()
        bullet = _BULLET.match(line) if line else None
        if item and line[:1].isspace() and indent(line) > indent(item) and not _FENCE.match(line):
            if _EVIDENCE.match(line):
                continue
            if not bullet or re.fullmatch(_SOURCE, without_bullet(line)):
                text, place, bullet = whole[-1]
                whole[-1] = f"{text} {without_bullet(line)}", range(place.start, n + 1), bullet
                continue
        item = line if bullet else ""
        if bullet or line.strip(" \t-="):  # neither blank nor a heading's underline
            whole.append((line, range(n, n + 1), bullet))
    return whole
