"""Sets the bench up for lesson 12 or 16, and says what is missing or what it may cost."""

import asyncio
import sys
import threading
from collections.abc import Coroutine
from concurrent.futures import wait
from importlib.metadata import version
from typing import Any, Literal

from IPython.core.getipython import get_ipython
from IPython.display import display

from ovillo.comparison.cost import MORE_TOKENS, USUAL_THINKING
from ovillo.lessons.l12_agent_sdk.experiment import REQUIREMENT, VERSION, Bench, is_installed
from ovillo.lessons.l12_agent_sdk.stored_results import stand_in_for_the_sdk
from ovillo.models.claude import Claude
from ovillo.translation import t
from ovillo.ui.html import note, pre, stack

#: Each lesson on the simulator: all its calls, and the tokens of its average request.
USAGE = {"12": (55, 4_000), "16": (40, 7_000)}


def sdk_bench(lesson: Literal["12", "16"] = "12") -> Bench | None:
    """Set the Agent SDK up on a copy of the sample repo, with the model that the lesson chose.

    Without the SDK there is no bench, and the lesson's cells show their stored results.
    """
    install = pre(f"%pip install {REQUIREMENT}")
    if not is_installed():
        stand_in_for_the_sdk(lesson)
        display(stack(note(t("sdk.missing")), install))
        return None
    if (found := version("claude-agent-sdk")) != VERSION:
        display(stack(note(t("sdk.other_version", found=found, known=VERSION)), install))
    if sys.platform == "win32":  # where a kernel's own loop may be unable to start a process
        await_cells_on(asyncio.ProactorEventLoop())
    bench = Bench()
    if isinstance(bench.model, Claude):
        display(note(_estimate(bench.model, *USAGE[lesson])))
    return bench


def await_cells_on(loop: asyncio.AbstractEventLoop) -> None:
    """IPython lets us choose what runs a cell that uses `await`, so cells stay plain SDK code."""

    def run(cell: Coroutine[Any, Any, Any]) -> Any:
        running = asyncio.run_coroutine_threadsafe(cell, loop)
        try:
            while not wait([running], timeout=0.1).done:  # on Windows, a long wait ignores Ctrl-C
                pass
            return running.result()
        finally:
            running.cancel()

    if shell := get_ipython():
        threading.Thread(target=loop.run_forever, daemon=True).start()
        shell.loop_runner = run


def _estimate(model: Claude, calls: int, tokens: int) -> str:
    """It counts on no cache, so it leans towards too dear."""
    a_call = model.price.of(written=round(MORE_TOKENS * tokens), output=USUAL_THINKING)
    left = model.budget.cap - model.budget.spent
    return t("models.estimate", model=model.label, calls=calls, cost=calls * a_call, left=left)
