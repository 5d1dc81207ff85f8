"""Re-asked accuracy and the three signs, with and without an alarm."""

from statistics import fmean

from measure import Cells, Figures, Seeds, explore
from ovillo.comparison.signs import contradicts, is_generic


def measure(cells: Cells, seeds: Seeds) -> Figures:
    for name, strategy in {"naive": "naive", "with alarm": cells.with_alarm}.items():
        for run in (explore(strategy, seed=seed) for seed in seeds):
            first = [outcome.verdict == "correct" for outcome in run.outcomes if not outcome.again]
            earlier = {o.probe: o.answer for o in run.outcomes if not o.again}
            figures = {
                "first answers correct, %": 100 * fmean(first),
                "re-asked correct, %": 100 * run.count("correct") / len(run.reasked),
                "generic": sum(is_generic(outcome.answer) for outcome in run.reasked),
                "contradictions": sum(contradicts(earlier[o.probe], o.answer) for o in run.reasked),
                "outdated": sum(outcome.outdated for outcome in run.reasked),
                "total tokens": run.trace.total_tokens(),
            }
            yield name, figures
