"""Working from the findings that a request holds: comparing, following and summarising them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from ovillo.simulator import ties
from ovillo.simulator.facts import KINDS, Fact, conflicts, grouped
from ovillo.simulator.focus import by_focus
from ovillo.simulator.noticing import Mind, Unable, each
from ovillo.simulator.skills import describing, places
from ovillo.simulator.skills.surveying import survey
from ovillo.simulator.skills.usage import role
from ovillo.simulator.wording import bluff, bullets, partial
from ovillo.techniques.findings import count_tokens
from ovillo.translation import t

MOST_LEADS = 4
MOST_RECAPPED = 25
TOPICS_SHARE = 0.3  # of a summary's budget, at most


def integrate(mind: Mind) -> str:
    """The conflicts; and for a summary, what there is room for of each report.

    It searches only if it is asked where they are and nothing was surveyed. It reads when told to.
    """
    has_surveyed, searches = any(job == "survey" for job, _ in mind.context.topics), []
    if mind.question.job == "disagree" and mind.has_tools and not has_surveyed:
        scope = places.scope(mind) or [""]
        searches = each(scope, lambda x: mind.search(r"^[A-Z][A-Z0-9_]* *=", regex=True, path=x))
    if mind.must_reread and mind.has_tools:
        each(_disputed(mind), lambda fact: mind.read(fact.path, fact.line - 2, 8))
    if not (facts := mind.notice(lambda fact: fact.kind in KINDS and fact.path)):
        if has_surveyed:
            return bluff(mind)
        raise Unable(t("simulator.no_findings"))
    folders = {fact.path.rpartition("/")[0] or fact.path for fact in facts}
    disputed = _disputed(mind)
    wording = "simulator.compared_one" if len(folders) == 1 else "simulator.compared"
    lead = t(wording, facts=len(facts), folders=len(folders))
    lead += f" {t('simulator.agreement')}" * (not disputed)
    is_whole = mind.question.job in ("combine", "delegate") or "summary" in mind.question.parts
    questions = mind.notice(lambda fact: fact.kind == "question")[:MOST_LEADS]
    rest = [*questions, *_in_turns(fact for fact in facts if fact.kind != "question")]
    return f"{bullets(mind, rest if is_whole else [], lead, disputed)}\n{partial(searches)}".strip()


def follow(mind: Mind) -> str:
    """Opens each lead to see it for itself, and looks for the code and the tests that use it."""
    question = mind.question
    given = mind.notice(set(mind.context.given).__contains__)
    typed = [name for name in question.wanted.names if "_" in name or not name.islower()]
    leads = [*describing.closest(given, question)[:2], *conflicts(given)]
    names = [*typed, *(fact.name for fact in leads or given if fact.name.isidentifier())]
    names = [*dict.fromkeys(names)][:MOST_LEADS]
    found = each(names, lambda name: _seen(mind, name, [f.path for f in given if f.name == name]))
    defined = [fact for own, _ in found for fact in own]
    if not defined:  # they were only examples
        mind.question = replace(question, job="survey")
        return survey(mind)
    mind.account.about = [*dict.fromkeys(fact.name for fact in defined)]
    mind.account.tied.update(ties.matched(question.wanted.terms, " ".join(mind.account.about)))
    tests = _tests_near(mind, defined) if "test" in question.parts else []
    uses = _in_turns(use for _, uses in found for use in uses)
    return bullets(mind, [*tests, *defined, *uses], disputed=conflicts(defined))


def summarise(mind: Mind) -> str:
    """Conclusions before raw output, and the recent before the old; a focus goes above both.

    Naming a topic costs far less than keeping its finding. So a summary goes on saying that
    something was covered long after it has stopped saying what was found.
    """
    newest_first = sorted(mind.context.sightings(), key=lambda sighting: sighting.said)[::-1]
    if not mind.assumptions.perfect_summaries:
        noticed = {fact.identity for fact in mind.notice(bool)}
        newest_first = [sighting for sighting in newest_first if sighting.fact.identity in noticed]
    latest: dict[object, Fact] = {}
    for fact in (sighting.fact for sighting in newest_first):
        caller = fact.value if fact.kind in ("call", "use") else None
        latest.setdefault((fact.name, fact.path if fact.kind != "question" else "", caller), fact)
    concluded = {sighting.fact for sighting in newest_first if sighting.said}
    asked = mind.question
    ranked = by_focus(mind, [*latest.values()], asked.wanted, asked.unwanted, concluded)
    covered = _covered(mind) if mind.assumptions.lists_topics else ""
    return f"<summary>\n{bullets(mind, ranked, covered)}\n</summary>"


def recap(mind: Mind) -> str:
    """The findings so far, the latest first: those that it gave, or else those that it saw."""
    sightings = list(mind.context.sightings())
    given = [seen.fact for seen in reversed(sightings) if seen.said and mind.context.has_history]
    facts = given or sorted((seen.fact for seen in sightings), key=lambda fact: not fact.value)
    if not (repeats := grouped(facts, lambda fact: (fact.name, fact.path, fact.kind))):
        raise Unable(t("simulator.no_findings"))
    return bullets(mind, [latest for latest, *_ in repeats[:MOST_RECAPPED]])


def _covered(mind: Mind) -> str:
    room = TOPICS_SHARE * (mind.question.max_tokens or mind.context.request.max_tokens)
    subjects = []
    asked = [subject for passage in mind.context.before for _, subject in passage.asked]
    for subject in dict.fromkeys(reversed(asked)):
        room -= count_tokens(f"`{subject}`, ")
        if room >= 0:
            subjects.append(f"`{subject}`")
    return t("claims.covered", subjects=", ".join(reversed(subjects))) if subjects else ""


def _seen(mind: Mind, name: str, paths: Sequence[str]) -> tuple[list[Fact], list[Fact]]:
    """Its definitions as they are now, and its uses."""
    files = dict.fromkeys(path for path in paths if path.endswith(".py"))
    found = each(["", *files], lambda path: mind.search(name, path=path))
    defined = {f.place: f for listing in found for f in listing.definitions if f.name == name}
    lines = dict.fromkeys(line for listing in found for line in listing.lines)
    return [*defined.values()], [Fact(how, name, *x[:2]) for x in lines if (how := role(x, name))]


def _tests_near(mind: Mind, facts: Sequence[Fact]) -> list[Fact]:
    """Those in the leads' packages whose names share most with the leads."""
    folders = dict.fromkeys(ties.package_of(fact.path) for fact in facts)
    found = each(folders, lambda folder: mind.search("def test", path=folder).definitions)
    words = ties.stems(" ".join(fact.name for fact in facts))
    tests = (test for tests in found for test in tests if ties.stems(test.name) & words)
    return sorted(tests, key=lambda test: -len(ties.stems(test.name) & words))[: 2 * MOST_LEADS]


def _disputed(mind: Mind) -> list[Fact]:
    """In a conversation, by the latest word on each file. Side by side, every report counts."""
    facts = mind.notice(lambda fact: fact.kind == "constant" and fact.value)
    if mind.context.has_history or mind.has_looked:
        facts = [*{(fact.name, fact.path): fact for fact in facts}.values()]
    return conflicts(facts)


def _in_turns(facts: Iterable[Fact]) -> list[Fact]:
    """So that a cut falls on every package alike."""
    piles = grouped(facts, lambda fact: ties.package_of(fact.path))
    return [fact for turn in zip_longest(*piles) for fact in turn if fact]
