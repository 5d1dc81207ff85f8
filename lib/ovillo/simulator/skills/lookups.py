"""One-line look-ups: where a name is defined, its value, which class does a thing, who uses it."""

import re
from collections.abc import Callable
from functools import cache

from ovillo.base.translation import t
from ovillo.base.words import likeness, words
from ovillo.simulator.facts import DEFINITIONS, Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.wording import bluff, bullets

LOOK_ALIKE = 0.5  # the share of words from which one name can pass for another
EXACT = 1.5  # a fit above this is the very thing asked about


def where(mind: Mind) -> str:
    return _by_name(mind, lambda fact: fact.kind in DEFINITIONS)


def value(mind: Mind) -> str:
    if not mind.question.subject.isupper():
        return where(mind)
    return _by_name(mind, lambda fact: fact.kind == "constant")


def which(mind: Mind) -> str:
    phrase = mind.question.subject

    def fit(fact: Fact) -> float:
        if fact.kind != "class" or not fact.doc:
            return 0
        return likeness(phrase, fact.doc) + (phrase.lower() in fact.doc.lower())

    def look() -> bool:
        hits = mind.search(phrase).lines
        if not hits:
            longest = sorted(sorted(words(phrase)), key=len)[-2:]
            loose = "(?i)" + "".join(f"(?=.*{word})" for word in longest)
            hits = mind.search(loose, regex=True).lines
        closest = sorted(hits, key=lambda hit: -likeness(phrase, hit.text))[:3]
        pages = each(closest, lambda hit: mind.read(hit.path, hit.number - 8, 16))
        return any(fit(fact) >= LOOK_ALIKE for page in pages for fact in page.facts)

    return _best(mind, fit, look)


def users(mind: Mind) -> str:
    name = mind.question.subject
    known = mind.notice(lambda fact: fact.kind == "use" and fact.name == name)
    if mind.trusts_memory(lambda: known):
        return bullets(mind, known) if known else bluff(mind)
    found = mind.search(name)
    defined = {(fact.path, fact.line) for fact in found.facts if fact.name == name}
    uses: dict[str, Fact] = {}
    for path, number, text in found.lines:
        if (path, number) not in defined and re.search(rf"\b{re.escape(name)}\b", text):
            uses.setdefault(path, Fact("use", name, path, number))
    lead = t("simulator.partial", count=found.number) if found.number else ""
    return bullets(mind, list(uses.values()), lead)


def find_definitions(mind: Mind, name: str) -> list[Fact]:
    """Search for the name; if the tool left hits out, search again for the definition alone."""
    found = mind.search(name)
    if found.number and not any(fact.name == name for fact in found.facts):
        found = mind.search(rf"^((class|def|async def) )?{re.escape(name)}\b", regex=True)
    return [fact for fact in found.facts if fact.name == name]


def _by_name(mind: Mind, suits: Callable[[Fact], bool]) -> str:
    name = mind.question.subject

    def fit(fact: Fact) -> float:
        if not suits(fact) or fact.name.isupper() != name.isupper():
            return 0
        return likeness(name, fact.name) + 2 * (fact.name == name) + bool(fact.value) / 100

    def look() -> bool:
        found = find_definitions(mind, name)[:1]
        return bool(each(found, lambda fact: mind.read(fact.path, fact.line - 2, 16)))

    return _best(mind, fit, look)


def _best(mind: Mind, fit: Callable[[Fact], float], look: Callable[[], bool]) -> str:
    """The best match that is noticed wins, and the latest among equals. So a look-alike can."""

    @cache
    def best() -> Fact | None:
        noticed = mind.notice(lambda fact: fit(fact) >= LOOK_ALIKE)
        return max(reversed(noticed), key=fit, default=None)

    if not mind.trusts_memory(lambda: (fact := best()) and fit(fact) > EXACT) and not look():
        return t("simulator.nothing", subject=mind.question.subject)
    return f"{fact.sentence()}." if (fact := best()) else bluff(mind)
