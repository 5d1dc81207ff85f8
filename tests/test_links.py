"""Every relative link and anchor in the READMEs, the docs and the notebooks leads somewhere."""

import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from ovillo.workspace import make_workspace

ROOT = Path(__file__).resolve().parents[1]
PATTERNS = ("*.md", "docs/**/*.md", "notebooks/en/*.ipynb", "notebooks/es/*.ipynb")
WRITTEN_BY_THE_LESSON = ("my_work/", "mi_trabajo/")  # tests/browser follows one of these
PAGES = sorted(path for pattern in PATTERNS for path in ROOT.glob(pattern))


def rendered(path):
    render = MarkdownIt().enable("table").render
    if path.suffix == ".md":
        return BeautifulSoup(render(path.read_text(encoding="utf-8")), "html.parser")
    parts = []
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "markdown":
            parts.append(render(cell.source))
        parts += [out.get("data", {}).get("text/html", "") for out in cell.get("outputs", [])]
    return BeautifulSoup("".join(parts), "html.parser")


def anchors(path):
    """Jupyter keeps a heading's case and punctuation in its anchor. GitHub drops them."""
    page = rendered(path)
    names = [title.get_text().replace(" ", "-") for title in page.select("h1, h2, h3, h4, h5, h6")]
    if path.suffix == ".md":
        slugs = Counter(re.sub(r"[^\w-]", "", name.lower()) for name in names)
        names = [*slugs, *(f"{slug}-{n}" for slug, count in slugs.items() for n in range(1, count))]
    return {*names, *(tag.get("id") or tag["name"] for tag in page.select("[id], a[name]"))}


def broken_links(path):
    for tag in rendered(path).select("a[href], img[src]"):
        link = tag.get("href") or tag["src"]
        url = urlsplit(link)
        if url.scheme in ("http", "https", "mailto", "data"):
            continue
        if url.path.startswith(WRITTEN_BY_THE_LESSON):
            continue
        target = path.parent / unquote(url.path) if url.path else path
        if url.path.startswith("../techniques/"):  # through a link, which Windows may not follow
            target = ROOT / "lib/ovillo/techniques" / target.name
        has_anchor = url.fragment and target.suffix in (".md", ".ipynb")
        if not target.exists() or (has_anchor and unquote(url.fragment) not in anchors(target)):
            yield link


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_links_resolve(path):
    assert list(broken_links(path)) == []


def test_notebooks_link_only_to_what_a_workspace_holds():
    """A learner's copy has the notebooks, the sample repo and the techniques, and no docs."""
    links = [
        (path.name, tag["href"])
        for path in PAGES
        if path.suffix == ".ipynb"
        for tag in rendered(path).select("a[href^='../../']")
    ]
    assert links == []


def test_a_broken_link_or_anchor_is_found(tmp_path):
    (tmp_path / "other.md").write_text("## What `cite` says, año 2\n", encoding="utf-8")
    page = tmp_path / "page.md"
    page.write_text(
        "[a](other.md#what-cite-says-año-2) [b](other.md#gone) ![c](gone.png) `[d](code.md)`",
        encoding="utf-8",
    )
    assert list(broken_links(page)) == ["other.md#gone", "gone.png"]


TECHNIQUES = ("search", "citations", "subagents", "phases", "notes", "compaction", "recovery")


@pytest.mark.parametrize(("lesson", "technique"), list(enumerate(TECHNIQUES, 2)))
def test_each_lesson_links_to_its_technique_and_a_workspace_has_it(lesson, technique, workspace):
    editions = list(workspace.glob(f"e?/0{lesson}_*.ipynb"))
    link = f"../techniques/{technique}.py"
    assert [bool(rendered(path).select(f"a[href='{link}']")) for path in editions] == [True, True]
    assert (editions[0].parent / link).is_file()


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    make_workspace(folder := tmp_path_factory.mktemp("workspace"))
    return folder
