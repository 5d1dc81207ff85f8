"""Which of the repo's own files an import leads to. One that leads to none is someone else's."""

import posixpath
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from ovillo.codebase.parsing import Parsed

#: A file with such a name stands for its folder, and passes on the names defined below it.
FRONT_DOOR = re.compile(r"(^|/)(__init__\.pyi?|index\.[cm]?[jt]sx?|(mod|lib|main)\.rs)$")

_PROJECT_NAME = {
    "go.mod": ("go", r"^module\s+(\S+)"),
    "package.json": ("javascript", r'^\s{0,4}(?:\{\s*)?"name"\s*:\s*"([^"]+)"'),
    "Cargo.toml": ("rust", r'^\[package\][^\[]*?^name\s*=\s*"([^"]+)"'),
}
_QUOTED = re.compile(r"""["'`<]([^"'`<>\n]+)["'`>][\s;)]*(?:\.\w+|with\b.*|//.*|/\*.*)?\s*$""")
_KEYWORDS = re.compile(r"^(?:(?:pub(?:\(.*?\))?|global|use|using|import|from|static|function)\s+)*")
_COMMENT = re.compile(r"(#|//).*|/\*(?s:.*?)\*/")
_AROUND_NAMES = re.compile(  # rxjs has a function called `from`
    r"^(?:import|export)\b|\btype(?=\s+[\w${*])|\b(?:from|require\s*\()\s*\Z"
)
_RENAMED = r"(?:\s+as\s+|\s*:\s+)([\w$]+)"
_SOURCE_ROOTS = {"", "src", "lib", "include", "inc"}
MOST_CANDIDATES = 20  # files with the same ending: among more, a choice would be a guess


@dataclass(frozen=True)
class Link:
    """One thing that a file imports."""

    name: str  #: as its own file has it. Empty for a module, and `*` for all that one holds
    alias: str  #: what the file that imports it calls it
    files: tuple[str, ...]  #: one module or a whole package; none, if it is someone else's


class Imports:
    """The repo's files, under every address by which an import could ask for them."""

    def __init__(self, files: Mapping[str, Parsed], texts: Mapping[str, str], name: str) -> None:
        self._files = files
        self._by_stem: dict[tuple[str, str], str] = {}
        self._by_ending: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
        self._in_package: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._declared: dict[tuple[str, str], str] = {}
        self._projects = dict(_projects(texts))
        self._assemblies = {posixpath.dirname(p): p for p in texts if p.endswith(".csproj")}
        self._texts = texts
        self._own_name = name if "__init__.py" in files else None  # the repo is a Python package
        for path, parsed in files.items():
            family, stem = parsed.grammar.family, _stem(path)
            if path == f"{stem}.py" and f"{stem}/__init__.py" in files:
                continue  # Python would import the package
            self._by_stem.setdefault((family, stem), path)
            steps = (path if family == "c" else stem).split("/")
            for cut in range(len(steps)):
                self._by_ending[family, "/".join(steps[cut:])].append(("/".join(steps[:cut]), path))
            self._in_package[family, package_of(path, parsed)].append(path)
            for definition in parsed.definitions if parsed.namespace else ():
                if not definition.owner:
                    self._declared[family, f"{parsed.namespace}.{definition.name}"] = path

    def links(self, path: str) -> list[Link]:
        return [link for text in self._files[path].imports for link in self._links(path, text)]

    def can_reach(self, user: str, home: str) -> bool:
        """Two C# projects may share a namespace, and yet one sees only those that it refers to."""
        ours, theirs = (
            next(filter(None, map(self._assemblies.get, folders_above(path))), None)
            for path in (user, home)
        )
        if not (ours and theirs and user.endswith(".cs")) or ours == theirs:
            return True
        return posixpath.basename(theirs) in re.split(r"""[\\/"']""", self._texts[ours])

    def _links(self, path: str, text: str) -> Iterator[Link]:
        family = self._files[path].grammar.family
        if not (quoted := _QUOTED.search(text)):
            yield from (self._link(path, family, *item) for item in _items(text))
            return
        files = tuple(self._by_path(path, family, quoted[1], text))
        head = _AROUND_NAMES.sub("", _COMMENT.sub("", text[: quoted.start()]))
        if family == "go":
            package = re.sub(r"[/.]v\d+$", "", quoted[1]).rpartition("/")[2]
            yield Link("", head.strip() or package, files)
        elif family != "javascript" or not re.search(r"[\w$*]", head):
            yield Link("*", "*", files)
        else:
            for name, alias in re.findall(rf"([\w$]+|\*)(?:{_RENAMED})?", head):
                yield Link("" if name == "*" and alias else name, alias or name, files)
            if whole := re.match(r"\s*([\w$]+)", head):  # a module, or else what it exports
                yield Link("", whole[1], files)

    def _link(self, path: str, family: str, dotted: str, alias: str) -> Link:
        steps = re.findall(r"\w+", dotted.removesuffix("::self"))
        files = self._by_name(path, family, dotted, steps)
        if dotted.endswith("*") or (family == "csharp" and not alias) or not steps:
            return Link("*", "*", tuple(files))
        is_module = (
            family in ("python", "rust")
            and [posixpath.basename(_stem(file)) or self._own_name for file in files] == steps[-1:]
            and files != self._by_name(path, family, dotted, steps[:-1])
        )
        return Link("" if is_module else steps[-1], alias or steps[-1], tuple(files))

    def _by_path(self, path: str, family: str, wanted: str, statement: str) -> list[str]:
        """`"./cart"`, `<shop/cart.h>` and `"example.com/shop/cart"`."""
        beside = posixpath.normpath(f"{posixpath.dirname(path) or '.'}/{wanted}")
        if family == "c":
            if beside in self._files and "<" not in statement:
                return [beside]
            return self._by_end(
                path, family, wanted, anywhere="<" not in statement or "/" in wanted
            )
        if wanted.startswith(".") or "_relative" in statement or family == "php":
            return self._at(family, beside, [])
        steps = wanted.split("/")
        for cut in range(len(steps), 0, -1):
            if (home := self._projects.get((family, "/".join(steps[:cut])))) is not None:
                return self._in_project(family, home, steps[cut:])
        if steps[0] in ("@", "~", "src"):  # a bundler's name for the top of the file's own project
            found = (self._in_project(family, home, steps[1:]) for home in folders_above(path))
            return next(filter(None, found), [])
        return self._by_end(path, family, wanted) if family == "ruby" else []

    def _by_name(self, path: str, family: str, module: str, steps: list[str]) -> list[str]:
        """`shop.cart.Cart`, whose last steps may be names inside a file."""
        folder = posixpath.dirname(path)
        if family == "rust":
            return self._in_crate(path, steps)
        if family != "python":
            outer = packages_around(path, self._files[path]) if family == "csharp" else []
            for start in outer or [""]:  # C# may name a namespace from inside another
                if whole := self._in_package.get((family, ".".join([start, *steps]).lstrip("."))):
                    return whole
            inside = (self._declared.get((family, ".".join(start))) for start in _starts(steps))
            return list(islice(filter(None, inside), 1))
        if dots := len(module) - len(module.lstrip(".")):
            return self._below(family, posixpath.join(folder, *[".."] * (dots - 1)), steps)
        if steps[:1] == [self._own_name]:
            return self._below(family, "", steps[1:])
        if steps and steps[0] in sys.stdlib_module_names:
            return []
        found = (self._by_end(path, family, "/".join(start)) for start in (steps, steps[:-1]))
        return next(filter(None, found), [])

    def _in_crate(self, path: str, steps: list[str]) -> list[str]:
        here = _stem(path)
        match steps:
            case ["crate", *rest]:
                crate = re.match(r"(.*/)?src(?=/)", path)
                return self._below("rust", crate[0] if crate else posixpath.dirname(path), rest)
            case ["super" | "self", *_]:
                turns = [".." if step == "super" else step for step in steps if step != "self"]
                return self._below("rust", here, turns)
            case [first, *rest] if ("rust", first) in self._projects:
                return self._in_project("rust", self._projects["rust", first], rest)
            case [first, *_] if self._at("rust", here, [first]):
                return self._below("rust", here, steps)
        return []

    def _in_project(self, family: str, home: str, steps: list[str]) -> list[str]:
        if family == "go":
            return self._in_package.get((family, posixpath.join(home, *steps).rstrip("/")), [])
        tops = [posixpath.join(home, top) for top in ("src", "lib", "")]
        routes = [steps] if steps else [[], [posixpath.basename(home)]]  # mobx/src/mobx.ts
        look = self._below if family == "rust" else self._at  # its last steps may be inside a file
        found = (look(family, top, route) for route in routes for top in tops)
        return next(filter(None, found), [])

    def _below(self, family: str, folder: str, steps: list[str]) -> list[str]:
        """The deepest file on the way."""
        found = (self._at(family, folder, start) for start in [*_starts(steps), []])
        return next(filter(None, found), [])

    def _at(self, family: str, folder: str, steps: list[str]) -> list[str]:
        place = posixpath.normpath(posixpath.join(folder, *steps))
        stems = ("" if place == "." else place, _stem(place), f"{place}/index".removeprefix("./"))
        files = [self._by_stem[family, stem] for stem in stems if (family, stem) in self._by_stem]
        return files[:1]

    def _by_end(self, path: str, family: str, ending: str, anywhere: bool = False) -> list[str]:
        """The nearest file whose path ends so, under a folder that could be on the search path.

        Without that condition, `import yaml` would lead to the repo's own `formats/yaml.py`.
        """

        def is_root(root: str) -> bool:
            if family != "python":
                return anywhere or posixpath.basename(root) in _SOURCE_ROOTS
            if posixpath.join(root, "__init__.py") in self._files:
                return False
            return (
                posixpath.basename(root) in _SOURCE_ROOTS
                or path.startswith(f"{root}/")
                or posixpath.join(root, ending.partition("/")[0], "__init__.py") in self._files
            )

        fitting = self._by_ending.get((family, ending), [])
        files = [file for root, file in fitting[:MOST_CANDIDATES] if is_root(root)]
        return sorted(files, key=lambda file: -len(posixpath.commonpath([file, path])))[:1]


def package_of(path: str, parsed: Parsed) -> str:
    """What a file shares with those that use it with no import: a namespace, or else its folder."""
    is_global = parsed.grammar.family in ("php", "csharp")
    return parsed.namespace or ("" if is_global else posixpath.dirname(path))


def packages_around(path: str, parsed: Parsed) -> list[str]:
    """Its own, and in C# the namespaces that hold that one. Nearest first."""
    if parsed.grammar.family == "csharp":
        return [*map(".".join, _starts(parsed.namespace.split("."))), ""]
    return [package_of(path, parsed)]


def folders_above(path: str) -> Iterator[str]:
    """Nearest first. The last is the root, which is empty."""
    while path:
        yield (path := posixpath.dirname(path))


def _projects(texts: Mapping[str, str]) -> Iterator[tuple[tuple[str, str], str]]:
    """The name by which each project in the repo is imported, and its folder."""
    for path, text in texts.items():
        folder, manifest = posixpath.split(path)
        family, pattern = _PROJECT_NAME.get(manifest, ("", ""))
        if family and (name := re.search(pattern, text, re.MULTILINE)):
            yield (family, name[1].replace("-", "_") if family == "rust" else name[1]), folder


def _stem(path: str) -> str:
    if FRONT_DOOR.search(path) and path.endswith((".py", ".pyi", ".rs")):
        return posixpath.dirname(path)
    return re.sub(r"(\.d)?\.([cm]?[jt]sx?|pyi?|rs|rb|php)$", "", path)


def _starts(steps: list[str]) -> Iterator[list[str]]:
    """Longest first."""
    return (steps[:cut] for cut in range(len(steps), 0, -1))


def _items(statement: str) -> list[tuple[str, str]]:
    """`from a import b as c, d` and `use a::{b as c, d}` both ask for a.b, called c, and a.d."""
    text = _KEYWORDS.sub("", _COMMENT.sub("", statement))
    text = re.sub(r"^(\w+) = ([\w.]+).*", r"\2 as \1", text)  # C#
    text = re.sub(r"(?s)^(\.*)(\S*)\s+import\b[\s(]*([^)]*)", r"\1\2{\3}", text)  # Python
    while group := re.search(r"(?<![\w.:\\])([\w.:\\]*)\{([^{}]*)\}", text):
        start = re.sub(r"(?<=\w)$", ".", group[1])
        items = (start + item.strip() for item in group[2].split(",") if item.strip())
        text = text.replace(group[0], ",".join(items))
    return re.findall(rf"([\w.:\\*]+)(?:{_RENAMED})?", text)
