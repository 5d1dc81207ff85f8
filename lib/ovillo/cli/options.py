"""The options that several subcommands share."""

from pathlib import Path
from typing import Annotated

import typer

from ovillo.translation import Language, set_language


def _choose_language(lang: Language | None) -> Language | None:
    if lang:
        set_language(lang)
    return lang


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"ovillo {version('ovillo')}")
        raise typer.Exit


LangOption = Annotated[
    Language | None, typer.Option("--lang", callback=_choose_language, is_eager=True)
]
VersionOption = Annotated[bool, typer.Option("--version", callback=_show_version, is_eager=True)]
RepoOption = Annotated[Path | None, typer.Option("--repo")]
JsonOption = Annotated[bool, typer.Option("--json")]
