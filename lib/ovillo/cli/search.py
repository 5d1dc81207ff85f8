"""`ovillo search`: the capped search that the agent uses."""

import os
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from ovillo.cli.options import JsonOption, LangOption, RepoOption
from ovillo.cli.output import print_json, print_plain
from ovillo.storage import decode
from ovillo.translation import t


def search(
    text: str,
    repo: RepoOption = None,
    regex: Annotated[bool, typer.Option("--regex")] = False,
    under: str = "",
    max_hits: int = 20,
    best_first: Annotated[bool, typer.Option("--best-first")] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.codebase.repo import Repo, sample_repo
    from ovillo.codebase.search import search

    snapshot = (Repo(repo) if repo else sample_repo()).scratch()
    text, under = decode(os.fsencode(text)), decode(os.fsencode(under))  # whatever the locale
    result = search(
        snapshot, text, regex=regex, under=under, max_hits=max_hits, best_first=best_first
    )
    skipped = snapshot.skipped()
    if as_json:
        hits = [hit._asdict() for hit in result.hits]
        print_json(
            {**asdict(result), "hits": hits, "truncated": result.truncated, "skipped": skipped}
        )
        return
    for hit in result.hits:
        print_plain(str(hit), sys.stdout)
    if result.truncated:
        remark = t("search.left_out", lines=result.left_out, files=result.files_left_out)
        print_plain(remark if best_first else f"{remark} {t('search.try_best_first')}", sys.stderr)
    elif not result.hits:
        print_plain(t("search.nothing", text=text), sys.stderr)
    if skipped:
        counts = "; ".join(t(f"codebase.count_{why}", count=n) for why, n in skipped.items())
        print_plain(t("codebase.skipped_counts", counts=counts), sys.stderr)
