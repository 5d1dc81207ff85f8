"""A question's words as HTML. They may hold code, in which every space counts."""

import re
import textwrap
from collections.abc import Callable

from ovillo.ui.markup import Html, span, tag, with_breaks, with_code
from ovillo.ui.style import MONO

_FENCE = re.compile(r"\n?^[ \t]*```[\w+#-]*[ \t]*\n(.*?)\n?[ \t]*```[ \t]*$\n?", re.M | re.S)
_SPACING = re.compile(r"^ |  |\t", re.MULTILINE)
_AS_WRITTEN = "white-space:pre-wrap;tab-size:4;text-indent:0"


def prose(text: str, line: Callable[[str], Html] = with_code) -> Html:
    """Indentation is kept, and a block between ``` fences is set as code. `line` sets the rest."""

    def block(code: str) -> Html:
        style = f"{MONO};{_AS_WRITTEN};font-size:0.9em;margin:6px 0;background-color:transparent"
        return tag("pre", style, with_breaks(textwrap.dedent(code)))

    def words(part: str) -> Html:
        if not _SPACING.search(part):
            return line(part)
        # Beside an option's letter, the first line must start where the others do.
        box = ";display:inline-block;vertical-align:top;max-width:95%" if "\n" in part else ""
        return span(_AS_WRITTEN + box, line(part))

    parts = enumerate(_FENCE.split(text))
    return Html(block(part) if at % 2 else words(part) for at, part in parts)


def unfenced(text: str) -> str:
    """For a place that cannot show a block: its lines, without the fences."""
    return _FENCE.sub(lambda block: f"\n{textwrap.dedent(block[1])}\n", text).strip("\n")
