"""What a crash costs a run that starts over, one that carries on, and one that resumes.

Each seed draws eight packages, and the model call before which the run dies: it may be in mid-step.
A copy of the folder taken at that moment stands for the kill. tools/random_kills.py uses real ones.
"""

import shutil
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from measure import Cells, Figures, Seeds
from ovillo.agent.loop import Agent, Part
from ovillo.agent.subagents import Subagents
from ovillo.agent.trace import Called
from ovillo.codebase.packages import files_by_package
from ovillo.codebase.repo import sample_repo
from ovillo.comparison.mapping import map_repo
from ovillo.lessons.l08_crash_recovery.exercises import pending_tasks
from ovillo.techniques.recovery import MANIFEST, read_whole

PACKAGES = 8


@dataclass
class Snapshot(Part):
    """Copies a run's folder once its subagents have made `after` calls."""

    folder: Path
    copy: Path
    after: int
    calls: int = 0

    def before_call(self, agent: Agent) -> None:
        if self.calls == self.after:
            shutil.copytree(self.folder, self.copy, ignore=shutil.ignore_patterns("*.lock"))
        self.calls += 1


def measure(cells: Cells, seeds: Seeds) -> Figures:
    """The notebook has no prompt of its own: it and this both call `map_repo`."""
    for seed in seeds:
        with TemporaryDirectory() as scratch:
            yield from _one_seed(seed, Path(scratch))


def _one_seed(seed: int, scratch: Path) -> Figures:
    rng, repo = Random(seed), sample_repo().scratch()
    packages = rng.sample(sorted(files_by_package(repo)), PACKAGES)
    run = partial(map_repo, repo=repo, packages=packages, seed=seed)
    fresh = run(scratch / "fresh")
    calls = rng.randrange(len(fresh.trace.of(Called)) - 1)  # the last is the integration pass

    crash = Snapshot(scratch / "unbroken", scratch / "crashed", after=calls)
    unbroken = run(crash.folder, subagents=Subagents(parts=[crash], at_once=1))
    paid = [call.reply for call in unbroken.trace.of(Called)[:calls]]
    spent = sum(reply.input_tokens + reply.output_tokens for reply in paid)
    listed = (read_whole(crash.copy / MANIFEST) or {})["tasks"]
    left = pending_tasks(packages, {task: entry["status"] for task, entry in listed.items()})

    for name, found in {
        "start over": fresh,
        "carry on": run(scratch / "empty", packages=left),
        "resume": run(crash.copy, pending=pending_tasks),
    }.items():
        surveying = sum(found.trace.total_tokens(task) for task in packages)
        figures = {
            "tasks redone": sum(task.ran and task.id not in left for task in found.tasks),
            "tokens wasted": spent + surveying - sum(task.tokens for task in found.tasks),
            "packages in the report": len(found.summaries),
            "same report, %": 100 * (found.report == unbroken.report),
        }
        yield name, figures
