"""How many of some answers or trials did a thing, and how far so few can be trusted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ovillo.ui import html
from ovillo.ui.markup import Html, bold, span
from ovillo.ui.style import SMALL


@dataclass(frozen=True)
class Share:
    count: int
    n: int

    @classmethod
    def of(cls, results: Sequence[object], measure: str) -> Self:
        """`measure` names a yes-or-no property of each result, such as `right`."""
        return cls(sum(getattr(result, measure) for result in results), len(results))

    @property
    def interval(self) -> tuple[int, int]:
        """Wilson's 95% interval, in percent. Unlike the textbook's, it has a width at 0 and n."""
        count, n, z = self.count, self.n, 1.96
        middle = (count + z * z / 2) / (n + z * z)
        reach = z * math.sqrt(count * (n - count) / n + z * z / 4) / (n + z * z)
        return round(100 * (middle - reach)), round(100 * (middle + reach))

    def cell(self) -> Html:
        low, high = self.interval
        interval = span(SMALL, f"{low}–{html.percent(high / 100)}")
        return span("white-space:nowrap", bold(str(self)), " ", interval)

    def __str__(self) -> str:
        return f"{self.count}/{self.n}"
