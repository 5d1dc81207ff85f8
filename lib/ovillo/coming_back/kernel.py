"""In a lesson, a cell that is run too early or is interrupted says so in a sentence.

The kit cannot do this once imported, since the first such error is that `lab` is not. So installing
it adds a startup file to IPython (see `jupyter/` in the source), which calls `install`. Every
kernel of the environment imports this module, so it imports the rest only after an error.
"""

import asyncio
import os
import traceback
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ovillo.exercises.notebook import Notebook

INTERRUPTS = (KeyboardInterrupt, asyncio.CancelledError)  # the second, in a cell that awaits


def install(shell: Any) -> None:
    if not shell.custom_exceptions:  # there is room for one handler only
        shell.set_custom_exc((NameError, *INTERRUPTS), _show)


def _show(
    shell: Any, kind: type, error: BaseException, trace: TracebackType, tb_offset: int | None = None
) -> None:
    if message := explanation(error, _open_lesson(), shell.history_manager.input_hist_raw):
        vars(error)["_render_traceback_"] = lambda: [message]
    shell.showtraceback((kind, error, trace), tb_offset=tb_offset)


def explanation(error: BaseException, lesson: "Notebook | None", run: list[str]) -> str:
    """`run` is the cells that this kernel has run. Empty where the traceback says it best."""
    from ovillo.translation import speaking, t

    if not (lesson and lesson.language):
        return ""
    with speaking(lesson.language):
        if not isinstance(error, NameError):
            line = _own_line(error.__traceback__)
            return (
                t("coming_back.interrupted_at", line=line) if line else t("coming_back.interrupted")
            )
        ran = [cell.strip() for cell in run]
        if type(error) is not NameError or not (
            maker := _maker(error.name or "", lesson.cells, ran)
        ):
            return ""
        kind = "did_not_finish" if maker in ran else "run_above"
        return t(f"coming_back.{kind}", name=error.name, line=maker.partition("\n")[0])


def _open_lesson() -> "Notebook | None":
    """Jupyter tells a kernel which file it serves, and starts it in that file's folder."""
    from ovillo.exercises.notebook import parse_notebook

    told = Path(os.environ.get("JPY_SESSION_NAME", ""))
    path = next((each for each in (told, Path(told.name)) if each.is_file()), None)
    return parse_notebook(path.name, path.read_bytes()) if path else None


def _maker(name: str, cells: tuple[str, ...], ran: list[str]) -> str:
    """The first cell above the running one that defines `name`."""
    from ovillo.exercises.submission import defines

    above = [cell.strip() for cell in cells]
    if ran[-1] in above:
        del above[-above[::-1].index(ran[-1]) - 1 :]
    return next((cell for cell in above if defines(cell, name)), "")


def _own_line(trace: TracebackType | None) -> str:
    """The last line of a cell that was running."""
    frames = zip(traceback.walk_tb(trace), traceback.extract_tb(trace), strict=True)
    own = [at.line for (frame, _), at in frames if frame.f_globals.get("__name__") == "__main__"]
    return next(filter(None, reversed(own)), "")
