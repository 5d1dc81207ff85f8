"""`ovillo grade`: a folder of hand-ins becomes a CSV, and feedback for each student."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ovillo.base.errors import OvilloError
from ovillo.base.storage import writing
from ovillo.base.translation import t
from ovillo.cli.options import JsonOption, LangOption
from ovillo.cli.output import print_json

if TYPE_CHECKING:
    from ovillo.classroom.gradebook import Gradebook


def grade(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    out: Annotated[Path, typer.Option(metavar="FILE")],
    roster: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    lessons: str | None = None,
    core: Annotated[bool, typer.Option("--core")] = False,
    seed: int = 1,
    jobs: Annotated[int | None, typer.Option(min=1)] = None,
    delimiter: Literal[",", ";"] | None = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.classroom import gradebook, grading
    from ovillo.classroom.collecting import FEEDBACK_SUFFIX
    from ovillo.classroom.sheet import write_sheet
    from ovillo.classroom.views.feedback import write_feedback

    _require_room(out, roster)
    exercises = grading.choose_exercises(lessons, core)
    with _progress_bar() as progress:
        book = grading.grade(folder, roster, exercises, seed, jobs, progress, besides=[out])
    feedback = out.with_name(out.stem + FEEDBACK_SUFFIX)
    gradebook.save(book, gradebook.record_beside(out))
    write_sheet(book, out, delimiter)
    write_feedback(book, feedback)
    for file in book.ignored:
        print(t("grading.ignored", file=file), file=sys.stderr)
    if as_json:
        print_json({"students": _rows(book)})
    else:
        print(_summary(book))
        print(t("grading.written", sheet=out, feedback=feedback))


def _require_room(out: Path, roster: Path | None) -> None:
    """Find out now, rather than after minutes of grading or at the cost of another file."""
    if out.is_dir() or out.suffix.lower() in (".xlsx", ".xls", ".ods", ".zip", ".ipynb"):
        raise OvilloError(t("grading.not_a_csv", path=out))
    if roster and roster.resolve() == out.resolve():
        raise OvilloError(t("grading.out_is_roster", path=out))
    with writing(out):
        if out.exists():
            out.open("ab").close()  # Excel locks a file that it has open


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=Console(stderr=True))
    task = bar.add_task(t("grading.running"))

    def advance(done: int, total: int) -> None:
        bar.start()  # only once the input has been accepted
        bar.update(task, completed=done, total=total)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()


def _rows(book: "Gradebook") -> list[dict[str, object]]:
    return [
        {
            "name": student.name,
            "status": student.status,
            "score": student.score,
            "max_score": len(book.exercises),
            "exercises": {name: verdict.status for name, verdict in student.verdicts.items()},
            "remarks": [str(remark) for remark in student.remarks],
        }
        for student in book.students
    ]


def _summary(book: "Gradebook") -> str:
    width = min(max(len(student.name) for student in book.students), 40)
    lines = []
    for student in book.students:
        score = f"{student.score}/{len(book.exercises)}"
        outcome = score if student.status == "graded" else t(f"grading.status_{student.status}")
        lines.append(f"{student.name:<{width}}  {outcome}")
        lines += (f"    {remark}" for remark in student.remarks)
    counts = Counter(student.status for student in book.students)
    totals = {status: counts[status] for status in ("graded", "unreadable", "missing")}
    return "\n".join([*lines, "", t("grading.totals", **totals)])
