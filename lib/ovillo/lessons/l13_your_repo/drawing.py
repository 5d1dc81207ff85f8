"""The package graph: one row a package, with an arc for each that uses another."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ovillo.repo_map.overview import Overview, distinct
from ovillo.repo_map.screen import short
from ovillo.translation import t
from ovillo.ui.html import details, heading, note, small, table
from ovillo.ui.markup import Html, div, span, tag
from ovillo.ui.style import AMBER, BLUE, MONO, SMALL, WASH

ROW, REACH = 34, 15  # pixels: a row's height, and how far an arc swings for each row that it spans

#: For each package, those that it uses, and from how many files.
Needs = Mapping[str, Mapping[str, int]]
Arc = tuple[int, int, int]  # from one row to another, and from how many files


def package_graph(seen: Overview, most: int) -> Html:
    names, graph = seen.by_node(), seen.graph()
    shown = list(graph)[:most]
    needs = {p: {q: n for q, n in graph[p].items() if q in shown} for p in shown}
    if not any(needs.values()):
        return note(t("project.no_graph"))
    rows = users_first(needs)
    arcs = [(rows.index(p), rows.index(q), n) for p in rows for q, n in needs[p].items()]
    down = _direct([arc for arc in arcs if arc[0] < arc[1]])
    up = [arc for arc in arcs if arc[0] > arc[1]]
    boxes = (_box(p, [name.definition.name for name in distinct(names[p], 3)]) for p in rows)
    picture = div(
        "display:flex;align-items:flex-start",
        _arcs(up, len(rows), AMBER, on_left=True),
        div("min-width:0;max-width:520px", boxes),
        _arcs(down, len(rows), BLUE, on_left=False),
    )
    key = t("project.graph_key")
    cells = [
        (f"`{p}`", ", ".join(f"`{q}` ({n})" for q, n in needs[p].items()) or None) for p in rows
    ]
    return Html(
        heading(t("project.graph")),
        picture,
        small(f"{key} {t('project.graph_cycles')}" if up else key),
        details(t("project.graph_table"), table([t("project.package"), t("project.uses")], cells)),
        name="graph",
    )


def users_first(needs: Needs) -> list[str]:
    """An order in which an arrow points upwards only if it is part of a cycle."""

    def place(package: str) -> tuple[int, int]:
        reached, edge = {package}, {package}
        while edge := {used for user in edge for used in needs[user]} - reached:
            reached |= edge
        return -len(reached), -sum(needs[package].values())

    return sorted(needs, key=place)


def _direct(arcs: Sequence[Arc]) -> list[Arc]:
    """Of the arcs that go down, those that no longer way down implies. The rest are a tangle."""
    below: dict[int, set[int]] = defaultdict(set)
    kept = []
    for start, end, files in sorted(arcs, key=lambda arc: (-arc[0], arc[1])):
        if end not in below[start]:
            kept.append((start, end, files))
            below[start] |= {end, *below[end]}
    return kept


def _box(title: str, names: Sequence[str]) -> Html:
    look = (
        f"height:{ROW - 6}px;line-height:{ROW - 6}px;padding:0 10px;border-radius:4px;"
        f"background-color:{WASH};white-space:nowrap;overflow:hidden;text-overflow:ellipsis"
    )
    words = (
        span(f"{MONO};font-size:12px;font-weight:600", short(title)),
        " ",
        span(SMALL, ", ".join(names)),
    )
    return div("padding:3px 0", div(look, words, title=title))


def _arcs(arcs: Sequence[Arc], rows: int, colour: str, on_left: bool) -> Html | None:
    """An image, as JupyterLab strips inline SVG from a notebook that it does not trust."""
    if not arcs:
        return None
    width, height = 24 + REACH * max(abs(end - start) for start, end, _ in arcs), rows * ROW
    mirror = f"translate({width}) scale(-1 1)" if on_left else "scale(1)"
    drawing = tag("g", "", _shapes(arcs), stroke=colour, fill=colour, transform=mirror)
    svg = tag("svg", "", drawing, xmlns="http://www.w3.org/2000/svg", width=width, height=height)
    source = f"data:image/svg+xml;base64,{b64encode(svg.html.encode()).decode()}"
    size = f"width:{width}px;height:{height}px;max-width:none;flex-shrink:0;margin:0"
    return tag("img", size, src=source, alt="")


def _shapes(arcs: Sequence[Arc]) -> Iterator[Html]:
    """An arc leaves by the half of a row that faces its target, and arrives by the other's."""
    for start, end, files in arcs:
        nudge = 6 if start < end else -6
        top, bottom = start * ROW + ROW // 2 + nudge, end * ROW + ROW // 2 - nudge
        swing, thickness = 20 + REACH * abs(end - start) * 4 // 3, min(0.4 + 0.7 * files**0.5, 4)
        curve = f"M0 {top}C{swing} {top} {swing} {bottom} 8 {bottom}"
        yield tag("path", f"fill:none;opacity:0.65;stroke-width:{thickness:.1f}", d=curve)
        yield tag("path", "", d=f"M1 {bottom}l8 -3.5v7z")
