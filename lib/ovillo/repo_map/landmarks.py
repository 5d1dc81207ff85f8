"""Where a project starts, where its tests are, and how they run. Nothing here is ever run."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ovillo.codebase.parsing import Parsed
from ovillo.codebase.roles import Role, role_of
from ovillo.repo_map.imports import folders_above
from ovillo.translation import load_yaml

KINDS = ("command", "main", "launcher", "routes", "django", "script", "library")
MOST_ALIKE = 3

_MAIN = {"java": ("main", "method"), "csharp": ("Main", "method")}
_EXTENSION = re.compile(r"\bfun \S+\.main\(")  # in Kotlin, it starts no program
_LOCKS = {"yarn.lock": "yarn", "pnpm-lock.yaml": "pnpm"}  # which of npm's rivals a project uses
_FOR_TESTS = re.compile(r"(fixtures|testdata|__mocks__)$")  # and none of their own
_RUN_AS_SCRIPT = re.compile(r"^if __name__ ==", re.MULTILINE)


@dataclass(frozen=True)
class EntryPoint:
    kind: str  #: one of `KINDS`
    path: str
    line: int
    name: str = ""


def entry_points(
    texts: Mapping[str, str], source: Mapping[str, Parsed], doors: list[str]
) -> list[EntryPoint]:
    """By kind, and the shallowest first. An application is run, and not imported."""
    found = [*_declared(texts)]
    for path in filter(_is_ours, source):
        language, code = source[path].grammar.language, source[path].code
        wanted = _MAIN.get(language, ("main", "function"))
        for own in source[path].definitions:
            if (own.name, own.kind) == wanted and not (own.local or _EXTENSION.search(code)):
                found.append(EntryPoint("main", path, own.line))
        if guard := _RUN_AS_SCRIPT.search(code):
            found.append(EntryPoint("script", path, _line_at(code, guard.start())))
    if not any(point.kind in ("launcher", "routes") for point in found):
        found += [EntryPoint("library", path, 1) for path in doors]
    once: dict[tuple[str, str], EntryPoint] = {}
    for point in sorted(found, key=lambda point: (KINDS.index(point.kind), _depth(point.path))):
        once.setdefault((point.path, point.name), point)
    return list(once.values())


def front_doors(texts: Mapping[str, str], source: Mapping[str, Parsed]) -> list[str]:
    """The files through which others import a library."""

    def is_door(path: str) -> bool:
        folder, name = posixpath.split(path)
        if name == "__init__.py":
            outer = posixpath.join(posixpath.dirname(folder), name)
            return outer == path or outer not in texts
        if source[path].grammar.family == "javascript":
            project = re.sub(r"(^|/)(src|source|lib)$", "", folder)
            manifest = texts.get(posixpath.join(project, "package.json"), '"private": true')
            stem = re.escape(name.partition(".")[0])
            is_main = stem == "index" or re.search(rf'"name"\s*:\s*"(.*/)?{stem}"', manifest)
            return bool(is_main) and not re.search(r'"private"\s*:\s*true', manifest)
        return name == "lib.rs"

    filled = (path for path, parsed in source.items() if parsed.imports or parsed.definitions)
    return sorted(filter(is_door, filled), key=_depth)


def test_folder(path: str) -> str:
    """The outermost that holds a file. Empty, for one beside the code."""
    folders = reversed([*folders_above(path)])
    return next((f for f in folders if f and role_of(f"{f}/x.py", "") is Role.test), "")


def test_places(roles: Mapping[str, Role]) -> Counter[str]:
    """How many test files each test folder has. Those beside the code have an empty folder."""
    tests = ((path, test_folder(path)) for path, role in roles.items() if role is Role.test)
    places = [f for path, f in tests if _is_ours(f or path) and not _FOR_TESTS.search(f)]
    starred = {folder: re.sub(r"[^/]+(?=/[^/]+$)", "*", folder) for folder in places}
    alike = Counter(starred.values())  # many of `packages/*/tests` are one place
    return Counter(starred[f] if alike[starred[f]] > MOST_ALIKE else f for f in places)


def runners(texts: Mapping[str, str], roles: Mapping[str, Role]) -> dict[str, str]:
    """Commands that run the tests, each with the file that suggests it.

    Of the folders that have any, they are from the one with the most tests below it.
    """
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for row in _table()["tests"]:
        for path, _ in _files(texts, row["files"]):
            if roles[path] is not Role.generated and re.search(row["text"], texts[path], re.M):
                folder, name = posixpath.split(path)
                locks = (
                    x for f in folders_above(path) for x in _LOCKS if posixpath.join(f, x) in texts
                )
                command = row["run"].format(file=name, npm=_LOCKS.get(next(locks, ""), "npm"))
                found[folder].setdefault(command, path)
    tests = Counter(
        f for path, role in roles.items() if role is Role.test for f in folders_above(path)
    )
    return found[max(found, key=lambda folder: (tests[folder], -len(folder)), default="")]


def _declared(texts: Mapping[str, str]) -> Iterator[EntryPoint]:
    for row in _table()["entry_points"]:
        files = [(path, file) for path, file in _files(texts, row["files"]) if _is_ours(path)]
        for path, file in files:
            if row["kind"] == "launcher" and _depth(path) > _depth(files[0][0]):
                break
            for section in re.finditer(row.get("section", "(?s).+"), texts[path], re.M):
                for found in re.finditer(row["text"], section[0], re.M):
                    line = _line_at(texts[path], section.start() + found.start())
                    name = (file.groupdict() | found.groupdict()).get("name", "")
                    yield EntryPoint(row["kind"], path, line, name)


def _is_ours(path: str) -> bool:
    """Whether its folder is the product's: not hidden, nor one of tests, tools or examples."""
    return "/." not in path and role_of(re.sub(r"[^/]+$", "x.py", path), "") is Role.source


def _files(texts: Mapping[str, str], pattern: str) -> list[tuple[str, re.Match[str]]]:
    fits = re.compile(rf"(^|/)({pattern})$").search
    return [(path, found) for path in sorted(texts, key=_depth) if (found := fits(path))]


def _depth(path: str) -> int:
    return path.count("/")


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


@cache
def _table() -> dict[str, list[dict[str, str]]]:
    table: dict[str, list[dict[str, str]]] = load_yaml(Path(__file__).with_suffix(".yaml"))
    return table
