"""How long it takes to grade 30 hand-ins in which every exercise is answered."""

import ast
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat

from ovillo.classroom import gradebook
from ovillo.classroom.hand_in import pack, submit
from ovillo.classroom.packing import Saved
from ovillo.exercises.registry import all_exercises
from ovillo.exercises.source import names_bound, shown_solution
from ovillo.storage import write_atomic
from ovillo.translation import LANGUAGES
from ovillo.workspace import make_workspace

STUDENTS = 30


def paste_solutions(notebook: nbformat.NotebookNode, signature: str = "") -> None:
    """Put the solution that the learner is shown in the place of each stub."""
    exercises = {exercise.id: exercise for exercise in all_exercises()}
    for cell in notebook.cells:
        for stub in ast.parse(cell.source).body if _is_exercise(cell) else []:
            name = min(names_bound(stub), default="")
            if name in exercises and f"exercise:{name}" in cell.metadata.tags:
                lines = cell.source.split("\n")
                solution = shown_solution(exercises[name])
                lines[stub.lineno - 1 : stub.end_lineno] = [solution + signature]
                cell.source = "\n".join(lines)


def _is_exercise(cell: nbformat.NotebookNode) -> bool:
    return any(tag.startswith("exercise:") for tag in cell.metadata.get("tags", []))


def solve(edition: Path, signature: str = "") -> None:
    for path in edition.glob("*.ipynb"):
        notebook = nbformat.read(path, 4)
        paste_solutions(notebook, signature)
        nbformat.write(notebook, path)


def measure(students: int = STUDENTS) -> dict[str, float]:
    """Time the command itself, from its start to the last feedback page."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, sheet = Path(scratch, "hand-ins"), Path(scratch, "grades.csv")
        for number in range(students):
            workspace = Path(scratch, str(number))
            make_workspace(workspace)
            # Identical cells are run only once, so each student's are made to differ.
            solve(workspace / LANGUAGES[number % 2], f"# student {number}")
            packed = pack(f"Student {number}", Saved(workspace).lessons())
            write_atomic(folder / f"{number}.zip", packed)
        began = time.perf_counter()
        submit(workspace, "The last student")
        receipt = time.perf_counter() - began
        command = [sys.executable, "-m", "ovillo", "grade", str(folder), "--out", str(sheet)]
        began, spent = time.perf_counter(), _cpu_of_children()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        seconds, cpu = time.perf_counter() - began, _cpu_of_children() - spent
        book = gradebook.load(gradebook.record_beside(sheet))
    return {
        "hand-ins graded": len(book.graded),
        "answers due": students * len(all_exercises()),
        "answers passed": sum(student.score for student in book.students),
        "seconds": round(seconds, 1),
        "CPU seconds a hand-in": round(cpu / students, 1),
        "seconds for one receipt": round(receipt, 1),
    }


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system
