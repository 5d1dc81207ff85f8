"""Run All on lessons 00 to 10, against a notebook that only imports `anthropic`."""

import os
import time
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from ovillo.workspace import shipped

LESSONS = 11
ROUNDS = 3
PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"  # Linux: in KB


def measure() -> dict[str, str]:
    bare = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("import anthropic")])
    baseline, megabytes = _run(bare)
    figures = {"import anthropic": f"{baseline:.1f} s, {megabytes} MB"}
    for path in sorted((shipped("notebooks") / "en").glob("*.ipynb"))[:LESSONS]:
        seconds, megabytes = _run(nbformat.read(path, 4))
        figures[path.stem] = f"{seconds:.1f} s, ratio {seconds / baseline:.1f}, {megabytes} MB"
    return figures


def _run(notebook: nbformat.NotebookNode) -> tuple[float, int]:
    """The median time, the kernel's start included, and the kernel's peak memory."""
    notebook.cells.append(nbformat.v4.new_code_cell(PEAK))
    times = []
    for _ in range(ROUNDS):
        with TemporaryDirectory() as scratch:
            client = NotebookClient(notebook, extra_arguments=["--IPKernelApp.log_level=ERROR"])
            began = time.perf_counter()
            client.execute(
                cwd=scratch, env={**os.environ, "OVILLO_HOME": scratch, "OVILLO_MODEL": "simulated"}
            )
            times.append(time.perf_counter() - began)
    return median(times), int(notebook.cells[-1].outputs[0].text) // 1024
