"""`ovillo lab`: JupyterLab on the learner's workspace, open at the first lesson."""

import atexit
import os
import secrets
import socket
import stat
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ovillo.cli.init import prepare
from ovillo.cli.lab_folders import stand_ins
from ovillo.cli.options import LangOption
from ovillo.errors import OvilloError
from ovillo.storage import why_unwritable
from ovillo.syllabus import notebook_name
from ovillo.translation import language, t
from ovillo.workspace import default_workspace, home

LOOPBACK = "127.0.0.1"
REDIRECT_SECONDS = 120  # for the browser to start
SPANISH_MENUS = Path(__file__).with_name("spanish_menus")


def lab(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535)] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
    lang: LangOption = None,
) -> None:
    if port:
        _require_free(port)
    # A "python3" kernel registered by another project would not have the kit installed.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ.update(stand_ins())
    if language() == "es":  # a default only: a language chosen in Lab's own settings wins
        searched = [os.environ.get("JUPYTER_CONFIG_PATH"), str(SPANISH_MENUS)]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    folder = (folder or default_workspace()).expanduser()
    prepare(folder)
    if cause := why_unwritable(home()):  # the lessons can still be read and run
        print(t("doctor.no_progress", path=home(), cause=cause), file=sys.stderr)

    from jupyterlab.labapp import LabApp

    token = os.environ.pop("JUPYTER_TOKEN", None) or secrets.token_hex(24)
    page = f"lab/tree/{language()}/{notebook_name('00')}"
    settings = _settings(folder, port) | {
        "IdentityProvider.token": token,
        "LabApp.default_url": f"/{page}",
        "ServerApp.open_browser": not no_browser,
    }
    server = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])
    url = f"{server.connection_url}{page}?token={token}"
    server.io_loop.add_callback(print, t("workspace.running", url=url), flush=True)
    if sys.platform == "linux" and not no_browser and (redirect := _private_page(folder)):
        server.browser_open_file = str(redirect)
        server.io_loop.call_later(REDIRECT_SECONDS, redirect.unlink, missing_ok=True)
        atexit.register(redirect.unlink, missing_ok=True)
    server.start()


def _private_page(folder: Path) -> Path | None:
    """A place for the page that takes the browser to Lab, if only its owner can read it there.

    Jupyter's own place is under a hidden folder, which Ubuntu's sandboxed browsers cannot open.
    """
    with suppress(OSError):
        handle, name = tempfile.mkstemp(".html", ".open-lab-", folder.resolve())
        os.close(handle)
        if not (page := Path(name)).stat().st_mode & (stat.S_IRGRP | stat.S_IROTH):
            return page
        page.unlink()  # this disk keeps no permissions
    return None


def _settings(folder: Path, port: int | None) -> dict[str, object]:
    chosen_port = {} if port is None else {"ServerApp.port": port, "ServerApp.port_retries": 0}
    return {
        **chosen_port,
        "ServerApp.ip": LOOPBACK,
        "ServerApp.root_dir": folder.resolve(),
        "ServerApp.allow_root": True,  # in a container there is often no other user
        "ServerApp.answer_yes": True,  # one Ctrl-C stops it
        "ServerApp.log_level": "ERROR",
        "LabApp.log_level": "ERROR",
        "ServerApp.use_redirect_file": True,  # or the token would be on the browser's command line
        "MappingKernelManager.transport_encryption": "auto",
        "LabApp.workspaces_dir": home() / "lab",  # keeps other projects' tabs out
        # Each of these would otherwise call a server on the internet.
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }


def _require_free(port: int) -> None:
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise OvilloError(t("workspace.port_taken", port=port, cause=cause)) from error
