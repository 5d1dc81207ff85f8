"""What came of a trial, read from its trace."""

from collections.abc import Sequence
from dataclasses import dataclass

from ovillo.agent.trace import Answered, Asked, Called, Compacted, Event, UsedTool
from ovillo.comparison.probes import Probe
from ovillo.comparison.scoring import Verdict, score
from ovillo.comparison.window import evidence_in
from ovillo.lessons.l11_real_models.trials import Trial


@dataclass(frozen=True)
class TrialScore:
    trial: Trial

    @property
    def last_turn(self) -> Sequence[Event]:
        """From the last question on, whichever agent it was put to."""
        events = self.trial.trace.events
        asked = [n for n, event in enumerate(events) if isinstance(event, Asked)]
        return events[asked[-1] :] if asked else ()

    @property
    def answer(self) -> Answered | None:
        answers = (event for event in self.last_turn if isinstance(event, Answered))
        return None if self.trial.error else next(answers, None)

    @property
    def verdict(self) -> Verdict:
        """No answer at all counts as a wrong one."""
        if not self.answer:
            return Verdict.WRONG
        fact, earlier = self.trial.fact, self.trial.before_edit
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
        return "".join(event.summary for event in self.trial.trace.of(Compacted))

    @property
    def summary_call(self) -> Called | None:
        return next((call for call in self.trial.trace.of(Called) if not call.request.tools), None)

    @property
    def kept(self) -> bool:
        """The summary holds the fact's value and place."""
        return bool(evidence_in(self.summary, self.trial.fact))
