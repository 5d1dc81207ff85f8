"""The one-page cheat sheet and the two-language glossary."""

import base64
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from ovillo import syllabus
from ovillo.prose.words import fold
from ovillo.study import seal
from ovillo.study.views.printing import page
from ovillo.syllabus import LESSONS
from ovillo.translation import catalogue, language, speaking, t
from ovillo.ui import html
from ovillo.ui.html import inline
from ovillo.ui.markup import Html, bold, div, rich

_SIGNS = ("generic", "outdated", "inconsistent")
_TRAPS = ("window", "reads_all", "inherits", "starts_over")


def cheat_sheet(save: str | Path | None = None) -> Html:
    """The course on one page. `save="sheet.html"` also writes a file to print from a browser."""
    sections = {
        "signs": (_point(f"sign_{name}") for name in _SIGNS),
        "remedies": html.table(
            [_said(name) for name in ("symptom", "remedy", "limit")], _remedies()
        ),
        "traps": (_point(f"trap_{name}") for name in _TRAPS),
        "at_work": _said("at_work_steps"),
        "scenario": _said("scenario_steps"),
    }
    lead = "font-weight:700;margin:10px 0 3px 0"
    body = ([div(lead, _said(name)), section] for name, section in sections.items())
    sheet = Html(div("", _said("idea")), body, html.small(t("cheat_sheet.unofficial")))
    title, saved = t("cheat_sheet.title"), None
    if save is not None:
        path = Path(save).expanduser()
        printed = page(title, div("font-size:12px;line-height:1.3", sheet))
        seal.write({path: printed})
        saved = _saved(path, printed)
    return html.stack(saved, html.heading(title), sheet, name="cheat sheet")


def glossary() -> Html:
    """The course's terms in both languages, with what each means and where it is taught."""
    terms = {
        f"lesson_{lesson}.{name}": lesson
        for lesson in LESSONS
        for name in catalogue(f"lesson_{lesson}")
        if name.startswith("term.") and not name.endswith("_is")
    }
    rows: list[list[html.Cell]] = []
    for key in sorted(terms, key=lambda key: fold(t(key))):
        with speaking("es" if language() == "en" else "en"):
            twin = t(key)
        rows.append([bold(inline(t(key))), twin, t(f"{key}_is"), html.lesson_link(terms[key])])
    headers = [t(f"glossary.{name}") for name in ("term", "twin", "meaning", "lesson")]
    return Html(html.table(headers, rows), name="glossary")


def _saved(path: Path, printed: str) -> Html:
    """JupyterLab opens only what is in its folder, so the second link carries the page itself."""
    here, name = Path.cwd().resolve(), inline(f"`{path}`")
    if path.resolve().is_relative_to(here):
        name = html.link(name, quote(path.resolve().relative_to(here).as_posix()))
    content = base64.b64encode(printed.encode()).decode("ascii")
    copy = html.link(t("cheat_sheet.copy"), f"data:text/html;base64,{content}", download=path.name)
    return html.note(rich("cheat_sheet.saved", path=name, copy=copy))


def _said(name: str) -> Html:
    return inline(t(f"cheat_sheet.{name}"))


def _point(name: str) -> Html:
    return div("margin:0 0 2px 0", bold(_said(name)), " ", _said(f"{name}_is"))


def _remedies() -> Iterator[list[Html]]:
    """A row for each lesson whose sentences have one."""
    for lesson in LESSONS:
        if "cheat_sheet.do" in catalogue(area := f"lesson_{lesson}"):
            when, do, but = (inline(t(f"{area}.cheat_sheet.{x}")) for x in ("when", "do", "but"))
            yield [when, Html(bold(f"{syllabus.title(lesson)} ({lesson})."), " ", do), but]
