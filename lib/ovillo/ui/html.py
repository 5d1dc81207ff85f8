"""The pieces that every view is made of: notes, tables, charts and the like."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from ovillo.models.model import model_name
from ovillo.syllabus import notebook_name
from ovillo.syllabus import title as title_of
from ovillo.translation import language, t
from ovillo.ui.markup import Html, div, tag, with_code
from ovillo.ui.style import BLUE, CHART, GREEN, GREY, MONO, RED, RULE, SMALL, WASH, tint
from ovillo.ui.tables import draw_table

Tone = Literal["good", "bad", "info"]
_TONES: dict[Tone, tuple[str, str]] = {"good": (GREEN, "✓"), "bad": (RED, "✗"), "info": (BLUE, "i")}
_PRE = (
    f"{MONO};font-size:12px;line-height:1.5;margin:0;padding:10px 12px;border-radius:4px;"
    f"background-color:{WASH};color:inherit"
)

Text = str | Html
Cell = Text | int | float | None


class Bar(NamedTuple):
    """One row of a chart. `spread` is the lowest and highest value seen."""

    label: Text
    value: float
    spread: tuple[float, float] | None = None
    colour: str = BLUE


def number(value: float, decimals: int | None = None) -> str:
    """12,345.6 in English and 12.345,6 in Spanish. By default a fraction gets one decimal."""
    if decimals is None:
        decimals = 0 if float(value).is_integer() else 1
    written = f"{value:z,.{decimals}f}"
    return written.translate(str.maketrans(",.", ".,")) if language() == "es" else written


def percent(fraction: float) -> str:
    """0.5 is 50%."""
    return _amount(number(100 * fraction, 0), "%")


def inline(text: Text) -> Html:
    """Text with its line breaks, and with whatever is between `backticks` set as code."""
    if isinstance(text, Html):
        return text
    style = f"{MONO};font-size:0.9em;padding:1px 4px;border-radius:3px;background-color:{WASH}"
    return Html(with_code(text, f"{style};color:inherit;white-space:pre-wrap"), name="text")


def heading(text: Text) -> Html:
    return Html(text and div("font-weight:600;margin:0 0 6px 0", inline(text)), name="heading")


def small(text: Text) -> Html:
    """A caption or an aside. Empty text takes no room."""
    return Html(text and div(f"{SMALL};margin:6px 0 0 0", inline(text)))


def pre(text: str, max_lines: int | None = 30) -> Html:
    """Text exactly as it is, such as code or a tool's output, saying how many lines were cut."""
    lines = text.rstrip("\n").split("\n")
    shown = lines[:max_lines]
    cut = len(lines) - len(shown)
    rest = t("html.one_more_line" if cut == 1 else "html.more_lines", n=number(cut)) if cut else ""
    block = tag("pre", f"{_PRE};white-space:pre-wrap;word-break:normal", "\n".join(shown))
    return Html(block, small(rest), name="text")


def exhibit(text: str) -> Html:
    """Text that is laid out in columns. Wrapping would shuffle them, so it scrolls sideways."""
    room = "box-sizing:border-box;width:0;min-width:100%"  # or a long line would widen its panel
    return tag("pre", f"{_PRE};{room};white-space:pre;overflow-x:auto", text.rstrip("\n"))


def note(text: Text, tone: Tone = "info") -> Html:
    """A remark set apart, whose tone shows in its sign as well as its colour."""
    colour, sign = _TONES[tone]
    box = f"border-left:3px solid {colour};background-color:{tint(colour, 0.09)}"
    look = f"width:36px;flex-shrink:0;text-align:center;font-weight:700;color:{colour}"
    mark, words = (
        div(look, sign, title=t(f"html.{tone}")),
        div("flex-grow:1;min-width:0", inline(text)),
    )
    return Html(div(f"display:flex;padding:9px 14px 9px 0;{box}", mark, words), name="note")


def details(summary: Text, body: Text) -> Html:
    """Something folded away until the reader asks. It needs no kernel."""
    handle = tag("summary", "cursor:pointer;padding:2px 0", inline(summary))
    fold = div(
        f"margin:6px 0 4px 4px;padding:0 0 0 12px;border-left:1px solid {RULE}", inline(body)
    )
    return Html(tag("details", "", handle, fold), name="details")


def table(headers: Sequence[Text], rows: Iterable[Sequence[Cell]], caption: Text = "") -> Html:
    """Rules across and none down. A column of figures, formatted or not, is set to the right.

    Where the columns do not fit, each row becomes a card.
    """
    cells = [[inline(_written(cell)) for cell in row] for row in rows]
    heads = [inline(header) for header in headers]
    return Html(draw_table(heads, cells), small(caption), name="table")


def bars(
    title: Text,
    rows: Iterable[Bar | tuple[Text, float] | tuple[Text, float, tuple[float, float] | None]],
    unit: str = "",
    caption: Text = "",
    top: float | None = None,
) -> Html:
    """A bar chart from zero to `top`: by default the largest value, or 100 if the unit is `%`."""
    drawn = [Bar(*row) for row in rows]
    reach = [max((bar.value, *(bar.spread or ()))) for bar in drawn]
    scale = top or max([100 if unit == "%" else 0, *reach]) or 1
    chart = div(CHART, (_bar(bar, scale, unit) for bar in drawn))
    return Html(heading(title), chart, small(caption), name="chart")


def side_by_side(panes: Mapping[str, Text]) -> Html:
    """Titled columns of equal width, which fall one under another on a narrow page."""
    column = "flex-grow:1;width:240px;min-width:0;margin:0 20px 8px 0"
    head = f"font-weight:600;padding:0 0 4px 0;margin:0 0 8px 0;{_under(GREY)}"
    columns = (div(column, div(head, inline(title)), inline(pane)) for title, pane in panes.items())
    return Html(div("display:flex;flex-wrap:wrap", columns), name="comparison")


def stack(*parts: Text | None, name: str = "view") -> Html:
    """One thing under another, evenly spaced. Empty parts are left out."""
    kept = (part for part in parts if part and str(part))
    return Html((div("margin:0 0 12px 0", inline(part)) for part in kept), name=name)


def link(words: Text, address: str, **attributes: str) -> Html:
    style = f"color:inherit;text-decoration:none;{_under(BLUE)}"
    return Html(tag("a", style, words, href=address, **attributes), name="link")


def lesson_link(lesson: str) -> Html:
    """A link from one notebook to another of the same edition."""
    return link(t("html.lesson", number=lesson, title=title_of(lesson)), notebook_name(lesson))


def made_by(label: str, estimated: bool) -> Html:
    """The line under every result: which model made it, and where its token counts come from."""
    return small(t("html.estimated" if estimated else "html.reported", model=model_name(label)))


def _under(colour: str) -> str:
    return f"border-bottom:1px solid {colour}"


def _amount(figure: str, unit: str) -> str:
    tight = unit in ("", "×") or (unit == "%" and language() == "en")
    return figure + unit if tight else f"{figure}\N{NO-BREAK SPACE}{unit}"


def _written(cell: Cell) -> Text:
    if isinstance(cell, bool):
        return t("html.true" if cell else "html.false")
    if isinstance(cell, int | float):
        return number(cell)
    return "–" if cell is None else cell


def _bar(bar: Bar, scale: float, unit: str) -> list[Html]:
    def share(value: float) -> str:
        return f"{100 * min(max(value / scale, 0), 1):.1f}%"

    whisker, spread = None, ""
    if bar.spread:
        low, high = bar.spread
        spread = f"{number(low)}–{number(high)}"
        whisker = div(
            f"margin:3px 0 0 0;margin-left:{share(low)};width:{share(high - low)};height:7px;"
            "box-sizing:border-box;border-left:1px solid;border-right:1px solid;opacity:0.7",
            div("height:3px;border-bottom:1px solid"),
        )
    size = f"width:{share(bar.value)};min-width:{int(bar.value > 0)}px;height:14px"
    track = div(f"background-color:{WASH}", div(f"{size};background-color:{bar.colour}"))
    figure = "text-align:right;white-space:nowrap"
    return [
        div("max-width:260px;padding:4px 14px 4px 0", inline(bar.label)),
        div("min-width:60px;padding:4px 0", track, whisker),
        div(f"{figure};font-weight:600;padding:0 0 0 12px", _amount(number(bar.value), unit)),
        div(f"{figure};{SMALL};padding:0 0 0 {8 if spread else 0}px", spread),
    ]
