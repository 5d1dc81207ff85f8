"""The hand-over between phases, in the learner's language."""

from collections.abc import Sequence

from ovillo.techniques import phases
from ovillo.techniques.subagents import Task
from ovillo.translation import t


def hand_over(summary: str, tasks: Sequence[Task]) -> list[Task]:
    """Open each task with a phase summary, and tell it to look up what that does not give.

    The prompt and the logic: `lab.techniques.phases??`
    """
    return phases.hand_over(summary, tasks, t("agent.may_have_gaps"))
