"""Finding definitions: by their name, or by a description in ordinary words."""

import ast
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from ovillo.base.listings import CodeLine
from ovillo.base.syntax import parse_python
from ovillo.base.translation import t
from ovillo.simulator import ties
from ovillo.simulator.facts import Fact, facts_in_code
from ovillo.simulator.noticing import Listing, Mind, Stuck, each
from ovillo.simulator.skills import places

MOST_TERMS = 5
MOST_READ = 8  # candidates whose docstrings it looks at
MOST_PAGES = 8  # of one definition
ANY_KIND = ("class", "function", "method", "constant")

_OPENS = r"^( *(class|def|async def) )?"
_RETIRED = {"old", "legaci", "deprec", "backup"}


@dataclass(frozen=True)
class Match:
    fact: Fact
    terms: tuple[str, ...]  # those that it accounts for
    score: float


def by_name(mind: Mind, name: str, scope: Sequence[str] = ()) -> list[Fact]:
    """Every definition of a name. If the tool left hits out, search again for those alone."""
    *owners, name = name.split(".")

    def under(path: str) -> Listing:
        found = mind.search(name, path=path)
        if found.number:
            return mind.search(rf"{_OPENS}{re.escape(name)}\b", regex=True, path=path)
        return found

    lines = [line for listing in each(scope or [""], under) for line in listing.lines]
    found = [fact for fact in _defined_in(lines) if fact.name == name]
    if owners and len(found) > 1:
        homes = [fact for fact in by_name(mind, owners[-1]) if fact.kind == "class"]
        found = _members(found, homes) or [f for f in found if owners[-1] in f.path] or found
    return sorted(found, key=lambda fact: ties.is_test_file(fact.path))


def subjects(mind: Mind, kinds: Sequence[str] = ANY_KIND) -> list[Fact]:
    """The definitions that the question is about, however it points to them."""
    if names := mind.question.wanted.names:
        scope = places.scope(mind)
        return [
            fact
            for found in each(names[:4], lambda n: _or_nearest(mind, n, scope))
            for fact in found
        ]
    best = described(mind, kinds)[0]
    settle(mind, best)
    if (
        len(best.terms)
        < len(set(mind.question.wanted.terms) - set(mind.question.wanted.places)) / 2
    ):
        raise nothing_like(mind, [best])
    return [best.fact]


def described(mind: Mind, kinds: Sequence[str], terms: Sequence[str] = ()) -> list[Match]:
    """The best matches for the question's words, in names, docstrings and paths. Never empty."""
    terms = list(terms or mind.question.wanted.terms)
    scope = places.scope(mind, [], ()) if mind.question.wanted.paths else []
    paths = [p for p in places.tree(mind) if ties.is_under(p, scope or [""])]
    known = sorted(terms, key=lambda term: len(ties.senses(term)) == 1)[:MOST_TERMS]
    searches = [_by_words(mind, known, path, kinds) for path in scope or [""]]
    lines = [line for found in searches for line in found]
    near = sorted(filter(_is_own_python, paths), key=lambda path: -len(ties.matched(terms, path)))
    homes = [*ties.folders_named(terms, ties.folders_of(paths))][:2]
    homes += [path for path in near[:3] if ties.matched(terms, ties.last(path))]
    for found in each(homes, lambda home: _by_words(mind, _beyond(known, home), home, kinds)):
        lines += found
    closest = sorted(dict.fromkeys(lines), key=lambda line: -_promise(line, terms))[:MOST_READ]
    pages = each(closest, lambda line: mind.read(line.path, line.number - 6, 16).lines)
    facts = {f.identity: f for page in pages for f in _defined_in(page) if f.kind in kinds}
    matches = [match for fact in facts.values() if (match := match_of(fact, terms)).terms]
    if not matches:
        raise Stuck(t("simulator.nothing", subject=" ".join(terms)))
    return sorted(matches, key=lambda match: -match.score)


def settle(mind: Mind, match: Match) -> None:
    mind.account.about = [match.fact.name]
    mind.account.tied.update(match.terms)


def nothing_like(mind: Mind, nearest: Sequence[Match], subject: str = "") -> Stuck:
    subject = subject or " ".join(mind.question.wanted.terms)
    lines = [f"{t('simulator.nothing', subject=subject)} {t('simulator.nearest')}"]
    return Stuck("\n".join([*lines, *(f"- {match.fact.sentence()}" for match in nearest[:3])]))


def source(mind: Mind, fact: Fact) -> list[CodeLine]:
    """The lines of a definition, read a page at a time until they end."""
    lines: list[CodeLine] = []
    for _ in range(MOST_PAGES):
        start = lines[-1].number + 1 if lines else fact.line
        page = mind.read(fact.path, start)
        lines += (line for line in page.lines if line.number >= start)
        if not lines:
            break
        depth = _indent(lines[0].text)
        body = list(takewhile(lambda line: _is_inside(line.text, depth), lines[1:]))  # noqa: B023
        if len(body) < len(lines) - 1 or lines[-1].number >= page.number:
            return [lines[0], *body]
    return lines


def parsed(lines: Sequence[CodeLine]) -> ast.stmt | None:
    """A definition's tree, less any statement that the lines cut short. Its first line is 1."""
    for length in range(len(lines), max(len(lines) - 60, 0), -1):
        if module := parse_python(textwrap.dedent("\n".join(x.text for x in lines[:length]))):
            return next(iter(module.body), None)
    return None


def _or_nearest(mind: Mind, name: str, scope: Sequence[str]) -> list[Fact]:
    """People misremember a name's case, its package or a word of it."""
    if found := by_name(mind, name, scope):
        return found
    if scope and (elsewhere := by_name(mind, name)):
        lead = t("simulator.elsewhere", subject=name, places=", ".join(scope))
        raise Stuck("\n".join([lead, *(f"- {fact.sentence()}" for fact in elsewhere)]))
    name = name.rpartition(".")[2]
    hits = mind.search(name).lines
    assigned = re.compile(rf"\s*(self\.)?{re.escape(name)}\s*(:|=(?!=))")
    lines = [hit for hit in hits if hit.path.endswith(".py") and assigned.match(hit.text)]
    if lines:
        return [Fact("variable", name, *line[:2], code=line.text.strip()) for line in lines]
    if hits:
        raise Stuck(t("simulator.nothing", subject=name))
    loose = "_?".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name))
    if found := _defined_in(mind.search(rf"(?i){_OPENS}{loose} *[(:=]", regex=True).lines):
        mind.account.about = [found[0].name]
        return found
    try:
        nearest = described(mind, ANY_KIND, loose.lower().split("_?"))
    except Stuck:
        nearest = []
    if nearest := [match for match in nearest if len(match.terms) > 1]:
        raise nothing_like(mind, nearest, name)
    raise Stuck(t("simulator.nothing", subject=name))


def _by_words(mind: Mind, terms: Sequence[str], path: str, kinds: Sequence[str]) -> list[CodeLine]:
    """Names made of nothing but the terms, then names and docstrings with as many as there are."""
    if not terms:
        return list(
            mind.search(r"^(class|def|async def) |^[A-Z_0-9]+ *[:=]", regex=True, path=path).lines
        )
    words = f"({ties.any_of(terms)})"
    opens = {
        "class": " *class ",
        "function": "(async )?def ",
        "method": " +(async )?def ",
        "constant": "",
    }
    start = f"(?i)^({'|'.join(opens[kind] for kind in kinds)})"
    found: list[CodeLine] = []
    for count in range(len(terms), 0, -1):
        patterns = [rf"{start}(\w*?{words}){{{count}}}\w* *[(:=]"]
        if count == len(terms):
            patterns.append(rf"{start}(_?{words}[a-z]{{0,5}}){{1,{count}}} *[(:=]")
        if count > 1 or path or len(terms) == 1:
            patterns.append(rf'(?i)^ +r?"""(.*?\b{words}){{{count}}}')
        listings = each(patterns, lambda pattern: mind.search(pattern, regex=True, path=path))
        found += (line for x in listings for line in x.lines if _is_own_python(line.path))
        if sum(len(ties.matched(terms, line.text)) >= count for line in found) > (count > 1):
            break
    return found


def _beyond(terms: Sequence[str], path: str) -> list[str]:
    """Inside a folder or file, the terms that its path does not already account for."""
    rest = [term for term in terms if term not in ties.matched(terms, path)]
    return rest or ([] if path.endswith(".py") else list(terms))


def _promise(line: CodeLine, terms: Sequence[str]) -> float:
    defined = _defined_in([line])
    doc = Fact("function", "", line.path, doc=line.text)
    return match_of(defined[0] if defined else doc, terms).score


def match_of(fact: Fact, terms: Sequence[str]) -> Match:
    """A word counts most in the name, then in the docstring, then in the path."""
    texts = {fact.name: 1.0, fact.doc: 0.7, fact.path: 0.55}
    worth = {
        term: max(
            (
                w + 0.1 * len(ties.as_typed([term], text))
                for text, w in texts.items()
                if ties.matched([term], text)
            ),
            default=0,
        )
        for term in terms
    }
    retired = ties.stems(f"{fact.name} {fact.path}") & _RETIRED - ties.stems(" ".join(terms))
    aside = 0.4 * bool(retired) + 0.3 * fact.name.startswith("_") + 0.15 * (fact.kind == "method")
    at_home = 0.15 * bool(ties.matched(terms, fact.path))
    score = sum(worth.values()) + 0.5 * ties.share(terms, fact.name) + at_home - aside
    return Match(fact, tuple(term for term in terms if worth[term]), score)


def _members(found: Sequence[Fact], classes: Sequence[Fact]) -> list[Fact]:
    """For each class, the first definition below it."""
    below = ([f for f in found if f.path == home.path and f.line > home.line] for home in classes)
    return [facts[0] for facts in below if facts]


def _defined_in(lines: Sequence[CodeLine]) -> list[Fact]:
    return [fact for fact in facts_in_code(lines, nested=True) if fact.kind != "question"]


def _is_own_python(path: str) -> bool:
    return path.endswith(".py") and not ties.is_test_file(path)


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _is_inside(text: str, depth: int) -> bool:
    return not text.strip() or _indent(text) > depth or text.lstrip()[0] in ")]}"
