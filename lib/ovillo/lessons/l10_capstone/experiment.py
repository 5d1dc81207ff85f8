"""The capstone's bad day: a refund bug to find, with a crash and an edit on the way."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Self

from ovillo.agent.compaction import Compaction
from ovillo.agent.loop import Agent, Part
from ovillo.agent.recovery import Recovery
from ovillo.agent.subagents import Report, Subagents, integrate
from ovillo.agent.tools import UNSCOPED, Tools
from ovillo.agent.trace import MAIN, Answered, Trace
from ovillo.codebase.packages import files_by_package
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.codebase.search import search
from ovillo.codebase.symbols import Symbol, symbols
from ovillo.comparison.answer_key import answer_key
from ovillo.comparison.crash import kill_at_barrier
from ovillo.comparison.probes import Probe
from ovillo.comparison.strategies import move_notes
from ovillo.errors import OvilloError
from ovillo.models.model import ModelError
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.simulated import Simulated
from ovillo.techniques.subagents import Task
from ovillo.translation import t

SUSPECTS = 5
ERRANDS = 3


@dataclass(frozen=True)
class Design:
    """The main agent's tools and parts, and who surveys the suspects: by default, itself."""

    tools: Tools = UNSCOPED
    parts: Sequence[Part] = (Compaction(),)
    survey: Subagents | Recovery | None = None

    def __post_init__(self) -> None:
        listed = isinstance(self.parts, list | tuple)
        for name, suits in {
            "tools": isinstance(self.tools, Tools),
            "parts": listed and all(isinstance(part, Part) for part in self.parts),
            "survey": isinstance(self.survey, Subagents | Recovery | None),
        }.items():
            if not suits:
                raise OvilloError(t(f"capstone.bad_{name}"))


@dataclass(frozen=True)
class Day:
    """What happens to a design, all of it decided by a seed."""

    seed: int
    window: int
    favour: Probe  # a colleague's question, asked first and last
    suspects: list[str]  # packages, two of which hold the bug
    killed_after: int  # suspects
    errands: list[str]  # packages that have nothing to do with it
    new_value: int  # of the constant that the colleague asks about
    assumptions: Assumptions  # with no dilution: a mark must not hang on a roll of the dice

    @classmethod
    def draw(cls, seed: int, window: int) -> Self:
        rng, key = Random(seed), answer_key()
        core = [f"packages/{name}" for name in key["core_packages"]]
        guilty = [path.rpartition("/")[0] for path in key["bug"]["paths"]]
        innocent = rng.sample([p for p in core if p not in guilty], SUSPECTS - len(guilty))
        outer = [p for p in _files() if p.startswith("packages/") and p not in core]
        rng.shuffle(outer)
        constant = next(_constants(outer[ERRANDS:]))
        return cls(
            seed,
            window,
            favour=Probe("value", constant),
            suspects=rng.sample(guilty + innocent, SUSPECTS),
            killed_after=rng.randint(2, SUSPECTS - 1),
            errands=outer[:ERRANDS],
            new_value=int(str(constant.value)) + rng.randint(101, 199),
            assumptions=replace(Assumptions.from_settings(), dilution=False),
        )


@dataclass(frozen=True)
class Run:
    """A day, as the killed process and the one after it lived it: a trace for each step."""

    day: Day
    before: dict[str, Trace]
    after: dict[str, Trace]
    stopped: str  # why the day ended early, if it did
    repo: Repo  # as the day left it

    def tokens(self, agent: str | None = None) -> int:
        return sum(x.total_tokens(agent) for x in (*self.before.values(), *self.after.values()))

    def answer(self, step: str) -> str:
        """What the main agent said at that step, or nothing if the day ended before it."""
        answers = self.after[step].of(Answered, MAIN) if step in self.after else ()
        return "".join(event.answer for event in answers)


class Session:
    """One process's attempt at a day. Only what it leaves in `folder` outlives it."""

    def __init__(self, design: Design, day: Day, folder: Path) -> None:
        self.day, self.folder = day, folder
        design, notes = deepcopy(design), folder / "NOTES.md"  # they start empty, for one day
        parts, self.surveyor = move_notes([design.parts, design.survey], lambda _: notes)
        model = Simulated(seed=day.seed, window=day.window, assumptions=day.assumptions)
        self.repo = sample_repo().scratch()
        self.agent = Agent(model, self.repo, design.tools, parts)
        self.steps: dict[str, Trace] = {}  # one a package, and one a question
        self.stopped = ""

    def work(self) -> Iterator[str]:
        """The whole day, pausing after each suspect so that it can be killed there."""
        day, reports = self.day, []
        try:
            self._ask("favour", day.favour.question)
            for package in day.suspects:
                reports += self._survey(package)
                yield package
            self._integrate(reports)
            for package in day.errands:
                self._ask(package, t("capstone.errand", path=package))
            self._edit()
            places = ", ".join(f"`{package}`" for package in sorted(day.suspects))
            self._ask("diagnosis", t("capstone.question", places=places))
            self._ask("favour_again", day.favour.question)
        except ModelError as error:
            self.stopped = str(error)

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        trace = self.agent.trace
        start = len(trace.events)
        try:
            yield
        finally:
            self.steps[name] = replace(trace, events=trace.events[start:])

    def _ask(self, step: str, question: str) -> None:
        with self._step(step):
            self.agent.ask(question)

    def _survey(self, package: str) -> list[Report]:
        task = Task(package, t("capstone.survey", path=package))
        with self._step(package):
            match self.surveyor:
                case Recovery() as recovery:
                    files = {name: _files()[name] for name in self.day.suspects}
                    with recovery.open(self.agent, self.folder / "run", files) as manifest:
                        [done] = recovery.run(self.agent, manifest, {package: files[package]})
                    return [Report(task, done.summary, self.agent.trace, done.error)]
                case Subagents() as subagents:
                    return subagents.fan_out(self.agent, [task])
            self.agent.ask(task.question)
            return []

    def _integrate(self, reports: Sequence[Report]) -> None:
        """Comparing the reports is the one job that the main agent cannot hand on."""
        parts = self.agent.parts
        self.agent.parts = [part for part in parts if not isinstance(part, Subagents)]
        with self._step("integration"):
            integrate(self.agent, reports)
        self.agent.parts = parts

    def _edit(self) -> None:
        old = self.day.favour.symbol
        lines = self.repo.text(old.path).split("\n")
        lines[old.line - 1] = f"{old.name} = {self.day.new_value}"
        self.repo.write(old.path, "\n".join(lines))


def live_through(trials: Sequence[tuple[Design, Day]]) -> list[Run]:
    """Begin each day in a child process, kill that, and run each day again from the top.

    All the days share one child, because starting Python takes longer than a day does.
    """
    with TemporaryDirectory() as scratch:

        def sessions() -> list[Session]:
            return [Session(*trial, Path(scratch, str(n))) for n, trial in enumerate(trials)]

        def mornings(barrier: Callable[..., None]) -> None:
            doomed = sessions()
            for session in doomed:
                list(islice(session.work(), session.day.killed_after))
            barrier([session.steps for session in doomed])

        killed, restarted = kill_at_barrier(mornings), sessions()
        for session in restarted:
            list(session.work())
    days = zip(killed, restarted, strict=True)
    return [Run(s.day, morning, s.steps, s.stopped, s.repo) for morning, s in days]


def _constants(packages: Sequence[str]) -> Iterator[Symbol]:
    """Whole numbers that are defined once in the repo, so that a question has one answer."""
    repo = sample_repo()
    for symbol in (symbol for package in packages for symbol in symbols(repo, package)):
        if (symbol.value or "").isdigit() and len(search(repo, f"{symbol.name} = ").hits) == 1:
            yield symbol


@cache
def _files() -> dict[str, list[str]]:
    return files_by_package(sample_repo())
