"""Finding the folders and files that a text names, by their paths or in ordinary words."""

import posixpath
import re
from collections.abc import Iterable, Sequence

from ovillo.simulator import ties
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.reading.reader import read
from ovillo.translation import t

_CALLED_A_PACKAGE = re.compile(
    r"(?i)[`'\"«“]([\w-]+)[`'\"»”]|([\w-]+)\W{1,3}package"
    r"|(?:package|paquete)s?(?: name| de)?\W{1,4}((?:[\w-]+(?:,? (?:and|y) |, ))*[\w-]+)"
)


def scope(mind: Mind) -> Sequence[str]:
    """Where to search: the paths that the question gives, if the repo has them."""
    mind.account.scope = _existing(mind, mind.question.wanted.paths)
    return mind.account.scope


def briefed(mind: Mind) -> list[str]:
    """The folders that a brief is about: those that it or the system prompt names."""
    around: list[str] = []
    for text in (mind.question.text, mind.context.standing):
        typed = _existing(mind, read(text).wanted.paths)
        if typed and all(ties.package_of(path) or path.endswith(".py") for path in typed):
            return typed
        around = around or typed  # the repo, or the folder that holds its packages
        if found := _named_inside(mind, text, around or [""]):
            return found
    named = [*mind.question.wanted.paths, *called_packages(mind.question.text)]
    missing = [x for x in [*named, *mind.question.subjects] if x not in mind.tools.agents]
    if missing and not (around or mind.question.is_long):
        at_the_top = {path.partition("/")[0] for path in mind.list_files()}
        if at_the_top.isdisjoint(["__init__.py", missing[0]]):
            raise Stuck(t("simulator.no_package", subject=missing[0]))
    return around or [""]  # its tools may be confined to the package


def called_packages(text: str) -> list[str]:
    """The words that are quoted, or stand beside the word package."""
    words = re.findall(r"[\w-]+", " ".join(map("".join, _CALLED_A_PACKAGE.findall(text))))
    return [word for word in dict.fromkeys(words) if read(word).subject]


def python_files(mind: Mind, places: Iterable[str]) -> list[str]:
    listed = each(places, lambda path: [path] if path.endswith(".py") else mind.list_files(path))
    return [path for paths in listed for path in paths if path.endswith(".py")]


def _existing(mind: Mind, typed: Sequence[str]) -> list[str]:
    """The first folder that exists, with those beside it: others are examples, or only hold it."""
    folders = [x for x in typed if not re.search(r"\.\w*$|(^|/)tests?$", x)]
    folders = [x for x in folders if not any(other.startswith(f"{x}/") for other in folders)]
    files = [path for path in typed if path.endswith(".py")]
    if files and not any(map(ties.package_of, folders)):
        is_whole = files[1:] or files[0].count("/") > 1  # if not, it may lack its first folders
        listed = [] if is_whole else mind.list_files()
        return [path for path in listed if f"/{path}".endswith(f"/{files[0]}")] or files
    folders.sort(key=lambda folder: not ties.package_of(folder))
    for parent in [*dict.fromkeys(folder.rpartition("/")[0] for folder in folders)][:3]:
        if found := _listable(mind, [x for x in folders if x.rpartition("/")[0] == parent]):
            return found
    return []


def _named_inside(mind: Mind, text: str, around: Sequence[str]) -> list[str]:
    """A listing may stop short of a package, so one that it lacks is tried beside the others."""
    listed = ties.folders_of(path for paths in each(around, mind.list_files) for path in paths)
    known = [x for x in listed if not any(f"{top}/".startswith(f"{x}/") for top in around)]
    wanted = read(text).wanted
    marked = [*called_packages(text), *map(ties.last, wanted.paths)]
    found = [folder for folder in known if ties.last(folder) in marked]
    shelves = sorted({folder.rpartition("/")[0] for folder in known}, key=len)[:1]
    missing = [word for word in marked if word not in map(ties.last, found)][:6]
    found += _listable(mind, [posixpath.join(x, word) for x in shelves for word in missing])
    words = [*wanted.terms, *wanted.names]
    found = found or [folder for folder in known if ties.last(folder) in words]
    found = found or [*ties.folders_named(marked if read(text).is_long else words, known)]
    mind.account.tied.update(ties.matched(wanted.terms, " ".join(map(ties.last, found))))
    return found


def _listable(mind: Mind, folders: Sequence[str]) -> list[str]:
    return [x for x, held in zip(folders, each(folders, mind.list_files), strict=True) if held]
