"""The lettered options of a question or a prediction."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

import ipywidgets
from markupsafe import Markup

from ovillo.study.prose import unfenced
from ovillo.study.questions import LETTERS
from ovillo.ui.controls import reveal
from ovillo.ui.markup import Html, tag, with_code


class Options(ipywidgets.VBox):
    """Lettered options to tick. One tick too many clears the oldest.

    They are check boxes even when one answer is wanted, because a radio button's label cannot
    show code. They are reused from one question to the next, and panel.js ticks them by letter.
    """

    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self.boxes = [
            ipywidgets.Checkbox(indent=False, description_allow_html=True) for _ in LETTERS
        ]
        super().__init__(self.boxes)
        self.add_class("ovillo-options")
        self._on_change = on_change
        self._ticked: list[int] = []
        self._wanted = 1
        for box in self.boxes:
            box.observe(self._clicked, "value")

    @property
    def chosen(self) -> frozenset[int]:
        return frozenset(self._ticked)

    def offer(self, texts: Sequence[str], wanted: int = 1, chosen: Collection[int] = ()) -> None:
        self._wanted, self._ticked = wanted, sorted(chosen)
        (self.add_class if wanted == 1 else self.remove_class)("ovillo-single")
        for index, box in enumerate(self.boxes):
            box.description = _label(index, texts[index]) if index < len(texts) else ""
            reveal(box, index < len(texts))
        self._draw_ticks()

    def _clicked(self, change: Any) -> None:
        index = self.boxes.index(change.owner)
        if change.new == (index in self._ticked):
            return  # our own redrawing, not a click
        others = [each for each in self._ticked if each != index]
        self._ticked = [*others, index][-self._wanted :] if change.new else others
        self._draw_ticks()
        self._on_change()

    def _draw_ticks(self) -> None:
        for index, box in enumerate(self.boxes):
            box.value = index in self._ticked


def _label(index: int, text: str) -> str:
    """A label drops most tags, even `br`, and is searched for formulas between dollar signs."""
    lines = Markup("\n").join(map(with_code, unfenced(text).split("\n")))
    words = lines.replace("$", Markup("<span>&#36;</span>"))
    gap = "\n" if "\n" in lines else " "  # so that the lines of code start together
    return Html(tag("strong", "", f"{LETTERS[index]}."), gap, words).html
