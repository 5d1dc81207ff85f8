import shutil
from pathlib import Path

import pytest

from ovillo import workspace
from ovillo.errors import OvilloError

COURSE = ["notebooks/en/00.ipynb", "notebooks/es/00.ipynb", "sample_repo/año/.hidden"]
LITTER = ["notebooks/src/00.py", "notebooks/en/.ipynb_checkpoints/a", "sample_repo/__pycache__/a"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in COURSE + LITTER:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(b"ours")
    monkeypatch.setattr(workspace, "shipped", lambda name: tmp_path / name)
    monkeypatch.setattr(workspace, "PACKAGE", tmp_path)  # with no techniques in it
    return tmp_path / "mine"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_relaunching_adds_what_is_missing_and_replaces_nothing(folder):
    assert workspace.make_workspace(folder) == 3
    (folder / "en/00.ipynb").write_bytes(b"mine")
    (folder / "es/00.ipynb").unlink()
    assert workspace.make_workspace(folder) == 1
    assert contents(folder) == {
        "en/00.ipynb": b"mine",
        "es/00.ipynb": b"ours",
        "sample_repo/año/.hidden": b"ours",
    }


def test_an_interrupted_copy_leaves_no_half_file(folder, monkeypatch):
    def interrupted(_, copy):
        copy.write_bytes(b"ou")
        raise KeyboardInterrupt

    monkeypatch.setattr(shutil, "copyfile", interrupted)
    with pytest.raises(KeyboardInterrupt):
        workspace.make_workspace(folder)
    assert contents(folder) == {}


def test_a_file_in_the_way_is_named_and_kept(folder, language):
    folder.write_bytes(b"mine")
    with pytest.raises(OvilloError, match="mine"):
        workspace.make_workspace(folder)
    assert folder.read_bytes() == b"mine"


def test_a_workspace_is_not_nested_in_another(folder, monkeypatch):
    workspace.make_workspace(folder)
    monkeypatch.chdir(folder.parent)
    assert workspace.default_workspace() == Path("ovillo-workspace")
    monkeypatch.chdir(folder)
    assert workspace.default_workspace() == Path()
