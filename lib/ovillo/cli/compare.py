"""`ovillo compare`: one exploration under each strategy."""

import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Annotated

import typer

from ovillo.cli.options import JsonOption, LangOption, RepoOption
from ovillo.cli.output import print_json
from ovillo.errors import OvilloError
from ovillo.models.model import model_name
from ovillo.translation import speaking, t

if TYPE_CHECKING:
    from ovillo.comparison.comparison import Comparison


def compare(
    repo: RepoOption = None,
    seed: int = 0,
    no_dilution: Annotated[bool, typer.Option("--no-dilution")] = False,
    model: str | None = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.codebase.repo import Repo, sample_repo
    from ovillo.comparison import comparison
    from ovillo.comparison.choose import choose_model
    from ovillo.comparison.script import plan
    from ovillo.comparison.strategies import STRATEGIES
    from ovillo.simulator.simulated import Simulated

    snapshot = (Repo(repo) if repo else sample_repo()).scratch()
    chosen = choose_model(model)
    if no_dilution:
        if not isinstance(chosen, Simulated):
            raise OvilloError(t("comparison.dilution_is_simulated"))
        chosen = replace(chosen, assumptions=replace(chosen.assumptions, dilution=False))
    plan(snapshot, seed)  # so that a repo with too little Python is refused in the user's language
    running = {name: t("comparison.running", name=name) for name in STRATEGIES}

    def announced() -> Iterator[str]:
        for name, message in running.items():
            print(message, file=sys.stderr, flush=True)
            yield name

    with speaking("en"):  # the session is in English, so the counts are the same in any locale
        result = comparison.compare(announced(), seeds=[seed], repo=snapshot, model=chosen)
    if as_json:
        rows = [asdict(row) for row in result.rows]
        print_json({"model": result.model, "estimated": result.estimated, "rows": rows})
    else:
        _print_table(result)
    if result.stopped:
        print(result.stopped, file=sys.stderr)
        raise typer.Exit(1)


def _print_table(result: "Comparison") -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for name in asdict(result.rows[0]):
        table.add_column(
            t(f"comparison.column_{name}"), justify="left" if name == "strategy" else "right"
        )
    for row in result.rows:
        table.add_row(*map(str, asdict(row).values()))
    Console(width=110, markup=False, highlight=False).print(table)
    print(
        t("html.estimated" if result.estimated else "html.reported", model=model_name(result.model))
    )
