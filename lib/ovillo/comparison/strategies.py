"""A strategy is only a choice of tools, parts and window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ovillo.agent.citations import CitationCheck
from ovillo.agent.compaction import Compaction
from ovillo.agent.loop import Part
from ovillo.agent.notes import Notes
from ovillo.agent.recovery import Recovery
from ovillo.agent.subagents import Subagents
from ovillo.agent.tools import SCOPED, UNSCOPED, Tools
from ovillo.errors import OvilloError
from ovillo.models.model import WINDOW
from ovillo.translation import t


@dataclass(frozen=True)
class Strategy:
    """With only a name, it is the naive agent: no caps, and compaction when it must."""

    name: str
    tools: Tools = UNSCOPED
    parts: Sequence[Part] = (Compaction(),)
    window: int = WINDOW
    reminder: str = ""  # added to the system prompt


#: Each of the middle five changes one thing about `naive`, so that its effect stands alone.
STRATEGIES = {
    strategy.name: strategy
    for strategy in (
        Strategy("naive"),
        Strategy("big_window", window=1_000_000),
        Strategy("scoped", SCOPED),
        Strategy("cited", parts=(Compaction(), CitationCheck())),
        Strategy("notes", parts=(Compaction(), Notes())),
        Strategy("subagents", parts=(Compaction(), Subagents(UNSCOPED))),
        Strategy("all", SCOPED, (Compaction(), Notes(), Subagents(), CitationCheck())),
    )
}


def strategy_named(strategy: str | Strategy) -> Strategy:
    if isinstance(strategy, Strategy):
        return strategy
    if strategy not in STRATEGIES:
        raise OvilloError(t("comparison.no_strategy", name=strategy, known=", ".join(STRATEGIES)))
    return STRATEGIES[strategy]


def move_notes(piece: Any, to: Callable[[Path | str], Path | str]) -> Any:
    """A technique, or a list of them, in which each notes file has moved, at any depth."""
    match piece:
        case Notes():
            return replace(piece, path=to(piece.path))
        case Subagents():
            return replace(piece, parts=move_notes(piece.parts, to))
        case Recovery():
            return replace(piece, subagents=move_notes(piece.subagents, to))
        case [*parts]:
            return [move_notes(part, to) for part in parts]
    return piece
