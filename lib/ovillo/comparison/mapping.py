"""A cited map of a whole repo: a durable survey of each package, then one integration pass."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ovillo.agent.findings import Summary
from ovillo.agent.loop import Agent, Part
from ovillo.agent.recovery import Recovery, TaskProgress
from ovillo.agent.run_folder import INTEGRATION, ORIGIN, REPORT
from ovillo.agent.subagents import Report, integrate
from ovillo.agent.trace import Trace
from ovillo.codebase.packages import files_by_package
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.comparison.choose import choose_model
from ovillo.comparison.cost import forecast
from ovillo.errors import OvilloError
from ovillo.masking import masked
from ovillo.models.model import Model, ModelError
from ovillo.repo_map.overview import Overview, overview
from ovillo.repo_map.parts import divided
from ovillo.repo_map.report import ACROSS, PAGES, Document, worth_comparing, write_map
from ovillo.storage import name_of, write_atomic
from ovillo.techniques.recovery import Manifest, checksum, file_of, read_whole
from ovillo.techniques.subagents import Task
from ovillo.translation import t


@dataclass(frozen=True, repr=False)
class RepoMap:
    """What a run folder holds after a run. `trace` has only the calls that this run made."""

    tasks: list[TaskProgress]
    conclusion: str  # of the integration pass; empty if it failed
    trace: Trace
    overview: Overview  # what the parser found, with no model
    problem: str = ""  # why the integration pass failed

    @property
    def summaries(self) -> dict[str, Summary]:
        return {task.id: task.summary for task in self.tasks if task.status == "done"}

    @property
    def complete(self) -> bool:
        return bool(self.conclusion) and len(self.summaries) == len(self.tasks)

    @cached_property
    def document(self) -> Document:
        return write_map(self.overview, self.tasks, self.conclusion, self.problem, self.trace.model)

    @property
    def report(self) -> str:
        """The whole map as one text, however many pages it has on disk."""
        return str(self.document)

    def __repr__(self) -> str:
        return f"RepoMap(done={len(self.summaries)}/{len(self.tasks)}, model={self.trace.model!r})"


def map_repo(
    state: Path | str,
    repo: Repo | None = None,
    *,
    goal: str = "",
    packages: Iterable[str] | None = None,
    model: str | Model | None = None,
    seed: int = 0,
    delay: float = 0,
    **recovery: Any,
) -> RepoMap:
    """Survey every package, keeping the work in the folder `state`. Call it again to resume.

    `goal` says what you have come to do, and moves the names that bear on it to the top. `packages`
    narrows the survey, and `delay` slows each model call by that many seconds. Further arguments
    are fields of `Recovery`, such as `watch` or a function of your own.
    """
    folder, snapshot = Path(state).expanduser(), (repo or sample_repo()).scratch()
    files = _tasks(snapshot, _files(snapshot, packages), folder)
    chosen, plan = choose_model(model, seed=seed), Recovery(**recovery)

    def rehearse(stand_in: Model) -> None:
        with TemporaryDirectory() as copy:
            for path in [*folder.glob(ORIGIN), *folder.glob("states/*"), *folder.glob("results/*")]:
                write_atomic(Path(copy, path.relative_to(folder)), path.read_bytes())
            quiet = replace(plan, watch=lambda progress: None)
            _map(Agent(stand_in, snapshot), Path(copy), quiet, files, goal)

    forecast(chosen, rehearse)
    paced = replace(plan.subagents, parts=[*plan.subagents.parts, pause := _Pause(delay)])
    coordinator = Agent(chosen, snapshot, parts=[pause])
    return _map(coordinator, folder, replace(plan, subagents=paced), files, goal)


@dataclass(frozen=True)
class _Pause(Part):
    """Waits before each call, which leaves time to interrupt a simulated run."""

    seconds: float

    def before_call(self, agent: Agent) -> None:
        time.sleep(self.seconds)


def _files(repo: Repo, wanted: Iterable[str] | None) -> dict[str, list[str]]:
    files = files_by_package(repo)
    if wanted is not None:
        names = [repo.relative(name) or "." for name in wanted]
        for name in names:
            if name not in files:
                raise OvilloError(t("runs.no_package", name=name, known=", ".join([*files][:8])))
        files = {name: files[name] for name in names}
    if not files:
        raise OvilloError(t("runs.empty_repo", name=name_of(repo.root)))
    return files


def _tasks(repo: Repo, packages: Mapping[str, list[str]], folder: Path) -> dict[str, list[str]]:
    """Large packages are divided, unless the folder holds work on one whole, which was paid for."""

    def is_begun(package: str) -> bool:
        stored = (read_whole(folder / file_of(kind, package)) for kind in ("states", "results"))
        source = checksum([(path, repo.text(path)) for path in packages[package]])
        return any(state and state["source"] == source for state in stored)

    return divided(repo.texts(), packages, is_begun)


def _map(
    coordinator: Agent, folder: Path, plan: Recovery, packages: Mapping[str, list[str]], goal: str
) -> RepoMap:
    with plan.open(coordinator, folder, packages) as manifest:
        tasks = plan.run(coordinator, manifest, packages)
        parsed = overview(coordinator.repo, packages, goal)  # a run that is killed never needs it
        try:
            conclusion, problem = _conclude(coordinator, manifest, tasks, parsed), ""
        except ModelError as error:
            conclusion, problem = "", str(error)
        found = RepoMap(tasks, conclusion, coordinator.trace, parsed, problem)
        files = {folder / name: text for name, text in found.document.files(REPORT).items()}
        for path, text in files.items():
            path.parent.mkdir(exist_ok=True)
            plan.export(path, text)
        ours = {*folder.glob(f"{PAGES}/*-{'[0-9a-f]' * 8}.md"), *folder.glob(ACROSS)}
        for page in ours - files.keys():  # left by a run on the code as it once was
            page.unlink()
    return found


def _conclude(
    coordinator: Agent, manifest: Manifest, tasks: Sequence[TaskProgress], parsed: Overview
) -> str:
    """The integration pass. It is stored too, and repeated only when a summary has changed."""
    if not any(task.summary.findings for task in tasks):
        return t("runs.nothing_to_compare")
    source = checksum([t("agent.integrate"), *((x.id, x.status, str(x.summary)) for x in tasks)])
    stored = read_whole(manifest.folder / INTEGRATION)
    if stored and stored["source"] == source:
        return str(stored["conclusion"])
    share = max(coordinator.model.window // len(tasks), 100)
    reports = [
        Report(Task(task.id, ""), summary.within(share), coordinator.trace, task.error)
        for task, summary in zip(tasks, worth_comparing(parsed, tasks), strict=True)
    ]
    conclusion = masked(integrate(coordinator, reports))
    manifest.write(INTEGRATION, {"source": source, "conclusion": conclusion})
    return conclusion
