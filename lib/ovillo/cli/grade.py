"""`ovillo grade`: a folder of hand-ins becomes a CSV, and feedback for each student."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ovillo.cli.options import JsonOption, LangOption
from ovillo.cli.output import print_json
from ovillo.translation import t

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
    force: Annotated[bool, typer.Option("--force")] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.classroom.gradebook import feedback_beside
    from ovillo.classroom.marking import Marking, totals

    marking = Marking(folder, out, roster, lessons, core, seed, jobs, delimiter, force)
    with progress_bar() as progress:
        book = marking.run(progress, lambda text: print(text, file=sys.stderr))
    if as_json:
        print_json({"students": _rows(book)})
    else:
        print(_summary(book), "", totals(book), sep="\n")
        print(t("grading.written", sheet=out, feedback=feedback_beside(out)))


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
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
            "max_score": len(book.exercises_of(student)),
            "exercises": {name: verdict.status for name, verdict in student.outcomes.items()},
            "to_read": student.to_read,
            "remarks": [str(remark) for remark in student.remarks],
        }
        for student in book.students
    ]


def _summary(book: "Gradebook") -> str:
    width = min(max(len(student.name) for student in book.students), 40)
    lines = []
    for student in book.students:
        score = f"{student.score}/{len(book.exercises_of(student))}"
        outcome = score if student.status == "graded" else t(f"grading.status_{student.status}")
        pending = (
            f"  {t('grading.pending')}: {', '.join(student.pending)}" if student.pending else ""
        )
        lines.append(f"{student.name:<{width}}  {outcome}{pending}")
        lines += (f"    {remark}" for remark in student.remarks)
    return "\n".join(lines)
