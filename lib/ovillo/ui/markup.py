"""HTML that escapes by construction: a `str` is text, and only `tag` and `rich` make elements."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup, escape

from ovillo.translation import language, template


@dataclass(frozen=True, init=False)
class Html:
    """Markup that a notebook shows. `name` is its plain-text form, the same on every run.

    It is made of texts, other views, and lists of them, end to end. `None` is left out.
    """

    html: str
    name: str

    def __init__(self, *content: object, name: str = "view") -> None:
        vars(self).update(html="".join(_escaped(content)), name=name)

    def _repr_html_(self) -> str:
        # The class keeps MathJax from reading two dollar signs as a formula.
        style = "max-width:860px;font-size:14px;line-height:1.5;overflow-wrap:break-word"
        return div(style, self, class_="mathjax_ignore").html

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __str__(self) -> str:
        return self.html

    def __html__(self) -> Markup:
        return Markup(self.html)


def tag(element: str, style: str = "", /, *content: object, **attributes: object) -> Html:
    """An element. Its style, its attributes and its content are all escaped."""
    given = {**attributes, "style": style} if style else attributes
    written = (Markup(' {}="{}"').format(name.rstrip("_"), value) for name, value in given.items())
    opening = Markup("<{}{}>").format(element, Html(written))
    return Html(opening, content, Markup("</{}>").format(element))


div, span, bold = partial(tag, "div"), partial(tag, "span"), partial(tag, "b", "")


def joined(separator: str, parts: Iterable[str | Html]) -> Html:
    return Html(escape(separator).join(map(escape, parts)))


def rich(key: str, /, **values: object) -> Html:
    """One of our own sentences that holds markup. Its values are escaped."""
    return Html(Markup(template(key)).format(**values))


def with_code(text: str, style: str = "") -> Html:
    pieces = enumerate(re.split(r"`([^`\n]+)`", text))
    return Html(tag("code", style, each) if at % 2 else with_breaks(each) for at, each in pieces)


def with_breaks(text: str) -> Html:
    return Html(Markup("<br>").join(text.split("\n")))


def document(title: str, sheet: str, *body: object) -> str:
    """A whole HTML file that needs nothing else. `sheet` is a style sheet of our own."""
    meta = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    )
    head = tag("head", "", Markup(meta), tag("title", "", title), tag("style", "", Markup(sheet)))
    page = tag("html", "", head, tag("body", "", tag("h1", "", title), body), lang=language())
    return f"<!doctype html>\n{page}\n"


def _escaped(content: object) -> Iterator[str]:
    if isinstance(content, Iterable) and not isinstance(content, str):
        for part in content:
            yield from _escaped(part)
    elif content is not None:
        yield escape(content)
