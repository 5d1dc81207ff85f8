"""The two projects: a reference program each, and what is derived from it.

A learner starts from the reference with some functions and classes put back to their first drafts.
Each is a step, whose solution is the reference's own. So there is no second copy to drift.
"""

import ast
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from ovillo.errors import OvilloError
from ovillo.storage import write_atomic
from ovillo.translation import PACKAGE, language, t
from ovillo.workspace import shipped

PROGRAM, TESTS = "explorer.py", "test_explorer.py"
SECONDS = 180  # for each run of an audit, in the lesson and when it is graded
KINDS = {"api": "17", "sdk": "18"}  # and their lessons
#: The check that catches a step's first draft. The other steps have only their tests.
CHECKED_BY = {
    "cap": "bounded_output",
    "delegate": "isolation",
    "integration": "integration",
    "follow_ups": "hand_over",
    "answer": "notes",
    "briefing": "fresh_citations",
    "once": "resume",
    "leash": "resume",
    "attempt": "failed_task",
}

_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def program_path(kind: str) -> Path:
    """Where the learner's program is, from the folder of the notebooks."""
    return Path(t("workshop.folder"), f"explorer_{kind}", PROGRAM)


def can_run(kind: str) -> bool:
    return kind != "sdk" or bool(find_spec("claude_agent_sdk"))


def reference(kind: str, file: str = PROGRAM) -> str:
    return (shipped("projects") / kind / file).read_text(encoding="utf-8")


def steps(kind: str) -> list[str]:
    """What the learner writes, in order."""
    return [*_definitions(reference(kind, "drafts.py"))]


def starter(kind: str, drafted: Iterable[str] = ()) -> str:
    """The reference, with first drafts for these steps or for all. Each keeps its docstring."""
    source, drafts = reference(kind), reference(kind, "drafts.py")
    for name in drafted or steps(kind):
        ours, draft = _definitions(source)[name], _definitions(drafts)[name]
        heading = _lines(source, ours.lineno, ours.body[0].end_lineno)
        body = _lines(drafts, draft.body[0].lineno, draft.end_lineno)
        source = with_definition(source, name, f"{heading}\n    # {t('workshop.todo')}\n{body}")
    return source


def still_drafts(kind: str, source: str) -> list[str]:
    """The steps that the learner has not touched."""
    untouched, theirs = _definitions(starter(kind)), _definitions(source)
    names = (name for name in steps(kind) if name in theirs)
    return [name for name in names if ast.dump(theirs[name]) == ast.dump(untouched[name])]


def definition(source: str, name: str) -> str:
    """The text of a function or a class."""
    if not (node := _definitions(source).get(name)):
        raise OvilloError(t("workshop.gone", name=name, file=PROGRAM))
    return _lines(source, node.lineno, node.end_lineno)


def with_definition(source: str, name: str, text: str) -> str:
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


def _definitions(source: str) -> dict[str, _Definition]:
    return {node.name: node for node in ast.parse(source).body if isinstance(node, _Definition)}


def _lines(source: str, first: int, last: int | None) -> str:
    return "\n".join(source.split("\n")[first - 1 : last])
