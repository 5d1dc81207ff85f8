"""Run search, explore, cite, compare and notebook 13 on real projects; print counts as Markdown.

python -m tools.benchmark.real_projects FOLDER...
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from ovillo.codebase.repo import Repo, split_lines
from ovillo.syllabus import NOTEBOOKS
from ovillo.workspace import shipped

SIMULATED = {"OVILLO_MODEL": "simulated", "OVILLO_SIZE": "full"}


def command(*arguments: str | Path) -> Any:
    """The JSON that a command prints."""
    line = [sys.executable, "-m", "ovillo", *arguments, "--json", "--lang", "en"]
    done = subprocess.run(
        line, capture_output=True, encoding="utf-8", env=os.environ | SIMULATED, check=False
    )
    return json.loads(done.stdout or sys.exit(done.stderr))


def run_notebook(repo: Path, folder: Path) -> NotebookNode:
    """Notebook 13 with its two paths filled in, run to the end whatever fails on the way."""
    path = shipped("notebooks") / "en" / f"{NOTEBOOKS['13']['en']}.ipynb"
    notebook: NotebookNode = nbformat.read(path, 4)
    (settings,) = (cell for cell in notebook.cells if cell.source.startswith("REPO = "))
    settings.source += f"\nREPO, FOLDER = {str(repo)!r}, {str(folder)!r}"
    quiet = ["--IPKernelApp.log_level=ERROR"]
    client = NotebookClient(notebook, timeout=None, allow_errors=True, extra_arguments=quiet)
    client.execute(cwd=str(folder.parent), env=os.environ | SIMULATED)
    return notebook


def errors_in(notebook: NotebookNode) -> list[str]:
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return [output.evalue for output in outputs if output.output_type == "error"]


def figures(root: Path, scratch: Path) -> Iterator[tuple[str, str]]:
    before, texts = _stamps(root), Repo(root).texts()
    lines = {path: len(split_lines(text)) for path, text in texts.items()}
    yield "Files read", f"{len(lines):,}"
    yield "Lines", f"{sum(lines.values()):,}"
    yield "Lines of Python", f"{sum(n for path, n in lines.items() if path.endswith('.py')):,}"

    found = command("search", "return", "--repo", root)
    yield "`search return`: shown, left out", f"{len(found['hits'])}, {found['left_out']:,}"

    explore = ("explore", "--state", scratch / "run", "--repo", root)
    statuses = [task["status"] for task in command(*explore)["tasks"]]
    yield "`explore`: packages and parts done", f"{statuses.count('done')} of {len(statuses)}"
    yield "`explore` again: packages redone", str(sum(t["ran"] for t in command(*explore)["tasks"]))
    (scratch / "map.md").write_text(command(*explore)["report"], "utf-8")
    yield "`cite` on the map: `ok`", _cited(scratch / "map.md", root)

    yield "Notebook 13: cells that fail", str(len(errors_in(run_notebook(root, scratch / "out"))))
    yield "`cite` on its notes: `ok`", _cited(scratch / "out" / "NOTES.md", root)

    for row in command("compare", "--repo", root)["rows"]:
        right = f"{row['correct']} of {row['reasked']}, {row['total_tokens'] / 1e6:.1f}M"
        yield f"`compare`, `{row['strategy']}`: right, tokens", right
    yield "Paths changed in the project", str(len({path for path, _ in before ^ _stamps(root)}))


def _cited(file: Path, root: Path) -> str:
    statuses = [each["status"] for each in command("cite", file, "--repo", root)["citations"]]
    return f"{statuses.count('ok')} of {len(statuses)}"


def _stamps(root: Path) -> set[tuple[Path, int]]:
    """Every path, read by the kit or not, and when it last changed."""
    return {(path, path.lstat().st_mtime_ns) for path in [root, *root.rglob("*")]}


def main(roots: list[Path]) -> None:
    columns = []
    for root in roots:
        with tempfile.TemporaryDirectory() as scratch:
            columns.append(dict(figures(root, Path(scratch))))
    print("| |", " | ".join(root.name for root in roots), "|")
    print("|---" * (len(roots) + 1) + "|")
    for name in columns[0]:
        print("|", name, "|", " | ".join(column[name] for column in columns), "|")


if __name__ == "__main__":
    main([Path(name).resolve() for name in sys.argv[1:]] or sys.exit(__doc__))
