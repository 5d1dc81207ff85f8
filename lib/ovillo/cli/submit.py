"""`ovillo submit`: the one zip that a student hands in."""

from pathlib import Path
from typing import Annotated

import typer

from ovillo.cli.grade import progress_bar
from ovillo.cli.options import LangOption
from ovillo.workspace import default_workspace


def submit(
    name: Annotated[str, typer.Option("--name")],
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    lang: LangOption = None,
) -> None:
    from ovillo.classroom import hand_in

    with progress_bar() as progress:
        receipt = hand_in.submit((folder or default_workspace()).expanduser(), name, out, progress)
    print(receipt)
