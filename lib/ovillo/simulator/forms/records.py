"""JSON in a request: a tool's output, a report that is handed on, or the outline of a reply."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from ovillo.simulator.forms.fields import Schema, meaning
from ovillo.simulator.forms.schemas import LISTS, TEXTS

_OPENING = re.compile(r"(?:\[\s*)?\{\s*\"[^\"\n]+\"\s*:")
_QUOTING = re.compile(r"(?s)<(context|summary|notes|transcript)>(?!.*</\1>)")
_PIECE = re.compile(r"\"((?:[^\"\\]|\\.)*)\"(\s*:)?|[{}\[\]]|[^\s\"{}\[\],]+")


def as_output(text: str) -> str:
    """A tool's output as plain lines, if it is JSON."""
    value = _loaded(text) if text.startswith(("{", "[")) else None
    return text if value is None else "\n".join(_rows(value, ""))


@lru_cache(maxsize=4096)
def as_prose(text: str) -> tuple[str, Schema | None]:
    """A prompt with its reports put as cited lines; and the JSON that it asks for, if any."""
    asked: Schema | None = None
    kept, at = "", 0
    while opening := _OPENING.search(text, at):
        pieces = _PIECE.finditer(text, opening.start())
        outline, end = _outline(next(pieces), pieces, depth=20)
        value = _loaded(text[opening.start() : end])
        lines = [*_statements(value, {})]
        kept, at = kept + text[at : opening.start()], end
        cites = sum(bool(re.search(r"\w\.\w+:\d|[A-Z] = ", line)) for line in lines)
        is_asked = "json" in kept[-300:].lower() or "json" in text[end : end + 100].lower()
        is_quoted = "<report>" in kept or _QUOTING.search(kept)
        if is_asked and cites < 2 and not (asked or is_quoted):
            asked = value if isinstance(value, dict) and "properties" in value else outline
        else:
            kept += "\n".join(["<report>", *lines, "</report>"])
    return kept + text[at:], asked


def _loaded(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _rows(value: Any, path: str) -> Iterator[str]:
    """A record is known by its values: one is a file, one a line's number, and one its text."""
    if isinstance(value, str | list):
        yield from [value] if isinstance(value, str) else (x for v in value for x in _rows(v, path))
    elif isinstance(value, dict):
        texts = [v for v in value.values() if isinstance(v, str) and "\n" not in v]
        numbers = [v for v in value.values() if type(v) is int]
        file = next((text for text in texts if re.fullmatch(r"[\w./-]+(\.\w+|/)", text)), "")
        code = [text for text in texts if text != file and text not in ("file", "dir", "directory")]
        if inner := [v for v in value.values() if isinstance(v, list | dict) or "\n" in str(v)]:
            yield from _rows(inner, file or path)
        else:
            is_a_line = numbers and code and (file or path)
            yield f"{file or path}:{numbers[0]}:{code[-1]}" if is_a_line else file or "".join(code)


def _statements(value: Any, known: Mapping[str, list[Any]], key: str = "") -> Iterator[str]:
    """The reverse of filling a schema. An entry takes what it lacks from those around it."""
    if isinstance(value, list):
        yield from (line for item in value for line in _statements(item, known, key))
    elif isinstance(value, dict):
        own = _by_meaning(value)
        known = {**known, **own}
        places = own.get("path") or own.get("citation") or known.get("package") or [""]
        claims = sorted(own.get("claim", []), key=lambda claim: " = " not in str(claim))[:1]
        if "name" in known and any(own.get("value", ())):
            claims = [f"`{known['name'][0]} = {each}`" for each in own["value"]]
        elif "name" in own and not any("`" in str(claim) for claim in claims):
            claims = [f"`{own['name'][0]}`"]
        for claim, place, line in zip_longest(claims, places, own.get("line", [])):
            if claim:
                yield f"- {claim}" + (f" ({place}{f':{line}' if line else ''})" if place else "")
        for name, inner in value.items():
            if name.isupper() and not isinstance(inner, list | dict):
                yield f"- `{name} = {inner}` ({places[0]})"
            elif isinstance(inner, list | dict):
                yield from _statements(inner, known, name)
    elif value:
        yield f"Open question: {value}" if meaning(LISTS, key) == "question" else f"- {value}"


def _by_meaning(record: Mapping[str, Any]) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    for key, value in record.items():
        if type(value) in (str, int, float) and not key.isupper():
            slot = meaning(TEXTS, key) or "claim"
            if slot in ("code", "citation") and re.fullmatch(r"\S+\.\w+(:[\d-]+)?", str(value)):
                slot = "citation"
            elif slot in ("line", "citation") and not str(value).isdigit():
                slot = "code"
            found.setdefault(slot, []).append(value)
    return found


def _outline(piece: re.Match[str], rest: Iterator[re.Match[str]], depth: int) -> tuple[Schema, int]:
    """The schema that an example shows, and where it ends. It may hold `...` or `<int>`."""
    if piece[0] not in ("{", "[") or not depth:
        said = piece[1] if piece[1] is not None else piece[0]
        kinds = {"integer": r"\W*(\d|int|num)", "boolean": r"\W*(true|false|bool)"}
        kind = next((k for k, start in kinds.items() if re.match(start, piece[0])), "string")
        choices = {"enum": re.split(r" ?\| ?", said)} if "|" in said.strip("|") else {}
        is_text = piece[1] is not None
        return {"type": "string" if is_text else kind, "description": said, **choices}, piece.end()
    members: dict[str, Schema] = {}
    key, end = "", piece.end()
    for inner in rest:
        end = inner.end()
        if inner[0] in ("}", "]"):
            break
        if inner[2]:
            key = inner[1]
        else:
            member, end = _outline(inner, rest, depth - 1)
            members.setdefault(key, member)
    if piece[0] == "[":
        return {"type": "array", "items": members.get("", {})}, end
    members.pop("", None)
    return {"properties": members, "required": [*members]}, end
