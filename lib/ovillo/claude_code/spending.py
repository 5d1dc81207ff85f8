"""Where the main agent's tokens went: on what, and how the cache took them."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from ovillo.claude_code.entries import mcp_server
from ovillo.claude_code.transcript import Filler, Step, Thread

CACHE_LIFE = 300  # seconds: the shorter of the two that the API offers
REWRITTEN_TOKENS = 20_000  # a smaller window is cheap to write again


@dataclass(frozen=True)
class Spent:
    kind: Filler
    tokens: int
    named: dict[str, int]  # the MCP servers or instruction files in it, the dearest first


@dataclass(frozen=True)
class CacheUse:
    """The three counts add up to the tokens sent."""

    fresh: int  # sent for the first time
    cached: int
    rewritten: int  # sent before, and not found in the cache
    pauses: list[Step]  # each after a pause that outlasted the cache


def spent_on(thread: Thread) -> list[Spent]:
    """The dearest first. The estimates are scaled so that they add up to the API's count."""
    costs: Counter[Filler] = Counter()
    names: dict[Filler, Counter[str]] = defaultdict(Counter)
    for entry in (entry for entry in thread.entries() if entry.cost):
        costs[entry.kind] += entry.cost
        if entry.kind in ("mcp", "instructions") and (
            name := mcp_server(entry.tool) or entry.target
        ):
            names[entry.kind][name] += entry.cost
    total, estimated = thread.total_tokens, costs.total()
    shares = {kind: cost * total // estimated for kind, cost in costs.most_common()}
    left_by_rounding = total - sum(shares.values())
    return [
        Spent(
            kind,
            tokens + (left_by_rounding if rank == 0 else 0),
            {name: cost * total // estimated for name, cost in names[kind].most_common()},
        )
        for rank, (kind, tokens) in enumerate(shares.items())
    ]


def rewritten(step: Step) -> int:
    """What the request before had sent, and this one had to write to the cache again."""
    sent_before = min(step.parent.tokens, step.tokens) if step.parent else 0
    return max(min(step.written, sent_before - step.cached), 0)


def cache_use(thread: Thread) -> CacheUse:
    cached = sum(step.cached for step in thread.steps)
    again = sum(map(rewritten, thread.steps))
    pauses = [
        step
        for step in thread.steps
        if step.pause >= CACHE_LIFE and rewritten(step) >= max(REWRITTEN_TOKENS, step.tokens / 2)
    ]
    return CacheUse(thread.total_tokens - cached - again, cached, again, pauses)
