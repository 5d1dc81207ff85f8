"""One-line look-ups: where a thing is defined, its value, and which class it is."""

import re
from collections.abc import Callable, Sequence

from ovillo.prose.words import likeness
from ovillo.simulator import ties
from ovillo.simulator.facts import DEFINITIONS, Fact
from ovillo.simulator.forms.outputs import Listing
from ovillo.simulator.noticing import Mind, Stuck, Unable, each
from ovillo.simulator.skills import describing, places
from ovillo.simulator.wording import bluff, bullets
from ovillo.translation import t

LOOK_ALIKE = 0.5  # the share of words from which one name can pass for another
EXACT = 1.5  # a fit above this is the very thing asked about
MOST_MATCHES = 4

_TO_TRY = {"where": "^class [A-Z]", "value": "^[A-Z_]+ = [0-9]", "users": "^def [a-z]+_"}


def look_up(mind: Mind) -> str:
    names, wants_a_value = mind.question.wanted.names, mind.question.job == "value"
    if not names:
        noted = describing.sure_of(mind.notice(mind.context.given.__contains__), mind.question)
        found = [fact for fact in noted if fact.value or not wants_a_value] * (not mind.must_reread)
        found = (found or describing.described(mind))[:MOST_MATCHES]
        return bullets(mind, found, describing.lead(mind, found[0]))

    def fit(name: str, fact: Fact) -> float:
        suits = fact.kind == "constant" if wants_a_value else fact.kind in DEFINITIONS
        if not suits or fact.name.isupper() != name.isupper():
            return 0
        return likeness(name, fact.name) + 2 * (fact.name == name) + bool(fact.value) / 100

    def recalled() -> list[Fact]:
        return [f for name in names for f in _recalled(mind, lambda fact: fit(name, fact))]  # noqa: B023

    scope = places.scope(mind) if mind.has_tools else []
    if not scope and mind.trusts_memory(lambda: {f.name for f in recalled()} == set(names)):
        found = recalled()  # if it lacks a value, its name and its place are still a lead
        if not (mind.has_tools and wants_a_value and any(not fact.value for fact in found)):
            return _said(mind, found)
    else:
        each_name = each(names[:MOST_MATCHES], lambda name: definitions(mind, name, scope))
        found = [fact for facts in each_name for fact in facts]
    found[:MOST_MATCHES] = each(found[:MOST_MATCHES], lambda fact: _looked_at(mind, fact))
    return _said(mind, found if mind.assumptions.perfect_rereads or scope else recalled())


def which(mind: Mind) -> str:
    """The class whose docstring is quoted."""
    phrase = mind.question.phrase

    def fit(fact: Fact) -> float:
        if fact.kind != "class" or not fact.doc:
            return 0
        return likeness(phrase, fact.doc) + (phrase.lower() in fact.doc.lower())

    if not mind.trusts_memory(lambda: any(fit(fact) > EXACT for fact in _recalled(mind, fit))):
        closest = sorted(mind.search(phrase).lines, key=lambda hit: -likeness(phrase, hit.text))
        pages = each(closest[:3], lambda hit: mind.read(hit.path, hit.number - 8, 16))
        if not any(fit(fact) >= LOOK_ALIKE for page in pages for fact in page.facts):
            raise Stuck(t("simulator.nothing", subject=phrase))
    return _said(mind, _recalled(mind, fit)[:1])


def definitions(mind: Mind, dotted: str, scope: Sequence[str] = ()) -> list[Fact]:
    """Of a name, and never none. If the tool left hits out, it searches again for those alone."""
    name = dotted.rpartition(".")[2]

    def under(path: str) -> Listing:
        found = mind.search(name, path=path)
        narrower = rf"^( *(class|def|async def) )?{re.escape(name)}\b"
        return mind.search(narrower, regex=True, path=path) if found.number else found

    listings = each(scope or [""], under)
    if found := [f for listing in listings for f in listing.definitions if f.name == name]:
        return sorted(found, key=lambda fact: ties.is_test_file(fact.path))
    if seen := [Fact.quoting(line) for listing in listings for line in listing.lines]:
        raise Stuck(bullets(mind, seen[:MOST_MATCHES], t("simulator.only_mentioned", subject=name)))
    raise Stuck(t("simulator.nothing", subject=name))


def no_skill(mind: Mind) -> str:
    """It says so, and offers questions that it can answer about names that this repo has."""
    searches = _TO_TRY.values() if mind.tools.search("^", regex=True) else ()
    found = each(searches, lambda pattern: mind.search(pattern, regex=True).facts)
    seen = {job: facts[0] for job, facts in zip(_TO_TRY, found, strict=False) if facts}
    offers = [t(f"simulator.try_{job}", name=fact.name) for job, fact in seen.items()]
    offers += [t("simulator.try_survey", name=fact.path) for fact in seen.values()][:1]
    lead = t("simulator.declined" if mind.question.job == "decline" else "simulator.no_request")
    raise Unable("\n- ".join([lead, *(offers or [t("simulator.needs")])]))


def _looked_at(mind: Mind, fact: Fact) -> Fact:
    """With the docstring or the value that the file shows."""
    page = mind.read(fact.path, fact.line - 2, 16).definitions
    same = (seen for seen in page if seen.name == fact.name)
    return min(same, key=lambda seen: abs(seen.line - fact.line), default=fact)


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
    values, is_one = {fact.value for fact in facts}, len({fact.name for fact in facts}) == 1
    kind = "times" if "" in values else "times_alike" if len(values) == 1 else "times_unlike"
    return bullets(mind, facts, t(f"simulator.{kind}", count=len(facts)) * is_one)
