"""The 40-package survey, by one agent and by a coordinator with subagents."""

from measure import Cells, Figures, Seeds
from ovillo.agent.trace import MAIN
from ovillo.comparison.answer_key import answer_key

SDK_OVERHEAD = 4_000  # tokens a request, roughly, for the Agent SDK with four tools


def measure(cells: Cells, seeds: Seeds) -> Figures:
    """A survey only reports what it has just read, so only the last request meets every seed."""
    for name, agent in {
        "one agent": cells.alone,
        "subagents, plain brief": cells.coordinator,
        "subagents, asked for constants": cells.briefed,
    }.items():
        trace, total = agent.trace, agent.trace.total_tokens()
        for seed in seeds:
            model = agent.model.for_run(seed=seed, window=agent.model.window)
            answer = model.send(trace.requests(MAIN)[-1]).text
            figures = {
                "peak tokens": trace.peak_tokens(),
                "total tokens": total,
                "total with SDK overhead": total + SDK_OVERHEAD * len(trace.requests()),
                "disagreement found, %": 100
                * all(p in answer for p in answer_key()["bug"]["paths"]),
            }
            yield name, figures
