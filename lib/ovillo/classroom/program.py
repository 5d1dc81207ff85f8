"""Cut out of a notebook the little that one exercise needs in order to run.

That is its last definition (or a text's last assignment), and whatever gives a value to a name that
it reads, and so on. Nothing else is run: not the lesson's experiments, a stray `input()`, or a cell
that redefines the check.
"""

import ast
import copy
import re
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ovillo.classroom.examining import CellStatement
from ovillo.exercises.result import CheckResult, Line
from ovillo.exercises.source import Definition, is_stub, is_unwritten, names_bound, names_used
from ovillo.translation import t

#: Calling into these, outside a function, is doing the lesson rather than answering an exercise.
_LESSON = tuple(f"ovillo.{name}" for name in ("lab", "comparison", "lessons", "models", "ui"))
#: Cell magics whose body is not Python, or leaves nothing defined. Any other's body counts.
_RUN_ELSEWHERE = re.compile(
    r"\s*%%(timeit|writefile|file|script|bash|sh|sx|system|cmd|!|python\d?|pypy|perl|ruby|html|HTML"
    r"|markdown|latex|svg|SVG|js|javascript|sql)(?!\w)"
)
_DECLARATIONS = Definition | ast.ClassDef | ast.Import | ast.ImportFrom

Program = tuple[CellStatement, ...]


@dataclass(frozen=True, eq=False)
class _Statement:
    node: ast.stmt
    piece: CellStatement
    binds: set[str]
    uses: set[str]


@dataclass(frozen=True)
class _BrokenCell:
    source: str
    error: SyntaxError


class Code:
    """The top-level statements of one notebook, in order."""

    def __init__(self, cells: Sequence[str]) -> None:
        with warnings.catch_warnings(action="ignore"):  # such as a student's "\d"
            self._parts = [part for cell in _rejoined(cells) for part in _parts_of(cell)]
        self._statements = [part for part in self._parts if isinstance(part, _Statement)]
        origins = dict(pair for each in self._statements for pair in _imported(each.node))
        self._imported = set(origins)
        self._lesson = {"lab", *(n for n, origin in origins.items() if origin.startswith(_LESSON))}

    def answer(self, name: str) -> Program | CheckResult | None:
        """What to run for an exercise; a verdict if running is pointless; None if it is absent."""
        last = next((part for part in reversed(self._parts) if _defines(part, name)), None)
        last = last or next((p for p in reversed(self._parts) if self._assigns(p, name)), None)
        if isinstance(last, _BrokenCell):
            line = Line(last.error.lineno or 1, name, (last.error.text or "").strip())
            return CheckResult(
                "failed", problem=t("grading.syntax", error=last.error.msg), line=line
            )
        if last is None:
            return None
        if is_stub(last.node) if isinstance(last.node, Definition) else is_unwritten(last.node):
            return CheckResult("unsolved")
        return self._program(name, last)

    def _assigns(self, part: _Statement | _BrokenCell, name: str) -> bool:
        """Whether it gives a text exercise its answer. Taking the kit's own does not."""
        if isinstance(part, _BrokenCell):
            return bool(re.search(rf"^{name}\s*(:.*|\+)?=(?!=)", part.source, re.MULTILINE))
        if not isinstance(part.node, ast.Assign | ast.AnnAssign | ast.AugAssign):
            return False
        return bool(part.node.value) and name in part.binds and self._lesson.isdisjoint(part.uses)

    def _program(self, name: str, answer: _Statement) -> Program:
        checks = [each for each in self._statements if f"check({name})" in each.piece.text]
        checked = max(map(self._statements.index, [answer, *checks]))
        above = set(self._statements[:checked])
        needed = {answer}
        wanted, seen = {"*", *answer.uses}, {name}
        adds = isinstance(answer.node, ast.AugAssign)
        if self._assigns(answer, name) and (name in answer.uses or adds):
            wanted, seen = {name, *wanted}, set()  # a text that is built up in steps
        while wanted := wanted - seen:
            seen.add(read := wanted.pop())
            makers = {each for each in self._statements if self._gives_value(each, read)}
            if makers & above:  # further down, the lesson may use the variable for something else
                makers = {m for m in makers if m in above or isinstance(m.node, _DECLARATIONS)}
            needed |= makers
            wanted.update(*(maker.uses for maker in makers))
        ordered = (each for each in self._statements if each in needed)
        return tuple(replace(each.piece, is_answer=each is answer) for each in ordered)

    def _gives_value(self, statement: _Statement, name: str) -> bool:
        if isinstance(statement.node, _DECLARATIONS):
            return name in statement.binds
        if name not in statement.binds | statement.uses:
            return False
        nodes = list(ast.walk(statement.node))
        if any(isinstance(n, ast.Call) and _root(n.func) in self._lesson for n in nodes):
            return False
        altered = name not in self._imported and any(_alters(node, name) for node in nodes)
        return altered or name in statement.binds


def _defines(part: _Statement | _BrokenCell, name: str) -> bool:
    """An import, or `name = lab.use(name)`, is not an answer."""
    if isinstance(part, _BrokenCell):
        return bool(re.search(rf"^\s*(async\s+)?def\s+{name}\b", part.source, re.MULTILINE))
    if isinstance(part.node, ast.Assign):
        return name in part.binds and isinstance(part.node.value, ast.Lambda)
    if isinstance(part.node, ast.ClassDef) or name not in part.binds:
        return False
    return any(isinstance(n, Definition) and n.name == name for n in ast.walk(part.node))


def _alters(node: ast.AST, name: str) -> bool:
    """`name[key] = ...`, `name.field = ...` or `name.append(...)`."""
    match node:
        case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
            return _root(node) == name
        case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
            return _root(method) == name
    return False


def _root(node: ast.AST) -> str | None:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def _imported(node: ast.stmt) -> Iterator[tuple[str, str]]:
    """Each name that an import binds, and where it comes from."""
    if isinstance(node, ast.Import):
        yield from ((a.asname or a.name.partition(".")[0], a.name) for a in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from ((a.asname or a.name, f"{node.module}.{a.name}") for a in node.names)


def _rejoined(cells: Sequence[str]) -> list[str]:
    """Put back together a function that was split between cells."""
    whole: list[str] = []
    for cell in filter(str.strip, cells):
        indented = cell.lstrip("\n").startswith((" ", "\t")) and not _is_a_pasted_function(cell)
        if whole and (indented or not _parses(whole[-1])):
            joined = f"{whole[-1].rstrip()}\n{cell}"
            if _parses(joined) or (indented and not _parses(whole[-1])):
                whole[-1] = joined
                continue
        whole.append(cell)
    return whole


def _is_a_pasted_function(cell: str) -> bool:
    """IPython runs a cell that is indented as a whole."""
    tree = _parse(textwrap.dedent(cell))
    body = tree.body if isinstance(tree, ast.Module) else []
    return bool(body) and isinstance(body[-1], Definition)


def _parses(source: str) -> bool:
    return isinstance(_parse(source), ast.Module)


def _parse(source: str) -> ast.Module | SyntaxError:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))


def _without_magics(cell: str) -> str:
    """Plain Python, as IPython would make of it. What `%%prun` or `%time` runs still counts."""
    from IPython.core.inputtransformer2 import TransformerManager

    wrappers = 0
    while (wrapper := re.match(r"\s*%%.*\n", cell)) and not _RUN_ELSEWHERE.match(cell):
        cell, wrappers = cell[wrapper.end() :], wrappers + wrapper[0].count("\n")
    cell = re.sub(r"^%(time|prun) +(?=\w+ *=)", "", cell, flags=re.MULTILINE)
    try:  # the blank lines keep the student's line numbers
        return "\n" * wrappers + str(TransformerManager().transform_cell(cell))
    except Exception:
        return cell


def _without_hints(node: ast.stmt) -> ast.stmt:
    """Only a decorator reads them, and importing `lab` for one takes longer than the check."""
    if not isinstance(node, Definition) or node.decorator_list:
        return node
    bare = copy.deepcopy(node)
    bare.returns = None
    for argument in ast.walk(bare.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    return bare


def _parts_of(cell: str) -> Iterator[_Statement | _BrokenCell]:
    if isinstance(tree := _parse(cell), SyntaxError):
        tree = _parse(cell := _without_magics(cell))
    if isinstance(tree, SyntaxError):
        yield _BrokenCell(cell, tree)
        return
    for index, node in enumerate(tree.body):
        try:
            binds = names_bound(node) | {name for name, _ in _imported(node)}
            piece = CellStatement(cell, index, ast.unparse(node))
            yield _Statement(node, piece, binds, names_used(_without_hints(node)))
        except SyntaxError as error:
            yield _BrokenCell(ast.get_source_segment(cell, node) or "", error)
        except (RecursionError, ValueError):
            continue
