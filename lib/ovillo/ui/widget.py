"""Live controls that leave something readable behind when the kernel is gone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import ipywidgets

from ovillo.errors import OvilloError
from ovillo.translation import language, speaking, t
from ovillo.ui.html import heading, note, number, small, stack
from ovillo.ui.markup import Html
from ovillo.ui.saving import MARKER

Option = TypeVar("Option")

MOST_BUTTONS = 7

_STYLE = f"<style>{Path(__file__).with_name('panel.css').read_text('utf-8')}</style>"
_SCRIPT = {"application/javascript": Path(__file__).with_name("panel.js").read_text("utf-8")}


class Panel(ipywidgets.VBox):
    """A column of widgets, with the picture that a saved notebook shows in their place.

    `fallback` is called whenever the panel is displayed. panel.css gives its controls their look,
    and panel.js their keys.
    """

    def __init__(self, children: Iterable[ipywidgets.Widget], fallback: Callable[[], Html]) -> None:
        super().__init__(list(children))
        self.fallback = fallback
        self.add_class("ovillo-panel")
        styles = ipywidgets.HTML(_STYLE, layout={"display": "none"})
        script = ipywidgets.Output(layout={"display": "none"})
        script.outputs = ({"output_type": "display_data", "data": _SCRIPT, "metadata": {}},)
        gone = live(note(t("html.kernel_gone"))).add_class("ovillo-gone")
        # These sit beside the panel, which leaves `children` wholly to the caller.
        self._frame = ipywidgets.VBox([styles, script, gone, self]).add_class("ovillo-frame")

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        return {
            **self._frame._repr_mimebundle_(**kwargs),
            "text/plain": repr(self),
            "text/html": f"{MARKER}{self.fallback()._repr_html_()}</div>",
        }

    def __repr__(self) -> str:
        return "<panel>"


def live(view: Html) -> ipywidgets.HTML:
    """A view as a widget. Change what it shows with `repaint`."""
    return ipywidgets.HTML(view._repr_html_())


def repaint(widget: ipywidgets.HTML, view: Html) -> None:
    widget.value = view._repr_html_()


class Following(ipywidgets.HTML):
    """Shows `render(value)` for whatever value a control has, in the language that it began in."""

    def __init__(self, control: ipywidgets.Widget, render: Callable[[Any], Html]) -> None:
        self.view = render(control.value)
        super().__init__(self.view._repr_html_())
        self._render, self._language = render, language()
        control.observe(self._redraw, "value")

    def _redraw(self, change: Any) -> None:
        self.add_class("ovillo-busy")
        try:
            with speaking(self._language):
                self.view = self._render(change.new)
        except Exception as error:  # raised from a callback, it would only reach Lab's hidden log
            self.view = note(str(error) if isinstance(error, OvilloError) else repr(error), "bad")
        finally:
            self.remove_class("ovillo-busy")
        repaint(self, self.view)


def chooser(
    label: str,
    options: Sequence[Option] | Mapping[str, Option],
    render: Callable[[Option], Html],
    start: Option | None = None,
) -> Panel:
    """One control over `render(option)`, which runs once for each option that is visited.

    Numbers get a slider. A few names, or a mapping from name to option, get buttons.
    """
    values = list(options.values() if isinstance(options, Mapping) else options)
    names = [_name(option) for option in options]
    if start is not None and start not in values:
        known = ", ".join(map(repr, values))
        raise OvilloError(t("html.no_such_option", start=repr(start), label=label, options=known))
    settings = {
        "options": [(name, index) for index, name in enumerate(names)],
        "value": 0 if start is None else values.index(start),
        "layout": {"width": "auto", "margin": "0 0 10px 0"},
    }
    if len(names) <= MOST_BUTTONS and all(isinstance(option, str) for option in options):
        control = ipywidgets.ToggleButtons(**settings)
    else:
        control = ipywidgets.SelectionSlider(description=label, continuous_update=False, **settings)
    picture = Following(control, cache(lambda index: render(values[index])))

    def fallback() -> Html:
        hint = t("html.run_to_change", label=label, option=control.label)
        return stack(picture.view, small(hint))

    return Panel([live(heading(label)), control, picture], fallback)


def _name(option: object) -> str:
    if isinstance(option, bool):
        return t("html.true" if option else "html.false")
    if isinstance(option, float):
        return number(option, decimals=len(f"{option:f}".rstrip("0").partition(".")[2]))
    return number(option) if isinstance(option, int) else str(option)
