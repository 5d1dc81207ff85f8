"""Scoring an answer against the code. It reads free prose, since real models write that."""

import re
from collections.abc import Sequence
from enum import StrEnum

from ovillo.codebase.symbols import Symbol
from ovillo.comparison.probes import Probe
from ovillo.comparison.signs import is_generic
from ovillo.prose.forms import find_citations, locate_citations


class Verdict(StrEnum):
    CORRECT = "correct"
    GENERIC = "generic"  # about code in general
    WRONG = "wrong"  # specific and false, or incomplete
    STALE = "stale"  # true before an edit


def score(probe: Probe, answer: str, truth: Symbol, earlier: Sequence[Symbol] = ()) -> Verdict:
    if is_generic(answer):
        return Verdict.GENERIC
    if _states(probe, answer, truth):
        return Verdict.CORRECT
    return Verdict.STALE if any(_states(probe, answer, old) for old in earlier) else Verdict.WRONG


def _states(probe: Probe, answer: str, symbol: Symbol) -> bool:
    if probe.form == "trace":
        return all(_names(answer, name) for name in probe.reaches)
    if probe.form == "value":
        return _gives_value(answer, symbol)
    return _names(answer, symbol.name) and cites(answer, symbol)


def cites(answer: str, symbol: Symbol) -> bool:
    places = (c for c in find_citations(answer) if f"/{c.path}".endswith(f"/{symbol.path}"))
    return any(place.start <= symbol.line <= place.end for place in places)


def _gives_value(answer: str, symbol: Symbol) -> bool:
    """The value is there: not as a line number, and not as the value of some other constant."""
    value = (symbol.value or "").strip("\"'")
    of_others = rf"\b(?!{symbol.name}\b)[A-Z_][A-Z0-9_]* = [^`\n(]*"
    for line in re.sub(of_others, "", answer).split("\n"):
        for _, (start, end) in reversed(locate_citations(line)):
            line = line[:start] + line[end:]
        if _names(line, value):
            return True
    return False


def _names(text: str, word: str) -> bool:
    """As a whole word; 23 is not in 1.23 or in 23.5."""
    return bool(re.search(rf"(?<!\w)(?<!\d\.){re.escape(word)}(?!\w|\.\d)", text))
