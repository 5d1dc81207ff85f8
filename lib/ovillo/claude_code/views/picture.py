"""The picture of a session: the window at every step, with all that happened to it marked."""

import math
from collections.abc import Iterable, Iterator, Sequence

from ovillo.base.translation import t
from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.symptoms.symptom import LESSON_OF, Symptom
from ovillo.claude_code.views.fillers import GOLD, brief, legend, swatch
from ovillo.claude_code.views.strata import layers_of, strata
from ovillo.ui.html import number
from ovillo.ui.markup import Html, bold, div, span, tag
from ovillo.ui.style import PURPLE, RULE

HEIGHT, ROW = 280, 22  # pixels
GUTTER = 46
MARKS = 120  # to a lane. Closer ones would cover each other
LINKS = 400

_AT = "position:absolute"
_LABEL = f"{_AT};white-space:nowrap;font-size:11px;line-height:16px"


def badge(rank: int) -> Html:
    circle = "display:inline-block;width:18px;height:18px;line-height:18px;border-radius:9px"
    ink = f"text-align:center;font-size:12px;font-weight:700;color:#000;background-color:{GOLD}"
    return span(f"{circle};{ink}", str(rank))


class Picture:
    """Drawn once. `showing` then marks a step on it, which is quick enough for a slider.

    With `linked`, each step and each mark links to `#step-N`.
    """

    def __init__(self, diagnosis: Diagnosis, linked: bool = False) -> None:
        self.diagnosis, self.linked = diagnosis, linked
        thread = diagnosis.transcript.main
        self.steps = len(thread.steps)
        self.grid = _round_figure(thread.peak_tokens / 4)
        self.top = max(round(1.1 * thread.peak_tokens), 1)
        stacks = list(layers_of(thread))
        self.layers = {layer.entry: layer for stack in reversed(stacks) for layer in stack}
        marked = {entry for symptom in diagnosis.leading for entry in symptom.entries}
        self.plot = Html(
            self._gridlines(),
            tag(
                "img",
                f"{_AT};left:0;top:0;width:100%;height:100%;max-width:none;margin:0",
                src=strata(thread, stacks, self.top, marked),
                alt=t("diagnosis.picture", steps=self.steps, peak=number(thread.peak_tokens)),
            ),
            self._compactions(),
            self._callouts(),
            self._links() if linked else None,
        )
        gold = Html(swatch(GOLD), t("diagnosis.marked"))
        self.below = Html(self._axis(), self._lanes(), legend(self.layers, *[gold] * bool(marked)))

    def showing(self, step: int | None = None) -> Html:
        line = f"{_AT};top:0;height:100%;border-left:2px solid"
        cursor = div(f"{line};left:{self._x(step - 0.5)}") if step else None
        headroom = ROW * len(self.diagnosis.leading) + 6
        plot = div(f"position:relative;height:{HEIGHT}px", self.plot, cursor)
        frame = f"padding:{headroom}px 10px 0 {GUTTER}px"
        return Html(div(frame, plot, self.below), name="picture of a session")

    def _x(self, steps: float) -> str:
        return f"{100 * min(steps / self.steps, 1):.2f}%"

    def _y(self, tokens: float) -> int:
        return round(HEIGHT * (1 - tokens / self.top))

    def _beside(self, steps: float, gap: int = 6) -> str:
        """Words go to the right of their place, unless that is near the right edge."""
        if steps < 0.6 * self.steps:
            return f"left:{self._x(steps)};padding-left:{gap}px"
        return f"right:{self._x(max(self.steps - steps, 0))};padding-right:{gap}px"

    def _gridlines(self) -> Iterator[Html]:
        for tokens in range(0, self.top, self.grid):
            y = self._y(tokens)
            yield div(f"{_AT};left:0;width:100%;top:{y}px;border-top:1px solid {RULE}")
            words = f"{_LABEL};opacity:0.75;right:100%;padding-right:6px;top:{y - 8}px"
            yield div(words, brief(tokens))

    def _compactions(self) -> Iterator[Html]:
        compactions = self.diagnosis.compactions
        labelled = _spaced([each.boundary.step for each in compactions], self.steps / 3.5)
        for each in compactions:
            step, before = each.boundary.step, each.boundary.tokens_before
            after = brief(each.tokens_after) if each.tokens_after else "?"
            words = t("diagnosis.compacted", before=brief(before), after=after)
            line = f"{_AT};left:{self._x(step - 1)};top:0;height:100%"
            yield div(f"{line};border-left:2px dashed {PURPLE}", title=words)
            if step in labelled:
                yield div(f"{_LABEL};font-weight:600;top:2px;{self._beside(step - 1)}", words)

    def _callouts(self) -> Iterator[Html]:
        """A row each above the plot, with a line down to where its band starts."""
        leading = self.diagnosis.leading
        placed = sorted((*self._anchor(each), rank) for rank, each in enumerate(leading, 1))
        on_the_left = [each for each in placed if each[0] < 0.6 * self.steps]
        rows = [*reversed(placed[len(on_the_left) :]), *on_the_left]
        for row, (x, y, rank) in enumerate(rows):
            symptom, top = leading[rank - 1], ROW * (row - len(rows))
            line = f"{_AT};left:{self._x(x)};top:{top}px;height:{y - top}px"
            yield div(f"{line};border-left:1px solid {GOLD}")
            size = f" · {brief(symptom.tokens)}" if symptom.entries else ""
            words = Html(badge(rank), " ", bold(symptom.title), size)
            yield div(f"{_LABEL};font-size:12px;top:{top}px;{self._beside(x, 3)}", words)
            yield div(f"{_LABEL};left:{self._x(x)};top:{y - 9}px;margin-left:-18px", badge(rank))

    def _anchor(self, symptom: Symptom) -> tuple[float, int]:
        """The start of its thickest band; or, if it has none, the top of the window at its step."""
        if layers := [self.layers[entry] for entry in symptom.entries if entry in self.layers]:
            layer = max(layers, key=lambda layer: layer.tokens)
            return layer.first - 1, self._y(layer.bottom + layer.tokens / 2)
        step = min(symptom.step, self.steps)
        return step - 0.5, self._y(self.diagnosis.sizes[step - 1]) - 9

    def _links(self) -> Iterator[Html]:
        """Where a column stands for several steps, it leads to the one that added most."""
        steps, width = self.diagnosis.transcript.main.steps, math.ceil(self.steps / LINKS)
        for at in range(0, self.steps, width):
            column = steps[at : at + width]
            step = max(column, key=lambda step: sum(entry.tokens for entry in step.made))
            title = t("diagnosis.step", step=step.number, tokens=number(step.tokens))
            style = f"left:{self._x(at)};width:{self._x(len(column))}"
            yield tag("a", style, class_="column", href=f"#step-{step.number}", title=title)

    def _axis(self) -> Html:
        every = _round_figure(self.steps / 8)
        tick = f"{_LABEL};opacity:0.75;width:60px;margin-left:-30px;text-align:center"
        ticks = (
            div(f"{tick};left:{self._x(step - 0.5)}", number(step))
            for step in range(every, self.steps + 1, every)
        )
        name = div(f"{_LABEL};opacity:0.75;right:100%;padding-right:6px", t("diagnosis.axis"))
        return div("position:relative;height:20px;margin:2px 0 0 0", name, ticks)

    def _lanes(self) -> Iterator[Html]:
        subagents = [
            (each.step, t("diagnosis.subagent", **_sizes(each.peak_tokens, each.report_tokens)))
            for each in self.diagnosis.transcript.subagents
        ]
        if subagents:
            yield self._lane(t("diagnosis.subagents"), subagents, PURPLE)
        for kind in LESSON_OF:
            found = [each for each in self.diagnosis.symptoms if each.kind == kind]
            if found:
                yield self._lane(found[0].title, [(s.step, s.evidence) for s in found], GOLD)

    def _lane(self, name: str, marks: Sequence[tuple[int, str]], colour: str) -> Html:
        """Its name is above the marks, so that they keep the whole width of the plot."""
        shown = _spaced((step for step, _ in marks), self.steps / MARKS)
        dot = f"{_AT};top:15px;width:8px;height:8px;margin-left:-4px;border-radius:4px"
        dots = (
            tag(
                "a" if self.linked else "div",
                f"{dot};left:{self._x(step - 0.5)};background-color:{colour}",
                title=words,
                **({"href": f"#step-{min(step, self.steps)}"} if self.linked else {}),
            )
            for step, words in dict(reversed(marks)).items()
            if step in shown
        )
        title = div(f"{_LABEL};left:0;top:0", name, " ", bold(str(len(marks))))
        rule = div(f"{_AT};left:0;width:100%;top:19px;border-top:1px solid {RULE}")
        return div("position:relative;height:26px", title, rule, dots)


def _sizes(peak: int, report: int) -> dict[str, str]:
    return {"peak": brief(peak), "report": brief(report)}


def _spaced(steps: Iterable[int], gap: float) -> set[int]:
    """As many of the steps as fit with `gap` between them."""
    kept: list[int] = []
    for step in sorted(steps):
        if not kept or step - kept[-1] >= gap:
            kept.append(step)
    return set(kept)


def _round_figure(at_least: float) -> int:
    power = 10 ** int(math.log10(max(at_least, 1)))
    return int(next(factor * power for factor in (1, 2, 5, 10) if factor * power >= at_least))
