"""The languages that the parser knows. `grammars.yaml` is the table, and explains its columns."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from ovillo.translation import load_yaml

NEVER = "(?!)"


@dataclass(frozen=True)
class Grammar:
    language: str
    title: str
    files: str
    defines: Mapping[str, str]
    prose: str
    sees: Literal["nothing", "package", "all"]
    family: str
    only_if: Mapping[str, str] = field(default_factory=dict)
    name: str = "name"
    value: str = "value"
    wrappers: str = ""
    constant: str = NEVER
    capitals: bool = False
    hidden: str = NEVER
    imports: str = ""
    loaders: Mapping[str, str] = field(default_factory=dict)
    namespace: str = ""
    blank: str = NEVER


def grammar_of(path: str, text: str = "") -> Grammar | None:
    """None for a file in any other language. The text tells a C++ header from a C one."""
    extension = posixpath.splitext(path)[1].lower()
    for grammar in _by_extension().get(extension, ()):
        if re.search(grammar.only_if.get(extension, ""), text):
            return grammar
    return None


@cache
def _by_extension() -> dict[str, list[Grammar]]:
    table: dict[str, list[Grammar]] = {}
    for language, row in load_yaml(Path(__file__).with_suffix(".yaml")).items():
        grammar = Grammar(language, **{"family": language, **row})
        for extension in grammar.files.split():
            table.setdefault(extension, []).append(grammar)
    return table
