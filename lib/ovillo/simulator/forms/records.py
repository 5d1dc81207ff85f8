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
_PIECE = re.compile(r"\"((?:[^\"\\]|\\.)*)\"(\s*:)?|[{}\[\]]|[^\s\"{}\[\],]+")
_ASKS = re.compile(r"\bJSON\b(?:(?!\n\n).){0,600}", re.DOTALL)


def as_output(text: str) -> str:
    """A tool's output as plain lines, if it is JSON."""
    try:
        return "\n".join(_rows(json.loads(text), "")) if text.startswith(("{", "[")) else text
    except (ValueError, RecursionError):
        return text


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
        if isinstance(value, dict) and "properties" in value:
            asked = value
        elif is_asked and cites < 2 and "<report>" not in kept and not asked:
            asked = outline
        else:
            kept += "\n".join(["<report>", *lines, "</report>"])
    kept += text[at:]
    return kept, asked or _from_keys(kept)


def _loaded(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _rows(value: Any, path: str) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        yield from (row for item in value for row in _rows(item, path))
    elif isinstance(value, dict):
        own = {slot: values[0] for slot, values in _by_meaning(value).items()}
        path, text = own.get("path") or own.get("name") or path, own.get("code") or own.get("claim")
        if isinstance(own.get("line"), int) and text is not None and "\n" not in str(text):
            yield f"{path}:{own['line']}:{text}"
        elif inner := [v for v in value.values() if isinstance(v, list | dict) or "\n" in str(v)]:
            yield from _rows(inner, path)
        else:
            yield path + "/" * any(str(v).startswith("dir") for v in value.values())


def _statements(value: Any, known: Mapping[str, list[Any]], key: str = "") -> Iterator[str]:
    """The reverse of filling a schema. An entry takes what it lacks from those around it."""
    if isinstance(value, list):
        yield from (line for item in value for line in _statements(item, known, key))
    elif isinstance(value, dict):
        own = _by_meaning(value)
        known = {**known, **own}
        places = own.get("path") or own.get("citation") or known.get("package") or [""]
        claims = own.get("claim", [])
        if "name" in known and any(own.get("value", ())):
            claims = [f"`{known['name'][0]} = {each}`" for each in own["value"]]
        elif "name" in own and not any(str(own["name"][0]) in str(claim) for claim in claims):
            claims = [f"`{own['name'][0]}`"]
        for claim, place, line in zip_longest(claims, places, own.get("line", [])):
            if claim:
                yield f"- {claim}" + (f" ({place}{f':{line}' if line else ''})" if place else "")
        for name, inner in value.items():
            if isinstance(inner, list | dict) or name.isupper():
                yield from _statements(
                    inner, {**known, "name": [name]} if name.isupper() else known, name
                )
    elif key.isupper():
        yield f"- `{key} = {value}` ({known.get('package', [''])[0]})"
    elif value:
        yield f"Open question: {value}" if meaning(LISTS, key) == "question" else f"- {value}"


def _by_meaning(record: Mapping[str, Any]) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    for key, value in record.items():
        if (
            isinstance(value, str | int | float)
            and not isinstance(value, bool)
            and not key.isupper()
        ):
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


def _from_keys(text: str) -> Schema | None:
    """As in: a JSON object with "package" and "findings", each with "name" and "line"."""
    for asked in _ASKS.findall(text):
        keys = re.findall(r"[\"`']([a-z_]+)[\"`']", asked)
        lists = [key for key in keys if key.endswith("s") and meaning(TEXTS, key) != "kind"]
        own = [k for k in keys if k not in lists and meaning(TEXTS, k) in ("package", "summary")]
        inner = {
            key: {"type": "integer" if meaning(TEXTS, key) == "line" else "string"}
            for key in keys
            if key not in (*lists, *own)
        }
        entry = {"properties": inner, "required": [*inner]} if lists and inner else {}
        if len(keys) > 1:
            members: dict[str, Schema] = {key: {} for key in (own if lists else keys)}
            for key in lists:
                is_plain = meaning(LISTS, key) in ("question", "lead", "path")
                members[key] = {"type": "array", "items": {} if is_plain else entry}
            return {"properties": members, "required": [*members]}
    return None
