"""Finding the definitions that a question is about."""

import re
from collections.abc import Sequence

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact, definitions_in
from ovillo.simulator.forms.outputs import Listing
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.reading.vocabulary import respelt
from ovillo.simulator.skills import describing, places
from ovillo.techniques.words import identifier_words
from ovillo.translation import t

MOST_NAMES = 4

_OPENS = r"^( *(class|def|async def) )?"


def subjects(mind: Mind) -> list[Fact]:
    """However the question points to them. Never empty."""
    if not (names := mind.question.wanted.names):
        return describing.accepted(mind, describing.described(mind, describing.ANY_KIND))[:1]
    scope = places.scope(mind)
    if len(names) > 1:  # a capital does not always make a name, as in "with Python"
        found = each(names[:MOST_NAMES], lambda name: by_name(mind, name, scope))
        names = (
            tuple(n for n, f in zip(names, found, strict=False) if f or not n.istitle()) or names
        )
    found = each(names[:MOST_NAMES], lambda name: _or_nearest(mind, name, scope))
    return [fact for facts in found for fact in facts]


def by_name(mind: Mind, name: str, scope: Sequence[str] = ()) -> list[Fact]:
    """Every definition of a name. If the tool left hits out, search again for those alone."""
    *owners, name = name.split(".")

    def under(path: str) -> Listing:
        found = mind.search(name, path=path)
        if found.number:
            return mind.search(rf"{_OPENS}{re.escape(name)}\b", regex=True, path=path)
        return found

    lines = [line for listing in each(scope or [""], under) for line in listing.lines]
    found = [fact for fact in definitions_in(lines) if fact.name == name]
    if owners and len(found) > 1:
        homes = [fact for fact in by_name(mind, owners[-1]) if fact.kind == "class"]
        found = _members(found, homes) or [f for f in found if owners[-1] in f.path] or found
    return sorted(found, key=lambda fact: ties.is_test_file(fact.path))


def _or_nearest(mind: Mind, name: str, scope: Sequence[str]) -> list[Fact]:
    """People misremember a name's package, its case, a letter or a word of it."""
    if found := by_name(mind, name, scope):
        return found
    if scope and (elsewhere := by_name(mind, name)):
        if mind.question.job not in ("where", "value"):  # the place was about something else
            mind.account.scope = []
            return elsewhere
        lead = t("simulator.elsewhere", subject=name, places=", ".join(scope))
        raise Stuck("\n".join([lead, *(f"- {fact.sentence()}" for fact in elsewhere)]))
    name = name.rpartition(".")[2]
    assigned = rf"^ *(self\.)?{re.escape(name)}\b *(:.*)?(=[^=]|:)"
    if lines := [x for x in mind.search(assigned, regex=True).lines if x.path.endswith(".py")]:
        least = min(len(x.text) - len(x.text.lstrip()) for x in lines)
        outer = (x for x in lines if x.text[least : least + 1].strip())
        return [Fact("variable", name, x.path, x.number, code=x.text.strip()) for x in outer]
    words = identifier_words(name) or [name]
    loose = rf"(?i){_OPENS}{'_?'.join(map(re.escape, words))} *[(:=]"
    if found := definitions_in(mind.search(loose, regex=True).lines):
        mind.account.about = [found[0].name]
        return found
    if lines := [
        x for x in mind.search(name).lines if re.search(rf"\b{re.escape(name)}\b", x.text)
    ]:
        seen = (f"- {Fact.quoting(line).sentence()}" for line in lines[:MOST_NAMES])
        raise Stuck("\n".join([t("simulator.only_mentioned", subject=name), *seen]))
    try:
        nearest = describing.described(mind, describing.ANY_KIND, words)
    except Stuck:
        nearest = []
    meant = respelt(name, tuple(match.fact.name for match in nearest)) if name[8:] else name
    if found := [match.fact for match in nearest if match.fact.name == meant]:
        mind.account.about = [meant]
        return found
    if nearest := [match for match in nearest if len(match.terms) >= min(2, len(words))]:
        raise describing.nothing_like(nearest, name)
    raise Stuck(t("simulator.nothing", subject=name))


def _members(found: Sequence[Fact], classes: Sequence[Fact]) -> list[Fact]:
    """For each class, the first definition below it."""
    below = ([f for f in found if f.path == home.path and f.line > home.line] for home in classes)
    return [facts[0] for facts in below if facts]
