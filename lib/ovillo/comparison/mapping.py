"""A cited map of a whole repo: a durable survey of each package, then one integration pass."""

import re
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ovillo.agent.findings import Summary, confirmed, stamped
from ovillo.agent.loop import Agent, Part
from ovillo.agent.manifest import INTEGRATION, ORIGIN, REPORT, Manifest, checksum
from ovillo.agent.recovery import Recovery, TaskProgress
from ovillo.agent.subagents import Report, Task, integrate
from ovillo.agent.trace import Trace
from ovillo.base.citations import find_citations
from ovillo.base.errors import OvilloError
from ovillo.base.storage import name_of
from ovillo.base.translation import t
from ovillo.codebase.packages import files_by_package
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.codebase.verify import Status, verify
from ovillo.comparison.choose import choose_model
from ovillo.comparison.cost import forecast
from ovillo.comparison.skimming import skim
from ovillo.models.model import Model, ModelError, model_name


@dataclass(frozen=True, repr=False)
class RepoMap:
    """What a run folder holds after a run. `trace` has only the calls that this run made."""

    tasks: list[TaskProgress]
    conclusion: str  # of the integration pass; empty if it failed
    report: str
    trace: Trace

    @property
    def summaries(self) -> dict[str, Summary]:
        return {task.id: task.summary for task in self.tasks if task.status == "done"}

    @property
    def complete(self) -> bool:
        return bool(self.conclusion) and len(self.summaries) == len(self.tasks)

    def __repr__(self) -> str:
        return f"RepoMap(done={len(self.summaries)}/{len(self.tasks)}, model={self.trace.model!r})"


def map_repo(
    state: Path | str,
    repo: Repo | None = None,
    *,
    packages: Iterable[str] | None = None,
    model: str | Model | None = None,
    seed: int = 0,
    delay: float = 0,
    **recovery: Any,
) -> RepoMap:
    """Survey every package, keeping the work in the folder `state`. Call it again to resume.

    `packages` narrows the survey, and `delay` slows each model call by that many seconds. Further
    arguments are fields of `Recovery`, such as `watch` or a function of your own.
    """
    folder, snapshot = Path(state).expanduser(), (repo or sample_repo()).scratch()
    files, plan = _files(snapshot, packages), Recovery(**recovery)
    chosen = choose_model(model, seed=seed)

    def rehearse(stand_in: Model) -> None:
        with TemporaryDirectory() as copy:
            for path in [*folder.glob(ORIGIN), *folder.glob("states/*"), *folder.glob("results/*")]:
                (target := Path(copy, path.relative_to(folder))).parent.mkdir(exist_ok=True)
                shutil.copyfile(path, target)
            quiet = replace(plan, watch=lambda progress: None)
            _map(Agent(stand_in, snapshot), Path(copy), files, quiet)

    forecast(chosen, rehearse)
    paced = replace(plan.subagents, parts=[*plan.subagents.parts, pause := _Pause(delay)])
    return _map(
        Agent(chosen, snapshot, parts=[pause]), folder, files, replace(plan, subagents=paced)
    )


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


def _map(
    coordinator: Agent, folder: Path, files: Mapping[str, Sequence[str]], plan: Recovery
) -> RepoMap:
    with plan.open(coordinator, folder, files) as manifest:
        tasks = plan.run(coordinator, manifest, files)
        try:
            conclusion, problem = _conclude(coordinator, manifest, tasks), ""
        except ModelError as error:
            conclusion, problem = "", str(error)
        report = "\n".join(_report(coordinator, tasks, files, conclusion, problem)) + "\n"
        plan.export(folder / REPORT, report)
    return RepoMap(tasks, conclusion, report, coordinator.trace)


def _conclude(coordinator: Agent, manifest: Manifest, tasks: Sequence[TaskProgress]) -> str:
    """The integration pass. It is stored too, and repeated only when a summary has changed."""
    if not any(task.summary.findings for task in tasks):
        return t("runs.nothing_to_compare")
    source = checksum([t("agent.integrate"), *((x.id, x.status, str(x.summary)) for x in tasks)])
    stored = manifest.read(INTEGRATION)
    if stored and stored["source"] == source:
        return str(stored["conclusion"])
    share = max(coordinator.model.window // len(tasks), 100)
    reports = [
        Report(Task(task.id, ""), task.summary.within(share), coordinator.trace, task.error)
        for task in tasks
    ]
    conclusion = integrate(coordinator, reports)
    manifest.write(INTEGRATION, {"source": source, "conclusion": conclusion})
    return conclusion


def _report(
    coordinator: Agent,
    tasks: Sequence[TaskProgress],
    files: Mapping[str, Sequence[str]],
    conclusion: str,
    problem: str,
) -> Iterator[str]:
    repo, done = coordinator.repo, [task for task in tasks if task.status == "done"]
    yield t("runs.title", name=_as_text(name_of(repo.root)))
    yield t(
        "runs.about", done=len(done), tasks=len(tasks), model=model_name(coordinator.model.label)
    )
    if problem or len(done) < len(tasks):
        yield t("runs.gaps")
        for task in tasks:
            if task.status != "done":
                yield _as_text(t("runs.gap", task=task.id, cause=task.error or task.status))
        if problem:
            yield _as_text(t("runs.no_integration", cause=problem))
    if conclusion:
        yield t("runs.across")
        yield from _checked(repo, conclusion.split("\n"))
    for task in done:
        yield t("runs.package", task=task.id, files=task.files)
        in_order = sorted(task.summary.findings, key=lambda f: (f.citation.path, f.citation.start))
        lines = [f"- {stamped(repo, finding)}" for finding in confirmed(repo, in_order)]
        lines += [t("runs.open_question", question=q) for q in task.summary.open_questions]
        yield from _checked(repo, lines or [t("runs.no_findings")])
        if not task.summary.findings and (declared := skim(repo, files[task.id]).findings):
            yield t("runs.skimmed")
            yield from _checked(repo, (f"- {stamped(repo, finding)}" for finding in declared))


def _checked(repo: Repo, lines: Iterable[str]) -> Iterator[str]:
    """A line goes into the report only if the code bears out every citation in it."""
    for line in map(_as_text, lines):
        claims = Summary.parse(line).findings
        exist = all(verify(repo, citation) is Status.OK for citation in find_citations(line))
        yield line if exist and confirmed(repo, claims) == claims else t("runs.unverified")


def _as_text(line: str) -> str:
    """Outside backticks, a docstring's HTML or image must not come alive in a Markdown viewer."""
    return re.sub(r"(`[^`]*`)|(<|(?<=!)\[)", lambda m: m[1] or f"&#{ord(m[2])};", line)
