"""The size of a learner's repo beside a window, and the files that they take away."""

import re

from ovillo.codebase.packages import files_by_package
from ovillo.codebase.repo import split_lines
from ovillo.codebase.search import SearchResult
from ovillo.lessons.l13_your_repo.drawing import package_graph
from ovillo.lessons.l13_your_repo.experiment import FILES, Project, Searches, Starter
from ovillo.masking import masked
from ovillo.models.model import WINDOW
from ovillo.repo_map import screen
from ovillo.repo_map.overview import Overview
from ovillo.repo_map.parts import divided, title
from ovillo.repo_map.report import PAGES
from ovillo.storage import name_of
from ovillo.techniques.findings import count_tokens
from ovillo.translation import t
from ovillo.ui.html import Bar, Cell, bars, heading, inline, note, number, pre, small, stack, table
from ovillo.ui.markup import Html, div
from ovillo.ui.showing import view_of
from ovillo.ui.style import GREY

LARGEST = 6

_FINGERPRINT = re.compile(r"(?<=\d)@[0-9a-f]{8}\b")


@view_of.register
def project_view(project: Project) -> Html:
    repo = project.repo.scratch()
    packages = divided(texts := repo.texts(), files_by_package(repo))
    tokens = {path: count_tokens(text) for path, text in texts.items()}
    total = sum(tokens.values())
    lines = sum(len(split_lines(text)) for text in texts.values())
    headers = [t(f"project.{name}") for name in ("repo", "packages", "files", "lines", "tokens")]
    row: list[Cell] = [f"`{name_of(repo.root)}`", len(packages), len(texts), lines, total]
    sizes = [
        Bar(f"`{title(name, files)}`", sum(tokens[path] for path in files))
        for name, files in packages.items()
    ]
    largest = sorted(sizes, key=lambda bar: -bar.value)[:LARGEST]
    chart = bars(t("project.largest"), [*largest, Bar(t("project.window"), WINDOW, colour=GREY)])
    skipped = "; ".join(
        t(f"codebase.count_{why}", count=number(count)) for why, count in repo.skipped().items()
    )
    return stack(
        Html(
            table(headers, [row]), small(skipped and t("codebase.skipped_counts", counts=skipped))
        ),
        chart,
        note(t("project.temporary")) if project.temporary else "",
        name="project",
    )


@view_of.register
def searches_view(searches: Searches) -> Html:
    def pane(key: str, result: SearchResult) -> Html:
        lines = [masked(f"{hit.path}:{hit.line}:{hit.text.strip()}") for hit in result.hits]
        return Html(heading(t(f"project.{key}")), pre("\n".join(lines) or t("agent.no_match")))

    rest = searches.best_first.left_out
    return stack(
        *(pane(key, result) for key, result in vars(searches).items()),
        small(t("project.left_out", count=number(rest))) if rest else "",
        name="search",
    )


@view_of.register
def overview_view(seen: Overview, graph: bool = False, most: int = 12) -> Html:
    """The map's first screen, or else the graph of its `most` weightiest packages."""
    if graph:
        return package_graph(seen, most)
    lines = filter(None, screen.first_screen(seen))
    return Html(div("font-size:13px", map(_screen_line, lines)), name="overview")


def _screen_line(line: str) -> Html:
    if line.startswith("## "):
        return div("font-weight:600;margin:8px 0 2px 0", line.removeprefix("## "))
    words = _FINGERPRINT.sub("", line.removeprefix("- "))
    return div("padding:0 0 0 20px;text-indent:-20px", inline(words))


@view_of.register
def starter_view(starter: Starter) -> Html:
    project, kept = starter.project, {name.partition("/")[0] for name in starter.kept}
    files = FILES | ({"pages": f"{PAGES}/"} if (project.folder / PAGES).exists() else {})
    rows = [
        (
            div("white-space:nowrap", inline(f"`{name}`")),
            t(f"project.about_{key}"),
            t("project.kept" if name.partition("/")[0] in kept else "project.ready"),
        )
        for key, name in files.items()
    ]
    return stack(
        table([t(f"project.{name}") for name in ("file", "holds", "state")], rows),
        small(t("project.where", path=project.folder)) if not project.temporary else "",
        small(t("project.why_kept")) if starter.kept else "",
        name="starter",
    )
