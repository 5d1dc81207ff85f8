"""Python's parser, for code that subagents' threads may reach."""

import ast
import threading

_parsing = threading.Lock()


def parse_python(source: str) -> ast.Module:
    """One thread at a time: in Python 3.11, two at once can raise a `SystemError`."""
    with _parsing:
        return ast.parse(source)
