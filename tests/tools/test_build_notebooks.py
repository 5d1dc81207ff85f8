import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import build_notebooks
from new_learner import environment
from ovillo.exercises.notebook import edition_of
from ovillo.ui.saving import MARKER
from trap import trap

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PROSE = '# %% [markdown] lang="{}"\n# Words\n\n'


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "notebooks"
    shutil.copytree(ROOT / "tests/fixtures/notebooks", folder)
    assert build_notebooks.main([], folder) == 0
    return folder


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built, tmp_path / "notebooks")


def write_source(folder, text):
    (folder / "src/00_start.py").write_text(text, encoding="utf-8")


def test_each_edition_has_its_own_words_and_links(built):
    english = nbformat.read(built / "en/00_start.ipynb", 4)
    spanish = nbformat.read(built / "es/00_inicio.ipynb", 4)
    assert "[notes](06_notes.ipynb)" in english.cells[0].source
    assert "[notas](06_notas.ipynb)" in spanish.cells[0].source
    assert spanish.metadata.ovillo == {
        "lesson": "00",
        "language": "es",
        "edition": edition_of(spanish.cells),
    }
    assert [cell.id for cell in english.cells] == [cell.id for cell in spanish.cells]
    assert [cell.metadata for cell in spanish.cells[2:4]] == [{}, {"tags": ["views"]}]


def test_streams_are_merged_and_widgets_stored_as_their_fallbacks(built):
    cells = nbformat.read(built / "en/00_start.ipynb", 4).cells
    assert [output.text for output in cells[2].outputs] == ["one\ntwo\n"]
    assert set(cells[4].outputs[0].data) == {"text/plain", "text/html"}
    assert cells[4].outputs[0].data["text/html"].startswith(MARKER)


def test_building_again_changes_no_byte(built, folder):
    build_notebooks.main(["00", "--lang", "en"], folder)
    assert (folder / "en/00_start.ipynb").read_bytes() == (built / "en/00_start.ipynb").read_bytes()


def test_check_finds_an_edited_source_and_a_notebook_without_one(folder):
    assert build_notebooks.main(["--check"], folder) == 0
    source = (folder / "src/00_start.py").read_text(encoding="utf-8")
    write_source(folder, source.replace("Sigue", "Después"))
    shutil.copy(folder / "en/00_start.ipynb", folder / "en/stray.ipynb")
    assert list(build_notebooks.problems(folder)) == [
        "es/00_inicio.ipynb is out of step with src/00_start.py",
        "en/stray.ipynb has no source",
    ]
    assert build_notebooks.main(["--check"], folder) == 1


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (PROSE.format("en"), "followed by its"),
        (PROSE.format("es") + PROSE.format("en"), "followed by its"),
        ("# %% [markdown]\n# Words\n", "followed by its"),
        (PROSE.format("en") + '# %% [markdown] lang="es"\n', "empty"),
        ('# %% lang="en" tags=["exercise:f"]\n1\n\n# %% lang="es"\n1\n', "type or tags"),
        (PROSE.format("en").replace("Words", "[a](lesson:99)") + PROSE.format("es"), "lesson 99"),
    ],
)
def test_a_faulty_source_is_named(folder, source, complaint):
    write_source(folder, source)
    (problem,) = build_notebooks.problems(folder)
    assert complaint in problem


def test_a_failing_cell_keeps_the_old_notebook(built, folder, capsys):
    write_source(folder, "# %%\n1 / 0\n")
    assert build_notebooks.main([], folder) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert (folder / "en/00_start.ipynb").read_bytes() == (built / "en/00_start.ipynb").read_bytes()


def test_nbval_is_strict_and_sees_a_new_learner_as_the_build_did(folder, monkeypatch):
    monkeypatch.setenv("OVILLO_MODEL", "local")
    probe = """
# %%
import os, pathlib
home = pathlib.Path(os.environ["OVILLO_HOME"])
print(os.environ.get("OVILLO_MODEL"), home.exists())
home.mkdir()

# %% lang="en"
import socket
socket.create_connection(os.environ["ANTHROPIC_BASE_URL"][7:].split(":")).close()

# %% lang="es"
pass
"""
    write_source(folder, (folder / "src/00_start.py").read_text(encoding="utf-8") + probe)
    with pytest.raises(AssertionError), trap() as settings:
        monkeypatch.setattr(build_notebooks, "environment", lambda at: environment(at) | settings)
        build_notebooks.main([], folder)
    spanish = folder / "es/00_inicio.ipynb"
    text = spanish.read_text(encoding="utf-8")
    assert "None False" in text
    spanish.write_text(text.replace("31.980", "31.981"), encoding="utf-8")

    shutil.copy(ROOT / "notebooks/conftest.py", folder)
    shutil.copy(ROOT / "pyproject.toml", folder.parent)
    for name in ("new_learner.py", "trap.py"):
        shutil.copy(ROOT / "tools" / name, folder.parent)
    run = subprocess.run([sys.executable, "-m", "pytest"], cwd=folder.parent, capture_output=True)
    assert b"1 failed, 13 passed, 1 error" in run.stdout
    assert b"no model was chosen" in run.stdout
    assert b"FAILED notebooks/es/00_inicio.ipynb::Cell 2" in run.stdout
