"""Break each reference solution in one small way at a time, and list the breaks that still pass.

python tools/mutants.py [ID...]

A survivor needs a new case, unless it breaks no rule that its lesson states. Those are listed, with
the reason, in mutants.yaml. The exit code is 1 if there is any other.
"""

import ast
import copy
import sys
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from typing import Any

from ovillo import runner
from ovillo.exercises.cases import try_cases
from ovillo.exercises.checking import check
from ovillo.exercises.exercise import Exercise
from ovillo.exercises.registry import all_exercises, find
from ovillo.exercises.source import shown_solution
from ovillo.translation import load_yaml, set_language

SEEDS = (0, 1, 2)  # a mutant survives if it passes on any
HARMLESS = Path(__file__).with_suffix(".yaml")

_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_INSTEAD: dict[type, tuple[type, ...]] = {
    **dict.fromkeys(_ORDERS, (*_ORDERS, ast.Eq, ast.NotEq)),
    ast.Eq: (ast.NotEq, ast.In, ast.LtE, ast.GtE),
    ast.NotEq: (ast.Eq, ast.NotIn, ast.Lt, ast.Gt),
    ast.In: (ast.NotIn, ast.Eq),
    ast.NotIn: (ast.In, ast.NotEq),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "sum": "max", "round": "int"}
_WORD_EDGES = (r"\b", r"(?<!\w)", r"(?!\w)")


def changes(node: ast.AST) -> Iterator[ast.AST]:
    """What might stand in this node's place, in an answer that is nearly right."""

    def but(**fields: Any) -> ast.AST:
        changed = copy.copy(node)
        vars(changed).update(fields)
        return changed

    for name in ("values", "args", "ifs", "elts"):
        if isinstance(parts := getattr(node, name, None), list) and _may_lose_one(node):
            yield from (but(**{name: parts[:n] + parts[n + 1 :]}) for n in range(len(parts)))
    match node:
        case ast.Compare(ops=ops):
            for n, op in enumerate(ops):
                others = _INSTEAD.get(type(op), ())
                yield from (but(ops=[*ops[:n], other(), *ops[n + 1 :]]) for other in others)
        case ast.BinOp(op=op) | ast.BoolOp(op=op):
            yield from (but(op=other()) for other in _INSTEAD.get(type(op), ()))
            yield from [node.left, node.right] if isinstance(node, ast.BinOp) else []
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            step = 1 if isinstance(value, int) else 0.01
            yield from (ast.Constant(round(value + by, 2)) for by in (step, -step))
        case ast.Constant(value=str(value)):
            yield ast.Constant("")
            yield from (ast.Constant(value.replace(edge, "")) for edge in _WORD_EDGES)
        case ast.Call(func=ast.Name(name), args=[first, *_]):
            yield but(func=ast.Name(_OPPOSITES[name])) if name in _OPPOSITES else first
        case ast.Call(func=ast.Attribute(value=inner), args=args):
            yield from [inner, *args[:1]]
        case ast.UnaryOp(operand=inner) | ast.Subscript(value=inner):
            yield inner
        case ast.Slice():
            yield from (but(lower=None), but(upper=None))
        case ast.If() | ast.IfExp():
            yield from (but(test=ast.Constant(value)) for value in (True, False))
        case ast.Assign() | ast.AugAssign() | ast.Expr(value=ast.Call()):
            yield ast.Pass()
        case ast.Break():
            yield ast.Continue()


def _may_lose_one(node: ast.AST) -> bool:
    is_a_bound = isinstance(node, ast.Call) and ast.unparse(node.func) in ("min", "max")
    return is_a_bound or isinstance(node, ast.BoolOp | ast.comprehension | ast.List | ast.Tuple)


def mutants(source: str) -> dict[str, str]:
    """Each mutant's source, under the line that it changed."""
    tree = _only_what_runs(ast.parse(source))
    found = {}
    for parent in list(ast.walk(tree)):
        for name, held in ast.iter_fields(parent):
            for at, node in enumerate(held if isinstance(held, list) else [held]):
                for change in changes(node):
                    many = isinstance(held, list)
                    setattr(parent, name, [*held[:at], change, *held[at + 1 :]] if many else change)
                    mutant = ast.unparse(tree)
                    setattr(parent, name, held)
                    if differing := _differing(ast.unparse(tree), mutant):
                        found[differing] = mutant
    return found


def _only_what_runs(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns, node.body = None, node.body[bool(ast.get_docstring(node)) :]
    return tree


def _differing(original: str, mutant: str) -> str:
    pairs = zip(original.split("\n"), mutant.split("\n"), strict=False)
    was, now = next(((was, now) for was, now in pairs if was != now), ("", ""))
    return f"without {was.strip()}" if now.strip() == "pass" else now.strip()


def survivors(exercise: Exercise) -> tuple[int, list[str]]:
    """How many mutants there were, and those that got the point."""
    ours = exercise.ours()
    whole = ours if isinstance(ours, str) else shown_solution(exercise)
    if not _passes(exercise, whole):
        sys.exit(f"{exercise.id} fails as it stands, so its mutants would show nothing.")
    every = mutants(whole)
    return len(every), [line for line, source in every.items() if _passes(exercise, source)]


def _passes(exercise: Exercise, source: str) -> bool:
    names: dict[str, Any] = {"__name__": "__main__", exercise.id: source}
    try:
        exec("" if exercise.is_text else source, names)
    except Exception:
        return False
    if "while " in source:  # it may never end, so it needs a process of its own
        return any(
            check(replace(exercise, seconds=0.3), names[exercise.id], s).passed for s in SEEDS
        )
    with runner.scratch_folder() as folder, chdir(folder):
        return any(try_cases(exercise, names[exercise.id], seed).passed for seed in SEEDS)


def _has_rules(exercise: Exercise) -> bool:
    """Prose has no such mutants, and the capstone is marked by its results alone."""
    return exercise.lesson != "10" and (not exercise.is_text or "import " in str(exercise.ours()))


def main(ids: list[str]) -> int:
    set_language("en")
    harmless, unexplained = load_yaml(HARMLESS) or {}, 0
    for exercise in filter(_has_rules, map(find, ids) if ids else all_exercises()):
        count, passing = survivors(exercise)
        known = [line for lines in harmless.get(exercise.id, {}).values() for line in lines]
        new = [line for line in passing if line not in known]
        print(f"{exercise.id}: {count} mutants, {len(passing)} pass, {len(new)} unexplained")
        print(*(f"    {line}\n" for line in new), sep="", end="", flush=True)
        unexplained += len(new)
    return int(unexplained > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
