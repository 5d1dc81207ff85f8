"""Which facts go first, when a brief or a focus says what matters."""

from collections.abc import Collection, Sequence

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind
from ovillo.simulator.reading.clause import Wishes
from ovillo.translation import t

#: What counts most: a name, an open question that was asked for, a package, having been concluded
#: and not merely seen, being in the package of something named, a kind, an ordinary word.
NAME, QUESTION, PLACE, CONCLUDED, NEAR, KIND, WORD = 64, 32, 16, 8, 4, 2, 1


def by_focus(
    mind: Mind, facts: Sequence[Fact], keep: Wishes, drop: Wishes, concluded: Collection[Fact] = ()
) -> list[Fact]:
    """What is wanted first, and what is unwanted not at all. Ties keep their order."""
    if not (keep or drop) or not mind.assumptions.follows_focus:
        return list(facts)
    wanted, unwanted = (_Pull(mind, facts, wishes) for wishes in (keep, drop))
    mind.account.keep, mind.account.drop = wanted.labels, unwanted.labels
    weights = {fact: wanted.on(fact) + CONCLUDED * (fact in concluded) for fact in facts}
    kept = (fact for fact in facts if not unwanted.rules_out(fact, wanted))
    return sorted(kept, key=lambda fact: -weights[fact])


class _Pull:
    """Wishes, tied to the folders and names of some facts."""

    def __init__(self, mind: Mind, facts: Sequence[Fact], wishes: Wishes) -> None:
        self.wishes = wishes
        known = ties.folders_of({fact.path for fact in facts})
        named = ties.folders_named([*wishes.terms, *filter(str.islower, wishes.names)], known)
        self.places = [*named, *wishes.paths]
        placed = {term for terms in named.values() for term in terms}
        names = {fact.name for fact in facts if fact.kind != "question"}
        self.terms = ties.matched((x for x in wishes.terms if x not in placed), " ".join(names))
        self.near = ties.folders_of(fact.path for fact in facts if self._points_to(fact))
        mind.account.tied.update(placed, self.terms)
        self.labels = [
            *dict.fromkeys(map(ties.last, self.places)),
            *(name for name in wishes.names if name in names),
            *self.terms,
            *(t(f"reading.kind_{kind}") for kind in wishes.kinds),
        ]

    def on(self, fact: Fact) -> int:
        return (
            NAME * self._names(fact)
            + PLACE * self._holds(fact)
            + NEAR * ties.is_under(fact.path, self.near)
            + (QUESTION if fact.kind == "question" else KIND) * (fact.kind in self.wishes.kinds)
            + WORD * bool(ties.matched(self.terms, fact.name))
        )

    def rules_out(self, fact: Fact, wanted: "_Pull") -> bool:
        """The more particular wish wins: a name over a package, and a package over a kind."""
        if self._names(fact) or wanted._names(fact):
            return not wanted._names(fact)
        if self._holds(fact):
            return not wanted._holds(fact)
        return fact.kind in self.wishes.kinds and fact.kind not in wanted.wishes.kinds

    def _names(self, fact: Fact) -> bool:
        flow = fact.doc if fact.kind == "call" else ""
        return fact.name in self.wishes.names or flow in self.wishes.names

    def _points_to(self, fact: Fact) -> bool:
        has_a_word = fact.kind != "question" and ties.matched(self.terms, fact.name)
        return self._names(fact) or bool(has_a_word)

    def _holds(self, fact: Fact) -> bool:
        where = f"/{fact.path or fact.name.rpartition('[')[2].rstrip(']')}/"
        return any(f"/{place}/" in where for place in self.places)
