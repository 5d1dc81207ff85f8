"""Summarising a conversation within a budget, without knowing what will be asked next."""

from ovillo.models.model import count_tokens
from ovillo.simulator import protocol
from ovillo.simulator.facts import Fact
from ovillo.simulator.focus import by_focus
from ovillo.simulator.noticing import Mind
from ovillo.simulator.wording import bullets

TOPICS_SHARE = 0.3  # of the budget, at most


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
    ranked = by_focus(mind, [*latest.values()], mind.question.focus or mind.question, concluded)
    covered = _covered(mind) if mind.assumptions.lists_topics else ""
    return f"<summary>\n{bullets(mind, ranked, covered)}\n</summary>"


def _covered(mind: Mind) -> str:
    room = TOPICS_SHARE * (mind.question.max_tokens or mind.context.request.max_tokens)
    subjects = []
    for subject in dict.fromkeys(reversed(mind.context.subjects_asked)):
        room -= count_tokens(f"`{subject}`, ")
        if room >= 0:
            subjects.append(f"`{subject}`")
    return protocol.sentence("covered", subjects=", ".join(reversed(subjects))) if subjects else ""
