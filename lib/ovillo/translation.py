"""Every sentence the kit shows or sends, in English and in Spanish.

`t("storage.damaged", path=...)` reads the entry `damaged` of `sentences/storage.yaml` in the
current language and fills in its `{placeholders}`. Each folder keeps its own `sentences/`.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from ovillo.memo import memo

Language = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = ("en", "es")
PACKAGE = Path(__file__).resolve().parent

_chosen: Language | None = None
_borrowed: ContextVar[Language | None] = ContextVar("language", default=None)


def t(key: str, /, **values: object) -> str:
    """The text for `area.name` in the current language."""
    return template(key).format(**values)


def template(key: str) -> str:
    area, _, name = key.partition(".")
    return catalogue(area)[name][language()]


def language() -> Language:
    """The language in use: the one chosen, or else the system's."""
    return _borrowed.get() or _chosen or system_language()


def set_language(chosen: Language) -> None:
    """Choose the language for the whole process."""
    global _chosen
    _chosen = chosen


@contextmanager
def speaking(borrowed: Language) -> Iterator[None]:
    """Use a language for one block, without disturbing other threads."""
    token = _borrowed.set(borrowed)
    try:
        yield
    finally:
        _borrowed.reset(token)


def system_language() -> Language:
    import locale

    settings = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return (
        "es" if name.lower().startswith(("es_", "es.", "es-", "spanish")) or name == "es" else "en"
    )


@cache
def areas() -> dict[str, Path]:
    patterns = (f"{folders}/sentences/*.yaml" for folders in (".", "*", "lessons/*"))
    return {path.stem: path for pattern in patterns for path in PACKAGE.glob(pattern)}


@cache
def catalogue(area: str) -> dict[str, dict[Language, str]]:
    """A technique's prompt is written in its own file. Its entry names it, as `notes.STALE`."""
    entries: dict[str, Any] = load_yaml(areas()[area]) if area in areas() else {}
    for entry in entries.values():
        if "prompt" in entry:
            technique, name = entry.pop("prompt").split(".")
            entry["en"] = getattr(import_module(f"ovillo.techniques.{technique}"), name)
    return entries


def load_yaml(path: Path) -> Any:
    """Read one of the kit's own YAML files, with the fast parser where it is installed."""

    def parse() -> Any:
        import yaml

        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        return yaml.load(path.read_text(encoding="utf-8"), loader)

    return memo(f"{path.parent.name}.{path.name}", [str(path)], parse)
