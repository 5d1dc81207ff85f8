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
