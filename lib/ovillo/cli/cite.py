"""`ovillo cite`: checks every citation in an answer or a notes file."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from ovillo.cli.options import JsonOption, LangOption, RepoOption
from ovillo.cli.output import print_json, print_plain
from ovillo.errors import OvilloError
from ovillo.storage import is_plain_text, read_text
from ovillo.translation import t

if TYPE_CHECKING:
    from ovillo.codebase.judging import Explained


def cite(
    file: Path, repo: RepoOption = None, as_json: JsonOption = False, lang: LangOption = None
) -> None:
    from ovillo.agent.notes_file import is_notes_file, notes_in
    from ovillo.codebase.proofreading import check_text, unread_places
    from ovillo.codebase.repo import Repo, sample_repo

    code = Repo(repo) if repo else sample_repo()
    text = read_text(file)
    if not is_plain_text(text):
        raise OvilloError(t("cite.not_text", path=file))
    checks = list(check_text(code, text, file.resolve().parent))
    notes = notes_in(text) if is_notes_file(file, text) else ()
    remarks = {"unread": dict(unread_places(text))}
    uncited = {note.line: note.text for note in notes if not note.findings}
    remarks["uncited"] = {n: note for n, note in uncited.items() if n not in remarks["unread"]}
    problems = sum(checked.status != "ok" for _, checked in checks)
    if as_json:
        listed = {
            kind: [{"line": line, "text": said} for line, said in lines.items()]
            for kind, lines in remarks.items()
        }
        print_json({"citations": [_row(*found) for found in checks], **listed})
    else:
        for _, checked in checks:
            print_plain(f"{checked.status:<13}{checked.citation}  {checked.why}", sys.stdout)
        for kind, lines in remarks.items():
            for line, said in lines.items():
                print_plain(t(f"cite.{kind}", line=line, text=_start_of(said)), sys.stdout)
        summary = t("cite.summary", total=len(checks), problems=problems)
        if count := sum(map(len, remarks.values())):
            summary += " " + t("cite.unchecked", count=count)
        print_plain(summary if checks else t("cite.none", path=file), sys.stdout)
    if problems:
        raise typer.Exit(1)


def _row(line: int, checked: "Explained") -> dict[str, object]:
    citation, moved = checked.citation, checked.moved_to
    return {
        "path": citation.path,
        "start": citation.start,
        "end": citation.end,
        "status": checked.status.value,
        "symbol": citation.symbol,
        "range_only": not (citation.symbol or citation.fingerprint),
        "why": checked.why,
        "line": line,
        "value": checked.value,
        "moved_to": moved and {"start": moved.start, "end": moved.end},
        "candidates": checked.candidates,
    }


def _start_of(text: str) -> str:
    return text if len(text) <= 100 else text[:99] + "…"
