"""Photograph an audit, for the README in each language: the API reference with one mistake."""

import sys
from dataclasses import replace
from pathlib import Path

from lab_driver import chromium
from ovillo.audit import project, view
from ovillo.audit.checks import audit
from ovillo.runner import scratch_folder
from ovillo.translation import LANGUAGES, set_language

DOCS = Path(__file__).resolve().parents[1] / "docs"
DRAWN = ("survey", "killed", "resumed")  # of the eight runs

pages = {}
for language in LANGUAGES:
    set_language(language)
    with scratch_folder() as folder:
        project.furnish("api", folder, project.starter("api", ["follow_ups"]))
        result = audit([sys.executable, str(folder / project.PROGRAM)], (), project.SECONDS, seed=0)
    pages[language] = view.page(replace(result, runs=[r for r in result.runs if r.name in DRAWN]))

with chromium() as browser:
    tab = browser.new_page(viewport={"width": 900, "height": 600})
    for language, page in pages.items():
        tab.set_content(page)
        tab.screenshot(path=DOCS / f"audit.{language}.png", full_page=True)
