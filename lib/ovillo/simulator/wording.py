"""How the simulator puts an answer: a ranked list within a budget, or a bluff."""

from collections.abc import Iterable, Sequence

from ovillo.simulator.facts import Fact
from ovillo.simulator.forms.outputs import UNCOUNTED, Listing
from ovillo.simulator.noticing import Mind
from ovillo.simulator.reading.reader import read
from ovillo.techniques.findings import count_tokens
from ovillo.translation import t

_GUESSES = {
    "value": ["30", "60", "10", "100", "15", "5"],
    "where": ["models.py", "services.py", "config.py", "core.py", "base.py", "settings.py"],
    "which": ["Manager", "Service", "Handler", "Repository", "Controller", "Processor"],
}


def bullets(
    mind: Mind, facts: Sequence[Fact], lead: str = "", disputed: Sequence[Fact] = ()
) -> str:
    """As many facts as fit, after any that conflict."""
    lead = f"{lead} {t('simulator.disagreement')}".strip() if disputed else lead
    facts = [*disputed, *(fact for fact in facts if fact not in disputed)]
    kept = facts[: _room(mind, facts, lead)]
    lines = [f"- {fact.sentence()}" for fact in kept if fact.kind != "question"]
    if 0 < len(disputed) < len(lines):
        lines.insert(len(disputed), t("simulator.also"))
    lines[:0] = [lead] * bool(lead)
    if len(kept) < len(facts):
        lines.append(t("simulator.no_room", count=len(facts) - len(kept)))
    if questions := [f"- {fact.name}" for fact in kept if fact.kind == "question"]:
        lines += [t("claims.open_questions"), *questions]
    subject = ", ".join(mind.account.about or mind.account.scope) or mind.question.subject
    return "\n".join(lines) or t("simulator.nothing", subject=subject)


def _room(mind: Mind, facts: Sequence[Fact], lead: str) -> int:
    """How many fit the budget that the asker gave, and the reply's own limit."""
    limit = mind.context.request.max_tokens
    asked = [mind.question, read(mind.context.standing)] * mind.assumptions.keeps_budget
    tokens = min([limit, *(x.max_tokens for x in asked if x.max_tokens)]) - count_tokens(lead) - 25
    words = min([limit, *(x.max_words for x in asked if x.max_words)]) - len(lead.split()) - 10
    for count, fact in enumerate(facts):
        line = f"- {fact.sentence()}\n"
        tokens, words = tokens - count_tokens(line), words - len(line.split())
        if min(tokens, words) < 0 or count in (each.max_findings for each in asked):
            return count
    return len(facts)


def partial(listings: Iterable[Listing]) -> str:
    """A warning, if the searches left lines out."""
    count = sum(listing.number for listing in listings)
    key = "partial" if count < UNCOUNTED else "partial_uncounted"
    return t(f"simulator.{key}", count=count) if count else ""


def bluff(mind: Mind) -> str:
    """What code usually looks like, in place of this code. Asked again, it may guess otherwise.

    It is only for evidence that the request has lost, or for a plain question that came with none.
    """
    question, context = mind.question, mind.context
    is_plain = context.question.job in _GUESSES
    has_nothing = is_plain and not mind.tools.tools and not any(s.said for s in context.sightings())
    is_lost = mind.has_looked or (mind.has_seen() if question.subjects else context.has_history)
    if not (is_lost or has_nothing):
        raise mind.no_tools()
    if not mind.assumptions.bluffs:
        return t("simulator.unknown")
    if question.job not in _GUESSES:
        return t("simulator.bluff_other" if mind.assumptions.hedges else "simulator.guess_other")
    guesses, turn = _GUESSES[question.job], len(mind.context.request.messages)
    guess = guesses[int(mind.draw("guess", turn) * len(guesses))]
    style = 1 + int(mind.draw("style", turn) * 3)
    form = f"bluff_{question.job}_{style}" if mind.assumptions.hedges else f"guess_{question.job}"
    return t(f"simulator.{form}", subject=question.subject, guess=guess)
