"""The window over a session, drawn like layers of rock.

Whatever enters the window is a band that starts at its step and runs to the right for as long as
it is carried. So a band's area is what it cost.
"""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ovillo.claude_code.transcript import Thread, WindowEntry
from ovillo.claude_code.views.fillers import COLOURS
from ovillo.ui.markup import Html, tag

THINNEST = 1 / 110  # of the height. Thinner layers are drawn as one band
DRIFT = 0.02  # how far the layers may be from the API's count before they are stacked again
COLUMNS = 800


@dataclass(frozen=True)
class Layer:
    """An entry, from the left edge of step `first` to the right edge of step `last`."""

    entry: WindowEntry
    first: int
    last: int
    bottom: float
    tokens: float

    @property
    def steps(self) -> int:
        return self.last - self.first + 1


def layers_of(thread: Thread) -> Iterator[list[Layer]]:
    """One stack for each run of steps in which nothing left the window."""
    stack: list[tuple[WindowEntry, int, float, float]] = []
    height, previous, peak = 0.0, None, thread.peak_tokens
    for step in thread.steps:
        new, scale = (step.parent.made if step.parent else []) + step.given, 1.0
        expected = height + sum(entry.tokens for entry in new)
        if step.parent is not previous or abs(expected - step.tokens) > DRIFT * peak:
            yield [Layer(e, first, step.number - 1, *at) for e, first, *at in stack]
            stack, height, new = [], 0, step.window()
            scale = step.tokens / (sum(entry.tokens for entry in new) or 1)
        for entry in new:
            stack.append((entry, step.number, height, entry.tokens * scale))
            height += entry.tokens * scale
        previous = step
    yield [Layer(entry, first, len(thread.steps), *at) for entry, first, *at in stack]


def strata(
    thread: Thread, stacks: list[list[Layer]], top: int, marked: Mapping[WindowEntry, str]
) -> str:
    """The address of an SVG image. It holds no text and no ground, and so suits either theme."""
    bands = (band for stack in stacks for band in _bands(stack, top, marked))
    image = tag(
        "svg",
        "",
        tag("clipPath", "", tag("path", d=_skyline(thread)), id="counted"),
        tag(
            "g", "", bands, transform=f"matrix(1 0 0 -1 0 {top})", **{"clip-path": "url(#counted)"}
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {len(thread.steps)} {top}",
        preserveAspectRatio="none",
        **{"shape-rendering": "crispEdges"},
    )
    return f"data:image/svg+xml;base64,{b64encode(image.html.encode()).decode()}"


def _skyline(thread: Thread) -> str:
    """The API's own counts. Where steps outnumber pixels, the largest stands for its neighbours."""
    sizes = [step.tokens for step in thread.steps]
    width = -(-len(sizes) // COLUMNS)
    tops = (max(sizes[at : at + width]) for at in range(0, len(sizes), width))
    return "M0 0" + "".join(f"V{tokens}h{width}" for tokens in tops) + "V0z"


def _bands(stack: list[Layer], top: int, marked: Mapping[WindowEntry, str]) -> Iterator[Html]:
    """Thin layers take turns to colour their band, so each kind keeps its share of the area."""
    owed: Counter[str] = Counter()
    for group in _groups(stack, THINNEST * top, marked):
        low, high = group[0], group[-1]
        left, roof = low.first - 1, high.bottom + high.tokens
        colour = marked.get(low.entry) or COLOURS[low.entry.kind]
        if len(group) > 1 and low.entry not in marked:
            for layer in group:
                owed[COLOURS[layer.entry.kind]] += round(layer.tokens)
            colour = max((COLOURS[layer.entry.kind] for layer in group), key=owed.__getitem__)
            owed[colour] -= round(roof - low.bottom)
        yield tag("path", d=f"M{left} {low.bottom:.0f}H{low.last}V{roof:.0f}H{left}z", fill=colour)


def _groups(
    stack: list[Layer], thinnest: float, marked: Mapping[WindowEntry, str]
) -> list[list[Layer]]:
    groups: list[list[Layer]] = []
    for layer in stack:
        if (
            not groups
            or max(layer.tokens, layer.bottom - groups[-1][0].bottom) >= thinnest
            or marked.get(layer.entry) != marked.get(groups[-1][0].entry)
        ):
            groups.append([])
        groups[-1].append(layer)
    return groups
