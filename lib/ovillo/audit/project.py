"""The two projects: a reference program each, and what is derived from it.

A learner starts from the reference with some functions put back to their first drafts, and a
stage's solution is the reference's own function. So there is no second copy to drift.
"""

import ast
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from ovillo.audit.checks import audit
from ovillo.runner import scratch_folder
from ovillo.storage import write_atomic
from ovillo.translation import PACKAGE, language, t
from ovillo.workspace import shipped

PROGRAM = "explorer.py"
KINDS = {"api": "17", "sdk": "18"}  # and their lessons
#: The functions that the learner writes, in order, each with the check that tries it.
STEPS = {
    "api": {
        "converse": "bounded_output",
        "cap": "bounded_output",
        "delegate": "isolation",
        "integration": "integration",
        "follow_ups": "hand_over",
        "answer": "notes",
        "briefing": "fresh_citations",
        "once": "resume",
        "attempt": "failed_task",
    },
    "sdk": {
        "converse": "bounded_output",
        "cap": "bounded_output",
        "delegate": "isolation",
        "attempt": "failed_task",
        "leash": "resume",
    },
}

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def program_path(kind: str) -> Path:
    """Where the learner's program is, from the folder of the notebooks."""
    return Path(t("workshop.folder"), f"explorer_{kind}", PROGRAM)


def can_run(kind: str) -> bool:
    return kind != "sdk" or bool(find_spec("claude_agent_sdk"))


def reference(kind: str, file: str = PROGRAM) -> str:
    return (shipped("projects") / kind / file).read_text(encoding="utf-8")


def starter(kind: str, drafted: Iterable[str] = ()) -> str:
    """The reference, with first drafts for these functions or for all. Each keeps its docstring."""
    source, drafts = reference(kind), reference(kind, "drafts.py")
    for name in drafted or STEPS[kind]:
        heading = _lines(source, (ours := _functions(source)[name]).lineno, ours.body[0].end_lineno)
        body = _lines(drafts, (draft := _functions(drafts)[name]).body[0].lineno, draft.end_lineno)
        source = with_function(source, name, f"{heading}\n    # {t('workshop.todo')}\n{body}")
    return source


def still_drafts(kind: str, source: str) -> list[str]:
    """The functions that the learner has not touched."""
    untouched, theirs = _functions(starter(kind)), _functions(source)
    names = (name for name in STEPS[kind] if name in theirs)
    return [name for name in names if ast.dump(theirs[name]) == ast.dump(untouched[name])]


def definition(source: str, name: str) -> str:
    """A function's text, or nothing if the source lacks it."""
    node = _functions(source).get(name)
    return _lines(source, node.lineno, node.end_lineno) if node else ""


def with_function(source: str, name: str, text: str) -> str:
    return source.replace(definition(source, name), text, 1)


def furnish(kind: str, folder: Path, program: str) -> None:
    """Give a folder whatever it lacks of a project. A file that is there is never replaced."""
    projects = shipped("projects")
    given = {f"techniques/{file.name}": file for file in (PACKAGE / "techniques").glob("*.py")}
    given |= {file.name: file for file in (projects / kind).glob("*.*")}
    given["README.md"] = projects / ("README.md" if language() == "en" else "README.es.md")
    del given["drafts.py"]
    for name, original in given.items():
        if not (folder / name).exists():
            write_atomic(folder / name, program if name == PROGRAM else original.read_bytes())


def marks(kind: str, source: str) -> dict[str, bool] | None:
    """Whether each check holds for a program that was handed in; None if it cannot run here."""
    if not can_run(kind):
        return None
    with scratch_folder() as folder:
        furnish(kind, folder, source)
        rulings = audit([sys.executable, str(folder / PROGRAM)], seed=0).rulings
    return {check: bool(ruling.holds) for check, ruling in rulings.items()}


def _functions(source: str) -> dict[str, _Function]:
    return {node.name: node for node in ast.parse(source).body if isinstance(node, _Function)}


def _lines(source: str, first: int, last: int | None) -> str:
    return "\n".join(source.split("\n")[first - 1 : last])
