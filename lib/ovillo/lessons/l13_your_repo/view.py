"""The size of a learner's repo beside a window, and the files that they take away."""

from ovillo.base.storage import name_of
from ovillo.base.translation import t
from ovillo.codebase.packages import files_by_package
from ovillo.codebase.repo import split_lines
from ovillo.lessons.l13_your_repo.experiment import FILES, Project, Starter
from ovillo.models.model import WINDOW, count_tokens
from ovillo.ui.html import Bar, Cell, bars, inline, note, number, percent, small, stack, table
from ovillo.ui.markup import Html, div
from ovillo.ui.showing import view_of
from ovillo.ui.style import GREY

LARGEST = 6


@view_of.register
def project_view(project: Project) -> Html:
    repo = project.repo.scratch()
    texts, packages = repo.texts(), files_by_package(repo)
    tokens = {path: count_tokens(text) for path, text in texts.items()}
    total, python = sum(tokens.values()), sum(n for p, n in tokens.items() if p.endswith(".py"))
    lines = sum(len(split_lines(text)) for text in texts.values())
    headers = [t(f"project.{name}") for name in ("repo", "packages", "files", "lines", "tokens")]
    row: list[Cell] = [f"`{name_of(repo.root)}`", len(packages), len(texts), lines, total]
    figures = table([*headers, "Python"], [[*row, percent(python / total)]])
    sizes = [Bar(f"`{name}`", sum(tokens[p] for p in files)) for name, files in packages.items()]
    largest = sorted(sizes, key=lambda bar: -bar.value)[:LARGEST]
    chart = bars(t("project.largest"), [*largest, Bar(t("project.window"), WINDOW, colour=GREY)])
    skipped = "; ".join(
        t(f"codebase.count_{why}", count=number(count)) for why, count in repo.skipped().items()
    )
    return stack(
        Html(figures, small(skipped and t("codebase.skipped_counts", counts=skipped))),
        chart,
        note(t("project.little_python")) if 2 * python < total else "",
        note(t("project.temporary")) if project.temporary else "",
        name="project",
    )


@view_of.register
def starter_view(starter: Starter) -> Html:
    rows = [
        (
            div("white-space:nowrap", inline(f"`{name}`")),
            t(f"project.about_{key}"),
            t("project.kept" if name in starter.kept else "project.ready"),
        )
        for key, name in FILES.items()
    ]
    project = starter.project
    where = t("project.temporary") if project.temporary else t("project.where", path=project.folder)
    return stack(
        table([t(f"project.{name}") for name in ("file", "holds", "state")], rows),
        note(where, "info" if project.temporary else "good"),
        note(t("project.why_kept")) if starter.kept else "",
        name="starter",
    )
