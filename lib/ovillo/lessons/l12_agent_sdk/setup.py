"""Sets the bench up for lesson 12 or 16, and says what is missing or what it may cost."""

from importlib.metadata import version
from typing import Literal

from IPython.display import display

from ovillo.lessons.l12_agent_sdk.event_loop import allow_subprocesses
from ovillo.lessons.l12_agent_sdk.experiment import (
    REQUIREMENT,
    VERSION,
    Bench,
    estimate,
    is_installed,
)
from ovillo.lessons.l12_agent_sdk.stored_results import stand_in_for_the_sdk
from ovillo.models.claude import Claude
from ovillo.translation import t
from ovillo.ui.html import note, pre, stack


def sdk_bench(lesson: Literal["12", "16"] = "12") -> Bench | None:
    """Set the Agent SDK up on a copy of the sample repo, with the model that the lesson chose.

    Where the SDK cannot run there is no bench, and the lesson's cells show their stored results.
    """
    install = pre(f"%pip install {REQUIREMENT}")
    if not is_installed():
        stand_in_for_the_sdk(lesson)
        display(stack(note(t("sdk.missing")), install))
        return None
    if not allow_subprocesses():
        stand_in_for_the_sdk(lesson, until=lambda: False)
        display(note(t("sdk.no_subprocesses")))
        return None
    if (found := version("claude-agent-sdk")) != VERSION:
        display(stack(note(t("sdk.other_version", found=found, known=VERSION)), install))
    bench = Bench()
    if isinstance(bench.model, Claude):
        display(note(estimate(bench.model, lesson)))
    return bench
