"""The simulator's habits. None was measured, and each one that moves a figure has a switch."""

import os
import re
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from ovillo.errors import OvilloError
from ovillo.translation import t


@dataclass(frozen=True)
class Assumptions:
    """What the simulator takes a model to do. None of it was measured."""

    dilution: bool = True  # facts in the middle of a long request can be overlooked
    k: int = 200_000  # the request length at which half of those in the very middle are
    bluffs: bool = True  # with the evidence gone, it guesses rather than searching again
    perfect_rereads: bool = True  # what it read for this question is never overlooked
    heeds_remember: bool = False  # being told to remember switches dilution off
    answers_from_memory: bool = True  # it does not look again at what the request shows was covered
    rereads_when_told: bool = True
    hedges: bool = True  # a guess comes with "typically" or "probably"
    lists_topics: bool = True  # a summary names topics whose findings it drops
    perfect_summaries: bool = True  # it overlooks nothing when it summarises
    follows_focus: bool = True  # what a brief or a focus asks for goes first
    keeps_budget: bool = True  # a report is no longer than its brief says
    follows_leads: bool = True  # it opens the helpers that a summary names
    hunts_for_helpers: bool = False  # unasked, it looks for them beyond their usual names
    lists_repo: bool = True  # to find test helpers, it lists every file
    reads_narrowly: bool = True  # it asks for a few lines, and not for all that the tool gives
    heeds_notices: bool = True  # it searches again when told that hits were left out

    @classmethod
    def switches(cls) -> list[str]:
        return [field.name for field in fields(cls) if field.type is bool]

    @classmethod
    def from_settings(cls) -> Self:
        """The defaults, with the switches that `OVILLO_FLIP` names set the other way."""
        flipped: dict[str, Any] = {}
        for name in re.findall(r"[^\s,]+", os.environ.get("OVILLO_FLIP", "")):
            if name not in cls.switches():
                known = ", ".join(cls.switches())
                raise OvilloError(t("simulator.no_switch", name=name, known=known))
            flipped[name] = not getattr(cls, name)
        return replace(cls(), **flipped)

    def chance_of_noticing(self, length: int, position: float) -> float:
        """For a request of `length` tokens; `position` runs from 0 at its start to 1 at its end."""
        if not self.dilution:
            return 1.0
        return 1 - length / (length + self.k) * 4 * position * (1 - position)
