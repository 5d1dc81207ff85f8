"""The signs of degradation that show in the answers. Neither needs the right answer."""

import re

from ovillo.prose.forms import find_citations

HEDGES = (
    "typical", "usual", "probabl", "likely", "common", "generally", "normally",
    "suele", "habitual", "normalmente", "típic", "en general",
)  # fmt: skip


def is_generic(answer: str) -> bool:
    """It speaks of code in general: it hedges, and it points at no line of this code."""
    hedges = any(hedge in answer.lower() for hedge in HEDGES)
    return hedges and not find_citations(answer)


def contradicts(earlier: str, later: str) -> bool:
    """Two answers to one question name different places or different figures.

    Wording may differ freely, and an answer that only adds or drops a detail is no contradiction.
    """
    pairs = zip(_commitments(earlier), _commitments(later), strict=True)
    return any(one and other and not (one <= other or other <= one) for one, other in pairs)


def _commitments(answer: str) -> tuple[set[str], set[str], set[str]]:
    """The files, the cited lines and the other numbers that an answer commits to."""
    files = {path.rpartition("/")[2] for path in re.findall(r"[\w/.-]+\.\w{1,4}\b", answer)}
    lines = {str(citation) for citation in find_citations(answer)}
    numbers = re.findall(r"(?<![\w:.-])\d+(?:\.\d+)?\b", answer)
    return {name for name in files if not name[-1].isdigit()}, lines, set(numbers)
