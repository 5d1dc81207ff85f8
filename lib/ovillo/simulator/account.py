"""The one line in which the simulator says how it read a text."""

from dataclasses import dataclass, field

from ovillo.simulator.reading.instruction import Instruction
from ovillo.translation import t

MOST_WORDS = 8


@dataclass
class Account:
    """Filled in as words are tied to the repo. What is never tied was not understood."""

    job: str = ""  # if the repo showed that it is not the job that the words suggested
    about: list[str] = field(default_factory=list)
    scope: list[str] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)
    drop: list[str] = field(default_factory=list)
    form: str = ""  # in which it is to report, if not as text
    tied: set[str] = field(default_factory=set)

    def line(self, question: Instruction, is_final: bool = True) -> str:
        """Until its answer is final, a word may yet be tied to something that a tool shows."""
        about = self.about or [*question.wanted.names[:3]] or [question.phrase]
        parts = [
            "; ".join(
                _job(each, self.job if each is question else "", about)
                for each in (question, *question.also)
            )
            + (t("reading.scope", places=_quoted(self.scope)) if any(self.scope) else ""),
            self.keep and t("reading.keep", things=_listed(self.keep)),
            self.drop and t("reading.drop", things=_listed(self.drop)),
            question.max_tokens and t("reading.budget", tokens=question.max_tokens),
            self.form and t("reading.form", form=self.form),
        ]
        line = t("reading.line", reading="; ".join(str(part) for part in parts if part))
        if question.by_shape:
            return f"{line} {t('reading.by_shape')}"
        words = self.unknown(question.focus or question) if is_final else []
        shown = ", ".join(words[:MOST_WORDS]) + "…" * bool(words[MOST_WORDS:])
        return f"{line} {t('reading.unknown', words=shown)}" if words else line

    def unknown(self, question: Instruction) -> list[str]:
        terms = dict.fromkeys([*question.wanted.terms, *question.unwanted.terms])
        return [term for term in terms if term not in self.tied]


def _job(question: Instruction, instead: str, about: list[str]) -> str:
    job = instead or question.job or "none"
    if job == "users":
        job = next(
            (f"users_{p}" for p in ("calls", "imports", "raises") if p in question.parts), job
        )
    return t(f"reading.job_{job}", about=_quoted(about) or "…")


def _quoted(things: list[str]) -> str:
    shown = ", ".join(f"`{thing}`" for thing in things[:MOST_WORDS] if thing)
    return shown + "…" * bool(things[MOST_WORDS:])


def _listed(things: list[str]) -> str:
    return ", ".join(t(f"reading.kind_{x[5:]}") if x.startswith("kind:") else x for x in things)
