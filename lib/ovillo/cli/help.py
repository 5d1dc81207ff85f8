"""`--help`, from `sentences/help.yaml`, in the current language."""

import re
from typing import Any

from ovillo.translation import catalogue, t


def add_help(command: Any, key: str = "ovillo") -> None:
    command.help = t(f"help.{key}")
    command.short_help = re.split(r"(?<=\.)\s", command.help)[0]  # wrapped, where Typer would cut
    for parameter in command.params:
        for name in {f"{key}.{parameter.name}", parameter.name} & catalogue("help").keys():
            parameter.help = t(f"help.{name}")
    for name, subcommand in getattr(command, "commands", {}).items():
        add_help(subcommand, f"{key}_{name}".removeprefix("ovillo_"))
