"""`ovillo doctor`: what the course needs from this machine, and how to mend what is missing."""

import importlib.util
import os
import platform
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from ovillo.cli import local_check
from ovillo.cli.lab_folders import stand_ins
from ovillo.cli.options import LangOption
from ovillo.errors import OvilloError
from ovillo.storage import why_unwritable
from ovillo.syllabus import NOTEBOOKS
from ovillo.translation import LANGUAGES, t
from ovillo.workspace import home, shipped

KERNEL_SECONDS = 60


def doctor(
    lang: LangOption = None,
    folder: Annotated[Path | None, typer.Option("--plugin", metavar="DIR")] = None,
) -> None:
    from ovillo.codebase.parsing import has_parser

    print(f"ovillo {metadata.version('ovillo')}, Python {platform.python_version()}")
    checks = (packages, material, progress, scratch, lab_folders, loopback, kernel, save_hook)
    passed = [_report(check) for check in checks]
    passed += _plugins(folder)
    if local_check.is_chosen():
        passed.append(_report(local_check.local_model))
    if not has_parser():
        _line("optional", t("overview.no_parser"))
    has_sdk = importlib.util.find_spec("claude_agent_sdk")
    _line("ok" if has_sdk else "optional", t("doctor.sdk" if has_sdk else "doctor.no_sdk"))
    print(t("doctor.ready" if all(passed) else "doctor.not_ready"))
    raise typer.Exit(0 if all(passed) else 1)


def packages() -> str:
    from packaging.requirements import Requirement

    for wanted in map(Requirement, metadata.requires("ovillo") or ()):
        if wanted.marker and not wanted.marker.evaluate({"extra": ""}):
            continue
        found = next((found.version for found in metadata.distributions(name=wanted.name)), None)
        if not (found and wanted.specifier.contains(found, prereleases=True)):
            key = "doctor.wrong_version" if found else "doctor.no_package"
            raise OvilloError(t(key, wanted=wanted, found=found, mend=t("doctor.reinstall")))
    return t("doctor.packages")


def material() -> str:
    notebooks = shipped("notebooks")
    needed = [notebooks / edition / f"{NOTEBOOKS['00'][edition]}.ipynb" for edition in LANGUAGES]
    for path in [*needed, shipped("sample_repo") / "packages"]:
        if not path.exists():
            raise OvilloError(t("doctor.no_material", path=path))
    return t("doctor.material")


def progress() -> str:
    stored = (path for path in home().glob("progress.*") if "damaged" not in path.name)
    if cause := why_unwritable(home()):
        raise OvilloError(t("doctor.no_progress", path=home(), cause=cause))
    if locked := next((path for path in stored if not os.access(path, os.R_OK | os.W_OK)), None):
        raise OvilloError(t("doctor.progress_locked", path=locked))
    return t("doctor.progress", path=home())


def scratch() -> str:
    """Exercises are checked in a temporary folder."""
    try:
        folder = Path(tempfile.gettempdir())
        cause = why_unwritable(folder)
    except OSError as error:
        folder, cause = Path(os.environ.get("TMPDIR", "/tmp")), error.strerror
    if cause:
        raise OvilloError(t("doctor.no_scratch", path=folder, cause=cause))
    return t("doctor.scratch")


def lab_folders() -> str:
    os.environ.update(moved := stand_ins())  # the later checks then see what `ovillo lab` would
    return t("doctor.folders_moved", path=home()) if moved else t("doctor.folders")


def loopback() -> str:
    try:
        with socket.create_server(("127.0.0.1", 0)) as server:
            socket.create_connection(server.getsockname(), timeout=5).close()
    except OSError as error:
        raise OvilloError(t("doctor.no_loopback", cause=error)) from error
    return t("doctor.loopback")


def kernel() -> str:
    """Whether the Python that notebooks would run on can import the kit."""
    from jupyter_client.kernelspec import NoSuchKernel, get_kernel_spec

    try:
        spec = get_kernel_spec("python3")
    except NoSuchKernel as error:
        raise OvilloError(t("doctor.no_kernel", mend=t("doctor.reinstall"))) from error
    # Jupyter reads a bare "python" as the interpreter that it is running on.
    python = sys.executable if spec.argv[0] in ("python", "python3") else spec.argv[0]
    probe = [shutil.which(python) or python, "-c", "import ipykernel, ipywidgets, ovillo"]
    try:
        subprocess.run(probe, check=True, capture_output=True, timeout=KERNEL_SECONDS)
    except (OSError, subprocess.SubprocessError) as error:
        problem = t("doctor.wrong_kernel", python=python, path=Path(spec.resource_dir))
        raise OvilloError(problem) from error
    return t("doctor.kernel")


def save_hook() -> str:
    from jupyter_core.paths import jupyter_config_path
    from jupyter_server.extension.config import ExtensionConfigManager

    settings = ExtensionConfigManager(read_config_path=jupyter_config_path())
    if not settings.get_jpserver_extensions().get("ovillo.ui.saving"):
        raise OvilloError(t("doctor.no_hook"))
    return t("doctor.hook")


def _plugins(named: Path | None) -> list[bool]:
    from ovillo.plugin.checkup import check_plugin
    from ovillo.plugin.folder import remembered

    if not (folders := [named.expanduser().absolute()] if named else remembered()):
        _line("optional", t("plugin_folder.none"))
    return [_report(partial(check_plugin, folder)) for folder in folders]


def _report(check: Callable[[], str]) -> bool:
    try:
        _line("ok", check())
    except ImportError as error:
        _line("problem", t("doctor.no_package", wanted=error.name, mend=t("doctor.reinstall")))
    except OvilloError as error:
        _line("problem", str(error))
    else:
        return True
    return False


def _line(verdict: str, message: str) -> None:
    print(f"  {t(f'doctor.{verdict}'):<9} {message}", flush=True)
