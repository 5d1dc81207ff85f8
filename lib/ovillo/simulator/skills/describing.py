"""Finding definitions from a description in ordinary words."""

import re
from collections.abc import Iterable, Sequence

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact, definitions_in
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.reading.clause import Instruction
from ovillo.translation import t

MOST_TERMS = 4
MOST_READ = 6  # candidates whose docstrings it looks at
CLOSE = 0.85  # of the best score, for another match to be worth giving

_RETIRED = {"old", "legaci", "deprec", "backup"}


def described(mind: Mind) -> list[Fact]:
    """The closest fits for the question's words. It gives up after five searches."""
    terms, found = mind.question.wanted.terms[:MOST_TERMS], list[Fact]()
    starts = {each.rstrip("i") if each[3:] else each for x in terms for each in ties.senses(x)}
    word = f"({'|'.join(sorted(re.escape(start) for start in starts if start[1:]))})"
    for count in [*range(len(terms), 0, -1)][:2]:
        in_a_name = rf"(?i)^( *class | *(async )?def )?(\w*?{word}){{{count}}}\w* *[(:=]"
        patterns = [in_a_name, rf'(?i)^ +r?"""(.*?\b{word}){{{count}}}']
        patterns += [rf"(?i)^(class |def )?(_?{word}[a-z]{{0,5}})+ *[(:=]"] * (count == len(terms))
        listings = each(patterns, lambda pattern: mind.search(pattern, regex=True))
        lines = dict.fromkeys(x for hits in listings for x in hits.lines if x.path.endswith(".py"))
        hints = [(definitions_in([x]) or [Fact("", "", *x[:2], doc=x.text)])[0] for x in lines]
        likely = sorted(hints, key=lambda hint: -score(hint, terms))[:MOST_READ]
        pages = each(likely, lambda hint: mind.read(hint.path, hint.line - 6, 16).definitions)
        found += (fact for page in pages for fact in page)
        if sure_of(found, mind.question):
            break
    best = closest(found, mind.question)
    if not best or 2 * len(_matched(best[0], terms)) < len(terms):
        raise Stuck(t("simulator.nothing", subject=" ".join(terms) or "…"))
    return sure_of(found, mind.question) or best


def lead(mind: Mind, best: Fact) -> str:
    """The line which says that what follows is a match of words, and how good a one."""
    terms = _matched(best, mind.question.wanted.terms)
    mind.account.about = [best.name]
    mind.account.tied.update(terms)
    is_guessed = not mind.context.question.job and len(terms) < 2
    key = "by_words" if sure_of([best], mind.question) and not is_guessed else "weak_match"
    return t(f"simulator.{key}", words=", ".join(terms))


def sure_of(facts: Iterable[Fact], question: Instruction) -> list[Fact]:
    """Those that have every word in their name or docstring, and two of them in the name."""
    terms = question.wanted.terms
    whole = (f for f in facts if len(ties.matched(terms, f"{f.name} {f.doc}")) == len(terms))
    named = (fact for fact in whole if len(ties.matched(terms, fact.name)) >= min(2, len(terms)))
    return closest((fact for fact in named if ties.share(terms, fact.name) >= 0.5), question)


def closest(facts: Iterable[Fact], question: Instruction) -> list[Fact]:
    """The best fit and those near it, of the kind that was asked for if there are any."""
    terms, kinds = question.wanted.terms, ["constant"] * (question.job == "value")
    unique = {f.identity: f for f in sorted(facts, key=lambda fact: bool(fact.doc))}.values()
    fitting = [fact for fact in unique if ties.matched(terms, f"{fact.name} {fact.doc}")]
    fitting = [fact for fact in fitting if fact.kind in (kinds or question.wanted.kinds)] or fitting
    ranked = sorted(fitting, key=lambda fact: -score(fact, terms))
    return [fact for fact in ranked if score(fact, terms) >= CLOSE * score(ranked[0], terms)]


def score(fact: Fact, terms: Sequence[str]) -> float:
    """A word counts most in the name, then in the docstring, then in the path."""
    texts = {fact.name: 1.0, fact.doc: 0.7, fact.path: 0.55}
    worths = (max(texts[x] * len(ties.matched([term], x)) for x in texts) for term in terms)
    is_retired = bool(ties.stems(f"{fact.name} {fact.path}") & _RETIRED)
    aside = 0.4 * is_retired + 0.15 * (fact.kind == "method") + ties.is_test_file(fact.path)
    return max(sum(worths) + 0.5 * ties.share(terms, fact.name) - aside, 0)


def _matched(fact: Fact, terms: Sequence[str]) -> list[str]:
    return ties.matched(terms, f"{fact.name} {fact.doc} {fact.path}")
