"""Python's parser, for code that subagents' threads may reach."""

import ast
import threading
import warnings

_parsing = threading.Lock()


def parse_python(source: str) -> ast.Module | None:
    """The syntax tree, if there is one. Warnings about someone else's code are not ours to show.

    One thread at a time: in Python 3.11, two at once can raise a `SystemError`.
    """
    with _parsing, warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
