"""Reading around a line: the whole of a definition, and the definition that a line is in."""

import ast
import re
import textwrap
from collections.abc import Sequence
from itertools import takewhile

from ovillo.prose.listings import CodeLine
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import PAGE, Mind
from ovillo.syntax import parse_python

MOST_PAGES = 8  # of one definition
PAGES_BACK = 3

_OPENS = re.compile(r"\s*(?:async def|def|class) (\w+)")


def source(mind: Mind, fact: Fact) -> list[CodeLine]:
    """The lines of a definition, read a page at a time until they end."""
    lines: list[CodeLine] = []
    for _ in range(MOST_PAGES):
        start = lines[-1].number + 1 if lines else fact.line
        page = mind.read(fact.path, start)
        lines += (line for line in page.lines if line.number >= start)
        body = _body(lines)
        if not lines or len(body) < len(lines) or lines[-1].number >= page.number:
            return body
    return lines


def parsed(lines: Sequence[CodeLine]) -> ast.stmt | None:
    """A definition's tree, less any statement that the lines cut short. Its first line is 1."""
    for length in range(len(lines), max(len(lines) - 60, 0), -1):
        if module := parse_python(textwrap.dedent("\n".join(x.text for x in lines[:length]))):
            return next(iter(module.body), None)
    return None


def owner(mind: Mind, line: CodeLine) -> str:
    """As `Class.method`; for a decorator, what it decorates. Empty if none is in sight."""
    if line.text.lstrip().startswith("@"):
        below = (x for x in mind.read(line.path, line.number, 6).lines if x.number > line.number)
        return next((found[1] for x in below if (found := _OPENS.match(x.text))), "")
    names, depth, end = list[str](), _indent(line.text), line.number
    for _ in range(PAGES_BACK):
        if not depth or end <= 1 or not line.path.endswith(".py"):
            break
        start = max(end - PAGE, 1)
        for above in reversed(mind.read(line.path, start).lines):
            if start <= above.number < end and not _is_inside(above.text, depth - 1):
                depth = _indent(above.text)
                names += _OPENS.findall(above.text)[:1]
        end = start
    return ".".join(reversed(names))


def _body(lines: Sequence[CodeLine]) -> list[CodeLine]:
    inside = takewhile(lambda line: _is_inside(line.text, _indent(lines[0].text)), lines[1:])
    return [*lines[:1], *inside]


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _is_inside(text: str, depth: int) -> bool:
    return not text.strip() or _indent(text) > depth or text.lstrip()[0] in ")]}#"
