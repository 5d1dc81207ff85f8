"""`ovillo update`: the newest lessons, with the learner's answers carried over."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ovillo.cli.options import LangOption
from ovillo.errors import OvilloError
from ovillo.translation import LANGUAGES, t
from ovillo.workspace import default_workspace, make_workspace


def update(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR")] = None, lang: LangOption = None
) -> None:
    from ovillo.coming_back import updating

    folder = (folder or default_workspace()).expanduser()
    if not any((folder / edition).is_dir() for edition in LANGUAGES):
        raise OvilloError(t("coming_back.no_workspace", path=folder))
    waiting, any_copy = list(updating.outdated(folder)), False
    for notebook in waiting:
        if notebook.old is None:
            print(t("coming_back.unreadable", file=notebook.file), file=sys.stderr)
            continue
        carried, is_copied = updating.update(folder, notebook)
        any_copy |= is_copied
        print(t("coming_back.updated", file=notebook.file, carried=carried))
    for copy in updating.update_techniques(folder):
        print(t("coming_back.technique_updated", old=copy.relative_to(folder).as_posix()))
    if added := make_workspace(folder):
        print(t("coming_back.added", count=added))
    if any_copy:
        print(t("coming_back.kept"))
    if any(notebook.old is None for notebook in waiting):
        raise typer.Exit(1)
    print(t("coming_back.up_to_date", path=folder))
