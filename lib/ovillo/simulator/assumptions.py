"""What the simulator assumes of a model. None of it was measured, and all of it can be switched."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Assumptions:
    """What the simulator takes a model to do. None of it was measured."""

    dilution: bool = True  # facts in the middle of a long request can be overlooked
    k: int = 200_000  # the request length at which half of those in the very middle are
    bluffs: bool = True  # with the evidence gone, it guesses rather than searching again
    perfect_rereads: bool = True  # what it read for this question is never overlooked
    heeds_remember: bool = False  # being told to remember switches dilution off

    def chance_of_noticing(self, length: int, position: float) -> float:
        """For a request of `length` tokens; `position` runs from 0 at its start to 1 at its end."""
        if not self.dilution:
            return 1.0
        return 1 - length / (length + self.k) * 4 * position * (1 - position)
