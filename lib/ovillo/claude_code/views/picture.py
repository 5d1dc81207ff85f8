"""The picture of a session: the window at every step, with all that happened to it marked."""

import math
import posixpath
from collections import Counter
from collections.abc import Iterator
from textwrap import shorten

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import WindowEntry
from ovillo.claude_code.views.fillers import RANKS, brief
from ovillo.claude_code.views.plot import AT, HEIGHT, LABEL, Plot, round_figure, spaced
from ovillo.claude_code.views.step import name_of
from ovillo.claude_code.views.strata import layers_of, strata
from ovillo.translation import t
from ovillo.ui.html import number
from ovillo.ui.markup import Html, bold, div, tag
from ovillo.ui.style import PURPLE, RULE, tint

GUTTER, MARGIN = 46, 14  # pixels to the left and right of the plot
THICK = 11  # a band of this many pixels has room for its name
DEEPEST = 120  # a subagent's bar is cut off here
MARKS = 120  # of subagents. Closer ones would cover each other
LINKS = 400

# A label brings its own ground and ink, so that it reads over any line, in either theme.
_PILL = f"{LABEL};font-size:12px;line-height:20px;padding:0 7px;color:#000"


class Picture:
    """Drawn once. `showing` then marks a step on it, which is quick enough for a slider.

    With `linked`, each step links to `#step-N`.
    """

    def __init__(self, diagnosis: Diagnosis, linked: bool = False) -> None:
        self.diagnosis = diagnosis
        self.plot = Plot(diagnosis.sizes)
        thread = diagnosis.transcript.main
        stacks = list(layers_of(thread))
        self.layers = [layer for stack in stacks for layer in stack]
        ranked = zip(diagnosis.leading, RANKS, strict=False)
        self.marked = {entry: colour for symptom, colour in ranked for entry in symptom.entries}
        image = tag(
            "img",
            f"{AT};left:0;top:0;width:100%;height:100%;max-width:none;margin:0",
            src=strata(thread, stacks, self.plot.top, self.marked),
            alt=t("diagnosis.picture", steps=self.plot.steps, peak=number(thread.peak_tokens)),
        )
        lines, labels = zip(*self._compactions(), *self._callouts(), ("", ""), strict=True)
        links = self._links() if linked else None
        self.above = Html(self._gridlines(), image, self._names(), lines, labels, links)
        self.below = Html(self._axis(), self._subagents())

    def showing(self, step: int | None = None) -> Html:
        line = f"{AT};top:0;height:100%;border-left:2px solid"
        cursor = div(f"{line};left:{self.plot.x(step - 0.5)}") if step else None
        plot = div(f"position:relative;height:{HEIGHT}px", self.above, cursor, class_="ovillo-plot")
        frame = f"padding:{self.plot.headroom}px {MARGIN}px 0 {GUTTER}px"
        return Html(div(frame, plot, self.below), name="picture of a session")

    def _gridlines(self) -> Iterator[Html]:
        for tokens in range(0, self.plot.top, round_figure(self.plot.top / 5)):
            y = self.plot.y(tokens)
            yield div(f"{AT};left:0;width:100%;top:{y}px;border-top:1px solid {RULE}")
            yield div(
                f"{LABEL};opacity:0.75;right:100%;padding-right:6px;top:{y - 8}px", brief(tokens)
            )

    def _names(self) -> Iterator[Html]:
        """Each band that is thick and long enough says what it is."""
        plot = self.plot
        for layer in self.layers:
            if layer.tokens * HEIGHT >= THICK * plot.top and layer.steps >= plot.span(12):
                y = plot.y(layer.bottom + layer.tokens / 2) - 8
                box = f"left:{plot.x(layer.first - 1)};width:{plot.x(layer.steps)};top:{y}px"
                ink = ";color:#000" * (layer.entry in self.marked)
                cut = "overflow:hidden;text-overflow:ellipsis;box-sizing:border-box;padding:0 6px"
                yield div(f"{LABEL};font-size:10px;{box};{cut}{ink}", _short_name(layer.entry))

    def _compactions(self) -> Iterator[tuple[Html, Html | None]]:
        plot, compactions = self.plot, self.diagnosis.compactions
        labelled = spaced([each.boundary.step for each in compactions], plot.span(28))
        for each in compactions:
            x, before = each.boundary.step - 1, each.boundary.tokens_before
            after = brief(each.tokens_after) if each.tokens_after else "?"
            words = t("diagnosis.compacted", before=brief(before), after=after)
            label, top = None, plot.y(plot.sizes[x - 1])
            if each.boundary.step in labelled:
                side, top = plot.find_room(x, len(words) + 3, top)
                label = div(f"{_PILL};{side};top:{top}px;background-color:#e8c4dd", words)
            line = f"{AT};left:{plot.x(x)};top:{top}px;height:{HEIGHT - top}px;margin-left:-1px"
            yield div(f"{line};border-left:2px dashed {PURPLE}", title=words), label

    def _callouts(self) -> Iterator[tuple[Html, Html]]:
        """The leading symptoms, each with a line down to where its band starts."""
        for rank, symptom in enumerate(self.diagnosis.leading, 1):
            (x, y), colour = self._anchor(symptom), RANKS[rank - 1]
            title, size = f"{rank} · {symptom.title}", _size(symptom)
            side, top = self.plot.find_room(x, round(1.15 * len(title)) + len(size) + 3, y - 10)
            line = f"{AT};left:{self.plot.x(x)};top:{top}px;height:{y - top}px;margin-left:-1px"
            yield (
                Html(div(f"{line};border-left:2px solid {colour}"), self._saved(symptom, colour)),
                div(f"{_PILL};{side};top:{top}px;background-color:{colour}", bold(title), size),
            )

    def _saved(self, symptom: Symptom, colour: str) -> Html | None:
        """What a fresh start would not have sent: a block, whose area is the saving."""
        if symptom.kind != "carried_over":
            return None
        plot, steps = self.plot, symptom.figures["last"] - symptom.step + 1
        top, height = plot.y(plot.sizes[symptom.step - 1]), HEIGHT - plot.y(symptom.cost / steps)
        box = f"left:{plot.x(symptom.step - 1)};width:{plot.x(steps)};top:{top}px;height:{height}px"
        look = f"box-sizing:border-box;border:2px dashed {colour}"
        return div(f"{AT};{box};{look};background-color:{tint(colour, 0.55)}")

    def _anchor(self, symptom: Symptom) -> tuple[float, int]:
        """The start of its first band; or, if it has none, the top of the window at its step."""
        own = set(symptom.entries)
        if layer := next((layer for layer in self.layers if layer.entry in own), None):
            return layer.first - 1, self.plot.y(layer.bottom)
        step = min(symptom.step, self.plot.steps)
        return step - (1 if symptom.cost else 0.5), self.plot.y(self.plot.sizes[step - 1])

    def _links(self) -> Iterator[Html]:
        """Where a column stands for several steps, it leads to the one that added most."""
        steps = self.diagnosis.transcript.main.steps
        width = math.ceil(len(steps) / LINKS)
        for at in range(0, len(steps), width):
            column = steps[at : at + width]
            step = max(column, key=lambda step: sum(entry.tokens for entry in step.made))
            title = t("diagnosis.step", step=step.number, tokens=number(step.tokens))
            style = f"left:{self.plot.x(at)};width:{self.plot.x(len(column))}"
            yield tag("a", style, class_="column", href=f"#step-{step.number}", title=title)

    def _axis(self) -> Html:
        every = round_figure(self.plot.steps / 10)
        tick = f"{LABEL};opacity:0.75;width:28px;margin-left:-14px;text-align:center"
        ticks = (
            div(f"{tick};left:{self.plot.x(step - 0.5)}", str(step))
            for step in range(every, self.plot.steps + 1, every)
        )
        name = div(f"{LABEL};opacity:0.75;right:100%;padding-right:6px", t("diagnosis.axis"))
        return div("position:relative;height:20px;margin:4px 0 0 0", name, ticks)

    def _subagents(self) -> Html | None:
        """Each one's window, to the same scale, with the part that came back filled in."""
        plot, subagents = self.plot, self.diagnosis.transcript.subagents
        largest = {each.step: each for each in sorted(subagents, key=lambda s: s.peak_tokens)}
        together = Counter(each.step for each in subagents)
        labelled, bars, labels = spaced(largest, plot.span(28)), [], list[Html]()
        depth = {step: _depth(plot, each.peak_tokens) for step, each in largest.items()}
        for step in sorted(spaced(largest, plot.steps / MARKS) | labelled):
            peak, report = largest[step].peak_tokens, largest[step].report_tokens
            words = t("diagnosis.subagent", peak=brief(peak) if peak else "?", report=brief(report))
            words += f" (+{together[step] - 1})" * (together[step] > 1)
            bar = f"{AT};left:{plot.x(step - 0.5)};top:0;width:8px;margin-left:-4px"
            bar += f";height:{depth[step]}px;background-color:{tint(PURPLE, 0.4)}"
            filled = div(f"height:{_depth(plot, report)}px;background-color:{PURPLE}")
            bars.append(div(bar, filled, title=words))
            if step in labelled and not (labels and step + plot.span(len(words)) > plot.steps):
                side = plot.side(step - 0.5, step + plot.span(len(words)) < plot.steps)
                below = max(depth[near] for near in depth if abs(near - step) < plot.span(28))
                labels.append(div(f"{LABEL};{side};top:{below}px;margin:0 -4px", words))
        height = max(depth.values(), default=0) + 22
        return div(f"position:relative;height:{height}px", bars, labels) if bars else None


def _depth(plot: Plot, tokens: int) -> int:
    return min(max(HEIGHT - plot.y(tokens), 2), DEEPEST)


def _size(symptom: Symptom) -> str:
    if not symptom.cost:
        return ""
    if symptom.kind == "carried_over":
        return f": {t('diagnosis.afresh', percent=symptom.figures['percent'])}"
    tokens, requests = brief(symptom.tokens), round(symptom.cost / symptom.tokens)
    if symptom.kind == "compaction_loss":
        return f": {t('diagnosis.again', tokens=tokens)}"
    return f": {t('diagnosis.carried', tokens=tokens, requests=number(requests))}"


def _short_name(entry: WindowEntry) -> str:
    if entry.path and entry.tool:
        return f"{entry.tool} {posixpath.basename(entry.path)}"
    return shorten(name_of(entry), 70, placeholder="…")
