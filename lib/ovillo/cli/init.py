"""`ovillo init`: the learner's own copy of the course."""

from pathlib import Path
from typing import Annotated

import typer

from ovillo.base.translation import t
from ovillo.base.workspace import make_workspace
from ovillo.cli.options import LangOption


def init(folder: Annotated[Path, typer.Argument(metavar="DIR")], lang: LangOption = None) -> None:
    prepare(folder.expanduser())
    print(t("workspace.open_it"))


def prepare(folder: Path) -> None:
    added = make_workspace(folder)
    print(t("workspace.added" if added else "workspace.complete", path=folder, count=added))
