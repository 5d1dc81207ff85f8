"""Build and execute both editions of the lessons from notebooks/src.

python tools/build_notebooks.py                  every lesson
python tools/build_notebooks.py 01 06 --lang es  some of them, in one language
python tools/build_notebooks.py --check          change nothing; fail if anything is out of step
"""

import argparse
import hashlib
import re
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from new_learner import environment, work_folder
from ovillo.exercises.notebook import edition_of
from ovillo.storage import write_atomic
from ovillo.syllabus import NOTEBOOKS
from ovillo.translation import LANGUAGES, Language
from ovillo.ui.saving import WIDGET_MIME

FOLDER = Path(__file__).resolve().parents[1] / "notebooks"
LESSON_OF = {names["en"]: lesson for lesson, names in NOTEBOOKS.items()}
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
KEPT_METADATA = ("tags", "jupyter")
CELL_SECONDS = 600

Twins = dict[Language, NotebookNode]


class BuildError(Exception):
    """A fault in a lesson's source, or in running it."""


def sources(folder: Path = FOLDER) -> list[Path]:
    return sorted((folder / "src").glob("*.py"))


def target(source: Path, language: Language) -> Path:
    return source.parents[1] / language / f"{NOTEBOOKS[_lesson(source)][language]}.ipynb"


def edition(source: Path, language: Language) -> NotebookNode:
    """The cells of one language, not yet executed."""
    cells = jupytext.reads(source.read_text(encoding="utf-8"), fmt="py:percent").cells
    notebook: NotebookNode = nbformat.v4.new_notebook()
    seen: Counter[str] = Counter()
    for twins in _paired(cells):
        # An id follows the English text, so both editions share it and edits elsewhere keep it.
        name = hashlib.sha256(twins["en"].source.encode("utf-8")).hexdigest()[:8]
        seen[name] += 1
        cell = twins[language]
        cell.id = name if seen[name] == 1 else f"{name}-{seen[name]}"
        cell.metadata = {key: cell.metadata[key] for key in KEPT_METADATA if key in cell.metadata}
        if cell.cell_type == "markdown":
            cell.source = _linked(cell.source, language)
        notebook.cells.append(cell)
    notebook.metadata = {
        "kernelspec": KERNEL,
        "language_info": {"name": "python"},
        "ovillo": {
            "lesson": _lesson(source),
            "language": language,
            "edition": edition_of(notebook.cells),
        },
    }
    return notebook


def build(source: Path, language: Language) -> Path:
    """Run an edition as a new learner would. A run that fails leaves the old file as it was."""
    notebook, path = edition(source, language), target(source, language)
    metadata = dict(notebook.metadata)
    path.parent.mkdir(exist_ok=True)
    client = NotebookClient(
        notebook,
        timeout=CELL_SECONDS,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
    )
    with tempfile.TemporaryDirectory() as scratch:
        try:
            client.execute(cwd=work_folder(Path(scratch)), env=environment(Path(scratch)))
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            raise BuildError(re.sub(r"\x1b\[[\d;]*m", "", str(error))) from error
    notebook.metadata = metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_MIME, None)
    write_atomic(path, nbformat.writes(notebook) + "\n")
    return path


def problems(folder: Path = FOLDER, only: Sequence[Path] = ()) -> Iterator[str]:
    """Every way in which the built notebooks differ from what their sources say."""
    for source in only or sources(folder):
        try:
            for language in LANGUAGES:
                path = target(source, language)
                if not path.exists():
                    yield f"{language}/{path.name} has not been built"
                elif _written(nbformat.read(path, 4)) != _written(edition(source, language)):
                    yield f"{language}/{path.name} is out of step with src/{source.name}"
        except BuildError as error:
            yield f"src/{source.name}: {error}"
    if only:
        return
    known = [source for source in sources(folder) if source.stem in LESSON_OF]
    for language in LANGUAGES:
        expected = {target(source, language) for source in known}
        for path in sorted(set((folder / language).glob("*.ipynb")) - expected):
            yield f"{language}/{path.name} has no source"


def _lesson(source: Path) -> str:
    if source.stem not in LESSON_OF:
        raise BuildError("no lesson.yaml in lib/ovillo/lessons gives this notebook name")
    return LESSON_OF[source.stem]


def _paired(cells: list[NotebookNode]) -> Iterator[Twins]:
    """Each cell in both languages. A shared code cell is its own twin."""
    rest = iter(cells)
    for cell in rest:
        language = cell.metadata.get("lang")
        if language is None and cell.cell_type == "code":
            if cell.source.strip():
                yield {"en": cell, "es": cell}
            continue
        twin = next(rest, None)
        if twin is None or (language, twin.metadata.get("lang")) != LANGUAGES:
            raise BuildError(f'{_named(cell)} is not a lang="en" cell followed by its lang="es"')
        if _kind(twin) != _kind(cell):
            raise BuildError(f"{_named(cell)} and its twin differ in type or tags")
        if not (cell.source.strip() and twin.source.strip()):
            raise BuildError(f"{_named(cell)} or its twin is empty")
        yield {"en": cell, "es": twin}


def _kind(cell: NotebookNode) -> object:
    return cell.cell_type, cell.metadata.get("tags")


def _named(cell: NotebookNode) -> str:
    return f"the cell that starts {cell.source[:50]!r}"


def _linked(prose: str, language: Language) -> str:
    def file_name(link: re.Match[str]) -> str:
        if link[1] not in NOTEBOOKS:
            raise BuildError(f"a link names lesson {link[1]}, which does not exist")
        return f"]({NOTEBOOKS[link[1]][language]}.ipynb"

    prose = re.sub(r"\]\(technique:(\w+)", r"](../techniques/\1.py", prose)
    return re.sub(r"\]\(lesson:(\w+)", file_name, prose)


def _written(notebook: NotebookNode) -> object:
    cells = [(cell.id, _kind(cell), cell.source) for cell in notebook.cells]
    return notebook.metadata.get("ovillo"), cells


def main(arguments: Sequence[str] | None = None, folder: Path = FOLDER) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("lessons", nargs="*", metavar="NN")
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args(arguments)
    available = {LESSON_OF.get(source.stem): source for source in sources(folder)}
    if missing := [lesson for lesson in options.lessons if lesson not in available]:
        parser.error(f"notebooks/src has no lesson {', '.join(missing)}")
    chosen = [available[lesson] for lesson in options.lessons]

    if options.check:
        found = list(problems(folder, chosen))
        print("\n".join(found) or "The notebooks are in step with their sources.")
        return 1 if found else 0

    status = 0
    for source in chosen or sources(folder):
        try:
            for language in [options.lang] if options.lang else LANGUAGES:
                began = time.perf_counter()
                path = build(source, language)
                print(f"{time.perf_counter() - began:6.1f} s  {language}/{path.name}", flush=True)
        except BuildError as error:
            print(f"src/{source.name}: {error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
