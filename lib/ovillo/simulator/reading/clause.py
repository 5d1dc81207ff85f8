"""A run of words that asks or says one thing, and the questions that can be put to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

from ovillo.simulator.reading.instruction import Wishes
from ovillo.simulator.reading.polarity import with_polarity
from ovillo.simulator.reading.words import KINDS, Sentence, Word, split

_PADDING = {"filler", "comma", "and", "to", "please", "in", "article", "intends"}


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

    def asks_which(self, *parts: str) -> bool:
        """As in "which class", and not in "which classes"."""
        pairs = pairwise(word for word in self.words if not word.plays("filler"))
        return any(a.plays("ask") and b.plays(*parts) and not b.is_plural for a, b in pairs)

    def follows(self, first: str, second: str) -> bool:
        return any(a.plays(first) and b.plays(second) for a, b in pairwise(self.words))

    def wanting(self, *parts: str) -> "Clause":
        """The same, where a "not" has reached too far."""
        return Clause(tuple(replace(w, wanted=w.wanted or w.plays(*parts)) for w in self.words))

    def lists(self, *parts: str) -> bool:
        """As in "the classes", or "every class"."""
        named = (word for word in self.words if word.plays(*parts) and word.wanted)
        return any(word.is_plural or self.has("all") for word in named)

    def wishes(self, wanted: bool = True) -> Wishes:
        words = [word for word in self.words if word.wanted == wanted]
        kinds = [kind for word in words for kind in KINDS if word.plays(kind)]
        if any(word.plays("value") for word in words) and not self.denies("constant"):
            kinds.append("constant")
        terms = self.typed("term", wanted) + (self._deeds if wanted else ())
        return Wishes(
            tuple(dict.fromkeys(kinds)),
            self.typed("name", wanted),
            self.typed("path", wanted),
            terms,
            places=tuple(term for term in self._terms_beside("in", "package") if term in terms),
            topics=tuple(term for term in self._terms_beside("about", *KINDS) if term in terms),
        )

    @property
    def _deeds(self) -> tuple[str, ...]:
        """In "where is the file written?", the verb describes the code and orders nothing."""
        is_about_code = self.has("where") and self.has("term") and not self.has("intends")
        if not is_about_code or self.opens("write", "change"):
            return ()
        return tuple(dict.fromkeys(self.typed("write") + self.typed("change")))

    def _terms_beside(self, before: str, *either_side: str) -> Iterator[str]:
        words = (word for word in self.words if not word.plays("article"))
        runs = [[*run] for _, run in groupby(words, lambda word: word.plays("term"))]
        for left, run, right in zip([[], *runs], runs, [*runs[1:], []], strict=False):
            beside = [*left[-1:], *right[:1]]
            if any(w.plays(before) for w in left[-1:]) or any(
                w.plays(*either_side) for w in beside
            ):
                yield from (word.typed for word in run if word.plays("term"))


@lru_cache(maxsize=4096)
def sentences(text: str) -> tuple[Clause, ...]:
    return tuple(Clause(with_polarity(sentence)) for sentence in split(text))


def clauses_of(sentence: Sentence) -> list[Clause]:
    """Two requests can share a sentence, as in "what is it, and who uses it?"."""
    pairs = enumerate(pairwise(sentence))
    cuts = [at for at, (a, b) in pairs if at and a.plays("and", "comma") and _opens_a_request(b)]
    cuts = [at for at in cuts if not set(Clause(sentence[:at]).parts) <= _PADDING]
    return [Clause(sentence[a:b]) for a, b in pairwise([0, *cuts, len(sentence)])]


def _opens_a_request(word: Word) -> bool:
    return word.plays("who", "amount", "ask", "change", "opens", "tell") or word.plain in (
        "where",
        "donde",
    )
