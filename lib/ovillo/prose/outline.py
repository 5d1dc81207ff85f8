"""How notes and summaries are written in Markdown, as people and models type them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

_BULLET = re.compile(r"^[\s>]*(?:[-*+•–—]|\d+[.)])\s+(?:\[(?:\s?|(?P<ticked>[xX]))\]\s+)?")
_OPEN = re.compile(
    r"\W*(?:\d+[.)]\W*)?"
    r"(?:(?:open|unresolved|pending)\s+questions?|(?:pregunta|duda)s?\s+(?:abierta|pendiente)s?)"
    r"(?:\s\(\d+\))?[\s*_#]*(?::[\s*_]*(.*))?",
    re.IGNORECASE,
)
_NONE = re.compile(r"[\W_]*(?:none|nothing|n/a|ningun[ao]|nada)[\W_]*", re.IGNORECASE)
_UNDERLINE = re.compile(r"\s*(?:-{3,}|={3,})\s*")
_STRUCK = re.compile(r"~~(?=[^\s~]).*?(?<=[^\s~])~~")
_SOURCE = re.compile(r"(?:\W*\w+[*_]*:[*_]*\s)?\S+[:#]L?\d\S*")  # "Source: a.py:4", or just that
_FINDINGS = re.compile(r"\W*(findings|hallazgos)\W*", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # in an answer saved from a terminal
_FENCE = re.compile(r"\s*```[^`]*$")
_LAYOUT = re.compile(r"#|<!--|```|\W*$|.*:[*_]*$|\*\*[^*]+\*\*$|(?i:findings|hallazgos|not[ae]s)$")


@dataclass(frozen=True)
class Entry:
    """One statement of a text."""

    text: str
    lines: range  #: counted from 0
    is_open: bool = False  #: an open question
    is_layout: bool = False  #: a heading, a comment, fenced code or a ticked item


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line).strip()


def without_struck(text: str) -> str:
    """What is ~~struck out~~ has been withdrawn."""
    return _STRUCK.sub("", text) if "~~" in text else text


def struck(line: str) -> str:
    """The line with `~~` around its words. Its bullet and its spaces stay as they are."""
    words = without_bullet(line)
    before, _, after = line.rpartition(words)
    return f"{before}~~{words}~~{after}"


def is_item(line: str) -> bool:
    return bool(_BULLET.match(line))


def is_findings_heading(line: str) -> bool:
    return bool(_FINDINGS.fullmatch(line))


def is_open_heading(line: str) -> bool:
    """Whether this line starts a list of open questions."""
    opening = _OPEN.fullmatch(line)
    return bool(opening and not opening[1])


def statements(lines: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each line or list item without its bullet, and whether it is an open question."""
    return ((entry.text, entry.is_open) for entry in entries(lines))


def entries(lines: Iterable[str]) -> Iterator[Entry]:
    """The statements, each with its place in the text."""
    listing_questions = may_introduce = fenced = False
    for line, place in _unwrapped(lines):
        bullet, text = _BULLET.match(line), without_struck(without_bullet(line)).strip()
        fenced ^= bool(_FENCE.match(line))
        if opening := _OPEN.fullmatch(line):
            listing_questions = not opening[1]
            may_introduce = listing_questions and line.startswith("#")
            if opening[1] and not _NONE.fullmatch(opening[1]):
                yield Entry(opening[1].strip(), place, is_open=True)
        elif listing_questions and _NONE.fullmatch(text):
            listing_questions = False
        else:
            may_introduce = may_introduce and not bullet and not line.startswith(("#", "<"))
            listing_questions = listing_questions and (may_introduce or bool(bullet))
            ticked = bool(bullet and bullet["ticked"])
            if text:
                is_open = bool(listing_questions and bullet and not ticked)
                is_layout = fenced or ticked or bool(_LAYOUT.match(text))
                yield Entry(text, place, is_open, is_layout)


def new_items(
    lines: list[str], is_heading: Callable[[str], object], heading: str, items: Iterable[str]
) -> tuple[int, list[str]]:
    """Where a section ends, and the lines to put there: its new items, and a heading it lacks."""
    known = {without_bullet(line) for line in lines}  # a ticked question is not asked again
    said = dict.fromkeys(" ".join(item.splitlines()).strip() for item in items)
    new = [f"- {item}" for item in said if item and item not in known]
    if not any(map(is_heading, lines)):
        return len(lines), ["", heading, *new] if new else []
    end = start = next(i for i, line in enumerate(lines) if is_heading(line))
    for index, line in enumerate(lines[start + 1 :], start + 1):
        if line.startswith(("#", "```")) or is_open_heading(line) or is_findings_heading(line):
            break
        if is_item(line) or (line.strip() and index == end + 1 and line[0] in " \t-="):
            end = index  # an item, its wrapped lines, or the heading's underline
        elif line.strip() and end > start:
            break
    return end + 1, new


def _unwrapped(lines: Iterable[str]) -> list[tuple[str, range]]:
    """An item is one statement, even if it is wrapped or has its source nested under it."""
    whole: list[tuple[str, range]] = []
    item = ""  # the first line of the item that the next line may continue
    for index, line in enumerate(_COLOUR.sub("", line) for line in lines):
        nested = item and line.strip() and indent(line) > indent(item) and not _FENCE.match(line)
        if nested and (not is_item(line) or _SOURCE.fullmatch(without_bullet(line))):
            text, place = whole[-1]
            whole[-1] = f"{text} {without_bullet(line)}", range(place.start, index + 1)
            continue
        item = line if is_item(line) else ""
        if line.strip() and not _UNDERLINE.fullmatch(line):
            whole.append((line, range(index, index + 1)))
    return whole


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())
