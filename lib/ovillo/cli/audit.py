"""`ovillo audit`: test an exploring agent from outside."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from ovillo.cli.options import JsonOption, LangOption
from ovillo.cli.output import print_json, print_plain
from ovillo.translation import t

_PLAIN_SIGNS = str.maketrans("✓✗–", "+x-")


def audit(
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...")],
    only: Annotated[list[str] | None, typer.Option(metavar="CHECK")] = None,
    timeout: Annotated[float, typer.Option(min=1, metavar="SECONDS")] = 60,
    html: Path | None = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.audit import checks, view
    from ovillo.storage import require_replaceable, write_atomic

    if html:
        require_replaceable(html, view.is_a_page)
    for name in {"SIGTERM", "SIGHUP", "SIGBREAK"} & {each.name for each in signal.Signals}:
        signal.signal(signal.Signals[name], signal.default_int_handler)  # so the program ends too
    result = checks.audit(
        command, only or (), timeout, progress=lambda title: print_plain(f"{title}…", sys.stderr)
    )
    if as_json:
        print_json(view.as_json(result))
    else:
        has_ticks = "✓".encode(sys.stdout.encoding, "ignore")  # a code page has none
        for line in view.lines_of(result):
            print_plain(line if has_ticks else line.translate(_PLAIN_SIGNS), sys.stdout)
    if html:
        write_atomic(html, view.page(result))
        print_plain(t("audit.written", path=html), sys.stderr)
    if not result.holds:
        raise typer.Exit(1)
