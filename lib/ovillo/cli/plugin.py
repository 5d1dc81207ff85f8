"""`ovillo plugin`: the techniques, as a plugin for Claude Code."""

from pathlib import Path
from typing import Annotated

import typer

from ovillo.cli.options import LangOption
from ovillo.translation import t
from ovillo.ui.plain import typed


def plugin(folder: Annotated[Path, typer.Argument(metavar="DIR")], lang: LangOption = None) -> None:
    from ovillo.plugin.folder import edited, remember, write_plugin

    remember(written := write_plugin(folder))
    print(t("plugin_folder.written", path=written, quoted=typed(written)))
    for name in edited(written):
        print(t("plugin_folder.kept", name=name))
