"""Summarising a conversation within a budget, without knowing what will be asked next."""

from ovillo.simulator.facts import Fact
from ovillo.simulator.focus import by_focus
from ovillo.simulator.noticing import Mind, Unable
from ovillo.simulator.wording import bullets
from ovillo.techniques.findings import count_tokens
from ovillo.translation import t

TOPICS_SHARE = 0.3  # of the budget, at most
MOST_RECAPPED = 25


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
    ranked = by_focus(
        mind, [*latest.values()], mind.question.wanted, mind.question.unwanted, concluded
    )
    covered = _covered(mind) if mind.assumptions.lists_topics else ""
    return f"<summary>\n{bullets(mind, ranked, covered)}\n</summary>"


def recap(mind: Mind) -> str:
    """The findings so far, the latest first: those that it gave, or else those that it saw."""
    sightings = list(mind.context.sightings())
    given = [each.fact for each in reversed(sightings) if each.said and mind.context.has_history]
    latest: dict[object, Fact] = {}
    for fact in given or sorted((each.fact for each in sightings), key=lambda fact: not fact.value):
        latest.setdefault((fact.name, fact.path, fact.kind), fact)
    if not latest:
        raise Unable(t("simulator.no_findings"))
    return bullets(mind, [*latest.values()][:MOST_RECAPPED])


def _covered(mind: Mind) -> str:
    room = TOPICS_SHARE * (mind.question.max_tokens or mind.context.request.max_tokens)
    subjects = []
    asked = [subject for passage in mind.context.before for _, subject in passage.asked]
    for subject in dict.fromkeys(reversed(asked)):
        room -= count_tokens(f"`{subject}`, ")
        if room >= 0:
            subjects.append(f"`{subject}`")
    return t("claims.covered", subjects=", ".join(reversed(subjects))) if subjects else ""
