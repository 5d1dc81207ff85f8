"""The code cells of every released notebook run against today's library."""

import json

import nbformat
import pytest

import freeze_release
from ovillo.workspace import shipped
from tests.notebook_runs import run

TODAY = freeze_release.code_cells(shipped("notebooks"))
RELEASES = sorted(freeze_release.RELEASES.glob("*/notebooks.json"))


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_the_released_notebooks_run(release, language, tmp_path):
    """They share a kernel, emptied after each. nbval runs those whose code is still today's."""
    sources = [
        source
        for name, cells in json.loads(release.read_text(encoding="utf-8")).items()
        if name.startswith(f"{language}/") and cells != TODAY.get(name)
        for source in [*(cell["source"] for cell in cells), "%reset -f"]
    ]
    code = [nbformat.v4.new_code_cell(source) for source in sources]
    run(nbformat.v4.new_notebook(cells=code), tmp_path, OVILLO_SIZE="small")
