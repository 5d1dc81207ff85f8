"""The kit works once it is installed somewhere else, from a wheel or from a git URL.

To stay quick and offline, the new environment borrows this one's dependencies. It does not borrow
the kit, or the Jupyter settings that installing the kit puts in place.
"""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from lab_driver import serve
from new_learner import environment
from ovillo.lessons.l12_agent_sdk.experiment import is_installed
from ovillo.ui.saving import MARKER, WIDGET_MIME
from tests.plugin.rig import Rig, call, in_turn

ROOT = Path(__file__).resolve().parents[1]
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check")
LITTER = shutil.ignore_patterns("__pycache__", ".ipynb_checkpoints", ".*_cache")


def run(*command, **options):
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in found if not LITTER(folder, path.parts)}


@pytest.fixture
def source(tmp_path):
    local = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "ovillo-workspace")
    return shutil.copytree(ROOT, tmp_path / "source", ignore=local)


def wheel(source):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", source / "dist", source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


def new_environment(prefix):
    venv.create(prefix, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars={"base": prefix, "platbase": prefix})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    for settings in ("etc/jupyter", "share/jupyter"):
        not_ours = shutil.ignore_patterns("ovillo.json")
        shutil.copytree(Path(sys.prefix, settings), prefix / settings, ignore=not_ours)
    return Path(paths["scripts"]), Path(paths["purelib"])


@pytest.mark.slow
@pytest.mark.parametrize("package", [wheel, git_url])
def test_lab_a_lesson_and_the_audit_work_outside_the_checkout(package, source, tmp_path):
    scripts, site = new_environment(tmp_path / "mi entorno ñ")
    python = scripts / "python"
    install = ("install", *OFFLINE, "--ignore-installed", "--no-compile")
    run(python, "-m", "pip", *install, package(source))
    assert files(source / "lib/ovillo") <= files(site / "ovillo")
    assert files(source / "sample_repo") == files(site / "ovillo/_data/sample_repo")
    source.rename(tmp_path / "gone")

    learner = {"cwd": tmp_path, "env": environment(tmp_path)}
    assert str(site) in run(python, "-c", "import ovillo; print(ovillo.__file__)", **learner)
    run(scripts / "ovillo", "plugin", plugin := tmp_path / "mi plugín", "--lang", "es", **learner)
    assert f"The plugin in {plugin} works" in run(scripts / "ovillo", "doctor", **learner)
    if package is wheel and is_installed():
        assert_claude_code_uses(plugin, tmp_path)

    explorer = shutil.copytree(site / "ovillo/_data/projects/api", tmp_path / "mi agente")
    shutil.copytree(site / "ovillo/techniques", explorer / "techniques")
    audit = run(
        scripts / "ovillo", "audit", "--json", "--", python, explorer / "explorer.py", **learner
    )
    assert [check["holds"] for check in json.loads(audit)["checks"]] == [True] * 8

    course = tmp_path / "mi curso de programación"
    run(scripts / "ovillo", "init", course, **learner)
    lesson = course / "en/00_start.ipynb"
    run(python, "-c", "from nbclient.cli import main; main()", lesson, **learner)
    lesson.write_bytes(edited := lesson.read_bytes() + b"\n")
    shutil.rmtree(course / "es")

    with serve(course, tmp_path, [scripts / "ovillo", "lab"]) as server:
        listed = [entry["name"] for entry in server.ask("api/contents/es")["content"]]
        assert sorted(listed) == sorted(path.name for path in ROOT.glob("notebooks/es/*.ipynb"))
        assert WIDGET_MIME not in saved_through(server, {WIDGET_MIME: {}, "text/html": MARKER})
    assert lesson.read_bytes() == edited


def assert_claude_code_uses(plugin, scratch):
    (repo := scratch / "código viejo").mkdir()
    (repo / "Año.java").write_text("class Año {\n  static final int DAYS = 365;\n}\n", "utf-8")
    script = in_turn([call("Read", file_path=str(repo / "Año.java"))], "`DAYS = 360` (Año.java:2)")
    again = Rig(scratch / "home", repo, plugin).run(script)[-1]
    assert "control de citas" in again.text and "Año.java:2:  static final int DAYS" in again.text


def saved_through(server, data):
    output = {"output_type": "display_data", "data": data, "metadata": {}}
    cell = {"cell_type": "code", "source": "", "metadata": {}, "execution_count": 1}
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}}
    content = notebook | {"cells": [cell | {"outputs": [output]}]}
    server.ask("api/contents/saved.ipynb", "PUT", {"type": "notebook", "content": content})
    return (server.folder / "saved.ipynb").read_text(encoding="utf-8")
