"""Divides a large package, so that no section of the map has to stand for too much code."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

from ovillo.codebase.packages import ROOT
from ovillo.codebase.roles import Role, role_of
from ovillo.repo_map.imports import FRONT_DOOR, folders_above
from ovillo.translation import t

LARGE = 4_000  # lines of source
USUAL_PARTS = 40  # in a repo of more than this many times LARGE, the limit doubles


def divided(
    texts: Mapping[str, str],
    packages: Mapping[str, list[str]],
    stays_whole: Callable[[str], bool] = lambda package: False,
) -> dict[str, list[str]]:
    """The packages of a map. The limit goes up in steps, so an ordinary edit moves no border."""
    source = (path for path, text in texts.items() if role_of(path, text) is Role.source)
    lines = {path: texts[path].count("\n") + 1 for path in source}
    limit = LARGE << (sum(lines.values()) // (LARGE * USUAL_PARTS)).bit_length()
    found: dict[str, list[str]] = {}
    for package, files in packages.items():
        parts = divide(package, files, lines, limit)
        found |= {package: files} if len(parts) > 1 and stays_whole(package) else parts
    return found


def divide(
    package: str, files: Sequence[str], lines: Mapping[str, int], limit: int
) -> dict[str, list[str]]:
    """Subfolders first, then long files, then what is left in alphabetical runs.

    A part is named by its folder or its first file. Tests and documents stay with the first part.
    """
    source = [path for path in files if path in lines]
    if _size(source, lines) <= limit:
        return {package: list(files)}
    parts = dict(sorted(_split(package, source, lines, limit).items()))
    first = package if package in parts else min(parts, key=lambda part: part.count("/"))
    parts[first] = sorted([*parts[first], *(path for path in files if path not in lines)])
    return parts


def title(part: str, files: Sequence[str] = ()) -> str:
    """A run of files is shown with both its ends. `__init__.py` and `.` would say nothing."""
    folder = part
    if part in files:
        folder = posixpath.dirname(part) or ROOT
        source = (path for path in files if path == part or role_of(path, "") is Role.source)
        if named := [path for path in source if not FRONT_DOOR.search(path)]:
            last = f"…{named[-1].removeprefix(folder + '/')}"
            return named[0] + last * (_stem(named[0]) != _stem(named[-1]))
    return t("overview.top_folder") if folder == ROOT else folder


def nodes_of(home: Mapping[str, str], lines: Mapping[str, int]) -> dict[str, str]:
    """Each source file's node in the graph: its package, with a flat one's parts joined again.

    If one outer folder holds most of the code, the structure is between its files: each is a node.
    """
    folders: Counter[str] = Counter()
    for path, count in lines.items():
        folders[posixpath.dirname(path)] += count
    flat = [
        folder
        for folder, count in folders.most_common(1)
        if count > 0.5 * folders.total()
        and sum(folders[outer] for outer in folders_above(folder)) < 0.1 * folders.total()
    ]
    stems, shared = Counter(map(_stem, lines)), dict[str, str]()
    for path in (path for path in lines if home.get(path) in lines):  # a run, named by one file
        folder = posixpath.dirname(path)
        shared[home[path]] = posixpath.commonpath([folder, shared.get(home[path], folder)])

    def node(path: str) -> str:
        if posixpath.dirname(path) in flat:
            return f"{_stem(path)}.*" if stems[_stem(path)] > 1 else path  # a.h goes with a.c
        return title(shared.get(home[path], home[path]) or ROOT)

    return {path: node(path) for path in lines if path in home}


def _split(
    folder: str, files: list[str], lines: Mapping[str, int], limit: int
) -> dict[str, list[str]]:
    if _size(files, lines) <= limit:
        return {folder: files}
    inside = "" if folder == ROOT else f"{folder}/"
    children = defaultdict(list)
    for path in files:
        child, slash, _ = path.removeprefix(inside).partition("/")
        children[(inside + child, True) if slash else (_stem(path), False)].append(path)
    parts: dict[str, list[str]] = {}
    runs: list[list[str]] = [[]]
    for (child, is_folder), paths in children.items():
        size = _size(paths, lines)
        if is_folder and size > limit / 20:
            parts |= _split(child, paths, lines, limit)
        elif size > limit / 4:
            parts[paths[0]] = paths
        elif _size(runs[-1], lines) + size > limit:
            runs.append(paths)
        else:
            runs[-1] += paths
    return parts | {folder if len(runs) == 1 else run[0]: run for run in runs if run}


def _size(files: Sequence[str], lines: Mapping[str, int]) -> int:
    return sum(lines[path] for path in files)


def _stem(path: str) -> str:
    """`cart.c` and `cart.h` are one module."""
    return posixpath.splitext(path)[0]
