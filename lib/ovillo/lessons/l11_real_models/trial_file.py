"""A trial, and the file that keeps each whole: every request, reply, tool output and bounce.

Nothing here is rebuilt from today's prompts or today's sample repo, so neither can outdate it.
Requests repeat each other, so each message is stored once, in `pieces`, and named by its number.
`tools/record_trials.py` writes the file.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from ovillo.agent import trace as kinds
from ovillo.agent.trace import Answered, Asked, Called, Compacted, Event, Trace, UsedTool
from ovillo.codebase.symbols import Symbol
from ovillo.comparison.probes import Probe
from ovillo.comparison.scoring import Verdict, score
from ovillo.comparison.window import evidence_in
from ovillo.models.model import Reply, Request
from ovillo.models.recorded import SHIPPED
from ovillo.storage import load_json

FORMAT = 1
SHIPPED_TRIALS = SHIPPED.with_name("smollm3.json")


@dataclass(frozen=True)
class Trial:
    """One run of one condition. What came of it is read from its trace."""

    condition: str
    fact: Symbol  # as it was when the last question was asked
    before_edit: Symbol | None
    others: tuple[Symbol, ...]  # what else the session looked up
    trace: Trace
    error: str = ""  # why the model gave no answer, if it gave none

    @property
    def last_turn(self) -> Sequence[Event]:
        """From the last question on, whichever agent it was put to."""
        events = self.trace.events
        asked = [n for n, event in enumerate(events) if isinstance(event, Asked)]
        return events[asked[-1] :] if asked else ()

    @property
    def answer(self) -> Answered | None:
        answers = (event for event in self.last_turn if isinstance(event, Answered))
        return None if self.error else next(answers, None)

    @property
    def verdict(self) -> Verdict:
        """No answer at all counts as a wrong one."""
        if not self.answer:
            return Verdict.WRONG
        fact, earlier = self.fact, self.before_edit
        return score(Probe("value", fact), self.answer.answer, fact, [earlier] if earlier else ())

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.CORRECT

    @property
    def looked(self) -> bool:
        """It called a tool for the last question."""
        return any(isinstance(event, UsedTool) for event in self.last_turn)

    @property
    def wrong_unwarned(self) -> bool:
        """The costly outcome: an answer that is not right, with nothing to say so."""
        return bool(self.answer and not self.answer.objection and not self.right)

    @property
    def summary(self) -> str:
        """As the agent got it, cut to size."""
        return "".join(event.summary for event in self.trace.of(Compacted))

    @property
    def summary_call(self) -> Called | None:
        return next((call for call in self.trace.of(Called) if not call.request.tools), None)

    @property
    def kept(self) -> bool:
        """The summary holds the fact's value and place."""
        return bool(evidence_in(self.summary, self.fact))


@dataclass(frozen=True)
class TrialFile:
    about: dict[str, str]  # model, quantisation, server, settings, worked example and date
    trials: list[Trial] = field(default_factory=list)

    @classmethod
    def load(cls, path: Path) -> Self:
        stored = load_json(path, FORMAT)
        model = stored["about"]["model"].rpartition("/")[2]
        return cls(stored["about"], [_trial(x, stored["pieces"], model) for x in stored["trials"]])


def _trial(stored: dict[str, Any], pieces: Sequence[Any], model: str) -> Trial:
    def event(number: int) -> Event:
        fields = dict(pieces[number])
        kind: type[Event] = getattr(kinds, fields.pop("kind"))
        if kind is Called:
            system, messages, tools, max_tokens = fields["request"]
            said = tuple(pieces[message] for message in messages)
            fields["request"] = Request(pieces[system], said, pieces[tools] or (), max_tokens)
            fields["reply"] = Reply(**fields["reply"])
        return kind(**fields)

    before_edit = pieces[stored["before_edit"]]
    return Trial(
        stored["condition"],
        Symbol(**pieces[stored["fact"]]),
        before_edit and Symbol(**before_edit),
        tuple(Symbol(**pieces[other]) for other in stored["others"]),
        Trace(model, estimated=False, events=[*map(event, stored["events"])]),
        stored["error"],
    )
