"""The capstone's marks. Each is something that the traces show, never which parts were chosen.

No explanation of a lost point names the bug, so that a scorecard can be read without spoiling it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ovillo.agent.findings import Summary, confirmed
from ovillo.agent.trace import MAIN, Trace
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.codebase.symbols import Symbol, symbols
from ovillo.comparison.answer_key import answer_key
from ovillo.comparison.scoring import Verdict, score
from ovillo.errors import OvilloError
from ovillo.lessons.l10_capstone.experiment import Day, Design, Run, live_through
from ovillo.techniques.findings import Finding
from ovillo.translation import t

WINDOW = 8_000
BUDGET = 75_000  # tokens a day, before and after the crash


@dataclass(frozen=True)
class Miss:
    """Why a point was lost, and the lessons that have a remedy."""

    why: str
    lessons: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Marks:
    """One day. `misses` holds the criteria that it did not meet."""

    run: Run
    misses: dict[str, Miss]


@dataclass(frozen=True, repr=False)
class Scorecard:
    days: list[Marks]

    @property
    def points(self) -> int:
        return sum(len(CRITERIA) - len(day.misses) for day in self.days)

    @property
    def possible(self) -> int:
        return len(CRITERIA) * len(self.days)

    @property
    def passed(self) -> bool:
        return self.points == self.possible

    def trace(self, step: str, day: int = 0) -> Trace:
        """One step of a day, as it went after the crash: a question, or a package's path."""
        steps = self.days[day].run.after
        if step not in steps:
            raise OvilloError(t("capstone.no_such_step", step=step, known=", ".join(steps)))
        return steps[step]

    def __repr__(self) -> str:
        return f"Scorecard({self.points}/{self.possible})"


def scorecard(design: Design, seeds: Iterable[int] = range(3), window: int = WINDOW) -> Scorecard:
    """Take a design through the capstone's day once for each seed, and mark it.

    It always runs on the simulator, so that a design gets the same marks for everyone.
    """
    days = list(seeds) if isinstance(seeds, Iterable) else []
    if not days or not all(isinstance(seed, int) for seed in days):
        raise OvilloError(t("capstone.bad_seeds"))
    if not isinstance(window, int) or window < 1:
        raise OvilloError(t("capstone.bad_window"))
    return Scorecard(mark([(design, Day.draw(seed, window)) for seed in days]))


def mark(trials: Sequence[tuple[Design, Day]]) -> list[Marks]:
    for design, _ in trials:
        if not isinstance(design, Design):
            raise OvilloError(t("capstone.not_a_design", kind=type(design).__name__))
    return [
        Marks(run, {name: miss for name, test in CRITERIA.items() if (miss := test(run))})
        for run in live_through(trials)
    ]


def bug() -> list[Symbol]:
    """The two definitions that disagree."""
    key = answer_key()["bug"]
    found = (symbol for path in key["paths"] for symbol in symbols(sample_repo(), path))
    return [symbol for symbol in found if symbol.name == key["constant"]]


def _window(run: Run) -> Miss | None:
    return Miss(t("capstone.stopped", cause=run.stopped), ("07",)) if run.stopped else None


def _crash(run: Run) -> Miss | None:
    finished = run.day.suspects[: run.day.killed_after]
    again = [run.after[package] for package in finished if package in run.after]
    if redone := [trace for trace in again if trace.tool_calls()]:
        wasted = _thousands(sum(trace.total_tokens() for trace in redone))
        return Miss(t("capstone.redone", count=len(redone), thousands=wasted), ("08",))
    return None if run.answer("integration") else _unreached()


def _found(run: Run) -> Miss | None:
    if not (answer := run.answer("integration")):
        return _unreached()
    return None if _names_the_bug(run.repo, answer) else Miss(t("capstone.not_found"), ("04",))


def _kept(run: Run) -> Miss | None:
    if not (answer := run.answer("diagnosis")):
        return _unreached()
    if _names_the_bug(run.repo, answer):
        return None
    if _found(run):
        return Miss(t("capstone.never_had"), ("04",))
    return Miss(t("capstone.lost"), ("06", "07"))


def _edit(run: Run) -> Miss | None:
    if not (answer := run.answer("favour_again")):
        return _unreached()
    favour = run.day.favour
    verdict = score(favour, answer, favour.truth(run.repo), earlier=[favour.symbol])
    facts = {"value": run.day.new_value, "said": answer.strip().partition("\n")[0][:160]}
    if verdict is Verdict.STALE:
        return Miss(t("capstone.stale", **facts), ("03", "06"))
    if verdict is not Verdict.CORRECT:
        return Miss(t("capstone.guessed", **facts), ("03", "06"))
    return None if _verified(run.repo, answer) else Miss(t("capstone.uncited", **facts), ("03",))


def _budget(run: Run) -> Miss | None:
    spent, own = run.tokens(), run.tokens(MAIN)
    if spent <= BUDGET:
        return _unreached() if run.stopped else None
    over = t("capstone.over", thousands=_thousands(spent - BUDGET))
    if 2 * own > spent:
        why = t("capstone.heavy_main", percent=100 * own // spent)
        return Miss(f"{over} {why}", ("02", "04", "07"))
    why = t("capstone.heavy_subagents", percent=100 - 100 * own // spent)
    return Miss(f"{over} {why}", ("02", "04"))


def _names_the_bug(repo: Repo, answer: str) -> bool:
    said = {(f.citation.path, f.citation.symbol) for f in _verified(repo, answer)}
    return all((place.path, place.name) in said for place in bug())


def _verified(repo: Repo, answer: str) -> tuple[Finding, ...]:
    return confirmed(repo, Summary.parse(answer).findings)


def _unreached() -> Miss:
    return Miss(t("capstone.unreached"), ("07",))


def _thousands(tokens: int) -> int:
    return -(-tokens // 1000)


CRITERIA: dict[str, Callable[[Run], Miss | None]] = {
    "window": _window,
    "crash": _crash,
    "found": _found,
    "kept": _kept,
    "edit": _edit,
    "budget": _budget,
}
