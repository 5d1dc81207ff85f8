"""What Python files define, read with `ast`: the facts that answers are scored against."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from ovillo.codebase.repo import MAX_FILES, Repo
from ovillo.syntax import parse_python


@dataclass(frozen=True)
class Symbol:
    """A top-level definition. A constant is an assignment to a name in capitals."""

    name: str
    kind: Literal["class", "function", "constant"]
    path: str
    line: int  #: of `def` or `class`, below any decorators
    end: int
    value: str | None  #: the source text of a one-line literal
    doc: str  #: the docstring's first line


def symbols(repo: Repo, under: str = "") -> list[Symbol]:
    """Every top-level definition, by path and then by line. Unparsable files are passed over."""
    python = ((path, text) for path, text in repo.texts(under).items() if path.endswith(".py"))
    return [symbol for path, text in python for symbol in _defined(path, text)]


@lru_cache(maxsize=MAX_FILES)
def _defined(path: str, text: str) -> tuple[Symbol, ...]:
    """Remembered by content, so that after an edit only the edited file is parsed again."""
    module = parse_python(text)
    return tuple(_definitions(module, path, text.split("\n"))) if module else ()


def _definitions(module: ast.Module, path: str, lines: list[str]) -> Iterator[Symbol]:
    for node in module.body:
        place = path, node.lineno, node.end_lineno or node.lineno
        if isinstance(node, ast.ClassDef):
            yield Symbol(node.name, "class", *place, None, _first_line(ast.get_docstring(node)))
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield Symbol(node.name, "function", *place, None, _first_line(ast.get_docstring(node)))
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                if isinstance(target, ast.Name) and target.id.isupper():
                    yield Symbol(target.id, "constant", *place, _literal(node.value, lines), "")


def _first_line(docstring: str | None) -> str:
    return (docstring or "").partition("\n")[0].strip()


def _literal(value: ast.expr, lines: list[str]) -> str | None:
    if value.lineno != value.end_lineno:
        return None
    try:
        ast.literal_eval(value)
    except (ValueError, TypeError, RecursionError):
        return None
    line = lines[value.lineno - 1].encode()  # ast counts columns in bytes
    return line[value.col_offset : value.end_col_offset].decode()
