"""Working from findings that came with the request: comparing, recalling and following them."""

from collections.abc import Sequence
from itertools import zip_longest

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact, conflicts
from ovillo.simulator.noticing import Mind, Unable, each
from ovillo.simulator.skills import definitions, describing, places
from ovillo.simulator.skills.usage import role
from ovillo.simulator.wording import bluff, bullets, partial
from ovillo.translation import t

MOST_LEADS = 4

_COMPARED = ("question", "class", "constant", "function", "method", "test")


def integrate(mind: Mind, with_the_rest: bool = False) -> str:
    """Compares what the request holds. It reads only to confirm, when it is told to."""
    if mind.must_reread and mind.has_tools:
        each(_disputed(mind), lambda fact: mind.read(fact.path, fact.line - 2, 8))
    facts = mind.notice(lambda fact: fact.kind in _COMPARED and fact.path) + mind.context.uncited
    if not facts:
        if _has_surveyed(mind):
            return bluff(mind)
        raise Unable(t("simulator.no_findings"))
    folders = {fact.path.rpartition("/")[0] or fact.path for fact in facts}
    disputed = _disputed(mind)
    verdict = t("simulator.disagreement" if disputed else "simulator.agreement")
    lead = f"{t('simulator.compared', facts=len(facts), folders=len(folders))} {verdict}"
    if not (with_the_rest or "summary" in mind.question.parts):
        return bullets(mind, disputed, lead)
    questions = mind.notice(lambda fact: fact.kind == "question")[:MOST_LEADS]
    rest = _in_turns([fact for fact in facts if fact not in disputed and fact.kind != "question"])
    return bullets(mind, [*disputed, *questions, *rest], lead, apart=len(disputed))


def combine(mind: Mind) -> str:
    """The conflicts, and then what there is room for of each report."""
    return integrate(mind, with_the_rest=True)


def disagree(mind: Mind) -> str:
    if not mind.has_tools or _has_surveyed(mind):
        return integrate(mind)
    scope = places.scope(mind, mind.question.wanted.terms) or [""]
    found = each(scope, lambda path: mind.search(r"^[A-Z][A-Z0-9_]* *=", regex=True, path=path))
    return f"{integrate(mind)}\n{partial(found)}".strip()


def recall(mind: Mind) -> str:
    """A question that the findings given with it may settle, with no search."""
    found, terms = _bearing(mind), mind.question.wanted.terms
    tied = ties.matched(terms, f"{found[0].name} {found[0].path}") if found else []
    is_enough = mind.question.wanted.names or 2 * len(tied) >= len(terms)
    if found and is_enough and (found[0].value or mind.question.job != "value"):
        mind.account.about = [found[0].name]
        mind.account.tied.update(tied)
        return bullets(mind, [fact for fact in found if fact.name == found[0].name])
    if mind.has_tools:
        raise places.Elsewhere
    return f"{t('simulator.not_given')}\n{combine(mind)}"


def follow(mind: Mind) -> str:
    """Opens each lead to see it for itself, and looks for the code and the tests that use it."""
    given, question = mind.context.given, mind.question
    disputed = [fact for group in conflicts(given) for fact in group]
    leads = [fact.name for fact in (*_bearing(mind), *disputed) if fact.name.isidentifier()]
    typed = [name for name in question.names if "_" in name or not name.islower()]
    names = [*dict.fromkeys([*leads, *typed] or (fact.name for fact in given))][:MOST_LEADS]
    paths = {name: [*dict.fromkeys(f.path for f in given if f.name == name)] for name in names}
    found = each(names, lambda name: _seen(mind, name, paths[name]))
    if not (defined := [fact for own, _ in found for fact in own]):
        raise places.Elsewhere
    mind.account.about = [*dict.fromkeys(fact.name for fact in defined)]
    mind.account.tied.update(ties.matched(question.wanted.terms, " ".join(mind.account.about)))
    tests = _tests_near(mind, defined) if "test" in question.all_parts else []
    disputed = [fact for group in conflicts(defined) for fact in group]
    uses = _in_turns([use for _, uses in found for use in uses])
    facts = [*dict.fromkeys([*disputed, *tests, *defined, *uses])]
    return bullets(mind, facts, t("simulator.disagreement") * bool(disputed), apart=len(disputed))


def _seen(mind: Mind, name: str, paths: Sequence[str]) -> tuple[list[Fact], list[Fact]]:
    """Its definitions as they are now, and its uses."""
    files = [path for path in paths if path.endswith(".py")]
    found = each(["", *files], lambda path: mind.search(name, path=path))
    lines = dict.fromkeys(line for listing in found for line in listing.lines)
    defined = [f for listing in found for f in listing.definitions if f.name == name]
    if not defined and found[0].number:
        defined = definitions.by_name(mind, name)
    uses = [Fact(kind, name, x.path, x.number) for x in lines if (kind := role(x, name))]
    return [*{fact.place: fact for fact in defined}.values()], uses


def _tests_near(mind: Mind, facts: Sequence[Fact]) -> list[Fact]:
    """Those in the leads' packages whose names share most with the leads."""
    folders = dict.fromkeys(ties.package_of(fact.path)[0] for fact in facts)
    found = each(folders, lambda folder: mind.search("def test", path=folder).definitions)
    words = ties.stems(" ".join(fact.name for fact in facts))
    tests = (test for tests in found for test in tests if ties.stems(test.name) & words)
    return sorted(tests, key=lambda test: -len(ties.stems(test.name) & words))[: 2 * MOST_LEADS]


def _bearing(mind: Mind) -> list[Fact]:
    """The findings that the text names; or else those that best fit its words."""
    given = set(mind.context.given)
    facts = [*mind.notice(lambda fact: fact in given), *mind.context.uncited]
    if named := [fact for fact in facts if fact.name in mind.question.names]:
        return named
    terms = mind.question.wanted.terms
    matches = [describing.match_of(fact, terms) for fact in facts if ties.matched(terms, fact.name)]
    best = max((match.score for match in matches), default=0)
    close = (match for match in matches if match.score >= describing.CLOSE * best)
    return [match.fact for match in sorted(close, key=lambda match: -match.score)]


def _has_surveyed(mind: Mind) -> bool:
    return mind.context.has_history and any(form == "survey" for form, _ in mind.context.topics)


def _disputed(mind: Mind) -> list[Fact]:
    """In a conversation, by the latest word on each file. Side by side, every report counts."""
    facts = mind.notice(lambda fact: fact.kind == "constant" and fact.value) + mind.context.uncited
    if mind.context.has_history or mind.has_looked:
        facts = [*{(fact.name, fact.path): fact for fact in facts}.values()]
    return [fact for group in conflicts(facts) for fact in group]


def _in_turns(facts: Sequence[Fact]) -> list[Fact]:
    """So that a cut falls on every package alike."""
    piles: dict[str, list[Fact]] = {}
    for fact in facts:
        piles.setdefault(ties.package_of(fact.path)[0], []).append(fact)
    return [fact for turn in zip_longest(*piles.values()) for fact in turn if fact]
