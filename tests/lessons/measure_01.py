"""Re-asked accuracy and the three signs, with and without an alarm."""

from statistics import fmean

from measure import Cells, Figures, Seeds
from ovillo.agent.findings import Summary, confirmed
from ovillo.comparison.exploration import exploring
from ovillo.comparison.script import Ask, plan
from ovillo.comparison.signs import contradicts, is_generic


def is_outdated(outcome, repo):
    """It answered from memory, with no tool call, and the code no longer bears it out."""
    findings = Summary.parse(outcome.answer).findings
    return not outcome.turn.tool_calls() and confirmed(repo, findings) != findings


def measure(cells: Cells, seeds: Seeds) -> Figures:
    for name, strategy in {"naive": "naive", "with alarm": cells.with_alarm}.items():
        for seed in seeds:
            outdated = 0
            with exploring(strategy, seed=seed) as run:
                for step in plan(run.repo, seed):
                    run.take(step)
                    if isinstance(step, Ask) and step.again:
                        outdated += is_outdated(run.outcomes[-1], run.repo)
            first = {outcome.probe: outcome for outcome in run.outcomes if not outcome.again}
            pairs = [(first[later.probe].answer, later.answer) for later in run.reasked]
            right_at_first = [outcome.verdict == "correct" for outcome in first.values()]
            figures = {
                "first answers correct, %": 100 * fmean(right_at_first),
                "re-asked correct, %": 100 * run.count("correct") / len(run.reasked),
                "generic": sum(is_generic(outcome.answer) for outcome in run.reasked),
                "contradictions": sum(contradicts(*pair) for pair in pairs),
                "outdated": outdated,
                "total tokens": run.trace.total_tokens(),
            }
            yield name, figures
