"""What a text asks for."""

from dataclasses import dataclass

from ovillo.translation import Language


@dataclass(frozen=True)
class Wishes:
    """What a text wants, or does not want."""

    kinds: tuple[str, ...] = ()  # of `words.KINDS`
    names: tuple[str, ...] = ()  # written as code
    paths: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()  # ordinary words, as typed, still to be tied to the repo
    places: tuple[str, ...] = ()  # those of the terms that are put as a place: "in payments"
    topics: tuple[str, ...] = ()  # those that narrow a kind: "the timeout constants"

    def __bool__(self) -> bool:
        return any(vars(self).values())


@dataclass(frozen=True)
class Instruction:
    job: str = ""  # a key of `respond.SKILLS`, or empty if the text asks for nothing that it knows
    wanted: Wishes = Wishes()
    unwanted: Wishes = Wishes()
    phrase: str = ""  # between quotes
    number: str = ""  # as in "which constant is 45?"
    parts: frozenset[str] = frozenset()  # the parts of the grammar that it uses, and does not deny
    max_tokens: int | None = None
    max_words: int | None = None
    max_findings: int | None = None
    all_parts: frozenset[str] = frozenset()  # of the whole text, and not only of its request
    names: tuple[str, ...] = ()  # likewise
    paths: tuple[str, ...] = ()
    is_long: bool = False  # it says too much that the reader does not know, to be taken at its word
    by_shape: bool = False  # the job is the one that the request's shape gave
    paths_done: frozenset[str] = frozenset()  # files that it says have been read already
    language: Language | None = None
    guessed: bool = False  # no word named the job
    focus: "Instruction | None" = None  # of a summary
    also: "tuple[Instruction, ...]" = ()  # further questions about the same thing
    text: str = ""

    @property
    def subjects(self) -> tuple[str, ...]:
        """What it is about, as a later question about the same thing would put it."""
        if self.job in ("summarise", "helpers", "integrate"):
            return ()
        if self.phrase:
            return (self.phrase,)
        names, paths, described = self.wanted.names, self.wanted.paths, " ".join(self.wanted.terms)
        about = paths or names if self.job in ("survey", "tests", "disagree") else names or paths
        return about or ((described,) if described and self.job != "disagree" else ())

    @property
    def subject(self) -> str:
        return self.subjects[0] if self.subjects else ""
