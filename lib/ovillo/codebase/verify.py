"""Checks a citation against the code as it is now."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from ovillo.base.citations import Citation
from ovillo.base.translation import t
from ovillo.base.words import has_word
from ovillo.codebase.repo import MissingFile, OutsideRepo, Repo, SkippedFile


class Status(StrEnum):
    OK = "ok"
    MOVED = "moved"  #: the lines, or the symbol, are elsewhere in the file
    STALE = "stale"  #: the lines that were read are no longer in the file
    MISMATCH = "mismatch"  #: the symbol is not in the file
    OUT_OF_RANGE = "out_of_range"
    MISSING_FILE = "missing_file"
    OUTSIDE_REPO = "outside_repo"


def fingerprint(lines: Sequence[str]) -> str:
    """Eight characters that change when the lines do. Trailing whitespace does not count."""
    text = "\n".join(line.rstrip() for line in lines)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def verify(repo: Repo, citation: Citation) -> Status:
    """With no symbol and no fingerprint, `ok` means only that the lines exist."""
    return _check(repo, citation)[0]


def relocate(repo: Repo, citation: Citation) -> Citation | None:
    """Where a `moved` citation should point now. None for any other status."""
    return _check(repo, citation)[1]


def explain(repo: Repo, citation: Citation) -> str:
    """Why the citation has its status, in one sentence."""
    try:
        length = len(repo.lines(citation.path))
    except (OutsideRepo, MissingFile, SkippedFile) as refusal:
        return str(refusal)
    status, moved = _check(repo, citation)
    reason = status.value
    if status is Status.OK and not citation.fingerprint:
        reason = "ok_symbol" if citation.symbol else "ok_range"
    elif moved and not moved.fingerprint:
        reason = "moved_symbol"
    return t(f"cite.why_{reason}", symbol=citation.symbol, length=length, moved=moved)


def _check(repo: Repo, citation: Citation) -> tuple[Status, Citation | None]:
    try:
        lines = repo.lines(citation.path)
    except OutsideRepo:
        return Status.OUTSIDE_REPO, None
    except (MissingFile, SkippedFile):
        return Status.MISSING_FILE, None
    if not 1 <= citation.start <= citation.end <= len(lines):
        return Status.OUT_OF_RANGE, None
    cited = lines[citation.start - 1 : citation.end]
    if citation.fingerprint and fingerprint(cited) != citation.fingerprint:
        moved = _follow_lines(lines, citation)
        return Status.MOVED if moved else Status.STALE, moved
    if citation.symbol and not has_word("\n".join(cited), citation.symbol):
        moved = _follow_symbol(lines, citation, citation.symbol)
        return Status.MOVED if moved else Status.MISMATCH, moved
    return Status.OK, None


def _follow_lines(lines: list[str], citation: Citation) -> Citation | None:
    """The nearest run of lines with the citation's fingerprint."""
    length = citation.end - citation.start + 1
    starts = range(1, len(lines) - length + 2)
    for start in sorted(starts, key=lambda start: abs(start - citation.start)):
        if fingerprint(lines[start - 1 : start - 1 + length]) == citation.fingerprint:
            return replace(citation, start=start, end=start + length - 1)
    return None


def _follow_symbol(lines: list[str], citation: Citation, symbol: str) -> Citation | None:
    """The line that defines the symbol, or else its nearest mention."""
    name = rf"{re.escape(symbol)}(?!\w)"
    definition = re.compile(rf"\b(?:class|def|fn|func|function|const) +{name}|^{name} *[:=]")
    mentions = [number for number, line in enumerate(lines, 1) if has_word(line, symbol)]
    if not mentions:
        return None
    best = min(
        mentions, key=lambda n: (not definition.search(lines[n - 1]), abs(n - citation.start))
    )
    return Citation(citation.path, best, best, symbol)  # no fingerprint: nobody has read that line
