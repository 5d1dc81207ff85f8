"""The technique's check of a citation, with a closer reading of the claim, in twelve languages."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ovillo.codebase.cited import CitedLines
from ovillo.prose.claims import Name, is_central, names_in, quoted_beside, says_defined, words_apart
from ovillo.prose.values import agrees, contradicts, stated
from ovillo.techniques.citations import Checked, Status, check_place
from ovillo.techniques.findings import Citation
from ovillo.translation import t

Reasons = tuple[Callable[[], str], ...]  # each is put into words only if someone asks


@dataclass(frozen=True)
class Explained(Checked):
    """Its citation has the file's whole path, and the name that decided, if any did."""

    reasons: Reasons = field(default=(), compare=False)
    value: str | None = None  #: the code's, where the claim gives another
    candidates: tuple[str, ...] = ()  #: the files that a path may have meant

    @property
    def why(self) -> str:
        return " ".join(reason() for reason in self.reasons)


def judge(citation: Citation, claim: str, file: Sequence[str]) -> Explained:
    """The lines, the name and then the value."""
    place, cited = check_place(citation, file), CitedLines(citation, file)
    if not place.is_wrong:
        judged = _check_claim(cited, claim)
        return judged if judged.is_wrong else _check_quote(cited, claim, judged)
    why = _saying(f"cite.why_{place.status}", moved=place.moved_to, length=len(file))
    name = citation.symbol if place.status is Status.STALE else None
    if value := next(iter(cited.values(name)), None) if name else None:
        why += _saying("cite.value_now", symbol=name, value=_short(value))
    return Explained(place.status, citation, place.moved_to, why, value)


def _check_claim(cited: CitedLines, claim: str) -> Explained:
    citation, names = cited.citation, _names_to_find(cited, claim)
    found = next((name for name in names if cited.are_about(name, says_defined(name, claim))), None)
    if found:
        why = _saying(
            "cite.why_ok" if citation.fingerprint else "cite.why_ok_symbol", symbol=found.text
        )
        so_far = Explained(Status.OK, replace(citation, symbol=found.text), reasons=why)
        return _check_values(cited, claim, so_far)
    if missing := next((name for name in names if _is_claimed(cited, name, claim)), None):
        return _not_there(cited, missing)
    reason = "ok" if citation.fingerprint else "ok_aside" if names else "ok_range"
    why = _saying(f"cite.why_{reason}", symbol=citation.symbol)
    return Explained(Status.OK, replace(citation, symbol=None), reasons=why)


def _is_claimed(cited: CitedLines, name: Name, claim: str) -> bool:
    """Whether the claim puts the name on those lines, and does not just mention it in passing."""
    if cited.citation.symbol not in (name.text, None):
        return False
    return is_central(name, claim, cited.citation.path) or bool(stated(claim, name.text))


def _not_there(cited: CitedLines, name: Name) -> Explained:
    citation = replace(cited.citation, symbol=name.text)
    if line := cited.home_of(name):
        moved = Citation(citation.path, line, line, name.text)  # no fingerprint: nobody has read it
        why = _saying("cite.why_moved_symbol", symbol=name.text, moved=moved)
        return Explained(Status.MOVED, citation, moved, why)
    return Explained(
        Status.MISMATCH, citation, reasons=_saying("cite.why_mismatch", symbol=name.text)
    )


def _names_to_find(cited: CitedLines, claim: str) -> list[Name]:
    """The symbol alone if the claim pins it to the citation, and otherwise any of its names."""
    citation, names = cited.citation, names_in(claim)
    if not citation.symbol:  # a bare `camelCase` word is code if the file defines it
        bare = (n for n in names if not n.sure and is_central(n, claim, citation.path))
        return list(filter(cited.file_defines, bare))
    own = [name for name in names if name.text == citation.symbol] or [Name(citation.symbol)]
    pinned = [name for name in own if not words_apart(name, claim, citation.path)]
    names = pinned if pinned and not citation.fingerprint else [*own, *names]
    return [name for name in names if not cited.only_names_the_file(name)]


def _check_values(cited: CitedLines, claim: str, so_far: Explained) -> Explained:
    citation = so_far.citation
    for name in dict.fromkeys([citation.symbol or "", *(name.text for name in names_in(claim))]):
        if not (said := stated(claim, name)):
            continue
        real = cited.values(name, anywhere=name == citation.symbol)
        verdicts = [agrees(one, other, name) for one in said for other in real]
        if verdicts and all(verdict is False for verdict in verdicts):
            why = _saying(
                "cite.why_value", symbol=name, value=_short(real[0]), said=_short(said[0].text)
            )
            status = Status.MISMATCH if citation.fingerprint else Status.STALE
            return Explained(status, replace(citation, symbol=name), reasons=why, value=real[0])
        if name == citation.symbol:
            outcome = _saying("cite.value_right" if any(verdicts) else "cite.value_unchecked")
            so_far = replace(so_far, reasons=so_far.reasons + outcome)
    return so_far


def _check_quote(cited: CitedLines, claim: str, so_far: Explained) -> Explained:
    """A value that is quoted beside the citation must be there, whatever words lead up to it."""
    name, quote = so_far.citation.symbol or "", quoted_beside(claim, cited.citation.path)
    if not re.search(r"""['"]|(?<![\w.])v?\d""", quote) or stated(claim, name):
        return so_far
    if not contradicts(quote, cited.in_full(name)):
        return so_far
    status = Status.MISMATCH if cited.citation.fingerprint else Status.STALE
    return Explained(
        status, so_far.citation, reasons=_saying("cite.why_quote", quote=_short(quote))
    )


def _short(value: str) -> str:
    value = re.sub(r"\s*\n\s*", " ", value)
    return value if len(value) <= 120 else value[:119] + "…"


def _saying(key: str, **values: object) -> Reasons:
    return (partial(t, key, **values),)
