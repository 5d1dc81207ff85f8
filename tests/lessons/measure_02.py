"""Tokens per answer under each cap, and what a cap costs in recall."""

from random import Random

from measure import Cells, Figures, Seeds, explore, figures_of
from ovillo.agent.tools import Tools
from ovillo.comparison.comparison import compare
from ovillo.comparison.probes import probe
from ovillo.comparison.script import Ask
from ovillo.comparison.strategies import Strategy

COMMON_NAMES = ["Money", "Booking", "BookingStatus", "MemberTier", "FareFamily", "canned_booking"]


def measure(cells: Cells, seeds: Seeds) -> Figures:
    sessions = compare(cells.strategies, cells.short_session, seeds=seeds)
    answers, names = (
        len(cells.short_session(cells.repo, 0)),
        ("no caps", "capped search", "ranged reads"),
    )
    for name, row in figures_of(sessions, names, "total tokens", "correct, %"):
        cost = {"tokens per answer": row["total tokens"] / answers}
        yield f"session, {name}", cost | {"correct, %": row["correct, %"]}
    caps = {"no cap": Tools(None), "capped": cells.my_tools}
    for seed in seeds:
        asked = Ask(probe(cells.repo, Random(seed).choice(COMMON_NAMES)))
        for name, tools in caps.items():
            run = explore(Strategy(name, tools, parts=()), [asked], seed=seed)
            tokens, right = run.trace.total_tokens(), run.outcomes[0].verdict == "correct"
            yield f"common name, {name}", {"tokens per answer": tokens, "correct, %": 100 * right}
        seeded = cells.with_seed(seed)
        for cap in (5, 10, 20, 40):
            *_, named = seeded.ask_with(cap)
            yield (
                f"every user, cap {cap}",
                {"recall, %": 100 * len(named & cells.users) / len(cells.users)},
            )
