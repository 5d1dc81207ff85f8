"""Small programs as learners write them: tools of their own, and a loop on the Messages API."""

import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import jsonschema

from ovillo.codebase.repo import sample_repo
from ovillo.simulator.api import Simulator

ROOT = sample_repo().root


def tool(name, description, run, /, optional=(), **types):
    kinds = {str: "string", int: "integer", bool: "boolean"}
    properties = {k: {"type": kinds[v]} if isinstance(v, type) else v for k, v in types.items()}
    required = [key for key in types if key not in optional]
    schema = {"type": "object", "properties": properties, "required": required}
    return {"name": name, "description": description, "input_schema": schema, "run": run}


def report_tool(name, schema, description="Hand in your report.", run=lambda **report: "ok"):
    return {"name": name, "description": description, "input_schema": schema, "run": run}


def record(**members):
    def schema(member):
        if isinstance(member, list):
            return {"type": "array", "items": schema(member[0])}
        return {"type": {str: "string", int: "integer"}[member]} if callable(member) else member

    properties = {key: schema(member) for key, member in members.items()}
    return {"type": "object", "properties": properties, "required": [*members]}


def lines_of(path, root=ROOT):
    return list(enumerate((root / path).read_text("utf-8").splitlines(), 1))


def files_under(folder, root=ROOT):
    top = root / folder
    found = [top] if top.is_file() else sorted(top.rglob("*.py"))
    return [path.relative_to(root).as_posix() for path in found]


def hits(pattern, folder=".", root=ROOT):
    wanted = re.compile(pattern)
    files = files_under(folder, root)
    return [(p, n, text) for p in files for n, text in lines_of(p, root) if wanted.search(text)]


def found(text):
    return hits(re.escape(text))


def one_level(directory):
    entries = sorted((ROOT / directory).iterdir())
    return "\n".join(entry.name + "/" * entry.is_dir() for entry in entries)


def grep(regex, directory="."):
    if not (ROOT / directory).is_dir():
        return "No matches."
    found = [f"{path}:{n}: {text.strip()}" for path, n, text in hits(regex, directory)]
    more = [f"... {len(found) - 30} more matches"] * (len(found) > 30)
    return "\n".join(found[:30] + more) or "No matches."


def view(layout, most=1000):
    def run(file, start_line=1, end_line=10_000):
        shown = lines_of(file)[start_line - 1 : end_line][:most]
        return "\n".join(layout.format(n, text) for n, text in shown)

    span = {"start_line": int, "end_line": int}
    return tool("view_file", "Show part of a file.", run, optional=span, file=str, **span)


LIST_DIR = tool("list_dir", "List the entries of a directory.", one_level, directory=str)
GREP = tool("grep_code", "Search with a regex.", grep, ["directory"], regex=str, directory=str)
USUAL = [LIST_DIR, GREP, view("{}: {}")]


def confined(package):
    """Tools whose root is the package's own folder."""
    root = ROOT / "packages" / package
    return [
        tool("files", "List the package's files.", lambda: "\n".join(files_under(".", root))),
        tool("cat", "Read a file.", lambda path: (root / path).read_text("utf-8"), path=str),
    ]


def shell(command):
    return subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True).stdout


TOOLSETS = {
    "usual": USUAL,
    "no search, padded numbers": [LIST_DIR, view("{:>4} | {}")],
    "a silent cap": [LIST_DIR, view("{:>5}  {}", most=30)],
    "search alone": [
        tool(
            "search",
            "Find lines by regular expression.",
            lambda pattern, path=".": "\n".join("{}:{}:{}".format(*h) for h in hits(pattern, path)),
            ["path"],
            pattern=str,
            path=str,
        )
    ],
    "JSON, and a literal search": [
        tool(
            "t1",
            "Lists files that match a glob.",
            lambda pattern: json.dumps([str(p.relative_to(ROOT)) for p in ROOT.glob(pattern)]),
            pattern=str,
        ),
        tool(
            "t2",
            "Searches all files for a piece of text.",
            lambda query: json.dumps(
                {"matches": [{"file": p, "line": n, "text": x} for p, n, x in found(query)]}
            ),
            query=str,
        ),
        tool(
            "t3",
            "Returns the contents of a file.",
            lambda path: json.dumps({"path": path, "content": (ROOT / path).read_text("utf-8")}),
            path=str,
        ),
    ],
    "Spanish, with sizes": [
        tool(
            "listar_archivos",
            "Lista los archivos de una carpeta.",
            lambda carpeta: "\n".join(
                f"{path} ({len(lines_of(path))} líneas)" for path in files_under(carpeta)
            ),
            carpeta=str,
        ),
        tool(
            "leer_archivo",
            "Lee un tramo de un archivo.",
            lambda ruta, desde, cantidad: "\n".join(
                [f"# {ruta}", *(f"{n}→{x}" for n, x in lines_of(ruta)[desde - 1 :][:cantidad])]
            ),
            ruta=str,
            desde=int,
            cantidad=int,
        ),
    ],
    "bullets, and pages of JSON": [
        tool(
            "arbol",
            "Muestra los archivos de una carpeta.",
            lambda carpeta: "\n".join(f"- {path}" for path in files_under(carpeta)),
            carpeta=str,
        ),
        tool(
            "fs",
            "One page of a file.",
            lambda uri, offset: json.dumps(
                {"uri": uri, "rows": [{"n": n, "src": x} for n, x in lines_of(uri)[offset:][:120]]}
            ),
            uri=str,
            offset={"type": "integer", "default": 0},
        ),
    ],
    "by package": [
        tool(
            "list_package",
            "List a package's modules.",
            lambda package: "\n".join(files_under(".", ROOT / "packages" / package)),
            package=str,
        ),
        tool(
            "read_module",
            "Read one module.",
            lambda package, filename: (ROOT / "packages" / package / filename).read_text("utf-8"),
            package=str,
            filename=str,
        ),
    ],
}
SHELL = [tool("run", "Run a shell command in the repo.", shell, command=str)]


@dataclass
class Conversation:
    """Each call is checked against its schema, and a tool that raises gives an error result."""

    tools: list = field(default_factory=list)
    system: str = ""
    options: dict = field(default_factory=dict)
    messages: list = field(default_factory=list)
    calls: list = field(default_factory=list)

    def say(self, text, turns=12):
        self.messages.append({"role": "user", "content": text})
        for _ in range(turns):
            if self.step()["stop_reason"] != "tool_use":
                return self.reply["content"][0]["text"]
        raise AssertionError(f"still calling tools: {self.calls[-3:]}")

    def step(self):
        specs = [{k: v for k, v in each.items() if k != "run"} for each in self.tools]
        body = {"system": self.system, "messages": self.messages, "tools": specs} | self.options
        content = json.dumps({"max_tokens": 4000} | body).encode()
        self.reply = json.loads(Simulator(window=10**6).handle("/v1/messages", content).body)
        self.messages.append({"role": "assistant", "content": self.reply["content"]})
        if results := [self._use(b) for b in self.reply["content"] if b["type"] == "tool_use"]:
            self.messages.append({"role": "user", "content": results})
        return self.reply

    def given_to(self, name):
        return [arguments for called, arguments in self.calls if called == name]

    def _use(self, call):
        [used] = (each for each in self.tools if each["name"] == call["name"])
        jsonschema.validate(call["input"], used["input_schema"])
        self.calls.append((call["name"], call["input"]))
        result = {"type": "tool_result", "tool_use_id": call["id"]}
        try:
            return result | {"content": used["run"](**call["input"])}
        except (OSError, ValueError) as error:
            return result | {"content": str(error), "is_error": True}


def is_true(finding):
    return finding["quote"] in dict(lines_of(Path(finding["path"])))[finding["line"]]
