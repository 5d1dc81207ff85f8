"""The picture of a session: the window at every step, with all that happened to it marked.

Its width is the page's, so places across it are percentages, and places down it are pixels.
"""

import math
import posixpath
from collections import Counter
from collections.abc import Iterable, Iterator
from textwrap import shorten

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import WindowEntry
from ovillo.claude_code.views.fillers import RANKS, brief
from ovillo.claude_code.views.step import name_of
from ovillo.claude_code.views.strata import layers_of, strata
from ovillo.translation import t
from ovillo.ui.html import number
from ovillo.ui.markup import Html, bold, div, tag
from ovillo.ui.style import PURPLE, RULE, tint

HEIGHT, GUTTER, MARGIN = 290, 46, 14  # of the plot, and to its left and right
ROW = 23  # of labels, above the plot
THICK = 11  # a band of this many pixels has room for its name
DEEPEST = 120  # a subagent's bar is cut off here
NAME, CAPTION, BAR = 0.1, 0.27, 0.008  # the share of the width that each needs
LINKS = 400

_AT = "position:absolute"
_LABEL = f"{_AT};white-space:nowrap;font-size:11px;line-height:16px"


class Picture:
    """Drawn once. `showing` then marks a step on it, which is quick enough for a slider.

    With `linked`, each step links to `#step-N`.
    """

    def __init__(self, diagnosis: Diagnosis, linked: bool = False) -> None:
        self.diagnosis, thread = diagnosis, diagnosis.transcript.main
        self.sizes, self.top = diagnosis.sizes, max(round(1.02 * thread.peak_tokens), 1)
        self.steps = len(self.sizes)
        stacks = list(layers_of(thread))
        self.layers = [layer for stack in stacks for layer in stack]
        ranked = zip(diagnosis.leading, RANKS, strict=False)
        self.marked = {entry: colour for symptom, colour in ranked for entry in symptom.entries}
        self.rows = len(diagnosis.leading) + bool(diagnosis.compactions)
        image = tag(
            "img",
            f"{_AT};left:0;top:0;width:100%;height:100%;max-width:none;margin:0",
            src=strata(thread, stacks, self.top, self.marked),
            alt=t("diagnosis.picture", steps=self.steps, peak=number(thread.peak_tokens)),
        )
        marks = self._names(), self._symptoms(), self._compactions()
        self.above = Html(self._gridlines(), image, marks, self._links() if linked else None)
        self.below = Html(self._axis(), self._subagents())

    def showing(self, step: int | None = None) -> Html:
        line = f"{_AT};top:0;height:100%;border-left:2px solid"
        cursor = div(f"{line};left:{self._x(step - 0.5)}") if step else None
        plot = div(f"position:relative;height:{HEIGHT}px", self.above, cursor, class_="ovillo-plot")
        frame = f"padding:{8 + ROW * self.rows}px {MARGIN}px 0 {GUTTER}px"
        return Html(div(frame, plot, self.below), name="picture of a session")

    def _x(self, steps: float) -> str:
        return f"{100 * min(max(steps / self.steps, 0), 1):.2f}%"

    def _y(self, tokens: float) -> int:
        return round(HEIGHT * (1 - tokens / self.top))

    def _label(self, steps: float, top: int, look: str, words: Html | str) -> Html:
        """It slides along its mark in step with the mark's place, and so never overhangs."""
        left, right = (div(f"flex-grow:{round(part)}") for part in (steps, self.steps - steps))
        row = f"{_LABEL};top:{top}px;width:100%;display:flex;z-index:1"
        return div(row, left, div(look, words), right)

    def _spaced(self, steps: Iterable[int], share: float) -> list[int]:
        """As many of the steps as fit with this share of the width between them."""
        kept: list[int] = []
        for step in sorted(steps):
            if not kept or step - kept[-1] >= share * self.steps:
                kept.append(step)
        return kept

    def _flag(self, row: int, x: float, y: int, line: str, colour: str, words: Html | None) -> Html:
        """A line down to `y`, under a label that brings its own ground and ink for either theme."""
        top = ROW * (row - self.rows) if words else 0
        pole = f"{_AT};left:{self._x(x)};top:{top}px;height:{y - top}px;margin-left:-1px"
        look = f"font-size:12px;line-height:20px;padding:0 7px;color:#000;background-color:{colour}"
        label = words and self._label(x, top, look, words)
        return Html(div(f"{pole};border-left:2px {line}"), label)

    def _gridlines(self) -> Iterator[Html]:
        figure = f"{_LABEL};opacity:0.75;right:100%;padding-right:6px"
        for tokens in range(0, self.top, _round_figure(self.top / 5)):
            y = self._y(tokens)
            yield div(f"{_AT};left:0;width:100%;top:{y}px;border-top:1px solid {RULE}")
            yield div(f"{figure};top:{y - 8}px", brief(tokens))

    def _names(self) -> Iterator[Html]:
        """Each band that is thick and long enough says what it is."""
        cut = "overflow:hidden;text-overflow:ellipsis;box-sizing:border-box;padding:0 6px"
        for layer in self.layers:
            if layer.tokens * HEIGHT >= THICK * self.top and layer.steps >= NAME * self.steps:
                y = self._y(layer.bottom + layer.tokens / 2) - 8
                box = f"left:{self._x(layer.first - 1)};width:{self._x(layer.steps)};top:{y}px"
                ink = ";color:#000" * (layer.entry in self.marked)
                yield div(f"{_LABEL};font-size:10px;{box};{cut}{ink}", _short_name(layer.entry))

    def _compactions(self) -> Iterator[Html]:
        at = {each.boundary.step: each for each in self.diagnosis.compactions}
        labelled = self._spaced(at, CAPTION)
        for step in sorted({*self._spaced(at, BAR), *labelled}):
            before, after = brief(at[step].boundary.tokens_before), at[step].tokens_after
            words = t("diagnosis.compacted", before=before, after=brief(after) if after else "?")
            label = Html(words) if step in labelled else None
            yield self._flag(self.rows - 1, step - 1, HEIGHT, f"dashed {PURPLE}", "#e8c4dd", label)

    def _symptoms(self) -> Iterator[Html]:
        """The leading ones, each with a line down to where its band starts, or to its step."""
        for row, symptom in enumerate(self.diagnosis.leading):
            step, own, colour = min(symptom.step, self.steps), set(symptom.entries), RANKS[row]
            starts = ((each.first, each.bottom) for each in self.layers if each.entry in own)
            first, height = next(starts, (step, self.sizes[step - 1]))
            words = Html(bold(f"{row + 1} · {symptom.title}"), _size(symptom))
            yield self._flag(row, first - 1, self._y(height), f"solid {colour}", colour, words)
            if symptom.kind == "carried_over":
                yield self._saved(symptom, colour)

    def _saved(self, symptom: Symptom, colour: str) -> Html:
        """What a fresh start would not have sent: a block, whose area is the saving."""
        steps = symptom.figures["last"] - symptom.step + 1
        top, height = self._y(self.sizes[symptom.step - 1]), HEIGHT - self._y(symptom.cost / steps)
        box = f"left:{self._x(symptom.step - 1)};width:{self._x(steps)};top:{top}px"
        look = f"box-sizing:border-box;border:2px dashed {colour}"
        return div(f"{_AT};{box};height:{height}px;{look};background-color:{tint(colour, 0.55)}")

    def _links(self) -> Iterator[Html]:
        """Where a column stands for several steps, it leads to the one that added most."""
        width = math.ceil(self.steps / LINKS)
        for at in range(0, self.steps, width):
            column = self.diagnosis.transcript.main.steps[at : at + width]
            step = max(column, key=lambda step: sum(entry.tokens for entry in step.made))
            title = t("diagnosis.step", step=step.number, tokens=number(step.tokens))
            style = f"left:{self._x(at)};width:{self._x(len(column))}"
            yield tag("a", style, class_="column", href=f"#step-{step.number}", title=title)

    def _axis(self) -> Html:
        every = _round_figure(self.steps / 10)
        tick = f"{_LABEL};opacity:0.75;width:28px;margin-left:-14px;text-align:center"
        ticks = (
            div(f"{tick};left:{self._x(step - 0.5)}", str(step))
            for step in range(every, self.steps + 1, every)
        )
        name = div(f"{_LABEL};opacity:0.75;right:100%;padding-right:6px", t("diagnosis.axis"))
        return div("position:relative;height:20px;margin:4px 0 0 0", name, ticks)

    def _subagents(self) -> Html | None:
        """Each step's largest one, to the same scale, with the part that came back filled in."""
        by_size = sorted(self.diagnosis.transcript.subagents, key=lambda each: each.peak_tokens)
        if not (largest := {each.step: each for each in by_size}):
            return None
        labelled, marks = self._spaced(largest, CAPTION), []
        together = Counter(each.step for each in by_size)
        deepest = self._depth(max(each.peak_tokens or each.report_tokens for each in by_size))
        for step in sorted({*self._spaced(largest, BAR), *labelled}):
            peak, report = largest[step].peak_tokens, largest[step].report_tokens
            words = t("diagnosis.subagent", peak=brief(peak) if peak else "?", report=brief(report))
            words += f" (+{together[step] - 1})" * (together[step] > 1)
            bar = f"{_AT};left:{self._x(step - 0.5)};top:0;width:8px;margin-left:-4px"
            bar += f";height:{self._depth(peak)}px;background-color:{tint(PURPLE, 0.4)}"
            filled = div(f"height:{self._depth(report)}px;background-color:{PURPLE}")
            marks.append(div(bar, filled, title=words))
            if step in labelled:
                marks.append(self._label(step - 0.5, deepest, "", words))
        return div(f"position:relative;height:{deepest + 22}px", marks)

    def _depth(self, tokens: int) -> int:
        return min(max(HEIGHT - self._y(tokens), 2), DEEPEST)


def _round_figure(at_least: float) -> int:
    power = 10 ** int(math.log10(max(at_least, 1)))
    return int(next(factor * power for factor in (1, 2, 5, 10) if factor * power >= at_least))


def _size(symptom: Symptom) -> str:
    """A doubt about the result has none."""
    if not symptom.cost:
        return ""
    figures = {"tokens": brief(symptom.tokens), "requests": number(symptom.cost // symptom.tokens)}
    return f": {t(f'symptom.{symptom.kind}.size', **{**symptom.figures, **figures})}"


def _short_name(entry: WindowEntry) -> str:
    if entry.path and entry.tool:
        return f"{entry.tool} {posixpath.basename(entry.path)}"
    return shorten(name_of(entry), 70, placeholder="…")
