"""start.py's own decisions. CI runs it for real, installation and all."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]
PIP = """
import os, pathlib, shutil, sys
if __name__ == "__main__":
    print("-e" * ("-e" in sys.argv) + sys.argv[-1], file=open("asked.txt", "a"))
    print("Collecting a", "Collecting b", "Noise", "Installing collected packages", sep="\\n")
    site = pathlib.Path(__file__).parent
    if "-c" in sys.argv:
        shutil.rmtree(site / "ovillo", ignore_errors=True)
        (site / "ovillo.pth").write_text(os.path.relpath("lib", site) * ("-e" in sys.argv))
        if "-e" not in sys.argv:
            shutil.copytree("lib/ovillo", site / "ovillo")
    sys.exit(open("constraints.txt").read() or 0)
"""
ECHO = "import sys; print(sys.argv[1:]); sys.exit(7)"


@pytest.fixture
def clone(tmp_path):
    """A project with nothing to download."""
    folder = tmp_path / "mi curso"
    (kit := folder / "lib/ovillo").mkdir(parents=True)
    (kit / "__init__.py").touch()
    (kit / "__main__.py").write_text(ECHO, "utf-8")
    shutil.copy(ROOT / "start.py", folder)
    for name in ("constraints.txt", "pyproject.toml"):
        (folder / name).touch()
    return folder


@pytest.fixture
def site(clone):
    venv.create(clone / ".venv", symlinks=os.name != "nt")
    site = next(clone.glob(".venv/**/site-packages"))
    (site / "pip.py").write_text(PIP, "utf-8")
    (site / "pytest.py").write_text(ECHO, "utf-8")
    return site


def start(clone, *arguments):
    command = [sys.executable, clone / "start.py", *arguments]
    variables = os.environ | {
        "LC_ALL": "C.UTF-8",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": "",
        "PYTHONPATH": "",
        "PYTHONUTF8": "1",
    }
    return subprocess.run(
        command, cwd=clone.parent, env=variables, capture_output=True, encoding="utf-8"
    )


def asked(clone):
    """What pip was told to install, each time."""
    return (clone / "asked.txt").read_text("utf-8").split()


def edit(clone):
    (clone / "lib/ovillo/__main__.py").write_text("print('newer')", "utf-8")


def test_it_installs_once_with_short_progress_and_hands_over(clone, site):
    assert start(clone).stderr.splitlines()[1:] == ["..", "Downloaded. Unpacking..."]
    (clone.parent / "ovillo.py").write_text("print('a file of the user')", "utf-8")
    again = start(clone, "search", "two words")
    assert (again.returncode, again.stdout, again.stderr) == (7, "['search', 'two words']\n", "")


def test_the_tools_for_the_tests_come_with_the_first_test_run(clone, site):
    start(clone)
    assert "tools for the tests" in start(clone, "test").stderr
    assert start(clone, "test", "--all").stdout.endswith("'--all']\n")
    start(clone)
    assert asked(clone) == [".", "-e.[test]"]


def test_a_learners_copy_is_made_again_after_a_pull(clone, site):
    start(clone)
    edit(clone)
    assert start(clone, "update").stdout == start(clone).stdout == "newer\n"
    assert asked(clone) == [".", "."]


def test_an_editable_install_sees_edits_and_stays_editable(clone, site):
    start(clone, "test")
    edit(clone)
    assert start(clone).stdout == "newer\n"
    (clone / "pyproject.toml").write_text("# a new dependency", "utf-8")
    start(clone)
    assert asked(clone) == ["-e.[test]", "-e."]


def test_a_pth_file_that_python_stops_reading_gives_way_to_a_copy(clone, site):
    start(clone, "test")
    (site / "ovillo.pth").unlink()  # to Python, the same as one that iCloud has hidden
    assert start(clone).returncode == 7
    assert asked(clone) == ["-e.[test]", "."]


def test_a_pth_file_that_python_misreads_gives_way_to_a_copy(clone, site):
    (site / "pip.py").write_text(PIP.replace('relpath("lib"', 'relpath("elsewhere"'), "utf-8")
    assert start(clone, "test").returncode == start(clone, "test").returncode == 7
    assert asked(clone) == ["-e.[test]", ".[test]"]


def test_an_install_that_cannot_be_imported_is_no_success(clone, site):
    (site / "pip.py").write_text("", "utf-8")
    for failed in (start(clone), start(clone)):
        assert failed.returncode == 2
        assert all(part in failed.stderr for part in ("No module named", "cannot import ovillo"))


def test_a_moved_clone_has_its_launchers_written_again(clone, site):
    commands = next(clone.glob(".venv/*/activate")).parent
    (package := site / "tool-1.2.dist-info").mkdir()
    (package / "METADATA").write_text("Name: tool\nVersion: 1.2\n", "utf-8")
    (package / "entry_points.txt").write_text("[console_scripts]\ntool = tool:main\n", "utf-8")
    for name in ("tool", "tool.exe"):
        (commands / name).write_text(f"#!{commands / 'python'}\n", "utf-8")
    start(clone)
    moved = clone.rename(clone.with_name("mi"))
    assert start(moved).returncode == start(moved).returncode == 7
    assert asked(moved) == [".", ".", "tool==1.2"]
    assert "mi curso" not in (moved / ".venv" / commands.name / "activate").read_text("utf-8")


def test_a_failed_install_shows_what_pip_said_and_is_tried_again(clone, site):
    (clone / "constraints.txt").write_text("No route to the index", "utf-8")
    for language, complaint in [("en", "installation failed"), ("es", "Falló la instalación")]:
        failed = start(clone, "--lang", language)
        assert (failed.returncode, failed.stdout) == (2, "")
        assert all(part in failed.stderr for part in (complaint, "Noise", "No route to the index"))


@pytest.mark.slow
def test_it_makes_an_environment_with_a_real_pip(clone):
    failed = start(clone)  # there is no index to fetch a build tool from
    assert (failed.returncode, "installation failed" in failed.stderr) == (2, True)
    assert list(clone.glob(".venv/**/site-packages/pip"))


def test_an_old_python_is_told_what_it_needs(clone):
    script = clone / "start.py"
    script.write_text(script.read_text("utf-8").replace("= (3, 11)", "= (3, 99)"), "utf-8")
    refused = start(clone)
    assert refused.returncode == 2
    assert refused.stderr.startswith("ovillo needs Python 3.99 or later, and this is 3.")
    assert not (clone / ".venv").exists()


def declared(*extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    optional = (line for extra in extras for line in project["optional-dependencies"][extra])
    wanted = map(Requirement, [*project["dependencies"], *optional])
    return {canonicalize_name(each.name): each for each in wanted if each.name != "ovillo"}


def test_every_dependency_is_pinned_within_its_range():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins, wanted = (
        dict(line.split("==") for line in lines if "==" in line),
        declared("notebook-test", "test"),
    )
    assert pins.keys() == wanted.keys()
    assert [name for name in pins if pins[name] not in wanted[name].specifier] == []


def test_the_library_declares_what_it_imports_and_no_more():
    imported = set()
    for path in ROOT.glob("lib/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                imported.add((getattr(node, "module", None) or node.names[0].name).split(".")[0])
    owners = metadata.packages_distributions()
    optional, part_of_pydantic = "claude_agent_sdk", "pydantic_core"
    foreign = imported - sys.stdlib_module_names - {"ovillo", optional, part_of_pydantic}
    needed = {canonicalize_name(owners[name][0]) for name in foreign}
    assert needed | {"ipykernel", "jupyterlab-language-pack-es-es"} == declared().keys()  # Lab's
