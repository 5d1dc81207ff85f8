"""Which of a request's tools lists, searches, reads, delegates or reports, and how to call it."""

import json
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from ovillo.simulator.forms import fields
from ovillo.simulator.forms.fields import PACKAGE, PATH, Schema, description, meaning, type_of
from ovillo.simulator.ties import package_of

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
_LISTS = r"\b(?:list|ls\b|tree|glob|arbol|enumer|dir|folder|carpeta)"
_IN_LINES = r"\b(?:lines?\b|linea|content|conteni|text|grep|regex|regular)"
_SLOTS = {
    "string": {
        "command": "command|cmd|comando",
        "agent": "(sub)?agent",
        "prompt": "prompt|task|brief|instruc|question|tarea|encargo|consigna|pregunta",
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

    def call(self, **wanted: object) -> Call:
        """With what it has a parameter for, and something valid for whatever else it requires."""
        if "package" in self.slots and (path := str(wanted.get("path") or "")):
            folder, name = package_of(path)
            takes_a_path = "/" in description(self.fields[self.slots["package"]])
            wanted["package"] = folder if takes_a_path else name
            if self.slots["package"] in self.schema.get("required", ()):
                wanted["path"] = path.removeprefix(folder).lstrip("/")
        given = {self.slots[s]: v for s, v in wanted.items() if s in self.slots and v is not None}
        for key, field in self.fields.items():
            if "content" in field.get("enum", ()) or key == self.slots.get("yes"):
                given[key] = "content" if "enum" in field else True
            elif key in self.schema.get("required", ()) and key not in given:
                given[key] = self._anything(key, field)
        return self.name, given

    @property
    def fields(self) -> dict[str, Schema]:
        return fields.properties(self.schema, self.schema)

    @cached_property
    def jargon(self) -> set[str]:
        keys = re.findall(r'"(\w+_\w+)": \{', json.dumps(self.schema))
        return {x for x in (self.name, self.name.rpartition("__")[2], *keys) if _is_code(x)}

    def _anything(self, key: str, field: Schema) -> object:
        slot = next((slot for slot, each in self.slots.items() if each == key), "")
        by_slot = {"path": ".", "glob": "*", "start": 1, "aside": 3, "range": [1, MANY]}
        by_type = {"integer": min(MANY, field.get("maximum", MANY)), "boolean": False, "array": []}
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

    def with_role(self, role: str) -> list[Tool]:
        return [tool for tool in self.tools.values() if tool.role == role]

    @property
    def can_look(self) -> bool:
        return bool(self.searcher or self.reader or self.shell)

    @property
    def reads_ranges(self) -> bool:
        return bool(self.reader and self.reader.slots.keys() & {"start", "range"})

    @property
    def searches_a_file(self) -> bool:
        """Whether a search of one file is a cheaper way to outline it than reading it."""
        if self.searcher:
            key = self.searcher.slots.get("path", "dir")
            return not self.reader or (
                self.reads_ranges and not re.search(_LISTS, fields.spelt(key))
            )
        return bool(self.shell)

    @property
    def jargon(self) -> set[str]:
        """The names of the tools and of their fields that could pass for names in the code."""
        return {word for tool in self.tools.values() for word in tool.jargon}

    def list(self, path: str = "") -> Call | None:
        if not (tool := self.lister):
            return self._run("find", path or ".", "-name", ".?*", "-prune", "-o", "-type", "f")
        if "pattern" not in tool.slots and not _requires(tool, "glob"):
            return tool.call(
                path=path or ("" if "path" in tool.slots and _takes_empty(tool) else None)
            )
        glob = "**/*" if "path" in tool.slots or not path else f"{path}/**/*"
        return tool.call(pattern=glob, glob=glob, path=path or None)

    def search(self, pattern: str, path: str = "", regex: bool = False) -> Call | None:
        tool = self.searcher
        if tool and tool.slots.keys() & {"regex", "literal"}:
            return tool.call(
                pattern=pattern, path=path or None, regex=regex or None, literal=not regex
            )
        if tool and re.search(r"\b(?:regex|regular|(?:rip)?grep)", tool.about):
            return tool.call(pattern=pattern if regex else _escaped(pattern), path=path or None)
        if tool and not regex:
            return tool.call(pattern=pattern, path=path or None)
        flags = "-rnHI" + ("E" if regex else "F") + "i" * pattern.startswith("(?i)")
        plain = pattern.removeprefix("(?i)").replace("*?", "*") if regex else pattern
        return self._run("grep", flags, "--exclude-dir=.?*", "-e", plain, "--", path or ".")

    def read(self, path: str, start: int = 1, end: int | None = None) -> Call | None:
        """Lines `start` to `end`; or the whole file, if that is all the tool can do."""
        if not (tool := self.reader):
            return self._run("cat", "-n", "--", path)
        if not self.reads_ranges:
            return tool.call(path=path)
        count = end and "end" not in tool.slots and end - start + 1
        return tool.call(
            path=path, start=start, end=end, count=count or None, range=end and [start, end]
        )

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
        command = shlex.join([*words, "-print"] if words[0] == "find" else words)
        return self.shell.call(command=command) if self.shell else None


@lru_cache(maxsize=1024)
def _tool(written: str) -> Tool:
    spec = json.loads(written)
    is_builtin_shell = spec.get("type", "").startswith("bash_")
    schema = {"properties": {"command": {}}} if is_builtin_shell else spec.get("input_schema", {})
    parameters = fields.properties(schema, schema)
    slots: dict[str, str] = {}
    for key, field in parameters.items():
        meanings = _SLOTS.get(type_of(field), {})
        by_key = meaning(meanings, key)
        is_needed = key in schema.get("required", ())
        slots.setdefault(by_key or meaning(meanings, description(field)) * is_needed, key)
    slots.pop("", None)
    head = f"{spec['name'].rpartition('__')[2]} {description(spec)}"
    about = fields.spelt(f"{head} {slots.get('pattern', '')} {json.dumps(parameters)}")
    role = _role(fields.spelt(re.split(r"[.\n]\s", head)[0]), slots, parameters)
    return Tool(spec["name"], schema, about, role, slots)


def _role(head: str, slots: Mapping[str, str], parameters: Mapping[str, Schema]) -> str:
    """The first verb says whether it looks at the code, and its parameters say how."""
    verb = found.lastgroup if (found := _VERBS.search(head)) else ""
    if "command" in slots and "enum" not in parameters[slots["command"]]:
        return "shell"
    if verb in ("report", "change"):
        return "report" if verb == "report" and parameters else ""
    if re.search(r"\b(?:sub)?agent|\bdeleg", head) and slots.keys() & {"prompt", "package", "path"}:
        return "delegate"
    if not verb:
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


def _is_code(word: str) -> bool:
    return " " in fields.spelt(word)


def _requires(tool: Tool, slot: str) -> bool:
    return tool.slots.get(slot) in tool.schema.get("required", ())


def _takes_empty(tool: Tool) -> bool:
    return bool(re.search(r"\b(?:empty|vaci)", tool.about))


def _escaped(literal: str) -> str:
    """`re.escape` also escapes spaces, which other engines refuse."""
    return re.sub(r"[\\.^$*+?()[\]{}|]", r"\\\g<0>", literal)
