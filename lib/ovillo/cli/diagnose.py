"""`ovillo diagnose`: where a Claude Code session lost the thread."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ovillo.cli.options import JsonOption, LangOption
from ovillo.cli.output import print_json, print_plain
from ovillo.errors import OvilloError
from ovillo.translation import t


def diagnose(
    file: Annotated[Path | None, typer.Argument()] = None,
    code: Annotated[Path | None, typer.Option("--repo")] = None,
    html: Path | None = None,
    force: Annotated[bool, typer.Option("--force")] = False,
    anonymous: Annotated[bool, typer.Option("--anonymous")] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    if file is None:
        if html or code:
            raise OvilloError(t("diagnosis.needs_a_file"))
        _list_sessions(anonymous, as_json)
        return
    from ovillo.claude_code import as_json as documents
    from ovillo.claude_code.diagnosis import diagnose
    from ovillo.claude_code.views.report import report
    from ovillo.ui.plain import plain

    diagnosis = diagnose(file, code, anonymous)
    if html:
        from ovillo.claude_code.views.page import write_page

        write_page(diagnosis, html, file.expanduser(), force)
    if as_json:
        print_json(documents.as_json(diagnosis))
    else:
        for line in plain(*report(diagnosis)).split("\n"):
            print_plain(line, sys.stdout)
    if html:
        print_plain(t("diagnosis.written", path=html), sys.stderr)
    if any(symptom.kind == "bad_citation" for symptom in diagnosis.symptoms):
        raise typer.Exit(1)


def _list_sessions(anonymous: bool, as_json: bool) -> None:
    from ovillo.claude_code.sessions import projects_folder, sessions_of

    sessions = sessions_of(Path.cwd())
    rows = [
        {
            "file": session.file.name if anonymous else str(session.file),
            "modified": session.modified.isoformat(timespec="seconds"),
            "bytes": session.size,
            "opening": "" if anonymous else session.opening(),
        }
        for session in sessions
    ]
    if as_json:
        print_json({"sessions": rows})
        return
    for session, row in zip(sessions, rows, strict=True):
        about = f"{session.modified:%Y-%m-%d %H:%M}  {session.megabytes:>8}  {row['opening']}"
        print_plain(about, sys.stdout)
        print_plain(f"  {row['file']}", sys.stdout)
    none = t("diagnosis.none_here", path=projects_folder())
    print_plain(t("diagnosis.pick_one") if rows else none, sys.stdout)
