"""Which of a request's tools lists, searches, reads, delegates or reports, and how to call it."""

import json
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ovillo.simulator.forms import fields
from ovillo.simulator.forms.fields import PACKAGE, PATH, Schema, description, meaning, type_of
from ovillo.simulator.ties import last, package_of

Call = tuple[str, dict[str, Any]]

MANY = 500  # for a limit that a tool requires, and the caller did not set

_VERBS = re.compile(
    r"\b(?:(?P<delegate>(?:sub)?agente?s?\b|delega|spawn)"
    r"|(?P<look>list|ls\b|tree|glob|arbol|enumer|search|grep|find\b|busc|busq|match|read|view"
    r"|open\b|show|get\b|cat\b|lee|ver\b|abr[ie]|mostr|muestr|content|conteni)"
    r"|(?P<report>report|submit|record|save|add\b|not[ea]|finish|final|done|answer|output|handback"
    r"|inform|entreg|regist|guard|anot|agreg|envi|termin)"
    r"|(?P<change>writ|edit|delet|remov|creat|mov[ei]|renam|escrib|borr|elimin|crea))"
)
_SPECIAL = re.compile(r"[\\.^$*+?()[\]{}|]")  # `re.escape` adds spaces, which others refuse
_VISIBLE_FILES = ("-name", ".?*", "-prune", "-o", "-type", "f", "-print")
_GIVES = r"\b(?:return|fetch|retriev|load|print|display|devuelv|obt[ie]|trae)"
_LISTS = r"\b(?:list|ls\b|tree|glob|arbol|enumer|dir|folder|carpeta)"
_IN_LINES = r"\b(?:lines?\b|linea|content|conteni|text|grep|regex|regular)"
_SLOTS = {
    "string": {
        "command": "command|cmd|comando",
        "agent": "(sub)?agent",
        "prompt": "prompt|task|brief|instruc|question|tarea|encargo|consigna|pregunta",
        "title": "descri|title|titulo|reason|motivo",
        "glob": "glob|includ|filt|exten|file pattern",
        "pattern": "pattern|patron|regex|query|consulta|text|term|needle|expres|keyword|substring",
        "path": f"{PATH}|dir|subdir|folder|carpeta|subcarpeta|under|root|scope|prefix",
        "package": PACKAGE,
    },
    "integer": {
        "aside": "context|depth|profund|timeout|char|byte|[abc]$",
        "end": "end|to$|to |last|stop|hasta|fin|ultim",
        "start": "start|from|first|begin|offset|desde|inici|primer|line$|linea$",
        "count": "limit|count|max|num|lines|length|cant|lineas|n$",
    },
    "array": {"range": "range|rango|lines|lineas"},
    "boolean": {"regex": "regex|regular", "literal": "literal|fixed", "yes": "recurs|number"},
}


@dataclass(frozen=True)
class Tool:
    name: str
    schema: Schema
    about: str  # its name and its description, as plain words
    role: str  # list, search, read, shell, delegate or report; empty if it is none of them
    slots: Mapping[str, str]  # the parameter that takes each thing, as in {"path": "file"}
    fields: Mapping[str, Schema]
    jargon: frozenset[str]  # its own words that could pass for names in the code

    def call(self, **wanted: object) -> Call:
        """With what it has a parameter for, and something valid for whatever else it requires."""
        if "package" in self.slots and (path := str(wanted.get("path") or "")):
            folder = package_of(path)
            takes_a_path = "/" in description(self.fields[self.slots["package"]])
            wanted["package"] = folder if takes_a_path else last(folder)
            if self.slots["package"] in self.schema.get("required", ()):
                wanted["path"] = path.removeprefix(folder).lstrip("/")
        given = {self.slots[s]: v for s, v in wanted.items() if s in self.slots and v is not None}
        for key, field in self.fields.items():
            if "content" in field.get("enum", ()) or key == self.slots.get("yes"):
                given[key] = "content" if "enum" in field else True
            elif key in self.schema.get("required", ()) and key not in given:
                given[key] = self._anything(key, field)
            if isinstance(number := given.get(key), int) and "maximum" in field:
                given[key] = min(number, field["maximum"])
        return self.name, given

    def _anything(self, key: str, field: Schema) -> object:
        slot = next((slot for slot, each in self.slots.items() if each == key), "")
        by_slot = {"path": ".", "glob": "*", "start": 1, "aside": 3, "range": [1, MANY]}
        by_type = {"integer": MANY, "boolean": False, "array": []}
        usual = by_slot.get(slot, by_type.get(type_of(field), self.role))
        return field.get("default") or field.get("enum", [usual])[0]


class Toolbox:
    """Each method gives a call, or None if no tool can do that. A shell stands in for any."""

    def __init__(self, specs: Sequence[Mapping[str, Any]]) -> None:
        self.tools = {spec["name"]: _tool(json.dumps(spec)) for spec in specs}
        self.lister, self.searcher, self.reader, self.shell, self.delegator = (
            max(self.with_role(role), key=lambda tool: len(tool.slots), default=None)
            for role in ("list", "search", "read", "shell", "delegate")
        )
        searcher, reader, delegator = self.searcher, self.reader, self.delegator
        self.can_look = bool(searcher or reader or self.shell)
        self.reads_ranges = bool(reader and reader.slots.keys() & {"start", "range"})
        self.limits_a_read = bool(reader and re.search(r"\d\d (lines|lineas)", reader.about))
        self.scopes_a_search = not searcher or bool(searcher.slots.keys() & {"path", "package"})
        kinds = delegator.fields.get(delegator.slots.get("agent", ""), {}) if delegator else {}
        self.agents: Sequence[str] = kinds.get("enum", ())

    def with_role(self, role: str) -> list[Tool]:
        return [tool for tool in self.tools.values() if tool.role == role]

    @property
    def searches_a_file(self) -> bool:
        """Whether a search of one file is a cheaper way to outline it than reading it."""
        if not (self.searcher and self.reader):
            return bool(self.searcher or self.shell)
        takes = fields.spelt(self.searcher.slots.get("path", "folder"))
        return self.reads_ranges and not re.search(_LISTS, takes)

    def list(self, path: str = "") -> Call | None:
        if not (tool := self.lister):
            return self._run("find", path or ".", *_VISIBLE_FILES)
        if "pattern" not in tool.slots and not _requires(tool, "glob"):
            root = "" if re.search(r"\b(?:empty|vaci)", tool.about) else None
            return tool.call(path=path or root)
        glob = "**/*" if "path" in tool.slots or not path else f"{path}/**/*"
        return tool.call(pattern=glob, glob=glob, path=path or None)

    def search(self, pattern: str, path: str = "", regex: bool = False) -> Call | None:
        if tool := self.searcher:
            has_a_switch = bool(tool.slots.keys() & {"regex", "literal"})
            is_literal = has_a_switch or re.search(r"(?<!escape )literal|substring", tool.about)
            is_regex = not is_literal and re.search("regex|regular|grep", tool.about)
            sent = _SPECIAL.sub(r"\\\g<0>", pattern) if is_regex and not regex else pattern
            if has_a_switch or is_regex or not regex:
                switch = {"regex": regex or None, "literal": not regex}
                return tool.call(pattern=sent, path=path or None, **switch)
        flags = "-rnHI" + ("E" if regex else "F") + "i" * pattern.startswith("(?i)")
        plain = pattern.removeprefix("(?i)").replace("*?", "*") if regex else pattern
        return self._run("grep", flags, "--exclude-dir=.?*", "-e", plain, "--", path or ".")

    def read(self, path: str, start: int = 1, end: int | None = None) -> Call | None:
        """Lines `start` to `end`; or the whole file, if that is all the tool can do."""
        if not (tool := self.reader):
            return self._run("cat", "-n", "--", path)
        if not self.reads_ranges:
            return tool.call(path=path)
        count = end - start + 1 if end and "end" not in tool.slots else None
        start -= tool.fields.get(tool.slots.get("start", ""), {}).get("default") == 0  # to skip
        return tool.call(path=path, start=start, end=end, count=count, range=end and [start, end])

    def place(self, name: str, arguments: Mapping[str, Any]) -> tuple[str, int]:
        """The file or folder that a call was about; and if it was a read, from which line."""
        tool = self.tools.get(name) or _tool(json.dumps(_as_called(name, arguments)))
        given = {slot: arguments.get(key) for slot, key in tool.slots.items()}
        if tool.role == "shell":
            named = re.search(r"(?: -- |^find )'?((?<=')[^']*|\S*)", str(given["command"]))
            return named[1] if named and named[1] != "." else "", 0
        steps = [given.get("package") if _requires(tool, "package") else "", given.get("path")]
        path = "/".join(str(step) for step in steps if step not in (None, "", "."))
        start = given.get("start")
        return path, (start if isinstance(start, int) else 1) * (tool.role == "read")

    def _run(self, *words: str) -> Call | None:
        return self.shell.call(command=shlex.join(words)) if self.shell else None


@lru_cache(maxsize=1024)
def _tool(written: str) -> Tool:
    spec = json.loads(written)
    is_builtin_shell = spec.get("type", "").startswith("bash_")
    schema = {"properties": {"command": {}}} if is_builtin_shell else spec.get("input_schema", {})
    parameters = fields.properties(schema, schema)
    head = f"{spec['name'].rpartition('__')[2]} {description(spec)}"
    likeliest = "pattern" if re.search(r"(?i)search|grep|busc", head[:60]) else "path"
    slots: dict[str, str] = {}
    for key, field in parameters.items():
        meanings = _SLOTS.get(type_of(field), {})
        by_key = meaning(meanings, key)
        is_needed = key in schema.get("required", ())
        by_more = meaning(meanings, description(field), likeliest) * is_needed
        slots.setdefault(by_key or by_more, key)
    slots.pop("", None)
    about = fields.spelt(f"{head} {slots.get('pattern', '')} {json.dumps(parameters)}")
    role = _role(fields.spelt(re.split(r"[.\n]\s", head)[0]), slots, parameters)
    words = [*spec["name"].split("__")[-1:], spec["name"], *re.findall(r'"(\w+)": \{', written)]
    jargon = frozenset(word for word in words if " " in fields.spelt(word))
    return Tool(spec["name"], schema, about, role, slots, parameters, jargon)


def _role(head: str, slots: Mapping[str, str], parameters: Mapping[str, Schema]) -> str:
    """The first verb says whether it looks at the code, and its parameters say how."""
    verb = found.lastgroup if (found := _VERBS.search(head)) else ""
    if "command" in slots and "enum" not in parameters[slots["command"]]:
        return "shell"
    if verb in ("report", "change"):
        return "report" if verb == "report" and parameters else ""
    if re.search(r"\b(?:sub)?agent|\bdeleg", head) and slots.keys() & {"prompt", "package", "path"}:
        return "delegate"
    if not (verb or slots.keys() & {"pattern", "glob", "start"} or re.search(_GIVES, head)):
        return "report" if "array" in map(type_of, parameters.values()) else ""
    is_of_files = re.search(r"\b(?:glob|(?:file ?)?names?|files|archivos)\b", head)
    if "pattern" in slots:
        return "list" if is_of_files and not re.search(_IN_LINES, head) else "search"
    lists, reads = re.search(_LISTS, head), re.search(r"\b(?:read|lee|file|archivo)\b", head)
    if "start" not in slots and lists and not (reads and reads.start() + 5 < lists.start()):
        return "list"
    return "read" if "path" in slots else "list" if "glob" in slots else ""


def _as_called(name: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """A tool that is no longer offered, as far as a call to it shows."""
    kinds = {key: {"type": "integer"} if isinstance(v, int) else {} for key, v in arguments.items()}
    return {"name": name, "input_schema": {"properties": kinds}}


def _requires(tool: Tool, slot: str) -> bool:
    return tool.slots.get(slot) in tool.schema.get("required", ())
