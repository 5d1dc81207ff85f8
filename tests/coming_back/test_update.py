"""`ovillo update` on the notebooks of the first release. The fixture lacks only their outputs."""

import json
import shutil
import zipfile
from pathlib import Path

import nbformat
import pytest
from typer.testing import CliRunner

from ovillo.classroom.packing import Saved
from ovillo.cli.main import app_with
from ovillo.coming_back import updating
from ovillo.coming_back.merging import merge
from ovillo.errors import OvilloError
from ovillo.exercises.notebook import edition_of
from ovillo.translation import PACKAGE
from ovillo.workspace import shipped

FIRST_RELEASE = Path(__file__).parents[1] / "release" / "87eabf3" / "workspace.zip"
SECOND_RELEASE = Path(__file__).parents[1] / "fixtures/classroom/0967b4b/workspace.zip"
CITATIONS, CITAS = "en/03_citations.ipynb", "es/03_citas.ipynb"


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """Two lessons of it. Copying the sample repo would take longer than all the rest."""
    monkeypatch.setattr("ovillo.cli.update.make_workspace", lambda folder: 0)
    zipfile.ZipFile(FIRST_RELEASE).extractall(tmp_path, [CITATIONS, CITAS])
    return tmp_path


def ovillo(*words):
    return CliRunner().invoke(app_with(), list(map(str, words)))


def edit(path, change):
    notebook = nbformat.read(path, 4)
    change(notebook.cells)
    nbformat.write(notebook, path)


def stub(cells, name):
    return next(n for n, c in enumerate(cells) if f"exercise:{name}" in c.metadata.get("tags", []))


def own(source):
    return nbformat.v4.new_code_cell(source, id=f"added-in-lab-{len(source)}")


def sources(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    return [cell.source for cell in notebook.cells]


def solve(cells):
    for cell in cells:
        if any(tag.startswith("exercise:") for tag in cell.metadata.get("tags", [])):
            cell.source = f"# mine\n{cell.source}"


@pytest.mark.slow
def test_a_whole_solved_workspace_gets_the_new_lessons_and_keeps_every_answer(tmp_path):
    zipfile.ZipFile(FIRST_RELEASE).extractall(tmp_path)
    for path in tmp_path.glob("*/*.ipynb"):
        edit(path, solve)
    before = {path: (path.read_bytes(), sources(path)) for path in tmp_path.glob("*/*.ipynb")}
    assert "ovillo update" in ovillo("init", tmp_path).output

    assert ovillo("update", tmp_path).exit_code == 0
    answers = 0
    for path, (saved, old) in before.items():
        mine = [source for source in old if source.startswith("# mine")]
        new, now = sources(shipped("notebooks") / path.relative_to(tmp_path)), sources(path)
        assert sorted(each for each in now if each not in new) == sorted(mine)
        assert not mine or path.with_suffix(".old.ipynb").read_bytes() == saved
        answers += len(mine)
    assert answers == 2 * 24
    assert (tmp_path / "es/15_diagnostico.ipynb").exists()
    assert "ovillo update" not in ovillo("init", tmp_path).output


@pytest.mark.parametrize("file", [CITATIONS, CITAS])
def test_an_answer_keeps_the_cells_that_were_added_around_it(workspace, file):
    helper, answer = "OK = 'ok'  # ñ", "def citation_status(repo, finding):\n    return OK"

    def work(cells):
        at = stub(cells, "citation_status")
        cells[at : at + 1] = [own(helper), cells[at], own(answer)]

    edit(workspace / file, work)
    assert f"{file}: updated. Cells of yours carried over: 2." in ovillo("update", workspace).output
    now = sources(workspace / file)
    at = now.index(helper)
    assert now[at + 2 : at + 4] == [answer, "lab.check(citation_status)"]


def test_no_cell_of_the_learners_is_left_out_whatever_its_id(workspace):
    def work(cells):
        cells[1].update(id="0000aaaa", source="OK = 'ok'\nprint('trying things')")
        cells.append(nbformat.v4.new_markdown_cell("My notes", id="1234abcd"))

    edit(workspace / CITATIONS, work)
    ovillo("update", workspace)
    assert {"OK = 'ok'\nprint('trying things')", "My notes"} <= {*sources(workspace / CITATIONS)}


def test_an_old_editions_cell_stays_if_the_learners_code_needs_it():
    old = [own("import os"), own("LIMIT = len('abc')"), own("print(LIMIT)")]
    cells, _ = merge(old, [own("import sys")], edition_of(old[:2]).split())
    assert [cell["source"] for cell in cells] == [old[1].source, old[2].source, "import sys"]


def test_settings_that_were_filled_in_have_the_last_word(tmp_path):
    def work(cells):
        cell = next(each for each in cells if each.source.startswith("REPO ="))
        cell.source = cell.source.replace('""', '"mine"')

    zipfile.ZipFile(FIRST_RELEASE).extract(file := "en/13_your_repo.ipynb", tmp_path)
    edit(tmp_path / file, work)
    updating.update(tmp_path, *updating.outdated(tmp_path))
    exec("\n".join(s for s in sources(tmp_path / file) if s.startswith("REPO =")), names := {})
    assert [names[each] for each in ("REPO", "FOLDER", "GOAL")] == ["mine"] * 3


def test_only_a_touched_notebook_is_copied_and_its_check_does_not_say_unsolved(workspace):
    edit(workspace / CITATIONS, solve)
    ovillo("update", workspace)
    assert [path.name for path in workspace.glob("*/*.old*")] == ["03_citations.old.ipynb"]
    assert "not solved yet" not in (workspace / CITATIONS).read_text(encoding="utf-8")
    assert "sin resolver" in (workspace / CITAS).read_text(encoding="utf-8")


def test_a_workspace_of_0967b4b_keeps_every_cell_of_the_learners(tmp_path):
    zipfile.ZipFile(SECOND_RELEASE).extractall(tmp_path)
    for path in tmp_path.glob("*/*.ipynb"):
        old = nbformat.read(path, 4)
        mine = {c.source for c in old.cells if edition_of([c]) not in old.metadata.ovillo.edition}
        file = path.relative_to(tmp_path).as_posix()
        new = json.loads((shipped("notebooks") / file).read_bytes())
        updating.update(tmp_path, updating.Outdated(file, path.read_bytes(), old, new))
        assert mine and mine <= set(sources(path))


@pytest.mark.parametrize("writes", range(4))
def test_a_kill_after_any_write_loses_nothing_and_the_next_run_finishes(workspace, writes):
    for file in (CITATIONS, CITAS):
        edit(workspace / file, solve)
    saved = {(workspace / file).read_bytes() for file in (CITATIONS, CITAS)}
    write, allowed = updating.write_atomic, iter(range(writes))

    def dying(path, content):
        next(allowed)
        write(path, content)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(updating, "write_atomic", dying)
        assert ovillo("update", workspace).exit_code != 0
    assert saved <= {path.read_bytes() for path in workspace.glob("*/*")}
    assert ovillo("update", workspace).exit_code == 0
    assert {path.read_bytes() for path in workspace.glob("*/*.old*")} == saved
    assert len(list(workspace.glob("*/*"))) == 4


def test_a_second_update_keeps_the_first_ones_copy_and_neither_is_handed_in(workspace):
    def age(path):
        notebook = json.loads(path.read_bytes())
        notebook["metadata"]["ovillo"]["edition"] += " 00000000"
        path.write_text(json.dumps(notebook))

    edit(workspace / CITAS, solve)
    ovillo("update", workspace)
    age(workspace / CITAS)
    ovillo("update", workspace)
    names = sorted(path.name for path in (workspace / "es").iterdir())
    assert names == ["03_citas.ipynb", "03_citas.old.ipynb", "03_citas.old2.ipynb"]
    assert list(Saved(workspace).lessons()) == [CITATIONS, CITAS]


def test_a_damaged_notebook_is_left_alone_and_the_others_are_updated(workspace):
    (workspace / CITATIONS).write_text('{"cells": [')
    result = ovillo("update", workspace)
    assert result.exit_code == 1 and f"{CITATIONS}: left as it is" in result.output
    assert (workspace / CITATIONS).read_text() == '{"cells": ['
    assert sources(workspace / CITAS) == sources(shipped("notebooks") / CITAS)


def test_another_folder_is_refused_and_gets_no_files(tmp_path):
    assert isinstance(ovillo("update", tmp_path).exception, OvilloError)
    assert list(tmp_path.iterdir()) == []


def test_the_small_library_is_updated_and_an_edited_file_is_kept(workspace):
    shutil.copytree(PACKAGE / "techniques", folder := workspace / "techniques")
    (folder / "notes.py").write_text("mine")
    assert "techniques/notes.old.py" in ovillo("update", workspace).output
    assert (folder / "notes.py").read_bytes() == (PACKAGE / "techniques/notes.py").read_bytes()
    assert [path.read_text() for path in folder.glob("*.old*")] == ["mine"]
