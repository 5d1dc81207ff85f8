"""Which facts go first, when a brief or a focus says what matters."""

from collections.abc import Sequence

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind
from ovillo.simulator.reading.instruction import Instruction, Wishes

#: What counts most: a name, an open question that was asked for, a package, a kind, a word.
NAME, QUESTION, PLACE, KIND, WORD = 16, 8, 4, 2, 1


def by_focus(mind: Mind, facts: Sequence[Fact], focus: Instruction) -> list[Fact]:
    """What is wanted first, and what is unwanted not at all. Ties keep their order."""
    if not (focus.wanted or focus.unwanted):
        return list(facts)
    wanted, unwanted = (_Pull(mind, facts, wishes) for wishes in (focus.wanted, focus.unwanted))
    mind.account.keep, mind.account.drop = wanted.labels, unwanted.labels
    weights = {fact: wanted.on(fact) - unwanted.on(fact) for fact in facts}
    kept = (fact for fact in facts if weights[fact] >= -WORD or not unwanted.is_firm)
    return sorted(kept, key=lambda fact: -weights[fact])


def is_of(fact: Fact, kinds: Sequence[str]) -> bool:
    is_error = fact.kind == "class" and any(word in fact.code for word in ("Error", "Exception"))
    return fact.kind in kinds or (is_error and "exception" in kinds)


class _Pull:
    """Wishes, tied to the folders and names of some facts."""

    def __init__(self, mind: Mind, facts: Sequence[Fact], wishes: Wishes) -> None:
        self.wishes = wishes
        known = ties.folders_of({fact.path for fact in facts})
        named = ties.folders_named([*wishes.terms, *filter(str.islower, wishes.names)], known)
        typed = [path for path in wishes.paths if mind.question.job == "summarise"]
        self.places = [*named, *typed]
        placed = {term for terms in named.values() for term in terms}
        names = " ".join({fact.name for fact in facts})
        self.terms = ties.matched((term for term in wishes.terms if term not in placed), names)
        self.is_firm = bool(wishes.kinds) or mind.question.job == "summarise"
        mind.account.tied.update(placed, self.terms)
        self.labels = [
            *dict.fromkeys(map(ties.last, self.places)),
            *(name for name in wishes.names if name not in placed and name in names),
            *self.terms,
            *(f"kind:{kind}" for kind in wishes.kinds),
        ]

    def on(self, fact: Fact) -> int:
        where = f"/{fact.path or fact.name.rpartition('[')[2].rstrip(']')}/"
        flow = fact.doc if fact.kind == "call" else ""
        return (
            NAME * (fact.name in self.wishes.names or flow in self.wishes.names)
            + PLACE * any(f"/{place}/" in where for place in self.places)
            + (QUESTION if fact.kind == "question" else KIND) * is_of(fact, self.wishes.kinds)
            + WORD * bool(ties.matched(self.terms, f"{fact.name} {flow}"))
        )
