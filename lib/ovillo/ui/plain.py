"""Any view as plain text, for a terminal or a front end that cannot show widgets."""

import re
import shlex
import sys
from html.parser import HTMLParser
from pathlib import Path

from ovillo.ui.markup import Html

_BLOCKS = {"div", "br", "pre", "tr", "summary", "table"}


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)
        if tag in ("td", "th") and not self.text.endswith("\n"):
            self.text += " | "

    def handle_endtag(self, tag: str) -> None:
        if tag == "code":
            self.text += "`"
        elif tag in _BLOCKS and re.search(r"(^|\n)[✓✗i]\Z", self.text):
            self.text = self.text.removesuffix("i") if self.text[-1] == "i" else f"{self.text} "
        elif tag in _BLOCKS and not self.text.endswith(("\n", "✓ ", "✗ ")):
            self.text += "\n"

    def handle_data(self, data: str) -> None:
        if self.cdata_elem != "style":
            self.text += data


def plain(*views: Html | str | None) -> str:
    """The views as paragraphs. A note's tick or cross stays on the line of its text."""
    return "\n\n".join(filter(None, map(_paragraph, views)))


def typed(path: Path) -> str:
    """As it must be typed in this system's shell. cmd.exe takes single quotes for letters."""
    if sys.platform != "win32":
        return shlex.quote(str(path))
    return str(path) if re.fullmatch(r"[\w.:/\\-]+", str(path)) else f'"{path}"'


def _paragraph(view: Html | str | None) -> str:
    if not isinstance(view, Html):
        return view or ""
    parser = _Text()
    parser.feed(view.html)
    parser.close()
    return parser.text.strip("\n")
