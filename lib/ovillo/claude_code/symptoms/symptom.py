"""What a detector reports."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ovillo.claude_code.transcript import WindowEntry
from ovillo.translation import t
from ovillo.ui.html import number

#: Each kind, with the lesson that teaches its remedy.
LESSON_OF = {
    "stale_claim": "03",
    "bad_citation": "03",
    "carried_over": "05",
    "flood": "02",
    "compaction_loss": "07",
    "cold_return": "07",
}
#: These put the result in doubt, so they come before whatever only costs tokens.
GRAVE = ("stale_claim", "bad_citation")
LEAST_COST = 0.05  # of the tokens sent, for any other to be worth telling
MOST_QUOTES = 4


@dataclass(frozen=True, eq=False)
class Symptom:
    """Its sentence holds only figures. Whatever comes from the transcript is in `quotes`."""

    kind: str
    step: int
    line: int  # of the transcript
    figures: Mapping[str, int]
    quotes: Sequence[str] = ()
    entries: Sequence[WindowEntry] = field(default=(), repr=False)  # the room that it took up
    variant: str = ""  # where a kind has several wordings
    closed_by: str = ""  # how the work before a break ended

    @property
    def tokens(self) -> int:
        return self.figures.get("tokens", sum(entry.tokens for entry in self.entries))

    @property
    def cost(self) -> int:
        """Its tokens, counted once for each request that carried them."""
        return self.figures.get("cost", sum(entry.cost for entry in self.entries))

    @property
    def lesson(self) -> str:
        return LESSON_OF[self.kind]

    @property
    def title(self) -> str:
        return t(f"symptom.{self.kind}")

    @property
    def sentence(self) -> str:
        return self._said(f"{self.kind}.{self.variant or 'evidence'}")

    @property
    def shown_quotes(self) -> list[str]:
        more = len(self.quotes) - MOST_QUOTES
        rest = [t("symptom.more", count=more)] if more > 0 else []
        return [*self.quotes[:MOST_QUOTES], *rest]

    @property
    def evidence(self) -> str:
        return " ".join(filter(None, [self.sentence, "; ".join(self.shown_quotes)]))

    @property
    def price(self) -> str:
        return self._said(f"{self.kind}.cost")

    @property
    def remedy(self) -> str:
        return t(f"symptom.{self.kind}.remedy" + f"_{self.variant}" * (self.kind == "flood"))

    def _said(self, key: str) -> str:
        figures = {**self.figures, "tokens": self.tokens, "cost": self.cost}
        written = {name: number(figure) for name, figure in figures.items()}
        closed = self.closed_by and t(f"symptom.closed.{self.closed_by}")
        return t(f"symptom.{key}", closed=closed, **written)
