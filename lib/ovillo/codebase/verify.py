"""Checks a citation, and the claim that it backs, against the code as it is now.

Only the cited file is read, and it is parsed only when its lines alone do not settle the matter.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from ovillo.codebase.cited import CitedLines
from ovillo.codebase.paths import Paths
from ovillo.codebase.repo import MissingFile, OutsideRepo, Repo, SkippedFile
from ovillo.prose.claims import Name, is_pinned, is_subject, is_terse, names_in, says_defined
from ovillo.prose.forms import Citation
from ovillo.prose.values import agrees, stated
from ovillo.translation import language, t

MOST_CANDIDATES = 5


class Status(StrEnum):
    OK = "ok"
    MOVED = "moved"  #: the lines, or the symbol, are elsewhere in the file
    STALE = "stale"  #: the file no longer has the lines that were read, or has another value
    MISMATCH = "mismatch"  #: the file lacks the symbol, or unchanged lines have another value
    OUT_OF_RANGE = "out_of_range"
    MISSING_FILE = "missing_file"
    OUTSIDE_REPO = "outside_repo"


@dataclass(frozen=True)
class Checked:
    """What the code says of one citation."""

    status: Status
    citation: Citation  #: with the file's whole path, and the name that decided
    why: str
    moved_to: Citation | None = None
    value: str | None = None  #: the code's, where the claim gives another
    candidates: tuple[str, ...] = ()  #: the files that a path may have meant


def fingerprint(lines: Sequence[str]) -> str:
    """Eight characters that change when the lines do. Trailing whitespace does not count."""
    text = "\n".join(line.rstrip() for line in lines)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def verify(repo: Repo, citation: Citation) -> Status:
    """With no symbol and no fingerprint, `ok` means only that the lines exist."""
    return check(repo, citation).status


def explain(repo: Repo, citation: Citation) -> str:
    """Why the citation has its status, in one sentence."""
    return check(repo, citation).why


def check(repo: Repo, citation: Citation, claim: str = "", paths: Paths | None = None) -> Checked:
    """The file, the lines, the name and then the value. Many checks can share one `paths`."""
    try:
        text = repo.text(citation.path)
    except OutsideRepo as refusal:
        return Checked(Status.OUTSIDE_REPO, citation, str(refusal))
    except SkippedFile as refusal:
        return Checked(Status.MISSING_FILE, citation, str(refusal))
    except MissingFile as refusal:
        return _look_for_file(repo, citation, claim, paths or Paths(repo), str(refusal))
    return _check_text(citation, claim, text, language())


@lru_cache(maxsize=2048)
def _check_text(citation: Citation, claim: str, text: str, spoken: str) -> Checked:
    """Notes are checked before every question, and seldom change. `spoken` is part of the key."""
    cited = CitedLines(citation, text)
    return _check_lines(cited) or _check_claim(cited, claim)


def _look_for_file(repo: Repo, citation: Citation, claim: str, paths: Paths, why: str) -> Checked:
    """A fingerprint was taken of one file, so another of the same name will not do."""
    fitting = [] if citation.fingerprint else paths.fitting(citation.path)
    if len(fitting) == 1 and fitting != [citation.path]:
        found = replace(citation, path=fitting[0])
        return check(repo, found, claim.replace(citation.path, found.path), paths)
    if candidates := fitting or paths.named_like(citation.path):
        more = ["…"] if candidates[MOST_CANDIDATES:] else []
        files = ", ".join(candidates[:MOST_CANDIDATES] + more)
        reason = "cite.why_ambiguous" if fitting else "cite.why_elsewhere"
        why = t(reason, files=files, count=len(candidates))
    return Checked(Status.MISSING_FILE, citation, why, candidates=tuple(candidates))


def _check_lines(cited: CitedLines) -> Checked | None:
    citation, total = cited.citation, len(cited.file)
    in_range = 1 <= citation.start <= citation.end <= total
    if in_range and citation.fingerprint in (None, fingerprint(cited.lines)):
        return None
    if moved := _follow(cited.file, citation):
        return Checked(Status.MOVED, citation, t("cite.why_moved", moved=moved), moved)
    if not in_range:
        return Checked(Status.OUT_OF_RANGE, citation, t("cite.why_out_of_range", length=total))
    why, now = t("cite.why_stale"), cited.values(citation.symbol) if citation.symbol else []
    if now:
        why += " " + t("cite.value_now", symbol=citation.symbol, value=_short(now[0]))
    return Checked(Status.STALE, citation, why, value=now[0] if now else None)


def _follow(file: list[str], citation: Citation) -> Citation | None:
    """The nearest run of lines with the citation's fingerprint."""
    length = citation.end - citation.start + 1
    starts = range(1, len(file) - length + 2) if citation.fingerprint and length > 0 else ()
    for start in sorted(starts, key=lambda start: abs(start - citation.start)):
        if fingerprint(file[start - 1 : start - 1 + length]) == citation.fingerprint:
            return replace(citation, start=start, end=start + length - 1)
    return None


def _check_claim(cited: CitedLines, claim: str) -> Checked:
    citation, names = cited.citation, _names_to_find(cited, claim)
    found = next((name for name in names if cited.are_about(name, says_defined(name, claim))), None)
    if found:
        why = t("cite.why_ok" if citation.fingerprint else "cite.why_ok_symbol", symbol=found.text)
        so_far = Checked(Status.OK, replace(citation, symbol=found.text), why)
        return _check_values(cited, claim, so_far)
    if missing := next((name for name in names if _is_claimed(cited, name, claim)), None):
        return _not_there(cited, missing)
    reason = "ok" if citation.fingerprint else "ok_aside" if names else "ok_range"
    why = t(f"cite.why_{reason}", symbol=citation.symbol)
    return Checked(Status.OK, replace(citation, symbol=None), why)


def _is_claimed(cited: CitedLines, name: Name, claim: str) -> bool:
    """Whether the claim puts the name on those lines, and does not just mention it in passing."""
    citation = cited.citation
    if name.text != citation.symbol and citation.symbol:
        return name.sure and is_subject(name, claim) and citation.symbol in claim[name.span[1] :]
    if name.span == (0, 0) or is_pinned(name, claim, citation.path) or is_subject(name, claim):
        return True  # the first is a symbol that came with no claim
    return bool(stated(claim, name.text)) or (is_terse(claim) and not cited.home_of(name))


def _not_there(cited: CitedLines, name: Name) -> Checked:
    citation = replace(cited.citation, symbol=name.text)
    if line := cited.home_of(name):
        moved = Citation(citation.path, line, line, name.text)  # no fingerprint: nobody has read it
        why = t("cite.why_moved_symbol", symbol=name.text, moved=moved)
        return Checked(Status.MOVED, citation, why, moved)
    return Checked(Status.MISMATCH, citation, t("cite.why_mismatch", symbol=name.text))


def _names_to_find(cited: CitedLines, claim: str) -> list[Name]:
    """The symbol alone if the claim pins it to the citation, and otherwise any of its names."""
    citation, names = cited.citation, names_in(claim)
    if not citation.symbol:  # a bare `camelCase` word is code if the file defines it
        bare = (n for n in names if not n.sure and is_pinned(n, claim, citation.path))
        return list(filter(cited.file_defines, bare))
    own = [name for name in names if name.text == citation.symbol] or [Name(citation.symbol)]
    pinned = [name for name in own if is_pinned(name, claim, citation.path)]
    names = pinned if pinned and not citation.fingerprint else [*own, *names]
    return [name for name in names if not cited.only_names_the_file(name)]


def _check_values(cited: CitedLines, claim: str, so_far: Checked) -> Checked:
    citation = so_far.citation
    for name in dict.fromkeys([citation.symbol or "", *(name.text for name in names_in(claim))]):
        if not (said := stated(claim, name)):
            continue
        real = cited.values(name, anywhere=name == citation.symbol)
        verdicts = [agrees(one, other, name) for one in said for other in real]
        if verdicts and all(verdict is False for verdict in verdicts):
            why = t("cite.why_value", symbol=name, value=_short(real[0]), said=_short(said[0].text))
            status = Status.MISMATCH if citation.fingerprint else Status.STALE
            return Checked(status, replace(citation, symbol=name), why, value=real[0])
        if name == citation.symbol:
            outcome = t("cite.value_right" if any(verdicts) else "cite.value_unchecked")
            so_far = replace(so_far, why=f"{so_far.why} {outcome}")
    return so_far


def _short(value: str) -> str:
    value = re.sub(r"\s*\n\s*", " ", value)
    return value if len(value) <= 120 else value[:119] + "…"
