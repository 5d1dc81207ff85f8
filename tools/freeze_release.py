"""Record what a release promises, for tests/release to hold: `python tools/freeze_release.py NAME`.

It describes the installed kit, and uses only what every release has: `ovillo.lab`, the command
line and the built notebooks.
"""

import dataclasses
import inspect
import json
import sys
import typing
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
import typer
from typer.testing import CliRunner

from ovillo import lab
from ovillo.cli.main import app

RELEASES = Path(__file__).resolve().parents[1] / "tests" / "release"
QUESTIONS = "question,A,B,answer,why\nWhich?,This,That,A,Because\n"

Parameter = tuple[str, str, str | None]  # name, kind, and default if it has one


def api() -> dict[str, list[Parameter] | None]:
    """Each public name and member, as in `compare().rows`, with its parameters if it has any."""
    found = dict(entry for name in lab.__all__ for entry in _described(name, getattr(lab, name)))
    agent = lab.new_agent()
    report = lab.Subagents().run(agent.model, agent.repo, lab.Task("a", "Survey `README.md`."))
    for name, thing in {"trace": agent.trace, "scratch": agent.repo, "report": report}.items():
        found.update(_members(f"a {name}", type(thing)))
    return found


def commands() -> dict[str, dict[str, Any]]:
    """Each argument and flag of each command, as in `quiz export --format`."""

    def walk(command: Any, words: str) -> Iterator[tuple[str, dict[str, Any]]]:
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for each in command.params:
            terms = {"required": each.required, "default": _plain(each.default)}
            for name in [f"#{arguments.index(each) + 1}"] if each in arguments else each.opts:
                yield (
                    f"{words} {name}",
                    {**terms, "choices": _choices(each.type_descriptor.annotation)},
                )
        for name, subcommand in getattr(command, "commands", {}).items():
            yield from walk(subcommand, f"{words} {name}")

    return dict(walk(typer.main.get_command(app), "ovillo"))


def json_keys() -> dict[str, list[str]]:
    """The keys that each command prints, as in `rows[].correct`."""
    with TemporaryDirectory() as scratch:
        here = Path(scratch)
        (here / "claims.md").write_text("See README.md:1.", encoding="utf-8")
        (here / "own.csv").write_text(QUESTIONS, encoding="utf-8")
        package = ["--repo", lab.sample_repo().root / "packages" / "refunds"]

        def run(*arguments: object) -> str:
            words = list(map(str, arguments))
            return CliRunner().invoke(app, words, env={"OVILLO_SIZE": "small"}).stdout

        run("init", here / "mine")
        run("submit", here / "mine", "--name", "Student", "--out", here / "class" / "one.zip")
        run("quiz", "export", "--format", "json", "--out", here / "bank.json")
        printed = {
            "search": run("search", "FareHold", "--json"),
            "cite": run("cite", here / "claims.md", "--json"),
            "compare": run("compare", *package, "--json"),
            "explore": run("explore", *package, "--state", here / "run", "--json"),
            "quiz check": run("quiz", "check", here / "own.csv", "--json"),
            "quiz export": (here / "bank.json").read_text(encoding="utf-8"),
            "grade": run("grade", here / "class", "--out", here / "a.csv", "--json"),
        }
    return {name: sorted(set(_keys(json.loads(text)))) for name, text in printed.items()}


def code_cells(folder: Path) -> dict[str, list[dict[str, Any]]]:
    """The code of each built notebook, as in `en/00_start.ipynb`."""
    return {
        path.relative_to(folder).as_posix(): [
            {"source": cell.source, "tags": cell.metadata.get("tags", [])}
            for cell in nbformat.read(path, 4).cells
            if cell.cell_type == "code"
        ]
        for path in sorted(folder.glob("??/*.ipynb"))
    }


def _choices(kind: Any) -> list[str]:
    if typing.get_origin(kind) is typing.Literal:
        return list(typing.get_args(kind))
    return [each.value for each in getattr(kind, "__members__", {}).values()]


def _described(name: str, thing: Any) -> Iterator[tuple[str, list[Parameter] | None]]:
    yield name, _parameters(thing)
    if inspect.isclass(thing):
        yield from _members(name, thing)
        return
    with suppress(NameError):  # a name that is imported only for type checking
        returned = typing.get_type_hints(thing).get("return")
        for kind in (returned, *typing.get_args(returned)):
            if _is_ours(kind) and getattr(kind, "__name__", "") not in lab.__all__:
                yield from _members(f"{name}()", kind)


def _members(name: str, kind: Any) -> Iterator[tuple[str, list[Parameter] | None]]:
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    own = (member for base in filter(_is_ours, kind.__mro__) for member in vars(base))
    for member in sorted({*own, *(field.name for field in fields)}):
        if not member.startswith("_"):
            value = getattr(kind, member, None)
            is_method = inspect.isroutine(value) and all(f.name != member for f in fields)
            yield f"{name}.{member}", _parameters(value) if is_method else None


def _is_ours(kind: Any) -> bool:
    return inspect.isclass(kind) and kind.__module__.startswith("ovillo.")


def _parameters(function: Any) -> list[Parameter] | None:
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # an exception
        return None
    return [
        (each.name, each.kind.name, None if each.default is each.empty else _plain(each.default))
        for each in parameters
    ]


def _plain(default: object) -> str:
    """A default that is an object may be swapped for its equal, so only its presence is kept."""
    return repr(default) if isinstance(default, str | int | float | None) else "..."


def _keys(value: object, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}{key}"
            yield from _keys(inner, f"{path}{key}.")
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(inner, f"{path.removesuffix('.')}[].")


def freeze(folder: Path) -> None:
    folder.mkdir(parents=True)
    notebooks = lab.sample_repo().root.with_name("notebooks")
    promises: dict[str, dict[str, Any]] = {
        "api": api(),
        "commands": commands(),
        "json_keys": json_keys(),
        "notebooks": code_cells(notebooks),
    }
    for name, promised in promises.items():
        lines = (
            f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in promised.items()
        )
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(RELEASES / sys.argv[1])
