"""One question, followed through a long session."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from ovillo.agent.loop import Agent
from ovillo.agent.trace import Called
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.comparison.choose import choose_model
from ovillo.comparison.cost import forecast
from ovillo.comparison.exploration import Outcome, exploring, rehearsed
from ovillo.comparison.probes import probe
from ovillo.comparison.script import Ask, Chore, Step, plan
from ovillo.comparison.strategies import Strategy
from ovillo.comparison.window import Piece, pieces_of
from ovillo.models.model import Model


@dataclass(frozen=True)
class Moment:
    doing: str  # the question that the session has just dealt with
    pieces: tuple[Piece, ...]
    outcome: Outcome | None  # what the followed question gets now; None before it is first asked

    @property
    def tokens(self) -> int:
        return sum(piece.tokens for piece in self.pieces)

    @property
    def has_evidence(self) -> bool:
        return any(piece.evidence for piece in self.pieces)


@dataclass(frozen=True, repr=False)
class Timeline:
    question: str
    window: int
    moments: tuple[Moment, ...]
    model: str
    stopped: str = ""

    @property
    def answers(self) -> list[str]:
        return [moment.outcome.answer for moment in self.moments if moment.outcome]

    def __repr__(self) -> str:
        return f"Timeline({self.question!r}, steps={len(self.moments)})"


def follow(
    name: str,
    strategy: str | Strategy = "naive",
    script: Sequence[Step] | None = None,
    *,
    first_asked: int = 7,
    seed: int = 0,
    repo: Repo | None = None,
    model: str | Model | None = None,
) -> Timeline:
    """Ask about `name` once, at step `first_asked`, and see what later steps do to the answer.

    Asking again would put the answer back in the window and spoil the experiment. So after each
    step the question goes to a copy of the conversation, which is then thrown away.
    """
    again = partial(follow, name, first_asked=first_asked, seed=seed, repo=repo, script=script)
    forecast(choose_model(model), lambda dry: again(rehearsed(strategy), model=dry))
    repo = repo or sample_repo()
    followed = probe(repo, name)
    steps = list(plan(repo, seed, edits=0) if script is None else script)
    steps.insert(max(first_asked - 1, 0), first := Ask(followed))
    moments: list[Moment] = []
    with exploring(strategy, seed=seed, repo=repo, model=model) as run:
        outcome = None
        for step in steps:
            run.take(step)
            if not isinstance(step, Ask | Chore):
                continue
            if step is first:
                outcome = run.outcomes[-1]
            elif outcome:
                outcome = run.put(_copy(run.agent), followed, again=True)
            request = outcome.turn.of(Called)[-1].request if outcome else run.agent.request()
            pieces = pieces_of(request, [outcome.truth] if outcome else [])
            doing = step.question if isinstance(step, Chore) else step.probe.question
            moments.append(Moment(doing, pieces, outcome))
    window = run.strategy.window
    return Timeline(followed.question, window, tuple(moments), run.trace.model, run.stopped)


def _copy(agent: Agent) -> Agent:
    twin = replace(agent)
    twin.messages, twin.turn_start = agent.messages[:], agent.turn_start
    twin.trace.events += agent.trace.events
    return twin
