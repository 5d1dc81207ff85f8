"""One agent, under one strategy, taken through a script and scored."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ovillo.agent.loop import Agent, Part
from ovillo.agent.tools import SCOPED, Tools
from ovillo.agent.trace import Edited, Trace
from ovillo.codebase.repo import Repo, ScratchRepo, sample_repo
from ovillo.codebase.symbols import Symbol, symbols
from ovillo.comparison.choose import choose_model
from ovillo.comparison.probes import Probe
from ovillo.comparison.scoring import Verdict, score
from ovillo.comparison.script import Ask, Chore, Edit, Step
from ovillo.comparison.strategies import Strategy, move_notes, strategy_named
from ovillo.models.model import WINDOW, Model, ModelError


@dataclass(frozen=True)
class Outcome:
    """One scored answer."""

    probe: Probe
    again: bool
    answer: str
    verdict: Verdict
    truth: Symbol
    turn: Trace = field(repr=False)


@dataclass(repr=False)
class Exploration:
    """A session in progress. It works on a scratch copy of the repo."""

    strategy: Strategy
    agent: Agent
    repo: ScratchRepo
    outcomes: list[Outcome] = field(default_factory=list)
    stopped: str = ""  # why the model failed before the script's end, if it did
    _before_edits: list[Symbol] = field(default_factory=list)

    @property
    def trace(self) -> Trace:
        return self.agent.trace

    @property
    def reasked(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.again]

    def count(self, verdict: Verdict | str) -> int:
        """How many of the questions asked again got this verdict."""
        return sum(outcome.verdict == verdict for outcome in self.reasked)

    def take(self, step: Step) -> None:
        match step:
            case Ask(probe, again):
                self.outcomes.append(self.put(self.agent, probe, again))
            case Chore(question):
                self.agent.ask(question)
            case Edit(probe):
                self._before_edits += symbols(self.repo, probe.symbol.path)
                step.apply(self.repo)
                self.trace.events.append(Edited(self.agent.name, probe.symbol.path))

    def put(self, agent: Agent, probe: Probe, again: bool) -> Outcome:
        """Ask one question, and score the answer against the code as it is now."""
        start = len(agent.trace.events)
        answer = agent.ask(probe.question)
        turn = replace(agent.trace, events=agent.trace.events[start:])
        truth = probe.truth(self.repo)
        earlier = [symbol for symbol in self._before_edits if symbol.name == truth.name]
        verdict = score(probe, answer, truth, earlier)
        return Outcome(probe, again, answer, verdict, truth, turn)

    def __repr__(self) -> str:
        return f"Exploration({self.strategy.name!r}, model={self.trace.model!r})"


def new_agent(
    tools: Tools | None = SCOPED,
    parts: Sequence[Part] = (),
    *,
    repo: Repo | None = None,
    window: int = WINDOW,
    seed: int = 0,
    model: str | Model | None = None,
    **settings: Any,
) -> Agent:
    """An agent with an empty window; by default, on a scratch copy of the sample repo.

    `settings` are further fields of `Agent`, such as `max_steps`.
    """
    chosen = choose_model(model, seed=seed, window=window)
    return Agent(chosen, repo or sample_repo().scratch(), tools, parts, **settings)


def rehearsed(strategy: str | Strategy) -> Strategy:
    """The strategy with scratch notes, so that a dry run leaves the real ones alone."""
    strategy = strategy_named(strategy)
    return replace(strategy, parts=move_notes(strategy.parts, lambda _: "NOTES.md"))


@contextmanager
def exploring(
    strategy: str | Strategy,
    *,
    seed: int = 0,
    repo: Repo | None = None,
    model: str | Model | None = None,
) -> Iterator[Exploration]:
    """A new session. If the model fails on the way, the work so far is kept, with the reason."""
    strategy, scratch = strategy_named(strategy), (repo or sample_repo()).scratch()
    with TemporaryDirectory() as folder:  # notes with a relative path start empty, and go here
        parts = move_notes(strategy.parts, lambda path: Path(folder, path))
        chosen = choose_model(model, seed=seed, window=strategy.window)
        agent = Agent(chosen, scratch, strategy.tools, parts)
        agent.system = f"{agent.system} {strategy.reminder}".strip()
        exploration = Exploration(strategy, agent, scratch)
        try:
            yield exploration
        except ModelError as error:
            if not exploration.outcomes:
                raise
            exploration.stopped = str(error)
