"""The launcher, the save hook and the shared views, on a lesson in miniature."""

from pathlib import Path

import nbformat
from playwright.sync_api import expect

import build_notebooks
from ovillo.ui.saving import WIDGET_MIME

SOURCE = Path(__file__).parents[1] / "fixtures/notebooks/src/00_start.py"


def add_notebook(lab, notebook):
    nbformat.write(notebook, lab.server.folder / "en/small.ipynb")
    lab.open("en/small.ipynb")


def test_controls_work_and_reopen_as_their_fallbacks(lab):
    add_notebook(lab, build_notebooks.edition(SOURCE, "en"))
    lab.run_all()
    expect(lab.notebook).to_contain_text("costs $5, or $6 with <b>fees</b>")
    assert lab.notebook.locator("mjx-container").count() == 0
    lab.save()

    lab.notebook.get_by_role("slider").press("ArrowRight")
    lab.notebook.get_by_text("window=1000000").wait_for()
    assert lab.errors() == lab.overlapping_text() == []
    assert lab.page.get_by_text("Jupyter news").count() == 0

    lab.reopen()
    lab.notebook.get_by_text("Window: 32,000. Run the cell").wait_for()
    assert lab.errors() == lab.overlapping_text() == []

    nbformat.write(build_notebooks.edition(SOURCE, "es"), lab.server.folder / "en/06_notes.ipynb")
    lab.notebook.get_by_text("Lesson 06: The notes file").click()
    lab.page.get_by_role("heading", name="Todas las vistas compartidas").wait_for()


def test_a_learners_own_widget_is_left_alone_and_the_harness_sees_faults(lab):
    cells = [
        "import ipywidgets; ipywidgets.IntSlider()",
        "from IPython.display import HTML\n"
        "HTML('<div>over</div><div style=\"margin-top:-16px\">under</div>')",
        f"HTML('<img src=\"{lab.server.address.replace('127.0.0.1', 'localhost')}/x.png\">')",
        "1 / 0",
        "print('never')",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = build_notebooks.KERNEL
    add_notebook(lab, notebook)
    lab.run_all()
    lab.set_theme(dark=True)
    lab.restart_kernel()
    lab.save()

    saved = nbformat.read(lab.server.folder / "en/small.ipynb", 4)
    assert WIDGET_MIME in saved.cells[0].outputs[0].data
    assert lab.overlapping_text() == [["over", "under"]]
    assert "ZeroDivisionError" in lab.errors()[-1]
    assert {url.rpartition("/")[2] for url in lab.outside_requests} == {"x.png"}
    lab.reopen()
    lab.notebook.get_by_text("model not found").wait_for()
    assert "model not found" in lab.errors()[0]
    lab.page.goto("about:blank")
    lab.outside_requests.clear()
