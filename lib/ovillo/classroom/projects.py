"""A project in a hand-in: one program, which earns a point for each check of its audit."""

import sys
from collections.abc import Collection
from functools import cache

from ovillo.audit import project
from ovillo.audit.checks import CHECKS, audit
from ovillo.exercises.notebook import Notebook
from ovillo.exercises.releases import Column
from ovillo.exercises.result import CheckResult
from ovillo.runner import scratch_folder
from ovillo.storage import text_of
from ovillo.syllabus import LESSONS
from ovillo.translation import language, speaking, t

_KINDS = {lesson: kind for kind, lesson in project.KINDS.items()}


def columns(lessons: Collection[str] = tuple(LESSONS)) -> list[Column]:
    """They are optional, so that `--core` stays the short course."""
    kinds = ((lesson, kind) for lesson, kind in _KINDS.items() if lesson in lessons)
    return [Column(f"{kind}.{check}", lesson, False) for lesson, kind in kinds for check in CHECKS]


def program_of(notebook: Notebook) -> str | None:
    """The path of the program that goes with a project's notebook, from that notebook's folder."""
    with speaking(notebook.language or language()):
        kind = _KINDS.get(notebook.lesson or "")
        return project.program_path(kind).as_posix() if kind else None


def is_started(notebook: Notebook, program: bytes) -> bool:
    with speaking(notebook.language or language()):
        return text_of(program) != project.starter(_KINDS[notebook.lesson or ""])


def verdicts(notebook: Notebook) -> dict[str, CheckResult]:
    """For a notebook that came with its program."""
    kind, ((_, program),) = _KINDS[notebook.lesson or ""], notebook.files
    holds = _marks(kind, text_of(program)) if project.can_run(kind) else None
    with speaking(notebook.language or language()):
        pending = CheckResult("pending", problem=t("grading.needs_sdk"))
        failed = CheckResult("failed", problem=t("grading.see_the_audit"))
    passed = CheckResult("passed")
    return {
        f"{kind}.{check}": pending if holds is None else passed if holds[check] else failed
        for check in CHECKS
    }


@cache  # an audit takes many seconds, and a receipt may grade one program twice
def _marks(kind: str, source: str) -> dict[str, bool]:
    with scratch_folder() as folder:
        project.furnish(kind, folder, source)
        command = [sys.executable, str(folder / project.PROGRAM)]
        rulings = audit(command, seconds=project.SECONDS, seed=0).rulings
    return {check: bool(ruling.holds) for check, ruling in rulings.items()}
