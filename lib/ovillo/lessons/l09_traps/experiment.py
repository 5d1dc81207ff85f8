"""Five runs to diagnose. Each job is really run, and can be run again under any remedy."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from ovillo.agent.compaction import Compaction
from ovillo.agent.findings import Summary
from ovillo.agent.loop import Agent, Part
from ovillo.agent.notes import Notes
from ovillo.agent.recovery import TaskProgress
from ovillo.agent.subagents import Subagents
from ovillo.agent.tools import SCOPED, UNSCOPED, Tools
from ovillo.agent.trace import MAIN, Answered, Asked, Event, Trace, UsedTool
from ovillo.comparison.crash import kill_at_barrier
from ovillo.comparison.exploration import new_agent
from ovillo.comparison.mapping import map_repo
from ovillo.errors import OvilloError
from ovillo.models.model import WINDOW
from ovillo.techniques.phases import inject, summarise_phase
from ovillo.techniques.subagents import Task
from ovillo.translation import t

REMEDIES = ("notes", "subagents", "phase_summary", "manifest", "none")


@dataclass(frozen=True)
class Turn:
    """One question to one agent: a row of a trace."""

    agent: str
    question: str
    calls: tuple[str, ...]
    answer: str
    peak_tokens: int


@dataclass(frozen=True)
class Crash:
    """What is left of a survey whose process was killed: its log, and its folder."""

    packages: Sequence[str]
    events: Sequence[Event]
    folder: TemporaryDirectory[str]


@dataclass(frozen=True)
class Job:
    """Questions for the main agent, then tasks for subagents, then a survey to start again."""

    harm: Callable[[Sequence[Turn]], int]  # counts what goes wrong in it
    questions: Sequence[str] = ()
    tasks: Sequence[Task] = ()
    crash: Crash | None = None
    tools: Tools = SCOPED
    window: int = WINDOW


@dataclass(frozen=True, repr=False)
class Incident:
    """One run of a job."""

    job: Job
    seed: int
    trace: Trace

    @property
    def window(self) -> int:
        return self.job.window

    @property
    def turns(self) -> list[Turn]:
        return list(_turns(self.trace))

    @property
    def measure(self) -> str:
        """What `harm` counts."""
        return t(f"incidents.{self.job.harm.__name__}")

    @property
    def harm(self) -> int:
        return self.job.harm(self.turns)

    def rerun(self, remedy: str) -> "Incident":
        """The same job with one of `REMEDIES` in place, whether or not it is the right one."""
        if remedy not in REMEDIES:
            raise OvilloError(t("incidents.no_remedy", name=remedy, known=", ".join(REMEDIES)))
        return _run(self.job, remedy, self.seed)

    def __repr__(self) -> str:
        return f"Incident(turns={len(self.turns)}, model={self.trace.model!r})"


def incidents(seed: int = 0) -> dict[str, Incident]:
    """Five runs, known only by a letter. One of them kills a real process."""
    fee = t("questions.value", name="CHANGE_FEE_CENTS")
    tests = _tasks("incidents.test", "needs_manual_review", "itinerary_headline")
    flows = _tasks("questions.trace", "price_itinerary", "capture_card_payment")
    long_day = [fee, *_surveys("visas", "pets", "baggage", "seating"), fee]
    jobs = {
        "A": Job(calls_repeated, [t("incidents.helpers")], tests),
        "B": Job(answers_changed, long_day, tools=UNSCOPED, window=8_000),
        "C": Job(total_calls, [fee, t("questions.where", name="FareQuote"), fee], flows),
        "D": Job(tasks_redone, crash=_crash(_folders("money", "switchboard", "ledger"), seed)),
        "E": Job(
            main_peak, _surveys("transfers", "promotions", "timetables", "hotels"), tools=UNSCOPED
        ),
    }
    return {letter: _run(job, "none", seed) for letter, job in jobs.items()}


def tasks_redone(turns: Sequence[Turn]) -> int:
    tasks = [(turn.agent, turn.question) for turn in turns if turn.agent != MAIN]
    return len(tasks) - len(set(tasks))


def calls_repeated(turns: Sequence[Turn]) -> int:
    calls = [call for turn in turns for call in set(turn.calls)]
    return len(calls) - len(set(calls))


def answers_changed(turns: Sequence[Turn]) -> int:
    main = [turn for turn in turns if turn.agent == MAIN]
    first = {turn.question: turn.answer for turn in reversed(main)}
    return sum(not turn.calls and turn.answer != first[turn.question] for turn in main)


def main_peak(turns: Sequence[Turn]) -> int:
    return max(turn.peak_tokens for turn in turns if turn.agent == MAIN)


def total_calls(turns: Sequence[Turn]) -> int:
    return sum(len(turn.calls) for turn in turns)


def _folders(*names: str) -> list[str]:
    return [f"packages/{name}" for name in names]


def _surveys(*names: str) -> list[str]:
    return [t("questions.survey", path=path) for path in _folders(*names)]


def _tasks(wording: str, *names: str) -> list[Task]:
    return [
        Task(t("agent.subagent", number=n), t(wording, name=name))
        for n, name in enumerate(names, 1)
    ]


def _run(job: Job, remedy: str, seed: int) -> Incident:
    with TemporaryDirectory() as folder:
        added = {"notes": Notes(Path(folder, "NOTES.md")), "subagents": Subagents(job.tools)}
        parts = [Compaction(), added.get(remedy, Part())]
        main = new_agent(job.tools, parts, window=job.window, seed=seed)
        said = Summary.parse("\n".join(map(main.ask, job.questions)))
        known = summarise_phase(said.findings, "", 600) if remedy == "phase_summary" else ""
        Subagents(job.tools).fan_out(main, inject(known, job.tasks))
        if job.crash:
            state = Path(folder, "run")
            if remedy == "manifest":
                shutil.copytree(job.crash.folder.name, state)
            again = map_repo(state, packages=job.crash.packages, seed=seed)
            main.trace.events += [*job.crash.events, *again.trace.events]
    return Incident(job, seed, main.trace)


@dataclass(frozen=True)
class _Log(Part):
    """Keeps each subagent's events as it ends, since a killed run returns no trace."""

    events: list[Event]

    def after_answer(self, agent: Agent, question: str, answer: str) -> None:
        self.events.extend(agent.trace.events)


def _crash(packages: Sequence[str], seed: int) -> Crash:
    """Survey in a child process, and kill it when only the last package is left."""
    folder = TemporaryDirectory()
    state = folder.name

    def survey(barrier: Callable[..., None]) -> None:
        log = _Log([])

        def watch(task: TaskProgress) -> None:
            if task.id == packages[-2] and task.status != "running":
                barrier(log.events)

        team = Subagents(parts=[Compaction(), log], at_once=1)
        map_repo(state, packages=packages, seed=seed, subagents=team, watch=watch)

    return Crash(packages, kill_at_barrier(survey), folder)


def _turns(trace: Trace) -> Iterator[Turn]:
    for index, asked in enumerate(trace.events):
        if isinstance(asked, Asked):
            later = (event for event in trace.events[index + 1 :] if event.agent == asked.agent)
            turn = replace(trace, events=[*takewhile(lambda e: not isinstance(e, Asked), later)])
            calls = tuple(map(_written, turn.of(UsedTool)))
            answer = "".join(event.answer for event in turn.of(Answered))
            yield Turn(asked.agent, asked.question, calls, answer, turn.peak_tokens(None))


def _written(call: UsedTool) -> str:
    return f"{call.name}({', '.join(map(repr, call.arguments.values()))})"
