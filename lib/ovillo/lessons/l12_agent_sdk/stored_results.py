"""A lesson without the Agent SDK: a cell that needs it shows the result that came with the kit.

IPython lets a function rewrite each cell before it runs. That keeps the lesson's cells plain SDK
code, with no `if installed:` around them, and Run All still reaches the exercises and the quiz.
"""

import difflib
from functools import partial
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from ovillo.lessons.l12_agent_sdk.experiment import is_installed
from ovillo.syllabus import notebook_name
from ovillo.translation import language, t
from ovillo.ui.html import small
from ovillo.workspace import shipped

TAG = "needs-sdk"
LIKENESS = 0.6  # a cell that the learner has edited is still that cell

_MARK = {"ovillo": "stored"}


def stand_in_for_the_sdk(lesson: str) -> None:
    if shell := get_ipython():
        shell.input_transformers_post.append(partial(_rewrite, lesson))


def show_stored(lesson: str, index: int) -> None:
    # A notebook that was run without the SDK, and saved, holds the line below among its outputs.
    outputs = [each for each in _cells(lesson)[index].outputs if each.get("metadata") != _MARK]
    display(small(t("sdk.stored" if outputs else "sdk.not_run")), metadata=_MARK)
    for output in outputs:
        if output.output_type == "stream":
            print(output.text, end="")
        elif "data" in output:
            display(output.data, raw=True)


def _rewrite(lesson: str, lines: list[str]) -> list[str]:
    cells = [] if is_installed() else _cells(lesson)  # it may have been installed since
    sources = [cell.source for cell in cells]
    for closest in difflib.get_close_matches("".join(lines), sources, n=1, cutoff=LIKENESS):
        if TAG in cells[index := sources.index(closest)].metadata.get("tags", []):
            return [f"from {__name__} import show_stored\n", f"show_stored({lesson!r}, {index})\n"]
    return lines


def _cells(lesson: str) -> list[Any]:
    import nbformat

    notebook = nbformat.read(shipped("notebooks") / language() / notebook_name(lesson), 4)
    return [cell for cell in notebook.cells if cell.cell_type == "code"]
