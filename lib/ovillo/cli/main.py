"""The entry point: gathers the subcommands and turns errors into one plain message."""

import atexit
import errno
import gc
import io
import os
import re
import sys
from importlib import import_module

import typer

from ovillo.cli.help import add_help
from ovillo.cli.options import LangOption, VersionOption
from ovillo.errors import OvilloError
from ovillo.translation import language, speaking

#: Each is in the module of its name.
COMMANDS = (
    "lab", "init", "update", "doctor", "search", "cite", "compare", "explore", "diagnose", "plugin",
    "audit", "serve", "submit", "grade", "quiz",
)  # fmt: skip


def app_with(*names: str) -> typer.Typer:
    """With these commands, or all. One alone starts sooner."""
    app = typer.Typer(
        callback=ovillo,
        invoke_without_command=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for name in names or COMMANDS:
        command = getattr(import_module(f"ovillo.cli.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command()(command)
    return app


def ovillo(context: typer.Context, lang: LangOption = None, version: VersionOption = False) -> None:
    if context.invoked_subcommand is None:
        import_module("ovillo.cli.lab").lab()


def main() -> None:
    gc.set_threshold(50_000)  # what is imported lives on, and looking through it slows the start
    atexit.register(gc.freeze)  # or Python would look through everything on the way out
    on_windows = sys.platform == "win32"
    # Windows would write to a pipe or a file in a code page, which lacks most of Unicode.
    encoding = "utf-8" if on_windows and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a locale may have no way to write ñ
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    program = typer.main.get_command(app_with(*set(sys.argv[1:2]).intersection(COMMANDS)))
    asked = re.findall(r"--lang[= ](en|es)\b", " ".join(sys.argv[1:]))
    with speaking(asked[-1] if asked else language()):  # help is printed before options are parsed
        add_help(program)
    try:
        try:
            program(prog_name="ovillo", windows_expand_args=False)  # "a*" is not a file mask
        finally:
            sys.stdout.flush()
    except OvilloError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        if error.errno != (errno.EINVAL if on_windows else errno.EPIPE) or error.filename:
            raise
        # The reader has had enough, as `head` does. Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
