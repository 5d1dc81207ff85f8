"""A run of words that asks or says one thing, and what a whole text asks for."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from ovillo.simulator.reading.polarity import with_polarity
from ovillo.simulator.reading.words import KINDS, Sentence, split
from ovillo.translation import Language

_PADDING = {"filler", "comma", "and", "in", "article", "writer", "you", "opens"}


@dataclass(frozen=True)
class Wishes:
    """What a text wants, or does not want."""

    kinds: tuple[str, ...] = ()  # of `words.KINDS`
    names: tuple[str, ...] = ()  # written as code
    paths: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()  # ordinary words, as typed, still to be tied to the repo

    def __bool__(self) -> bool:
        return any(vars(self).values())


@dataclass(frozen=True)
class Instruction:
    job: str = ""  # a key of `respond.SKILLS`, or empty if the words do not settle it
    wanted: Wishes = Wishes()
    unwanted: Wishes = Wishes()
    phrase: str = ""  # between quotes
    relation: str = ""  # the one sort of use that it asks about, such as "called"
    parts: frozenset[str] = frozenset()  # the parts of the grammar that it uses, and does not deny
    max_tokens: int | None = None
    max_words: int | None = None
    max_findings: int | None = None
    paths_done: frozenset[str] = frozenset()  # files that it says have been read already
    language: Language | None = None
    is_long: bool = False  # it says too much that the reader does not know, to be taken at its word
    text: str = ""

    @property
    def subjects(self) -> tuple[str, ...]:
        """What it is about, as a later question about the same thing would put it."""
        names, paths, described = self.wanted.names, self.wanted.paths, " ".join(self.wanted.terms)
        if self.job in ("summarise", "helpers", "integrate"):
            return ()
        if self.job == "disagree":
            return paths
        if self.phrase:
            return (self.phrase,)
        about = paths or names if self.job == "survey" else names or paths
        return about or (described,) * bool(described)

    @property
    def subject(self) -> str:
        return self.subjects[0] if self.subjects else ""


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
