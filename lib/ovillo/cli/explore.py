"""`ovillo explore`: a cited map of a repo, made by a run that survives a crash."""

import os
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ovillo.cli.options import JsonOption, LangOption, RepoOption
from ovillo.cli.output import print_json, print_plain
from ovillo.errors import OvilloError
from ovillo.storage import decode
from ovillo.translation import t

if TYPE_CHECKING:
    from ovillo.agent.recovery import TaskProgress

LONGEST_DELAY = 3600
_printing = threading.Lock()


def explore(
    state: Annotated[Path, typer.Option()],
    repo: RepoOption = None,
    goal: str = "",
    delay: float = 0,
    model: str | None = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from ovillo.agent.run_folder import REPORT
    from ovillo.codebase.repo import Repo
    from ovillo.comparison.mapping import map_repo

    if not 0 <= delay <= LONGEST_DELAY:
        raise OvilloError(t("runs.bad_delay", most=LONGEST_DELAY))
    code, goal = Repo(repo) if repo else None, decode(os.fsencode(goal))  # whatever the locale
    found = map_repo(state, code, goal=goal, model=model, delay=delay, watch=_tell)
    if as_json:
        tasks = [
            {"id": x.id, "status": x.status, "ran": x.ran, "error": x.error} for x in found.tasks
        ]
        print_json({"model": found.trace.model, "tasks": tasks, "report": found.report})
    else:
        for line in found.document.files(REPORT)[REPORT].splitlines():
            print_plain(line, sys.stdout)
    reused = sum(not task.ran for task in found.tasks)
    counts = {"done": len(found.summaries), "tasks": len(found.tasks), "reused": reused}
    print_plain(t("runs.finished", path=state / REPORT, **counts), sys.stderr)
    if not found.complete:
        print_plain(t("runs.run_again"), sys.stderr)
        raise typer.Exit(1)


def _tell(task: "TaskProgress") -> None:
    if task.status != "running" or task.files_done < task.files:
        with _printing:
            print_plain(t(f"runs.task_{task.status}", **vars(task)), sys.stderr)
