"""Keeps what is slow to work out and seldom changes, as Python keeps bytecode, and beside it.

A hook or a command is a new process each time, and would spend most of its life on these.
"""

import marshal
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

FOLDER = os.path.join(os.path.dirname(__file__), "__pycache__")
MOST_PATTERNS = 400


def memo(name: str, sources: list[str], work: Callable[[], Any]) -> Any:
    """What `work` gives, which must be plain data. It is done again when a source file changes."""
    stamp = [(path, (status := os.stat(path)).st_mtime_ns, status.st_size) for path in sources]
    known = _load(name)
    if known.get("stamp") != stamp:
        _save(name, known := {"stamp": stamp, "data": work()})
    return known["data"]


def keep_patterns() -> None:
    """From now on, a regular expression that an earlier process compiled is not compiled again.

    `re` has no public way to do that. On a Python that is built otherwise, this does nothing.
    """
    compiler: Any = getattr(re, "_compiler", None)
    if not (hasattr(compiler, "_sre") and hasattr(compiler, "compile")):
        return
    known, engine, translate = _load("patterns"), compiler._sre, compiler.compile

    def compile_once(pattern: Any, flags: int = 0) -> Any:
        def keep(text: Any, all_flags: int, code: list[int], *groups: Any) -> Any:
            if len(known) < MOST_PATTERNS:
                known[pattern, int(flags)] = marshal.dumps(
                    (text, int(all_flags), [*map(int, code)], *groups)
                )
                _save("patterns", known)
            return engine.compile(text, all_flags, code, *groups)

        if program := known.get((pattern, flags)):
            return engine.compile(*marshal.loads(program))
        compiler._sre = SimpleNamespace(**vars(engine) | {"compile": keep})
        return translate(pattern, flags)

    compiler.compile = compile_once


def _path(name: str) -> str:
    return os.path.join(FOLDER, f"{name}.{sys.hexversion:x}.memo")


def _load(name: str) -> dict[Any, Any]:
    with suppress(OSError, EOFError, TypeError, ValueError), open(_path(name), "rb") as file:
        return dict(marshal.loads(file.read()))
    return {}


def _save(name: str, known: dict[Any, Any]) -> None:
    """Where the kit may not write, it is only slower."""
    draft = f"{_path(name)}.{os.urandom(4).hex()}"
    with suppress(OSError, ValueError):
        data = marshal.dumps(known)
        os.makedirs(FOLDER, exist_ok=True)
        with open(draft, "wb") as file:
            file.write(data)
        os.replace(draft, _path(name))
