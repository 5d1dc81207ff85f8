"""Signs of where a project starts and how it is tested. Nothing is run: the map quotes the sign."""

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

_MAIN = {"java": ("main", "method"), "csharp": ("Main", "method")}
_DOOR = re.compile(r"(^|/)(__init__\.py|index\.[cm]?[jt]sx?|lib\.rs)$")
_LOCKS = {"yarn.lock": "yarn", "pnpm-lock.yaml": "pnpm"}  # which of npm's rivals a project uses


@dataclass(frozen=True)
class EntryPoint:
    kind: str  #: one of `KINDS`
    path: str
    line: int = 0  #: none, if the sign is the file's name
    sign: str = ""  #: words of that line


def entry_points(texts: Mapping[str, str], source: Mapping[str, Parsed]) -> list[EntryPoint]:
    """By kind, and the shallowest first. An application is run, and not imported."""
    found = [*_declared(texts, source)]
    for path in filter(_is_ours, source):
        wanted = _MAIN.get(source[path].grammar.language, ("main", "function"))
        mains = (d for d in source[path].definitions if (d.name, d.kind) == wanted and not d.local)
        found += [EntryPoint("main", path, each.line, each.name) for each in mains][:1]
    if not any(point.kind in ("launcher", "routes") for point in found):
        found += [EntryPoint("library", path) for path in front_doors(source)]
    return sorted(found, key=lambda point: (KINDS.index(point.kind), point.path.count("/")))


def front_doors(source: Mapping[str, Parsed]) -> list[str]:
    """The outermost files that are named like the one through which a library is imported."""
    doors = [p for p, x in source.items() if _DOOR.search(p) and (x.imports or x.definitions)]
    depth = min((path.count("/") for path in doors), default=0)
    return [path for path in doors if path.count("/") == depth]


def test_folder(path: str) -> str:
    """The outermost that holds a file. Empty, for one beside the code."""
    folders = reversed([*folders_above(path)])
    return next((f"{f}/" for f in folders if f and role_of(f"{f}/x.py", "") is Role.test), "")


def test_places(roles: Mapping[str, Role]) -> list[str]:
    """The folders that are named like tests, fullest first, and such files beside the code."""
    places = Counter(test_folder(path) or path for path, role in roles.items() if role is Role.test)
    return [place for place, _ in places.most_common()]


def runners(texts: Mapping[str, str], roles: Mapping[str, Role]) -> dict[str, str]:
    """Commands that may run the tests, each with the file that suggests it.

    Of the folders that have any, they are from the one with the most tests below it.
    """
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for row, path in _rows("tests", texts):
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


def _declared(texts: Mapping[str, str], source: Mapping[str, Parsed]) -> Iterator[EntryPoint]:
    for row, path in _rows("entry_points", texts):
        if not _is_ours(path):
            continue
        if "text" not in row:
            yield EntryPoint(row["kind"], path)
            continue
        text = source[path].code if path in source and "section" not in row else texts[path]
        for section in re.finditer(row.get("section", "(?s).+"), text, re.M):
            signs = [*re.finditer(row["text"], section[0], re.M)]
            for sign in signs if "section" in row else signs[:1]:
                line = text.count("\n", 0, section.start() + sign.start(1)) + 1
                yield EntryPoint(row["kind"], path, line, sign[1])


def _is_ours(path: str) -> bool:
    """Whether its folder is the product's: not hidden, nor one of tests, tools or examples."""
    return "/." not in path and role_of(re.sub(r"[^/]+$", "x.py", path), "") is Role.source


def _rows(table: str, texts: Mapping[str, str]) -> Iterator[tuple[dict[str, str], str]]:
    """Each row of a table, with each file that it is about."""
    for row in _tables()[table]:
        fits = re.compile(rf"(^|/)({row['files']})$").search
        yield from ((row, path) for path in filter(fits, texts))


@cache
def _tables() -> dict[str, list[dict[str, str]]]:
    return dict(load_yaml(Path(__file__).with_suffix(".yaml")))
