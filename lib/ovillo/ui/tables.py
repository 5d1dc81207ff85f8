"""A table that can be read at any width.

With too little room for its columns, each row becomes a card that names its cells. That takes a
style sheet, which an untrusted notebook loses: there the table scrolls sideways instead.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from ovillo.ui.markup import Html, div, tag
from ovillo.ui.plain import plain
from ovillo.ui.style import GREY, RULE, SMALL

# In pixels, with the widest of the usual fonts.
LETTER = 8
PADDING = 10
PROSE = 140  # the narrowest column that a sentence can be read in

SHORT = 28  # letters. A column with a longer cell holds prose
_FIGURE = re.compile(r"[-+−~≈]?\d[\d.,]*\s?[%×kM]?(\s?(/|–)\s?\d[\d.,]*\s?%?)?")

# `&` stands for the table's class. The cells' own styles are inline, hence `!important`.
_CARDS = f"""&,& tbody{{display:block}}& thead,& td:empty{{display:none}}
& tr{{display:grid;grid-template-columns:repeat(auto-fill,minmax(104px,1fr));align-items:end;
gap:6px 12px;padding:8px 0;border-top:1px solid {RULE}}}
& td{{padding:0!important;border:0!important;text-align:left!important}}
& td.ovillo-prose,& td:first-child{{grid-column:1/-1}}
& td:first-child:not(.ovillo-prose){{font-weight:600}}
& td::before{{content:attr(data-column);display:block;font-weight:400;{SMALL}}}"""


@dataclass(frozen=True)
class _Column:
    header: str
    cells: list[str]  # as plain text, without the empty ones

    @property
    def is_prose(self) -> bool:
        return any(len(cell) > SHORT for cell in self.cells)

    @property
    def least_width(self) -> int:
        words = " ".join([self.header, *([] if self.is_prose else self.cells)]).split(" ")
        return max(LETTER * max(map(len, words)), PROSE * self.is_prose) + 2 * PADDING

    @property
    def style(self) -> str:
        figures = self.cells and all(map(_FIGURE.fullmatch, self.cells))
        side = "right" if figures else "left"
        return f"text-align:{side};padding:6px {PADDING}px;max-width:none"

    def head(self, words: Html) -> Html:
        look = f"font-size:12px;vertical-align:bottom;border-bottom:1px solid {GREY}"
        return tag("th", f"{self.style};{look}", words)

    def cell(self, words: Html) -> Html:
        style = f"{self.style};vertical-align:top;border-bottom:1px solid {RULE}"
        attributes = {"data-column": self.header}
        if self.is_prose:  # a long path in it may break, sooner than widen the table
            style += f";min-width:{PROSE}px;overflow-wrap:anywhere"
            attributes["class"] = "ovillo-prose"
        return tag("td", style, words, **attributes)


def draw_table(headers: Sequence[Html], rows: Sequence[Sequence[Html]]) -> Html:
    texts = ([_text(cell) for cell in column] for column in zip(headers, *rows, strict=True))
    columns = [
        _Column(header, [cell for cell in cells if cell not in ("", "–")])
        for header, *cells in texts
    ]
    clear = "background-color:transparent"
    head = tag("tr", clear, map(_Column.head, columns, headers))
    body = (tag("tr", clear, map(_Column.cell, columns, row)) for row in rows)

    width = sum(column.least_width for column in columns)
    name = f"ovillo-{width}"
    sheet = (
        ".ovillo-table{container-type:inline-size}"
        ".ovillo-table .ovillo-prose pre{overflow-wrap:anywhere}"
        f"@container (max-width:{width}px){{{_CARDS.replace('&', f'table.{name}')}}}"
    )
    style = "border-collapse:collapse;table-layout:auto;margin:0;font-size:13px;color:inherit"
    table = tag("table", style, tag("thead", "", head), tag("tbody", "", body), class_=name)
    return div("overflow-x:auto", tag("style", "", Markup(sheet)), table, class_="ovillo-table")


def _text(cell: Html) -> str:
    return plain(cell).replace("`", "").replace("\n", " ")
