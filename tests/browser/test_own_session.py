"""A learner picks a session of their own, steps through it, and saves: none of it is kept."""

import nbformat
from playwright.sync_api import expect

import build_notebooks
from tests.claude_code.made_up import troubled


def test_a_session_is_shown_on_request_and_never_saved(lab, tmp_path):
    troubled("zanahoria").write(tmp_path / "claude/projects/-shop/one.jsonl")
    cells = [
        f"import os; os.environ['CLAUDE_CONFIG_DIR'] = {str(tmp_path / 'claude')!r}",
        "from ovillo import lab; lab.start('en'); lab.my_sessions()",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata.kernelspec = build_notebooks.KERNEL
    nbformat.write(notebook, file := lab.server.folder / "en/mine.ipynb")
    lab.open("en/mine.ipynb")
    lab.run_all()
    expect(lab.notebook).not_to_contain_text("zanahoria")

    lab.notebook.get_by_role("button", name="List my sessions").click()
    lab.notebook.get_by_role("button", name="Diagnose").click()
    expect(lab.notebook).to_contain_text("Bash grep -rn 'zanahoria'", timeout=30_000)
    lab.notebook.get_by_role("slider").press("End")
    expect(lab.notebook).to_contain_text("Step 29: a request", timeout=30_000)
    assert lab.errors() == []
    lab.save()
    assert "zanahoria" not in file.read_text(encoding="utf-8")

    lab.notebook.get_by_label("Hide prompts, code and names").check()
    expect(lab.notebook).not_to_contain_text("zanahoria", timeout=30_000)
    lab.notebook.get_by_role("button", name="Save an anonymous page").click()
    expect(lab.notebook).to_contain_text("beside this notebook", timeout=30_000)
    [page] = file.parent.glob("session-*.html")
    assert "zanahoria" not in page.read_text(encoding="utf-8")
