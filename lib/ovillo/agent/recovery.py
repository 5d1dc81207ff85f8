"""A survey of many packages that can be killed at any moment, and run again.

A task goes in steps of a few files. Every step is a fresh subagent, briefed from the task's
exported state, so resuming is not a special path: it is only the next step.
"""

import re
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import AbstractContextManager
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from pathlib import Path

from ovillo.agent.findings import Finding, Summary, merge
from ovillo.agent.loop import Agent
from ovillo.agent.manifest import Export, Manifest, State, checksum, open_run
from ovillo.agent.settings import require_functions
from ovillo.agent.subagents import Subagents, Task
from ovillo.agent.trace import Trace
from ovillo.storage import write_atomic
from ovillo.translation import t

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


def pending(tasks: Sequence[str], manifest: Mapping[str, str]) -> list[str]:
    """Everything not known to be done: interrupted, failed, not begun, or new."""
    return [task for task in tasks if manifest.get(task) != "done"]


def resume_prompt(todo: Sequence[str], done: Sequence[str], findings: Sequence[str]) -> str:
    """What is left, what not to repeat, and what is known. The subagent has nothing else."""
    lines = [t("runs.survey", paths=_quoted(todo))]
    if done:
        lines.append(t("runs.already_read", paths=_quoted(done)))
    if findings:
        lines += ["<context>", *findings, "</context>"]
    return "\n".join(lines)


@dataclass(frozen=True)
class Recovery:
    """Runs one task a package, keeping each step's work in a folder."""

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
        pool, stop = ThreadPoolExecutor(self.subagents.at_once), threading.Event()
        try:
            working = [
                pool.submit(
                    copy_context().run, self._work, coordinator, manifest, task, files[task], stop
                )
                for task in todo
            ]
            for finished in as_completed(working):
                finished.result()  # a full disk stops everything now
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
        coordinator.trace.events += [event for task in working for event in task.result().events]
        return [_progress(manifest, task, files[task], task in todo) for task in packages]

    def _work(
        self,
        coordinator: Agent,
        manifest: Manifest,
        task: str,
        files: Sequence[str],
        stop: threading.Event,
    ) -> Trace:
        state, trace = manifest.state(task), replace(coordinator.trace, events=[])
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
            summary = _combined(state.summary, report.summary, done).within(
                self.subagents.max_tokens
            )
            state = State(
                task, state.source, done, summary, state.tokens + report.trace.total_tokens()
            )
            manifest.advance(state)
            self.watch(_progress(manifest, task, files, ran=True))
        else:
            manifest.finish(state)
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
    both, ours = merge([known, new]), set(files)
    piles: dict[bool, dict[str, list[Finding]]] = {
        True: defaultdict(list),
        False: defaultdict(list),
    }
    for finding in both.findings:
        if finding.citation.path in ours:
            piles[(finding.citation.symbol or "").isupper()][finding.citation.path].append(finding)
    kinds = [
        merge([Summary(tuple(pile[path])) for path in sorted(pile, key=checksum)])
        for pile in piles.values()
    ]
    return replace(both, findings=merge(kinds).findings)


def _progress(manifest: Manifest, task: str, files: Sequence[str], ran: bool) -> TaskProgress:
    state, entry = manifest.state(task), manifest.tasks[task]
    counts = len(state.files_done), len(files)
    return TaskProgress(
        task, entry["status"], ran, *counts, state.summary, state.tokens, entry.get("error", "")
    )


def _quoted(paths: Sequence[str]) -> str:
    return ", ".join(f"`{path}`" for path in paths)
