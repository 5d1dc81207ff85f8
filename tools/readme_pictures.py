"""Photograph lesson 01's timeline and lesson 15's session, for the README in each language."""

import tempfile
from pathlib import Path

from lab_driver import Lab, chromium, serve
from ovillo.syllabus import NOTEBOOKS
from ovillo.translation import LANGUAGES

DOCS = Path(__file__).resolve().parents[1] / "docs"
SHOWN = 4  # of the report's parts: its heading, its account, its picture and the first card


def timeline(lab: Lab, out: Path) -> None:
    panel = lab.notebook.locator(".ovillo-panel", has=lab.page.get_by_role("slider")).first
    panel.get_by_role("slider").press("End")
    lab.wait_until_idle()
    panel.get_by_role("slider").blur()
    panel.screenshot(path=out)


def session(lab: Lab, out: Path) -> None:
    cell = lab.notebook.locator(".jp-Cell", has_text="tangled = lab.diagnose")
    report = cell.locator(".jp-RenderedHTML").last
    report.evaluate(
        """(node, shown) => {
          node.style.cssText = 'display:block;width:860px;max-width:860px;padding:8px'
          while (node.children.length === 1) node = node.firstChild
          for (const part of [...node.children].slice(shown)) part.remove()
        }""",
        SHOWN,
    )
    report.screenshot(path=out)


with (
    tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
    serve(Path(scratch) / "workspace", Path(scratch)) as server,
    chromium() as browser,
):
    tab = Lab(browser, server)
    for edition in LANGUAGES:
        for lesson, name, photograph in [
            ("01", "context-map", timeline),
            ("15", "session", session),
        ]:
            tab.open(f"{edition}/{NOTEBOOKS[lesson][edition]}.ipynb")
            tab.run_all()
            photograph(tab, DOCS / f"{name}.{edition}.png")
