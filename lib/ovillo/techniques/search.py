"""Scoped search: whatever a tool returns stays in the window, and is paid for on every later call.

So every tool has a cap, and every cap owns up to what it left out. A silent one would pass for
"there is nothing else".
"""

from collections.abc import Sequence
from typing import NamedTuple

MORE_HITS = "[{count} more matching lines left out. Narrow the pattern or the path.]"
MORE_OUTPUT = "[{count} lines left out here. The whole output is in {where}]"

LONGEST_HIT = 160  # characters
LONGEST_LINE = 200


class Hit(NamedTuple):
    """One matching line."""

    path: str
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.text}"


def cap_hits(hits: Sequence[Hit], max_hits: int, notice: str = MORE_HITS) -> str:
    """At most `max_hits` short lines, and a last one that counts the rest."""
    shown = [f"{hit.path}:{hit.line}:{hit.text[:LONGEST_HIT]}" for hit in hits[:max_hits]]
    if len(hits) > max_hits:
        shown.append(notice.format(count=len(hits) - max_hits))
    return "\n".join(shown)


def read_range(lines: Sequence[str], start: int, end: int, max_lines: int) -> str:
    """Lines `start` to `end`, counted from 1 as in an editor, and never more than `max_lines`."""
    start = max(start, 1)
    end = min(end, len(lines), start + max_lines - 1)
    return "\n".join(f"{number}\t{lines[number - 1]}" for number in range(start, end + 1))


def keep_the_end(output: str, max_lines: int, where: str, notice: str = MORE_OUTPUT) -> str:
    """A command's output, less its middle. A failure, in whatever words, comes at the end."""
    lines = [snippet(line) for line in output.split("\n")]
    if (extra := len(lines) - max_lines) > 0:
        top = max_lines // 4
        lines[top : top + extra] = [notice.format(count=extra, where=where)]
    return "\n".join(lines)


def snippet(line: str, column: int = 0) -> str:
    """The line, or the part around `column` if it is long: one minified line can fill a window."""
    if len(line) <= LONGEST_LINE:
        return line
    start = max(0, min(column - LONGEST_LINE // 4, len(line) - LONGEST_LINE))
    end = start + LONGEST_LINE
    return "…" * (start > 0) + line[start:end] + "…" * (end < len(line))
