"""A run of words that asks or says one thing, and the questions that can be put to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from ovillo.simulator.reading.instruction import Wishes
from ovillo.simulator.reading.polarity import with_polarity
from ovillo.simulator.reading.words import KINDS, Sentence, split

_PADDING = {"filler", "comma", "and", "in", "article", "writer", "you", "opens"}


@dataclass(frozen=True)
class Clause:
    words: Sentence

    @classmethod
    def joining(cls, clauses: Iterable["Clause"]) -> "Clause":
        return cls(tuple(word for clause in clauses for word in clause.words))

    @cached_property
    def parts(self) -> frozenset[str]:
        """The parts of the grammar that it uses, and does not deny."""
        return frozenset().union(*(word.parts for word in self.words if word.wanted))

    def has(self, *parts: str) -> bool:
        return not self.parts.isdisjoint(parts)

    def denies(self, *parts: str) -> bool:
        return any(word.plays(*parts) for word in self.words if not word.wanted)

    def mentions(self, *parts: str) -> bool:
        return self.has(*parts) or self.denies(*parts)

    def typed(self, part: str, wanted: bool = True) -> tuple[str, ...]:
        chosen = (word for word in self.words if word.plays(part) and word.wanted == wanted)
        return tuple(dict.fromkeys(word.typed for word in chosen))

    def opens(self, *parts: str) -> bool:
        """Whether its first word, past any "hello, could you please", plays one of these."""
        real = (w for w in self.words if not w.parts <= _PADDING and not w.plays("please"))
        return any(w.plays(*parts) and (w.wanted or w.plays("drop")) for w in [*real][:1])

    def follows(self, first: str, second: str) -> bool:
        return any(a.plays(first) and b.plays(second) for a, b in pairwise(self.words))

    def lists(self, *parts: str) -> bool:
        """As in "the classes", or "every class"."""
        named = (word for word in self.words if word.plays(*parts) and word.wanted)
        return any(word.is_plural or self.has("all") for word in named)

    def wishes(self, wanted: bool = True) -> Wishes:
        words = [word for word in self.words if word.wanted == wanted]
        kinds = [kind for word in words for kind in KINDS if word.plays(kind)]
        if any(word.plays("value") for word in words) and not self.denies("constant"):
            kinds.append("constant")
        things = (self.typed(part, wanted) for part in ("name", "path", "term"))
        return Wishes(tuple(dict.fromkeys(kinds)), *things)


@lru_cache(maxsize=4096)
def sentences(text: str) -> tuple[Clause, ...]:
    return tuple(Clause(with_polarity(sentence)) for sentence in split(text))
