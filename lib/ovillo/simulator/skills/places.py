"""Finding the folders and files that a text names, by their paths or in ordinary words."""

import re
from collections.abc import Iterable, Sequence

from ovillo.simulator import ties
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.reading.reader import read
from ovillo.translation import t

_CALLED_A_PACKAGE = re.compile(
    r"(?i)[`'\"«“]([\w-]+)[`'\"»”]|([\w-]+)\W{1,3}package"
    r"|(?:package|paquete)s?(?: name)?\W{1,4}((?:[\w-]+(?:,? (?:and|y) |, ))*[\w-]+)"
)


class Elsewhere(Exception):
    """What the job took for a place or a lead is none, so the words must mean something else."""


def tree(mind: Mind) -> list[str]:
    """Every file; or of a large repo the first files, and the other folders with a final `/`."""
    return mind.list_files("")


def scope(mind: Mind, terms: Sequence[str] | None = None, names: Sequence[str] = ()) -> list[str]:
    """Where to look. By default only words that are put as a place count, as in "in payments"."""
    wanted = mind.question.wanted
    places = [place for found in each(wanted.paths, lambda p: _located(mind, p)) for place in found]
    places = places or named(mind, [*names, *(wanted.places if terms is None else terms)])
    mind.account.scope = places
    return places


def surveyed(mind: Mind) -> list[str]:
    """The folders that a short brief names, by their paths or in words."""
    wanted = mind.question.wanted
    is_meant = wanted.paths or "package" in mind.question.parts
    paths = tree(mind) if is_meant else []
    if "__init__.py" in paths and not any(ties.is_under(path, wanted.paths) for path in paths):
        return [""]  # the tools are confined to the package, whatever it is called outside
    found = scope(mind, wanted.places or wanted.terms, wanted.names) or named(mind, wanted.terms)
    if not found and "package" in mind.question.parts:
        return [place for place in briefed(mind) if ties.package_of(place)[1]]
    return found


def briefed(mind: Mind) -> list[str]:
    """The folders that a long brief is about: those that it names, and that the tools can list."""
    around: list[str] = []
    for text in (mind.question.text, mind.context.standing):
        typed = _listable(mind, read(text).paths)
        if typed and all(ties.package_of(path)[1] for path in typed):
            return _called(mind, text, typed, guesses=False) or typed
        around = around or typed
        if found := _called(mind, text, around or [""], guesses=True):
            return found
    return around or [""]


def called_packages(text: str) -> list[str]:
    """The words that are quoted, or stand beside the word package."""
    words = re.findall(r"[\w-]+", " ".join(map("".join, _CALLED_A_PACKAGE.findall(text))))
    return [word for word in dict.fromkeys(words) if read(word).subject]


def _listable(mind: Mind, typed: Sequence[str]) -> list[str]:
    """The first that exists, with those beside it. Others are examples, or only hold it."""
    inner = [
        path
        for path in typed
        if not any(x.startswith(f"{path}/") and not x.endswith(".py") for x in typed)
    ]
    code = [path for path in inner if path.endswith(".py") or "." not in ties.last(path)[1:]]
    code = [path for path in code if not ties.is_test_file(f"{path}/")]
    code.sort(key=lambda path: (not ties.package_of(path)[1], path.endswith(".py")))
    for parent in [*dict.fromkeys(path.rpartition("/")[0] for path in code)][:3]:
        group = [path for path in code if path.rpartition("/")[0] == parent]
        held = each(
            group, lambda p: mind.read(p).lines if p.endswith(".py") else mind.list_files(p)
        )
        if any(held):
            return [path for path, inside in zip(group, held, strict=True) if inside]
    return []


def _called(mind: Mind, text: str, around: Sequence[str], guesses: bool) -> list[str]:
    """The folders inside these that the text calls by name. A listing may stop short of them."""
    folders = [path for path in around if not path.endswith(".py")]
    known = ties.folders_of(path for paths in each(folders, mind.list_files) for path in paths)
    known = [
        folder for folder in known if not any(f"{x}/".startswith(f"{folder}/") for x in around)
    ]
    marked = called_packages(text)
    found = [folder for folder in known if ties.last(folder) in marked]
    if not guesses:
        return found
    shelves = sorted({folder.rpartition("/")[0] for folder in known}, key=len)[:1]
    missing = [word for word in marked if word not in map(ties.last, found)][:6]
    likely = [f"{shelf}/{word}".lstrip("/") for shelf in shelves for word in missing]
    found += [
        path for path, held in zip(likely, each(likely, mind.list_files), strict=True) if held
    ]
    return found or [folder for folder in known if ties.last(folder) in re.findall(r"[\w-]+", text)]


def named(mind: Mind, terms: Sequence[str]) -> list[str]:
    """The folders that the terms name; or else the modules, if a term is a module's very name."""
    if not terms:
        return []
    paths = tree(mind)
    known = ties.folders_of(paths)
    whole = [f for f in known for term in terms if "_" in term and ties.last(f) == term]
    found = {folder: [ties.last(folder)] for folder in whole} or ties.folders_named(
        [x for x in terms if "_" not in x], known
    )
    if not found and mind.question.parts & {"package", "file"}:
        found = {p: [x] for p in paths for x in terms if p.endswith(".py") and ties.last(p) == x}
    found = {f: by for f, by in found.items() if not ties.is_under(f, found.keys() - {f})}
    mind.account.tied.update(*found.values())
    return list(found)


def left_out(mind: Mind) -> list[str]:
    """The places that the text excludes."""
    unwanted = mind.question.unwanted
    places = [*unwanted.paths, *named(mind, unwanted.terms)]
    mind.account.drop = mind.account.drop or places
    return places


def python_files(mind: Mind, places: Iterable[str]) -> list[str]:
    listed = each(places, lambda path: [path] if path.endswith(".py") else mind.list_files(path))
    return [path for paths in listed for path in paths if path.endswith(".py")]


def own_code(files: Sequence[str]) -> list[str]:
    return [path for path in files if not ties.is_test_file(path)] or list(files)


def _located(mind: Mind, path: str) -> list[str]:
    """A path as typed may lack its first folders."""
    if mind.list_files(path) or (path.endswith(".py") and mind.read(path).lines):
        return [path]
    paths = tree(mind)
    everything = [*ties.folders_of(paths), *paths]
    found = [each for each in everything if f"/{each}".endswith((f"/{path}", f"/{path}.py"))]
    if not found:
        guesses = (f"{folder}{path}" for folder in paths if folder.endswith("/"))
        found = [p for ps in each(list(guesses)[:20], mind.list_files) for p in ps[:1]]
    if not found:
        raise Stuck(t("simulator.nothing", subject=path))
    return found
