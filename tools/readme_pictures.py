"""Photograph lesson 01's timeline in JupyterLab, for the README in each language."""

import tempfile
from pathlib import Path

from lab_driver import Lab, chromium, serve
from ovillo.base.syllabus import NOTEBOOKS
from ovillo.base.translation import LANGUAGES

DOCS = Path(__file__).resolve().parents[1] / "docs"

with (
    tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
    serve(Path(scratch) / "workspace", Path(scratch)) as server,
    chromium() as browser,
):
    lab = Lab(browser, server)
    for edition in LANGUAGES:
        lab.open(f"{edition}/{NOTEBOOKS['01'][edition]}.ipynb")
        lab.run_all()
        timeline = lab.notebook.locator(".ovillo-panel", has=lab.page.get_by_role("slider")).first
        timeline.get_by_role("slider").press("End")
        lab.wait_until_idle()
        timeline.get_by_role("slider").blur()
        timeline.screenshot(path=DOCS / f"context-map.{edition}.png")
