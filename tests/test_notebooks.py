"""What is true of every shipped notebook. nbval reruns them too: see notebooks/conftest.py."""

import json
import re
import sys

import nbformat
import pytest

import build_notebooks
from ovillo.translation import LANGUAGES
from ovillo.ui.saving import WIDGET_MIME

FOLDER = build_notebooks.FOLDER
SHIPPED = [path for language in LANGUAGES for path in sorted((FOLDER / language).glob("*.ipynb"))]
MACHINE = re.compile(
    r"(?<![\w.])/(?:tmp|root|home|Users|var/folders)/|\b[A-Z]:\\\\Users|site-packages| at 0x\w+"
)


def test_the_notebooks_are_in_step_with_their_sources():
    assert list(build_notebooks.problems()) == []


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.stem}")
class TestAShippedNotebook:
    @pytest.fixture
    def notebook(self, path):
        return nbformat.read(path, 4)

    @pytest.fixture
    def outputs(self, notebook):
        return [output for cell in notebook.cells for output in cell.get("outputs", [])]

    def test_was_run_from_top_to_bottom(self, notebook):
        """nbval does not compare a cell that has no execution count."""
        nbformat.validate(notebook)
        counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
        assert counts
        assert counts == list(range(1, len(counts) + 1))

    def test_shows_no_error_or_warning(self, outputs):
        assert [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"] == []

    def test_can_be_read_with_no_kernel(self, notebook, outputs):
        assert "widgets" not in notebook.metadata
        for data in (output.get("data", {}) for output in outputs):
            assert WIDGET_MIME not in data
            if set(data) == {"text/plain"}:
                assert not re.match(r"\w+\((children|value|description)=", data["text/plain"])

    def test_says_nothing_of_the_machine_that_built_it(self, outputs):
        shown = re.sub(r"[\w+/]{200,}", "", json.dumps(outputs))  # less its encoded images
        assert MACHINE.findall(shown) == []
        assert f"{FOLDER.parent}/notebooks" not in shown
        assert sys.executable not in shown
