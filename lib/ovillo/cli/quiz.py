"""`ovillo quiz`: export the questions, check a teacher's own, print an exam paper."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ovillo.base import storage
from ovillo.base.errors import OvilloError
from ovillo.base.translation import t
from ovillo.cli.options import JsonOption, LangOption
from ovillo.cli.output import print_json

if TYPE_CHECKING:
    from ovillo.study.questions import Question

quiz = typer.Typer(no_args_is_help=True)


OutOption = Annotated[Path, typer.Option("--out")]
OwnOption = Annotated[Path | None, typer.Option("--questions")]
AllOption = Annotated[bool, typer.Option("--all")]


@quiz.command()
def export(
    kind: Annotated[Literal["json", "gift", "anki"], typer.Option("--format")],
    out: OutOption,
    questions: OwnOption = None,
    everything: AllOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.study.export import FORMATS

    pool = _pool(questions, everything or kind != "anki", out)
    storage.write_atomic(out, FORMATS[kind](pool))
    print(t("teacher.exported", count=len(pool), path=out))


@quiz.command()
def check(file: Path, as_json: JsonOption = False, lang: LangOption = None) -> None:
    from ovillo.study.export import described
    from ovillo.study.teacher_questions import reading

    found = reading.check(file)
    if as_json:
        questions = [described(question) for question in found.questions]
        print_json({"questions": questions, "problems": found.problems, "remarks": found.remarks})
    else:
        for problem in found.problems:
            print(t("teacher.problem", text=problem))
        for remark in found.remarks:
            print(t("teacher.remark", text=remark))
        print(t("teacher.checked", ready=len(found.questions), problems=len(found.problems)))
    raise typer.Exit(1 if found.problems else 0)


@quiz.command()
def paper(
    out: OutOption,
    questions: OwnOption = None,
    count: int = 20,
    seed: int = 1,
    everything: AllOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.study import mock_exam, selection
    from ovillo.study.views import printing

    if out.suffix.lower() not in (".html", ".htm"):
        raise OvilloError(t("exam.paper_is_html", path=out))
    pool = _pool(questions, True, out)
    # Not this machine's progress: a seed must give the same paper wherever it is printed.
    pool = [question for question in pool if everything or question.use != "exam"]
    drawn = selection.for_exam(pool, selection.require_count(count), [], seed)
    key = out.with_stem(f"{out.stem}-key")
    minutes = mock_exam.MINUTES_A_QUESTION * len(drawn)
    storage.write_atomic(out, printing.paper(drawn, seed, minutes))
    storage.write_atomic(key, printing.key(drawn, seed))
    print(t("exam.paper_written", count=len(drawn), path=out, key=key))


def _pool(own: Path | None, everything: bool, out: Path) -> list["Question"]:
    from ovillo.study import progress, selection
    from ovillo.study.questions import bank
    from ovillo.study.teacher_questions import reading

    if own is None:
        return list(bank()) if everything else selection.released(progress.answers())
    if own.resolve() == out.resolve():
        raise OvilloError(t("teacher.would_overwrite", path=out))
    return reading.load(own)
