"""Reading around a line: the whole of a definition, and the definition that a line is in."""

import re

from ovillo.prose.listings import CodeLine
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import PAGE, Mind
from ovillo.techniques.outline import indent

MOST_PAGES = 8  # of one definition
PAGES_BACK = 3

_OPENS = re.compile(r"\s*(?:async def|def|class) (\w+)")


def source(mind: Mind, fact: Fact) -> list[CodeLine]:
    """The lines of a top-level definition or a method, read a page at a time until they end."""
    lines: list[CodeLine] = []
    for _ in range(MOST_PAGES):
        start = lines[-1].number + 1 if lines else fact.line
        page = mind.read(fact.path, start)
        for line in (line for line in page.lines if line.number >= start):
            if lines and not _is_inside(line.text, indent(lines[0].text)):
                return lines
            lines.append(line)
        if not lines or lines[-1].number >= page.number:
            break
    return lines


def owner(mind: Mind, line: CodeLine) -> str:
    """As `Class.method`. Empty if none is in sight."""
    names, depth, end = list[str](), indent(line.text), line.number
    for _ in range(PAGES_BACK):
        if not depth or end <= 1 or not line.path.endswith(".py"):
            break
        start = max(end - PAGE, 1)
        for above in reversed(mind.read(line.path, start).lines):
            if start <= above.number < end and not _is_inside(above.text, depth - 1):
                depth = indent(above.text)
                names += _OPENS.findall(above.text)[:1]
        end = start
    return ".".join(reversed(names))


def _is_inside(text: str, depth: int) -> bool:
    return not text.strip() or indent(text) > depth or text.lstrip()[0] in ")]}#"
