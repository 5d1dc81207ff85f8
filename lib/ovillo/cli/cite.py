"""`ovillo cite`: checks every citation in an answer or a notes file."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from ovillo.base.errors import OvilloError
from ovillo.base.storage import is_plain_text, read_text
from ovillo.base.translation import t
from ovillo.cli.options import JsonOption, LangOption, RepoOption
from ovillo.cli.output import print_json, print_plain

if TYPE_CHECKING:
    from ovillo.base.citations import Citation
    from ovillo.codebase.repo import Repo


def cite(
    file: Path, repo: RepoOption = None, as_json: JsonOption = False, lang: LangOption = None
) -> None:
    from ovillo.base.citations import find_citations
    from ovillo.base.outline import without_struck
    from ovillo.codebase.repo import Repo, sample_repo

    code = Repo(repo) if repo else sample_repo()
    text = read_text(file)
    if not is_plain_text(text):
        raise OvilloError(t("cite.not_text", path=file))
    citations = find_citations(without_struck(text))
    rows = [_row(code, citation) for citation in citations]
    problems = sum(row["status"] != "ok" for row in rows)
    if as_json:
        print_json({"citations": rows})
    else:
        for citation, row in zip(citations, rows, strict=True):
            print_plain(f"{row['status']:<13}{citation}  {row['why']}", sys.stdout)
        summary = t("cite.summary", total=len(rows), problems=problems)
        print_plain(summary if rows else t("cite.none", path=file), sys.stdout)
    if problems:
        raise typer.Exit(1)


def _row(repo: "Repo", citation: "Citation") -> dict[str, object]:
    from ovillo.codebase.verify import explain, verify

    return {
        "path": citation.path,
        "start": citation.start,
        "end": citation.end,
        "status": verify(repo, citation).value,
        "symbol": citation.symbol,
        "range_only": not (citation.symbol or citation.fingerprint),
        "why": explain(repo, citation),
    }
