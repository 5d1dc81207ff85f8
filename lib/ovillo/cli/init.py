"""`ovillo init`: the learner's own copy of the course."""

from pathlib import Path
from typing import Annotated

import typer

from ovillo.cli.options import LangOption
from ovillo.translation import t
from ovillo.workspace import make_workspace


def init(folder: Annotated[Path, typer.Argument(metavar="DIR")], lang: LangOption = None) -> None:
    prepare(folder.expanduser())
    print(t("workspace.open_it"))


def prepare(folder: Path) -> None:
    from ovillo.coming_back.updating import outdated
    from ovillo.ui.plain import typed

    added = make_workspace(folder)
    print(t("workspace.added" if added else "workspace.complete", path=folder, count=added))
    if count := sum(notebook.old is not None for notebook in outdated(folder)):
        print(t("coming_back.waiting", count=count, command=f"update {typed(folder)}"))
