"""A student checks an exercise, presses the button, and downloads a zip that is then graded."""

import nbformat
from playwright.sync_api import expect

import build_notebooks
from lab_driver import PATIENCE

WAIT = PATIENCE * 1000
CELLS = [
    "from ovillo import lab",
    "def keep_going(why, steps, most):\n    return why == 'tool_use' and steps < most",
    "lab.check(keep_going)",
    "lab.hand_in()",
]
BUSY = "import os, time\nwhile not os.path.exists('go'):\n    time.sleep(0.1)"


def test_the_button_gives_a_zip_that_the_teachers_notebook_grades(lab):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in CELLS])
    notebook.metadata.kernelspec = build_notebooks.KERNEL
    nbformat.write(notebook, lab.server.folder / "en/mine.ipynb")
    lab.open("en/mine.ipynb")
    lab.run_all()
    expect(lab.notebook).to_contain_text("passes all")

    lab.command("notebook:insert-cell-below")
    lab.command("notebook:replace-selection", text=BUSY)
    lab.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
    lab.notebook.get_by_placeholder("Your name").press_sequentially("Ana Núñez")
    lab.notebook.get_by_role("button", name="Make the zip").click()
    (lab.server.folder / "en/go").touch()
    expect(lab.notebook).to_contain_text("Passed: keep_going", timeout=WAIT)
    with lab.page.expect_download() as download:
        lab.notebook.get_by_role("link", name="Download ovillo-Ana-Núñez.zip").click()
    download.value.save_as(lab.server.folder / "en/hand-ins" / download.value.suggested_filename)
    lab.notebook.get_by_placeholder("Your name").fill("Ana Paz")
    lab.page.keyboard.press("Enter")
    expect(lab.notebook).to_contain_text("Download ovillo-Ana-Paz.zip", timeout=WAIT)

    lab.open("en/teacher.ipynb")
    lab.run_all()
    lab.notebook.get_by_label("Hand-ins").fill("hand-ins")
    lab.notebook.get_by_label("Lessons").fill("0")
    lab.notebook.get_by_role("button", name="Grade", exact=True).click()
    expect(lab.notebook).to_contain_text("1 of 1 students graded", timeout=WAIT)
    sheet = (lab.server.folder / "grades.csv").read_text(encoding="utf-8")
    assert "Ana Núñez,,graded,1,1," in sheet
    assert lab.errors() == lab.overlapping_text() == []
