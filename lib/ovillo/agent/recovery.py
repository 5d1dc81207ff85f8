"""A survey of many packages that can be killed at any moment, and run again.

A task goes in steps of a few files. Every step is a fresh subagent, briefed from the task's
exported state, so resuming is not a special path: it is only the next step.
"""

import re
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path

from ovillo.agent.findings import Summary
from ovillo.agent.loop import Agent
from ovillo.agent.run_folder import open_run
from ovillo.agent.settings import require_functions
from ovillo.agent.subagents import Subagents
from ovillo.agent.trace import Trace
from ovillo.storage import write_atomic
from ovillo.techniques import recovery
from ovillo.techniques.findings import Finding
from ovillo.techniques.recovery import Export, Manifest, checksum, pending
from ovillo.techniques.subagents import Task, fan_out
from ovillo.translation import template

NAMED = 12  # files already read that a prompt names; a huge package has thousands

_ASIDE = re.compile(
    r"(^|/)(tests?/|test_|conftest|\.)|[_.](tests?|spec)\.\w+$"
    r"|\.(md|rst|txt|toml|cfg|ini|json|ya?ml|xml|lock|csv|svg|log|po|pyi)$"
)


@dataclass(frozen=True)
class TaskProgress:
    """Where one task stands."""

    id: str
    status: str  # pending, running, done or failed
    ran: bool  # false if this run only reused what was stored
    files_done: int
    files: int
    summary: Summary = field(repr=False)
    tokens: int  # over all the runs that worked on it
    error: str = ""


@dataclass(frozen=True)
class State:
    """What a task exports. Once no file is left to read, it is the task's result."""

    files_done: tuple[str, ...] = ()
    summary: Summary = field(default_factory=Summary)
    tokens: int = 0  # what those files cost


def resume_prompt(todo: Sequence[str], done: Sequence[str], findings: Sequence[str]) -> str:
    prompts = template("runs.survey"), template("runs.already_read")
    return recovery.resume_prompt(todo, done, findings, *prompts)


@dataclass(frozen=True)
class Recovery:
    """Runs one task a package, keeping each step's work in a folder.

    The prompts and the logic: `lab.techniques.recovery??`
    """

    subagents: Subagents = field(default_factory=Subagents)
    files_a_step: int = 6
    export: Export = write_atomic
    pending: Callable[[Sequence[str], Mapping[str, str]], Sequence[str]] = pending
    resume_prompt: Callable[[Sequence[str], Sequence[str], Sequence[str]], str] = resume_prompt
    watch: Callable[[TaskProgress], object] = lambda progress: None  # told of each thing made safe

    def __post_init__(self) -> None:
        require_functions(self)

    def open(
        self, coordinator: Agent, folder: Path, packages: Mapping[str, Sequence[str]]
    ) -> AbstractContextManager[Manifest]:
        repo = coordinator.repo
        sources = {
            package: checksum([(path, repo.text(path)) for path in files])
            for package, files in packages.items()
        }
        return open_run(folder, repo.root, coordinator.model.label, sources, self.export)

    def run(
        self, coordinator: Agent, manifest: Manifest, packages: Mapping[str, Sequence[str]]
    ) -> list[TaskProgress]:
        """Do what is pending. Traces join the coordinator's in task order, whoever ends first."""
        files = {task: worth_reading(coordinator, paths) for task, paths in packages.items()}
        todo = self.pending(list(packages), manifest.statuses())
        stop = threading.Event()
        work = partial(self._work, coordinator, manifest, files, stop)
        for trace in fan_out(work, todo, self.subagents.at_once, stop):
            coordinator.trace.events += trace.events
        return [_progress(manifest, task, files[task], task in todo) for task in packages]

    def _work(
        self,
        coordinator: Agent,
        manifest: Manifest,
        packages: Mapping[str, Sequence[str]],
        stop: threading.Event,
        task: str,
    ) -> Trace:
        files = packages[task]
        state, trace = _state(manifest, task), replace(coordinator.trace, events=[])
        while todo := _next(files, state, self.files_a_step):
            if stop.is_set():
                return trace
            known = [str(finding) for finding in state.summary.findings]
            prompt = self.resume_prompt(todo, state.files_done[-NAMED:], known)
            report = self.subagents.run(coordinator.model, coordinator.repo, Task(task, prompt))
            trace.events += report.trace.events
            if report.error:
                manifest.fail(task, report.error)
                break
            done = (*state.files_done, *todo)
            summary = _combined(state.summary, report.summary.without_secrets(), done)
            tokens = state.tokens + report.trace.total_tokens()
            state = State(done, summary.within(self.subagents.max_tokens), tokens)
            manifest.advance(task, asdict(state))
            self.watch(_progress(manifest, task, files, ran=True))
        else:
            manifest.finish(task, asdict(state))
        self.watch(_progress(manifest, task, files, ran=True))
        return trace


def worth_reading(coordinator: Agent, files: Sequence[str]) -> list[str]:
    """A package's own code. Tests, documents and data are read only where there is nothing else."""
    usable = [p for p in files if not re.search(r"[`\n]", p) and coordinator.repo.text(p).strip()]
    return [path for path in usable if not _ASIDE.search(path)] or usable


def _next(files: Sequence[str], state: State, count: int) -> list[str]:
    done = set(state.files_done)
    return [path for path in files if path not in done][:count]


def _combined(known: Summary, new: Summary, files: Sequence[str]) -> Summary:
    """Constants and other names alternate, and files take turns, so a cut falls on all alike.

    A finding about another package is dropped: an edit there would not redo this task.
    """
    both, ours = Summary.merge([known, new]), set(files)
    piles: dict[bool, dict[str, list[Finding]]] = {
        True: defaultdict(list),
        False: defaultdict(list),
    }
    for finding in both.findings:
        if finding.citation.path in ours:
            piles[(finding.citation.symbol or "").isupper()][finding.citation.path].append(finding)
    kinds = [
        Summary.merge([Summary(tuple(pile[path])) for path in sorted(pile, key=checksum)])
        for pile in piles.values()
    ]
    return replace(both, findings=Summary.merge(kinds).findings)


def _progress(manifest: Manifest, task: str, files: Sequence[str], ran: bool) -> TaskProgress:
    state, entry = _state(manifest, task), manifest.tasks[task]
    counts = len(state.files_done), len(files)
    return TaskProgress(
        task, entry["status"], ran, *counts, state.summary, state.tokens, entry.get("error", "")
    )


def _state(manifest: Manifest, task: str) -> State:
    if not (work := manifest.work(task)):
        return State()
    return State(tuple(work["files_done"]), Summary.from_dict(work["summary"]), work["tokens"])
