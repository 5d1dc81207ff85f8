"""A text file that belongs to a person: lines can be added to it, and no other byte changes."""

import codecs
import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from ovillo.storage import text_of

_MARKS = {  # UTF-32's mark begins with UTF-16's, so it goes first
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class UserText:
    """Each line is held so that it turns back into the very bytes that it came from.

    What is shown of it may rest on a guess at its encoding. What is written back never does.
    """

    def __init__(self, data: bytes) -> None:
        """Raises `UnicodeError` for UTF-16 or UTF-32 that is damaged."""
        self._mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
        self._codec = _MARKS.get(self._mark, "utf-8")
        text = data.removeprefix(self._mark).decode(self._codec, "surrogateescape")
        self._lines: list[str] = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)
        self._line_end = end[0] if (end := re.search(r"\r\n|\r|\n", text)) else "\n"
        # Windows-1252 has accents, and none of them is sound UTF-8.
        self._is_1252 = not data.isascii() and data.decode("utf-8", "ignore").isascii()

    def lines(self) -> list[str]:
        """The lines as a person reads them."""
        return str(self).split("\n")[: len(self._lines)]

    def insert(self, index: int, lines: Sequence[str]) -> None:
        """Add lines in the file's own encoding and with its own line end."""
        if lines and index and not self._lines[index - 1].endswith(("\r", "\n")):
            self._lines[index - 1] += self._line_end
        self._lines[index:index] = [self._in_kind(line) + self._line_end for line in lines]

    def change(self, index: int, edit: Callable[[str], str]) -> None:
        """Rewrite one line. `edit` must keep to ASCII in what it looks for and what it adds."""
        self._lines[index] = edit(self._lines[index])

    def __str__(self) -> str:
        return text_of(bytes(self))

    def __bytes__(self) -> bytes:
        return self._mark + "".join(self._lines).encode(self._codec, "surrogateescape")

    def _in_kind(self, line: str) -> str:
        """A line that Windows-1252 cannot hold goes in as UTF-8, sooner than lose a character."""
        if self._is_1252 and self._codec == "utf-8":
            with suppress(UnicodeEncodeError):
                return line.encode("cp1252").decode("utf-8", "surrogateescape")
        return line
