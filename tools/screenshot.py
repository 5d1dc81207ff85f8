"""Photograph a whole notebook in JupyterLab, as PNG pages 1280 pixels wide.

It works on a scratch copy. Without --run you see the stored outputs as a new learner does, in a
notebook that Lab does not trust; with it, the live ones.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from lab_driver import Lab, chromium, find_chromium, serve
from ovillo.techniques.files import locked

PAGE_HEIGHT = 1600
LOCK = Path(tempfile.gettempdir()) / "ovillo-screenshot.lock"

_SCROLLER = ".jp-WindowedPanel-outer"
_CELL_ENDS = """scroller => [...scroller.querySelectorAll('.jp-Cell')].map(cell => Math.ceil(
  cell.getBoundingClientRect().bottom - scroller.getBoundingClientRect().top + scroller.scrollTop))
"""
_SCROLL_TO = """(scroller, top) => {
  scroller.scrollTop = top
  return scroller.getBoundingClientRect().top + top - scroller.scrollTop
}"""


def pages(cell_ends: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The top and bottom of each page, breaking between cells unless that wastes half of it."""
    top = 0
    while top < max(cell_ends, default=0):
        limit = min(top + PAGE_HEIGHT, cell_ends[-1])
        breaks = [end for end in cell_ends if top + PAGE_HEIGHT / 2 < end <= limit]
        bottom = max(breaks, default=limit)
        yield top, bottom
        top = bottom


def photograph(lab: Lab, out: Path, name: str) -> Iterator[Path]:
    for old in out.glob(f"{name}-[0-9][0-9].png"):
        old.unlink()
    lab.page.wait_for_timeout(700)  # prose and images are laid out after their cells appear
    scroller = lab.notebook.locator(_SCROLLER)
    for number, (top, bottom) in enumerate(pages(scroller.evaluate(_CELL_ENDS)), 1):
        y = scroller.evaluate(_SCROLL_TO, top)
        path = out / f"{name}-{number:02}.png"
        lab.page.screenshot(path=path, clip={"x": 0, "y": y, "width": 1280, "height": bottom - top})
        yield path


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", type=Path, nargs="+", metavar="NOTEBOOK")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--dark", action="store_true", help="use the dark theme")
    parser.add_argument("--run", action="store_true", help="run every cell first")
    options = parser.parse_args(arguments)
    if missing := [str(path) for path in options.notebooks if not path.is_file()]:
        parser.error(f"there is no {', '.join(missing)}")
    if not find_chromium():
        parser.error("Chromium is not on the PATH; install it, or set CHROMIUM")

    with (
        locked(LOCK),  # one browser at a time: two of them are slower than one after the other
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        serve(Path(scratch) / "workspace", Path(scratch), dark=options.dark) as server,
        chromium() as browser,
    ):
        lab = Lab(browser, server, height=PAGE_HEIGHT + 200)
        for notebook in options.notebooks:
            edition = "es" if notebook.resolve().parent.name == "es" else "en"
            shutil.copyfile(notebook, server.folder / edition / notebook.name)
            lab.open(f"{edition}/{notebook.name}", kernel=options.run)
            if options.run:
                lab.run_all()
            name = notebook.stem + "-es" * (edition == "es") + "-dark" * options.dark
            for path in photograph(lab, options.out, name):
                print(path)
            for fault in [*lab.errors(), *lab.overlapping_text()[:10]]:
                print(f"{notebook.name}: error or overlap: {fault}", file=sys.stderr)


if __name__ == "__main__":
    main()
