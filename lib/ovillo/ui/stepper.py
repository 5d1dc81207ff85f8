"""A chart with a column for each step of a session, over a slider that picks one."""

from collections.abc import Callable

import ipywidgets

from ovillo.translation import t
from ovillo.ui.markup import Html
from ovillo.ui.widget import Following, Panel


def stepper(
    steps: int,
    start: int,
    chart: Callable[[int], Html],
    detail: Callable[[int], Html],
    saved: Callable[[int], Html],
    margins: tuple[int, int],
) -> Panel:
    """The slider's handle stands under the middle of its step's column.

    The columns fill the chart but for `margins`, in pixels at its left and right. A click on its
    element of class `ovillo-plot` moves the slider there. A saved notebook shows `saved(step)`.
    """
    left, right = margins
    half_a_column = f"(100% - {left + right}px) / {2 * steps}"
    margin = f"0 calc({right}px + {half_a_column}) 4px calc({left}px + {half_a_column})"
    slider = ipywidgets.IntSlider(
        start,
        1,
        steps,
        description=t("html.step"),
        continuous_update=False,
        readout=False,
        layout={"width": "auto", "margin": margin},
    )
    parts = [Following(slider, chart), slider, Following(slider, detail)]
    panel = Panel(parts, lambda: saved(slider.value))
    panel.add_class("ovillo-stepper")
    return panel
