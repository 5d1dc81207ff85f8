"""The one line in which the simulator says how it read a request."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ovillo.simulator.reading.clause import Instruction
from ovillo.translation import t

MOST_WORDS = 8


@dataclass
class Account:
    """Filled in as words are tied to the repo. What is never tied was not understood."""

    about: Sequence[str] = ()
    scope: Sequence[str] = ()
    keep: Sequence[str] = ()
    drop: Sequence[str] = ()
    form: str = ""  # in which it is to report, if not as text
    tied: set[str] = field(default_factory=set)

    def line(self, question: Instruction, by_shape: bool, is_final: bool) -> str:
        """Until the answer is final, a word may yet be tied to something that a tool shows."""
        about = _listed(self.about or question.subjects[:3], "`") or "…"
        job = (question.job == "users" and question.relation) or question.job or "none"
        parts = [
            t(f"reading.job_{job}", about=about)
            + t("reading.scope", places=_listed(self.scope, "`")) * any(self.scope),
            self.keep and t("reading.keep", things=_listed(self.keep)),
            self.drop and t("reading.drop", things=_listed(self.drop)),
            question.max_tokens and t("reading.budget", tokens=question.max_tokens),
            self.form and t("reading.form", form=self.form),
        ]
        terms = dict.fromkeys([*question.wanted.terms, *question.unwanted.terms])
        unknown = _listed([term for term in terms if term not in self.tied]) * is_final
        said = [
            t("reading.line", reading="; ".join(str(part) for part in parts if part)),
            by_shape and t("reading.by_shape"),
            unknown and t("reading.unknown", words=unknown),
        ]
        return " ".join(str(each) for each in said if each)


def _listed(things: Sequence[str], quote: str = "") -> str:
    shown = ", ".join(f"{quote}{thing}{quote}" for thing in things[:MOST_WORDS] if thing)
    return shown + "…" * bool(things[MOST_WORDS:])
