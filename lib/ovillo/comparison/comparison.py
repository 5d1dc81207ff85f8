"""The same sessions under several strategies, reduced to counts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import tee

from ovillo.codebase.repo import Repo, sample_repo
from ovillo.comparison.choose import choose_model
from ovillo.comparison.cost import forecast, is_small
from ovillo.comparison.exploration import Exploration, exploring, rehearsed
from ovillo.comparison.scoring import Verdict
from ovillo.comparison.script import Step, plan
from ovillo.comparison.strategies import STRATEGIES, Strategy
from ovillo.errors import OvilloError
from ovillo.models.model import Model, ModelError
from ovillo.translation import t


@dataclass(frozen=True)
class Row:
    """One exploration. The four verdicts add up to `reasked`."""

    strategy: str
    reasked: int
    correct: int
    generic: int
    wrong: int
    stale: int
    peak_tokens: int  # the main agent's largest request
    total_tokens: int  # of every agent
    tool_calls: int

    @property
    def accuracy(self) -> float:
        return self.correct / (self.reasked or 1)


@dataclass(frozen=True, repr=False)
class Comparison:
    model: str
    estimated: bool
    rows: tuple[Row, ...]  # one for each strategy and seed
    stopped: str = ""

    @property
    def strategies(self) -> list[str]:
        return list(dict.fromkeys(row.strategy for row in self.rows))

    def values(self, strategy: str, measure: str) -> list[float]:
        """One figure for each seed."""
        return [getattr(row, measure) for row in self.rows if row.strategy == strategy]

    def __repr__(self) -> str:
        return f"Comparison({', '.join(self.strategies)}; model={self.model!r})"


def compare(
    strategies: Iterable[str | Strategy] = tuple(STRATEGIES),
    script: Callable[[Repo, int], Sequence[Step]] = plan,
    *,
    seeds: Iterable[int] = range(3),
    repo: Repo | None = None,
    model: str | Model | None = None,
) -> Comparison:
    """Every strategy meets the same script on a given seed, so the differences are its own."""
    repo = (repo or sample_repo()).scratch()
    seeds = list(seeds)[: 1 if is_small() else None]
    strategies, to_rehearse = tee(strategies)  # not a list: the command names each as it starts
    forecast(
        choose_model(model),
        lambda dry: compare(map(rehearsed, to_rehearse), script, seeds=seeds, repo=repo, model=dry),
    )
    scripts = {seed: script(repo, seed) for seed in seeds}
    rows: list[Row] = []
    for strategy, seed in ((each, seed) for each in strategies for seed in scripts):
        try:
            with exploring(strategy, seed=seed, repo=repo, model=model) as run:
                for step in scripts[seed]:
                    run.take(step)
            rows.append(row_of(run))
        except ModelError as error:  # before its first answer; the earlier rows still stand
            if not rows:
                raise
            run.stopped = str(error)
        if run.stopped:
            break
    if not rows:
        raise OvilloError(t("comparison.nothing_to_compare"))
    return Comparison(run.trace.model, run.trace.estimated, tuple(rows), run.stopped)


def row_of(run: Exploration) -> Row:
    return Row(
        strategy=run.strategy.name,
        reasked=len(run.reasked),
        **{verdict.value: run.count(verdict) for verdict in Verdict},
        peak_tokens=run.trace.peak_tokens(),
        total_tokens=run.trace.total_tokens(),
        tool_calls=run.trace.tool_calls(),
    )
