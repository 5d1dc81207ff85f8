"""One-line look-ups: where a thing is defined, its value, and which class or package it is."""

from collections.abc import Callable, Sequence

from ovillo.prose.words import likeness
from ovillo.simulator.facts import DEFINITIONS, Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.skills import definitions, describing, places
from ovillo.simulator.skills.describing import ANY_KIND
from ovillo.simulator.skills.explaining import constants_read, with_value
from ovillo.simulator.wording import bluff, bullets
from ovillo.techniques.words import words
from ovillo.translation import t

LOOK_ALIKE = 0.5  # the share of words from which one name can pass for another
EXACT = 1.5  # a fit above this is the very thing asked about
MOST_MATCHES = 4

_SETTINGS = ("constant", "variable")


def where(mind: Mind) -> str:
    if not mind.question.wanted.names:
        asked = [kind for kind in mind.question.wanted.kinds if kind in ANY_KIND]
        return _by_description(mind, asked or ANY_KIND)
    return _by_name(mind, lambda fact: fact.kind in DEFINITIONS)


def value(mind: Mind) -> str:
    if not mind.question.wanted.names:
        return _value_by_description(mind)
    if not mind.question.subject.isupper():
        return where(mind)
    return _by_name(mind, lambda fact: fact.kind == "constant")


def which(mind: Mind) -> str:
    if not (phrase := mind.question.phrase):
        return _by_description(mind, ["class"])

    def fit(fact: Fact) -> float:
        if fact.kind != "class" or not fact.doc:
            return 0
        return likeness(phrase, fact.doc) + (phrase.lower() in fact.doc.lower())

    if not mind.trusts_memory(lambda: any(fit(fact) > EXACT for fact in _recalled(mind, fit))):
        hits = mind.search(phrase).lines
        closest = sorted(hits, key=lambda hit: -likeness(phrase, hit.text))[:3]
        pages = each(closest, lambda hit: mind.read(hit.path, hit.number - 8, 16))
        if not any(fit(fact) >= LOOK_ALIKE for page in pages for fact in page.facts):
            return _by_description(mind, ["class"], sorted(words(phrase)))
    return _said(mind, _recalled(mind, fit)[:1])


def _by_description(mind: Mind, kinds: Sequence[str], terms: Sequence[str] = ()) -> str:
    if not mind.has_tools:
        return bluff(mind)
    terms = terms or mind.question.wanted.terms
    matches = describing.described(mind, kinds, terms)
    close = describing.accepted(mind, matches, terms)[:MOST_MATCHES]
    shown = each(close, lambda fact: with_value(mind, fact))
    return bullets(mind, shown, describing.lead(matches[0], terms))


def _value_by_description(mind: Mind) -> str:
    """A constant with those words in its name, or one that code with those words reads."""
    terms = mind.question.wanted.terms
    if not mind.has_tools:
        return bluff(mind)
    if not terms:
        mind.account.about = [number := mind.question.number]
        digits = "_?".join(filter(str.isdigit, number))
        return bullets(mind, mind.search(rf"^[A-Z_0-9]+ *(:.*)?= *{digits}$", regex=True).facts)
    matches = describing.described(mind, ANY_KIND)
    close = describing.accepted(mind, matches)[:MOST_MATCHES]
    named = [match.fact for match in matches if match.fact.kind in _SETTINGS][:2]
    readers = [fact for fact in close if fact.kind not in _SETTINGS]
    read = [fact for facts in each(readers, lambda f: constants_read(mind, f)) for fact in facts]
    constants = [fact for fact in close if fact.kind in _SETTINGS]
    found = {fact.identity: fact for fact in [*constants, *read, *named, *readers]}
    shown = each(found.values(), lambda fact: with_value(mind, fact))
    return bullets(mind, shown, describing.lead(matches[0], terms))


def _by_name(mind: Mind, suits: Callable[[Fact], bool]) -> str:
    wanted = mind.question.wanted

    def fit(name: str) -> Callable[[Fact], float]:
        def of(fact: Fact) -> float:
            if not suits(fact) or fact.name.isupper() != name.isupper():
                return 0
            return likeness(name, fact.name) + 2 * (fact.name == name) + bool(fact.value) / 100

        return of

    def recalled() -> list[Fact]:
        return [fact for name in wanted.names for fact in _recalled(mind, fit(name))]

    def is_sure() -> bool:
        return {fact.name for fact in recalled()} == set(wanted.names)

    narrowed = mind.has_tools and places.scope(mind)
    if not narrowed and mind.trusts_memory(is_sure):
        facts = recalled()
        if not (mind.has_tools and any(_lacks_value(mind, fact) for fact in facts)):
            return _said(mind, facts)
        found = facts  # a name and a place are a lead, whatever words they came in
    else:
        found = definitions.subjects(mind)
    found[:MOST_MATCHES] = each(found[:MOST_MATCHES], lambda fact: _looked_at(mind, fact))
    if not mind.assumptions.perfect_rereads and not narrowed:
        return _said(mind, recalled())
    return _said(mind, each(found, lambda fact: with_value(mind, fact)))


def _looked_at(mind: Mind, fact: Fact) -> Fact:
    """With the docstring or the value that the file shows."""
    page = mind.read(fact.path, fact.line - 2, 16).definitions
    same = (seen for seen in page if seen.name == fact.name)
    return min(same, key=lambda seen: abs(seen.line - fact.line), default=fact)


def _lacks_value(mind: Mind, fact: Fact) -> bool:
    return mind.question.job == "value" and not fact.value


def _recalled(mind: Mind, fit: Callable[[Fact], float]) -> list[Fact]:
    """The best match that is noticed wins, and the latest among equals. So a look-alike can.

    The very thing that was asked about is given for every file that has it.
    """
    noticed = sorted(mind.notice(lambda fact: fit(fact) >= LOOK_ALIKE), key=fit)[::-1]
    exact = {fact.path: fact for fact in reversed(noticed) if fit(fact) > EXACT}
    return list(exact.values())[::-1] or noticed[:1]


def _said(mind: Mind, facts: Sequence[Fact]) -> str:
    if len(facts) < 2:
        return f"{facts[0].sentence()}." if facts else bluff(mind)
    lead = ""
    if len({fact.name for fact in facts}) == 1:
        values = {fact.value for fact in facts}
        kind = "times" if "" in values else "times_alike" if len(values) == 1 else "times_unlike"
        lead = t(f"simulator.{kind}", count=len(facts))
    return bullets(mind, facts, lead)
