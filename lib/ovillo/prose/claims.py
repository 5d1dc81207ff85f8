"""Which words of a line go with which citation, and which names those words claim.

In "`a` is at x.py:1, and y.py:2 defines `b`", the first citation looks back and the second ahead.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, zip_longest

Span = tuple[int, int]

#: A file, as opposed to `Ledger.post` or "e.g.".
FILE_NAME = (
    r"(?:\.(?:py[ix]?|ipynb|mdx?|rst|txt|toml|ya?ml|json[cl]?|cfg|conf|ini|csv|sql|sh|bash|ps1|bat"
    r"|html?|s?css|xml|[cm]?[jt]sx?|vue|svelte|go|rs|e?rb|java|kts?|scala|groovy|gradle|cs|csproj"
    r"|vb|fs|c|h|cc|[ch]pp|cxx|php|swift|dart|exs?|heex|erl|hs|clj|lua|p[lm]|R|jl|zig|tf|proto"
    r"|graphql|cbl|cob|f90|pas|properties)|\b(?:Make|Docker|Gem|Rake|Jenkins)file)"
)

_MOST_WORDS_AHEAD = 8  # a name that comes later than this after its citation is only an aside
_FEW_WORDS = 3  # as many as it takes to point at a place: "and used in"
_CODE = re.compile(r"`([^`]+)`")
_PLACE = re.compile(
    rf"[^=(\"']*(?:[/\\][^=(\"']*|{FILE_NAME})|[^=(]*(?:[./]\w+|file|^)[:#]L?[0-9].*"
)
# A commit, or the prose between two stray backticks.
_NO_NAME = re.compile(r"(?=.*\d)[0-9a-f]{7,40}| .* ")
_IDENTIFIER = re.compile(
    r"(?:(?:async|class|def|import|const|let|var|fn|func|function|struct|interface|type|enum|trait"
    r"|impl|module|pub|export|new|await|\#define) )*(?:\([\w *\[\]]+\)[ .])?"  # Go's receiver
    r"(?:(?:\w+ )+(?=\w+ ?[(=]))?"  # the types and modifiers of other languages
    r"(?:[@.$#]|\"(?=\w+\":))?(?:(?P<owner>\w+)(?:\(\))?(?:\.|::|\#|->)[$#]?)*"
    r"(?!(?:True|False|None|true|false|null|nil|undefined|if|else|for|while|return|continue|break)\b)"
    r"(?P<name>[^\W\d]\w*)[?!\"]? *(?:$|[(\[{<>=:;]|[-+!]=|->)"
)
# Outside backticks, only the shape of a word says that it is code.
_BARE = re.compile(
    r"(?<![\w./\\$@#-])(?:(?P<owner>\w+)\.)?(?P<name>(?P<sure>[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+"
    r"|[^\W\d]\w*(?=\(\)))|[a-z][a-z0-9]*(?:_[a-z0-9]+)+|[A-Za-z][a-z0-9]+(?:[A-Z][a-z0-9]*)+)"
    r"(?![\w/\\-]|\.\w)"
)
_DENIED = re.compile(
    r"(?i:\b(?:not|no|never|without|missing|lacks?|unlike|instead of|rather than|sin|ni|nunca"
    r"|falta|en (?:vez|lugar) de)|n't)[*_]*(?: [\w*]+){0,2} [*_]*$"
)
_AND = re.compile(r"[\s,/*_]*(?:(?:and|or|y|e|o) )?[*_]*")
_FULL_STOP = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)[.!?][*_)]*\s|;\s|\|")
_PAUSE = re.compile(r",\s|\s(?:and|while|but|whereas|y|mientras|pero)\s")
_CLAUSE_END = re.compile(r"[.;:|—] ")
_ONE_FINDING = re.compile(r"[\W\d]*`.*\(§+\)\.?")  # "`name` does this. And that (x.py:3)"
_LABEL = re.compile(r"[*_\s]*(?::|[—–-]\s)")
_IS_DEFINED = re.compile(
    r"\**,? (?:(?:is|está) )?(?:defined|definid[ao]|se define) (?:at|in|on|en)\b"
)
_DEFINES = re.compile(r"\.\w+ defines? \**$")


@dataclass(frozen=True)
class Name:
    """An identifier in a claim. `Cart.total` is `total`, whose owner is `Cart`."""

    text: str
    owner: str = ""
    span: Span = (0, 0)
    sure: bool = True  #: false for a word outside backticks that may be a brand, or an aside


def names_in(text: str) -> list[Name]:
    """The identifiers that a text speaks of, less those it denies, as in "has no `retry`"."""
    found = []
    for span in _CODE.finditer(text):
        code = span[1].strip()[:300]
        if (
            not _NO_NAME.fullmatch(span[1])
            and not _PLACE.fullmatch(code)
            and (named := _IDENTIFIER.match(code))
        ):
            found.append(Name(named["name"], named["owner"] or "", span.span()))
    uses_backticks = bool(found)
    for bare in _BARE.finditer(_without_code(text)):
        sure = bool(bare["sure"]) and not uses_backticks
        found.append(Name(bare["name"], bare["owner"] or "", bare.span(), sure))
    kept: list[Name] = []
    denied_until = -1
    for name in sorted(found, key=lambda name: name.span):
        start, end = name.span
        listed = denied_until >= 0 and _AND.fullmatch(text, denied_until, start)
        denied_until = end if listed or _DENIED.search(text, max(start - 60, 0), start) else -1
        if denied_until < 0:
            kept.append(name)
    return kept


def words_apart(name: Name, claim: str, path: str) -> int:
    """How far a name is from its citation, which is where the claim has the path, or at its end."""
    place, (start, end) = claim.rfind(path), name.span
    if 0 <= place < start:
        return max(_count(claim[place + len(path) : start]) - 1, 0)  # "x.py:3 defines `a`"
    return _count(claim[end : len(claim) if place < 0 else place])


def is_central(name: Name, claim: str, path: str) -> bool:
    """Whether a name is near its citation or opens its clause. Elsewhere it may be an aside."""
    opening = _CLAUSE_END.split(claim[max(name.span[0] - 80, 0) : name.span[0]])[-1]
    return min(_count(opening), words_apart(name, claim, path)) <= _FEW_WORDS


def quoted_beside(claim: str, path: str) -> str:
    """The code that a claim quotes last before its citation, with at most a few words between."""
    before = claim[:place] if (place := claim.rfind(path)) >= 0 else claim
    *_, last = None, *_CODE.finditer(before)
    is_beside = last and re.fullmatch(r"[^\w.;]*(?:\w+[^\w.;]*){0,3}", before[last.end() :])
    return last[1] if last and is_beside else ""


def says_defined(name: Name, claim: str) -> bool:
    """Whether the claim is that the citation defines the name, and not just that it is there."""
    start, end = name.span
    return bool(_IS_DEFINED.match(claim, end) or _DEFINES.search(claim, 0, start))


def clauses(line: str, spans: Sequence[Span]) -> list[tuple[Span, str | None]]:
    """For the citation at each span: the stretch of the line that it backs, and the name it is for.

    `spans` are in order. A list such as `a.py:3,9` gives its span once for each place.
    """
    names = [name for name in names_in(line) if name.sure]
    plain = _without_code(line)
    for start, end in spans:
        plain = plain[:start] + "§" * (end - start) + plain[end:]

    groups = _groups(plain, spans, names)
    found: list[tuple[Span, str | None]] = []
    taken = 0  # where the last clause ended
    for group, following in zip_longest(groups, groups[1:]):
        place, limit = (group[0][0], group[-1][1]), following[0][0] if following else None
        left, right, before, after = _clause(plain, names, place, taken, limit)
        symbols = _in_turn(plain, before, len(group)) if before else [n.text for n in after[:1]]
        if not symbols:
            earlier = _within(names, taken, left)
            if earlier and _only_points(plain[left : place[0]], 2):  # "... See x.py:3"
                symbols, left = [earlier[0 if "|" in plain else -1].text], taken
            elif found and _only_points(
                plain[taken : place[0]], _FEW_WORDS
            ):  # "and used at x.py:9"
                (left, _), symbol = found[-1]
                symbols = [symbol] if symbol else []
            elif len(groups) == 1 and (plain.startswith("|") or _ONE_FINDING.fullmatch(plain)):
                symbols = [name.text for name in names[:1]]
        stretch = (left if found else 0, right if following else len(line))
        in_turn = cycle(symbols)
        found += [(stretch, next(in_turn, None)) for _ in group]
        taken = right
    return found


def _clause(
    plain: str, names: Sequence[Name], place: Span, first: int, following: int | None
) -> tuple[int, int, list[Name], list[Name]]:
    """Where a citation's clause starts and ends, and its names before and after the citation."""
    start, end = place
    left, right = _sentence(plain, first, start, end, following or len(plain))
    pauses = []
    if right == following:  # the next citation is in this sentence too
        pauses = [pause.start() for pause in _PAUSE.finditer(plain, end, right)] or [end]
        right = pauses[-1]
    closing = _closing_bracket(plain, start, end)
    reach = min(closing, right) if closing and not _LABEL.match(plain, closing) else right
    before, after = _within(names, left, end), _within(names, end, reach)
    if closing and after and before and before[-1].span[1] < plain.rfind("(", 0, start) - 2:
        before = []  # "`a` does this (x.py:3, in `b`)"
    if after and len(plain[end : after[0].span[0]].split()) > _MOST_WORDS_AHEAD:
        after = []
    if before and pauses and _within(names, end, right):  # those are for the next citation
        right = pauses[0] if pauses[1:] else end
    return left, max(right, closing), before, after


def _within(names: Sequence[Name], start: int, end: int) -> list[Name]:
    return [name for name in names if start <= name.span[0] < end]


def _groups(plain: str, spans: Sequence[Span], names: Sequence[Name]) -> list[list[Span]]:
    """Citations in a list back one claim, unless the later one starts a clause of its own."""
    groups: list[list[Span]] = []
    for span, following in zip(spans, [*spans[1:], (len(plain), 0)], strict=False):
        if groups:
            first, last = groups[-1][0], groups[-1][-1]
            gap = plain[last[1] : span[0]]
            joined = _AND.fullmatch(re.sub(r"[;()→]", " ", gap))
            has_own = any(span[0] <= name.span[0] < span[1] for name in names) or (
                any(name.span[0] < first[1] for name in names)
                and not _closing_bracket(plain, *span)
                and re.match(r"(?: \w+){1,3} `", plain[span[1] : following[0]])
            )
            if span == last or (joined and not has_own):
                groups[-1].append(span)
                continue
        groups.append([span])
    return groups


def _sentence(plain: str, first: int, start: int, end: int, last: int) -> Span:
    """The sentence or table cell around `start` to `end`, kept between `first` and `last`."""
    left = max((stop.end() for stop in _FULL_STOP.finditer(plain, first, start)), default=first)
    stop = _FULL_STOP.search(plain, end, last)
    return left, stop.start() if stop else last


def _closing_bracket(plain: str, start: int, end: int) -> int:
    """Just past the bracket that holds this citation, or 0 if it is in none."""
    inside = plain.rfind("(", 0, start) > plain.rfind(")", 0, start)
    return plain.find(")", end) + 1 if inside else 0


def _in_turn(plain: str, before: Sequence[Name], count: int) -> list[str]:
    """The nearest name; or one each, if a list of names is followed by as many citations."""
    listed = [before[-1]]
    for name in reversed(before[:-1]):
        if not _AND.fullmatch(plain, name.span[1], listed[0].span[0]):
            break
        listed.insert(0, name)
    return [name.text for name in (listed if len(listed) == count else listed[-1:])]


def _without_code(text: str) -> str:
    """The text with what is in backticks masked, so that its punctuation ends no sentence."""
    return _CODE.sub(lambda code: f"`{'·' * len(code[1])}`", text)


def _only_points(plain: str, most_words: int) -> bool:
    """Too short to say anything of its own."""
    return "·" not in plain and _count(plain) <= most_words


def _count(text: str) -> int:
    return len(re.findall(r"[^\W_]\w*", text))
