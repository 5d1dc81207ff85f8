"""Code as tools show it: `path:line:text` from a search, numbered lines from a read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_HEADING = re.compile(r"==> (.+) <==")
_NUMBERED = re.compile(r" *(\d+)(?:\t(.*))?")
_HIT = re.compile(r"(?![-*] )([^\s:`][^:`]*):(\d+):(.*)")


class CodeLine(NamedTuple):
    path: str
    number: int
    text: str


def heading(path: str) -> str:
    """The line that says which file the numbered lines below it come from."""
    return f"==> {path} <=="


def split_listing(text: str, path: str = "") -> Iterator[CodeLine | str]:
    """Each line of a text: a `CodeLine` where it shows code, else the prose as it is."""
    for line in text.split("\n"):
        if path and (numbered := _NUMBERED.fullmatch(line)):
            yield CodeLine(path, int(numbered[1]), numbered[2] or "")
        elif named := _HEADING.fullmatch(line):
            path = named[1]
        elif hit := _HIT.fullmatch(line):
            yield CodeLine(hit[1], int(hit[2]), hit[3])
        elif line.strip():
            yield line


def code_lines(text: str) -> list[CodeLine]:
    return [line for line in split_listing(text) if isinstance(line, CodeLine)]
