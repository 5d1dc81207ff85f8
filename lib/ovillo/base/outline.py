"""How notes and summaries are written in Markdown, as people and models type them."""

import re
from collections.abc import Iterable, Iterator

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


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line).strip()


def without_struck(text: str) -> str:
    """What is ~~struck out~~ has been withdrawn."""
    return _STRUCK.sub("", text) if "~~" in text else text


def is_item(line: str) -> bool:
    return bool(_BULLET.match(line))


def is_open_heading(line: str) -> bool:
    """Whether this line starts a list of open questions."""
    opening = _OPEN.fullmatch(line)
    return bool(opening and not opening[1])


def statements(lines: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each line or list item without its bullet, and whether it is an open question."""
    listing_questions = may_introduce = False
    for line in _unwrapped(lines):
        bullet, text = _BULLET.match(line), without_struck(without_bullet(line)).strip()
        if opening := _OPEN.fullmatch(line):
            listing_questions = not opening[1]
            may_introduce = listing_questions and line.startswith("#")
            if opening[1] and not _NONE.fullmatch(opening[1]):
                yield opening[1].strip(), True
        elif listing_questions and _NONE.fullmatch(text):
            listing_questions = False
        else:
            may_introduce = may_introduce and not bullet and not line.startswith(("#", "<"))
            listing_questions = listing_questions and (may_introduce or bool(bullet))
            if text:
                yield text, bool(listing_questions and bullet and not bullet["ticked"])


def _unwrapped(lines: Iterable[str]) -> list[str]:
    """An item is one statement, even if it is wrapped or has its source nested under it."""
    whole: list[str] = []
    item = ""  # the first line of the item that the next line may continue
    for line in lines:
        nested = item and line.strip() and _indent(line) > _indent(item)
        if nested and (not is_item(line) or _SOURCE.fullmatch(without_bullet(line))):
            whole[-1] += f" {without_bullet(line)}"
            continue
        item = line if is_item(line) else ""
        if line.strip() and not _UNDERLINE.fullmatch(line):
            whole.append(line)
    return whole


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
