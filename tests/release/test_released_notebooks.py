"""The code cells of every released notebook run against today's library."""

import json

import nbformat
import pytest

import freeze_release
from ovillo.base.workspace import shipped
from tests.notebook_runs import run

TODAY = freeze_release.code_cells(shipped("notebooks"))

#: nbval already runs a notebook whose code is still today's.
CHANGED = [
    pytest.param(cells, id=f"{path.parent.name}/{name}")
    for path in sorted(freeze_release.RELEASES.glob("*/notebooks.json"))
    for name, cells in json.loads(path.read_text(encoding="utf-8")).items()
    if cells != TODAY.get(name)
]


@pytest.mark.slow
@pytest.mark.parametrize("cells", CHANGED)
def test_a_released_notebook_runs(cells, tmp_path):
    code = [nbformat.v4.new_code_cell(cell["source"]) for cell in cells]
    run(nbformat.v4.new_notebook(cells=code), tmp_path, OVILLO_SIZE="small")
