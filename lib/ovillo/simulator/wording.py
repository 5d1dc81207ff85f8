"""How the simulator puts an answer: a ranked list within a budget, or a bluff."""

from collections.abc import Iterable, Sequence

from ovillo.models.model import count_tokens
from ovillo.simulator import protocol
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Listing, Mind
from ovillo.translation import t

_GUESSES = {
    "value": ["30", "60", "10", "100", "15", "5"],
    "where": ["models.py", "services.py", "config.py", "core.py", "base.py", "settings.py"],
    "which": ["Manager", "Service", "Handler", "Repository", "Controller", "Processor"],
}


def bullets(mind: Mind, facts: Sequence[Fact], lead: str = "") -> str:
    """As many facts as fit the budget that the asker gave, or else the reply's own limit."""
    limit = mind.context.request.max_tokens
    budget = mind.question.max_tokens if mind.assumptions.keeps_budget else None
    room = min(budget or limit, limit) - count_tokens(lead) - 25
    kept = []
    for fact in facts:
        room -= count_tokens(f"- {fact.sentence()}\n")
        if room < 0:
            break
        kept.append(fact)
    lines = [lead] if lead else []
    lines += [f"- {fact.sentence()}" for fact in kept if fact.kind != "question"]
    if len(kept) < len(facts):
        lines.append(t("simulator.no_room", count=len(facts) - len(kept)))
    if questions := [f"- {fact.name}" for fact in kept if fact.kind == "question"]:
        lines += [protocol.sentence("open_questions"), *questions]
    subject = ", ".join(mind.account.about or mind.account.scope) or mind.question.subject
    return "\n".join(lines) or t("simulator.nothing", subject=subject)


def partial(listings: Iterable[Listing]) -> str:
    """A warning, if the searches left lines out."""
    count = sum(listing.number for listing in listings)
    return t("simulator.partial", count=count) if count else ""


def bluff(mind: Mind) -> str:
    """What code usually looks like, in place of this code. Asked again, it may guess otherwise."""
    question = mind.question
    if not mind.assumptions.bluffs:
        return t("simulator.unknown")
    if question.job not in _GUESSES:
        return t("simulator.bluff_other" if mind.assumptions.hedges else "simulator.guess_other")
    guesses, turn = _GUESSES[question.job], len(mind.context.request.messages)
    guess = guesses[int(mind.draw("guess", turn) * len(guesses))]
    style = 1 + int(mind.draw("style", turn) * 3)
    form = f"bluff_{question.job}_{style}" if mind.assumptions.hedges else f"guess_{question.job}"
    return t(f"simulator.{form}", subject=question.subject, guess=guess)
