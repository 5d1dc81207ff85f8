"""Finding the folders and files that a text names, by their paths or in ordinary words."""

from collections.abc import Iterable, Sequence

from ovillo.simulator import ties
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.translation import t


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
    if "list_files" not in mind.tools or mind.list_files(path):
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
