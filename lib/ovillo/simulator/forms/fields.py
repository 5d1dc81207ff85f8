"""What a field of a schema is for, by its type, its key and its description."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import Any

from ovillo.techniques.words import unaccented

Schema = Mapping[str, Any]
Meanings = Mapping[str, str]  # each with a pattern for the start of the words that say it

PATH = "path|ruta|file|archivo|fichero"
PACKAGE = "package|paquete|pkg"


def meaning(meanings: Meanings, *texts: str) -> str:
    """The first that the first text has a word for; failing that, the same for the next text."""
    pairs = product(map(spelt, texts), meanings)
    return next((name for text, name in pairs if re.search(rf"\b(?:{meanings[name]})", text)), "")


@lru_cache(maxsize=4096)
def spelt(text: str) -> str:
    """`startLine` and `start_line` as plain words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_+", " ", unaccented(text)).lower()


def resolved(schema: object, root: Schema) -> Schema:
    """Past a reference, and past a choice such as that between a type and null."""
    if not isinstance(schema, Mapping):
        return {}
    rest = {key: value for key, value in schema.items() if key in ("description", "default")}
    if reference := schema.get("$ref"):
        target = root
        for step in reference.split("/")[1:]:
            target = target.get(step, {})
        return {**resolved(target, root), **rest}
    if options := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        real = (option for option in options if option.get("type") != "null")
        return {**resolved(next(real, {}), root), **rest}
    return schema


def properties(schema: Schema, root: Schema) -> dict[str, Schema]:
    return {key: resolved(field, root) for key, field in schema.get("properties", {}).items()}


def type_of(schema: Schema) -> str:
    stated = schema.get("type") or ("object" if "properties" in schema else "string")
    first = stated if isinstance(stated, str) else min(stated, key=lambda name: name == "null")
    return "integer" if first == "number" else str(first)


def description(schema: Schema) -> str:
    return str(schema.get("description", ""))
