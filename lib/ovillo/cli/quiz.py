"""`ovillo quiz`: export the questions, check a teacher's own, print an exam paper."""

import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ovillo.cli.options import JsonOption, LangOption
from ovillo.cli.output import print_json, print_plain
from ovillo.errors import OvilloError
from ovillo.translation import t

if TYPE_CHECKING:
    from ovillo.study.questions import Question

quiz = typer.Typer(no_args_is_help=True)


OutOption = Annotated[Path, typer.Option("--out")]
OwnOption = Annotated[Path | None, typer.Option("--questions")]
AllOption = Annotated[bool, typer.Option("--all")]
ForceOption = Annotated[bool, typer.Option("--force")]


@quiz.command()
def export(
    kind: Annotated[Literal["json", "gift", "anki"], typer.Option("--format")],
    out: OutOption,
    questions: OwnOption = None,
    everything: AllOption = False,
    force: ForceOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.study import seal
    from ovillo.study.export import FORMATS

    pool = _pool(questions, everything or kind != "anki", out)
    seal.write({out: FORMATS[kind](pool)}, force)
    print(t("teacher.exported", count=len(pool), path=out))
    if kind == "gift" and (ordered := [each.id for each in pool if not each.shuffle]):
        print_plain(t("teacher.moodle_shuffles", ids=", ".join(ordered)), sys.stderr)


@quiz.command()
def check(file: Path, as_json: JsonOption = False, lang: LangOption = None) -> None:
    from ovillo.study.export import described
    from ovillo.study.teacher_questions import reading

    found = reading.check(file)
    if as_json:
        questions = [described(question) for question in found.questions]
        notes = {"problems": found.problems, "remarks": found.remarks, "columns": found.columns}
        print_json({"questions": questions, **notes})
    else:
        lines = [
            *found.columns,
            *(_as_read(question, found.places[question.id]) for question in found.questions),
            *(t("teacher.problem", text=problem) for problem in found.problems),
            *(t("teacher.remark", text=remark) for remark in found.remarks),
        ]
        for line in lines:
            print_plain(line, sys.stdout)
        print(t("teacher.checked", ready=len(found.questions), problems=len(found.problems)))
    raise typer.Exit(1 if found.problems else 0)


@quiz.command()
def paper(
    out: OutOption,
    questions: OwnOption = None,
    count: int = 20,
    seed: int = 1,
    everything: AllOption = False,
    force: ForceOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.study import seal, selection
    from ovillo.study.views import printing

    if out.suffix.lower() not in (".html", ".htm"):
        raise OvilloError(t("exam.paper_is_html", path=out))
    pool = _pool(questions, True, out)
    # Not this machine's progress: a seed must give the same paper wherever it is printed.
    pool = [question for question in pool if everything or question.use != "exam"]
    drawn = selection.for_exam(pool, selection.require_count(count), [], seed)
    key = out.with_stem(f"{out.stem}-key")
    seal.write({out: printing.paper(drawn, seed), key: printing.key(drawn, seed)}, force)
    print(t("exam.paper_written", count=len(drawn), path=out, key=key))


def _as_read(question: "Question", place: str) -> str:
    """One line, by which its author can see that the key was understood."""
    from ovillo.study.questions import LETTERS, Words, say

    def short(words: Words) -> str:
        return textwrap.shorten(say(words), 50, placeholder="…")

    right = (f"{LETTERS[at]} ({short(question.options[at].text)})" for at in sorted(question.key))
    stem, count = short(question.stem), len(question.options)
    return t("teacher.key_read", place=place, stem=stem, count=count, key=", ".join(right))


def _pool(own: Path | None, everything: bool, out: Path) -> list["Question"]:
    from ovillo.study import progress, selection
    from ovillo.study.questions import bank
    from ovillo.study.teacher_questions import reading

    if own is None:
        return list(bank()) if everything else selection.released(progress.read().answers)
    if own.expanduser().resolve() == out.resolve():
        raise OvilloError(t("teacher.would_overwrite", path=out))
    return reading.load(own)
