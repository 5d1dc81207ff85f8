"""Finding definitions from a description in ordinary words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ovillo.prose.listings import CodeLine
from ovillo.simulator import ties
from ovillo.simulator.facts import Fact, definitions_in
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.skills import places
from ovillo.translation import t

MOST_TERMS = 5
MOST_READ = 10  # candidates whose docstrings it looks at
CLOSE = 0.75  # of the best score, for another match to be worth giving
ANY_KIND = ("class", "function", "method", "constant")

_OPENS = {"class": " *class ", "function": "(async )?def ", "method": " +(async )?def "}
_STARTS = {**_OPENS, "constant": "( {4})?"}
_VARIABLE = re.compile(r"(?: {4})?(_*[a-z]\w*) *(?::[^=]+)?= ")
_LESSER = {"method": 0.15, "variable": 0.3}
_RETIRED = {"old", "legaci", "deprec", "backup"}


@dataclass(frozen=True)
class Match:
    fact: Fact
    terms: tuple[str, ...]  # those that it accounts for
    score: float


def described(mind: Mind, kinds: Sequence[str], terms: Sequence[str] = ()) -> list[Match]:
    """The best matches for the question's words, in names, docstrings and paths. Never empty."""
    terms = terms or mind.question.wanted.terms
    lines = _candidates(mind, kinds, terms) if terms else []
    closest = sorted(dict.fromkeys(lines), key=lambda line: -_promise(line, terms))[:MOST_READ]
    pages = each(closest, lambda line: mind.read(line.path, line.number - 6, 16).definitions)
    facts = sorted(
        (f for page in pages for f in page if f.kind in kinds), key=lambda f: bool(f.doc)
    )
    facts += _variables(closest) if "constant" in kinds else []
    unique = {fact.identity: match_of(fact, terms) for fact in facts}
    if not (matches := [match for match in unique.values() if match.terms]):
        raise Stuck(t("simulator.nothing", subject=" ".join(terms) or "…"))
    return sorted(matches, key=lambda match: -match.score)


def accepted(mind: Mind, matches: Sequence[Match], terms: Sequence[str] = ()) -> list[Fact]:
    """The best match and those close to it. If it fits under half of the words, it says so."""
    best, terms = matches[0], terms or mind.question.wanted.terms
    mind.account.about = [best.fact.name]
    mind.account.tied.update(best.terms)
    if 2 * len(best.terms) < len(terms):
        raise nothing_like(matches, " ".join(terms))
    close = [match.fact for match in matches if match.score >= CLOSE * best.score]
    if len(best.terms) == len(terms) and ties.share(terms, best.fact.name) == 1:
        return [fact for fact in close if ties.share(terms, fact.name) == 1]
    return close


def lead(best: Match, terms: Sequence[str]) -> str:
    """The line which says that what follows is a match of words."""
    key = "by_words" if len(best.terms) == len(terms) else "by_some_words"
    return t(f"simulator.{key}", words=", ".join(best.terms))


def nothing_like(nearest: Sequence[Match], subject: str) -> Stuck:
    lines = [f"{t('simulator.nothing', subject=subject)} {t('simulator.nearest')}"]
    return Stuck("\n".join([*lines, *(f"- {match.fact.sentence()}" for match in nearest[:4])]))


def match_of(fact: Fact, terms: Sequence[str]) -> Match:
    """A word counts most in the name, then in the docstring, then in the path."""
    texts = {fact.name: 1.0, fact.doc: 0.7, fact.path: 0.55}

    def worth(term: str) -> float:
        found = (text for text in texts if ties.matched([term], text))
        return max((texts[x] + 0.1 * len(ties.as_typed([term], x)) for x in found), default=0)

    retired = ties.stems(f"{fact.name} {fact.path}") & _RETIRED - ties.stems(" ".join(terms))
    aside = 0.4 * bool(retired) + 0.3 * fact.name.startswith("_") + _LESSER.get(fact.kind, 0)
    at_home = 0.15 * bool(ties.matched(terms, fact.path))
    score = sum(map(worth, terms)) + 0.5 * ties.share(terms, fact.name) + at_home - aside
    return Match(fact, tuple(filter(worth, terms)), score)


def _candidates(mind: Mind, kinds: Sequence[str], terms: Sequence[str]) -> list[CodeLine]:
    """It searches everywhere, and then in the folders and files that the words bring to mind."""
    scope = places.scope(mind, []) or [""]
    paths = [path for path in places.tree(mind) if ties.is_under(path, scope)]
    known = sorted(terms, key=lambda term: len(ties.senses(term)) == 1)[:MOST_TERMS]
    near = sorted(filter(_is_own_python, paths), key=lambda path: -len(ties.matched(terms, path)))
    homes = [*ties.folders_named(terms, ties.folders_of(paths))][:2]
    homes += [path for path in near[:3] if ties.matched(terms, ties.last(path))]
    found = each([*scope, *homes], lambda home: _by_words(mind, _beyond(known, home), home, kinds))
    return [line for lines in found for line in lines]


def _by_words(mind: Mind, terms: Sequence[str], path: str, kinds: Sequence[str]) -> list[CodeLine]:
    """Names made of nothing but the terms, then names and docstrings with as many as there are."""
    if not terms:
        outline = r"^(class|def|async def) |^[A-Z_0-9]+ *[:=]"
        return list(mind.search(outline, regex=True, path=path).lines)
    words = f"({ties.any_of(terms)})"
    start = f"(?i)^({'|'.join(_STARTS.get(kind, '') for kind in kinds)})"
    found: list[CodeLine] = []
    for count in range(len(terms), 0, -1):
        patterns = [rf"{start}(\w*?{words}){{{count}}}\w* *[(:=]"]
        if count == len(terms):
            patterns.append(rf"{start}(_?{words}[a-z]{{0,5}}){{1,{count}}} *[(:=]")
        if (count > 1 or path or len(terms) == 1) and _OPENS.keys() & kinds:
            patterns.append(rf'(?i)^ +r?"""(.*?\b{words}){{{count}}}')
        listings = each(patterns, lambda pattern: mind.search(pattern, regex=True, path=path))
        found += (line for x in listings for line in x.lines if _is_own_python(line.path))
        if sum(len(ties.matched(terms, line.text)) >= count for line in found) > (count > 1):
            break
    return found


def _variables(lines: Sequence[CodeLine]) -> list[Fact]:
    """Much code keeps its settings in lower case, at the top of a module or of a class."""
    found = ((line, _VARIABLE.match(line.text)) for line in lines)
    return [Fact("variable", m[1], x.path, x.number, code=x.text.strip()) for x, m in found if m]


def _beyond(terms: Sequence[str], path: str) -> list[str]:
    """Inside a folder or file, the terms that its path does not already account for."""
    rest = [term for term in terms if term not in ties.matched(terms, path)]
    return rest or ([] if path.endswith(".py") else list(terms))


def _promise(line: CodeLine, terms: Sequence[str]) -> float:
    docstring = Fact("function", "", line.path, doc=line.text)
    return match_of(
        next(iter(definitions_in([line]) or _variables([line])), docstring), terms
    ).score


def _is_own_python(path: str) -> bool:
    return path.endswith(".py") and not ties.is_test_file(path)
