"""Where things go on the picture. Its width is the page's, so places across it are percentages."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

HEIGHT = 290  # pixels
WIDTH = 740  # about the narrowest that it is shown, for judging what fits
LETTER, LINE = 6.6, 22  # a label's, in pixels

AT = "position:absolute"
LABEL = f"{AT};white-space:nowrap;font-size:11px;line-height:16px"


@dataclass
class Plot:
    """The axes, and the labels that have been given a place in the sky above the window."""

    sizes: list[int]
    taken: list[tuple[float, float, int]] = field(default_factory=list)  # left, right, top

    def __post_init__(self) -> None:
        self.steps = len(self.sizes)
        self.top = max(round(1.02 * max(self.sizes)), 1)

    def x(self, steps: float) -> str:
        return f"{100 * min(max(steps / self.steps, 0), 1):.2f}%"

    def y(self, tokens: float) -> int:
        return round(HEIGHT * (1 - tokens / self.top))

    def span(self, letters: int) -> float:
        """How many steps a label of this length covers."""
        return letters * LETTER / WIDTH * self.steps

    def side(self, steps: float, to_the_right: bool) -> str:
        return f"left:{self.x(steps)}" if to_the_right else f"right:{self.x(self.steps - steps)}"

    def find_room(self, steps: float, letters: int, under: int) -> tuple[str, int]:
        """The lowest free place for a label that touches `steps`: its side, and its top."""
        span = self.span(letters)
        sides = [(steps, steps + span), (steps - span, steps)]
        fitting = [(a, b) for a, b in sides if a >= 0 and b <= self.steps] or sides[:1]
        top, left, right = max((self._free_top(a, b, under), a, b) for a, b in fitting)
        self.taken.append((left, right, top))
        return self.side(steps, left == steps), top

    @property
    def headroom(self) -> int:
        """How far the labels reach above the plot."""
        return max([8, *(4 - top for *_, top in self.taken)])

    def _free_top(self, left: float, right: float, under: int) -> int:
        skyline = self.y(max(self.sizes[int(left) : math.ceil(right)], default=0))
        top = min(skyline, under) - LINE - 4
        for a, b, other in sorted(self.taken, key=lambda label: -label[2]):
            if a <= right and left <= b and abs(other - top) < LINE:
                top = other - LINE
        return top


def spaced(steps: Iterable[int], gap: float) -> set[int]:
    """As many of the steps as fit with `gap` between them."""
    kept: list[int] = []
    for step in sorted(steps):
        if not kept or step - kept[-1] >= gap:
            kept.append(step)
    return set(kept)


def round_figure(at_least: float) -> int:
    power = 10 ** int(math.log10(max(at_least, 1)))
    return int(next(factor * power for factor in (1, 2, 5, 10) if factor * power >= at_least))
