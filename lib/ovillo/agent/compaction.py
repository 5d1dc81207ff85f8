"""The two parts that make room in a full window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ovillo.agent.loop import Agent, Part
from ovillo.agent.settings import require_counts
from ovillo.agent.trace import Compacted
from ovillo.errors import OvilloError
from ovillo.models.model import Message, Request
from ovillo.techniques import compaction
from ovillo.techniques.compaction import FULL, is_full, without_thinking
from ovillo.techniques.findings import count_tokens
from ovillo.translation import t, template

AFTER_CUTTING = 0.7  # of the window

#: A share of the window, or a function like `is_full`.
When = float | Callable[[int, int, bool], bool]


@dataclass(frozen=True)
class Compaction(Part):
    """Replaces all but the current question with a summary, as `/compact` does.

    The prompts and the logic: `lab.techniques.compaction??`
    """

    focus: str = ""
    summary_tokens: int = 1_000
    when: When = is_full

    def __post_init__(self) -> None:
        _require_a_time(self.when)
        require_counts(summary_tokens=self.summary_tokens)

    def before_call(self, agent: Agent) -> None:
        if _is_due(self.when, agent):
            self.compact(agent)

    def compact(self, agent: Agent) -> str:
        """Compact now, and return the summary."""
        before, summary = agent.request().tokens, ""
        past, current = agent.messages[: agent.turn_start], agent.messages[agent.turn_start :]
        if len(past) > 1:  # a lone message is the last summary
            summary = self._summarise(agent, past)
            agent.messages[:] = compaction.compacted(summary, current, template("agent.compacted"))
            agent.turn_start = 1
        _cut_to_fit(agent)
        agent.trace.events.append(Compacted(agent.name, before, agent.request().tokens, summary))
        return summary

    def _summarise(self, agent: Agent, past: Sequence[Message]) -> str:
        def ask(message: Message) -> str:
            request = Request(agent.system, [message], max_tokens=self.summary_tokens + 2_000)
            return agent.send(request).finished_text()

        prompts = template("agent.summarise"), template("agent.focus")
        told = compaction.order(self.summary_tokens, self.focus, *prompts)
        room = int(FULL * agent.model.window) - count_tokens(agent.system + told)
        return compaction.summarise(past, told, ask, max(room - self.summary_tokens, 200))


@dataclass(frozen=True)
class ClearOldOutput(Part):
    """Drops the tool output of earlier questions. It needs no model call, and answers stay.

    The logic: `lab.techniques.compaction??`
    """

    when: When = is_full

    def __post_init__(self) -> None:
        _require_a_time(self.when)

    def before_call(self, agent: Agent) -> None:
        if _is_due(self.when, agent):
            self.clear(agent)

    def clear(self, agent: Agent) -> None:
        """Clear now."""
        before, past = agent.request().tokens, agent.messages[: agent.turn_start]
        if (cleared := compaction.cleared(past, t("agent.cleared"))) != past:
            agent.messages[:] = without_thinking([*cleared, *agent.messages[agent.turn_start :]])
            agent.trace.events.append(Compacted(agent.name, before, agent.request().tokens, ""))


def _require_a_time(when: When) -> None:
    if not (callable(when) or (isinstance(when, int | float) and 0 < when <= 1)):
        raise OvilloError(t("agent.bad_when", value=when))


def _is_due(when: When, agent: Agent) -> bool:
    if not callable(when):
        return agent.request().tokens > when * agent.model.window
    mid_question = len(agent.messages) > agent.turn_start + 1
    return when(agent.request().tokens, agent.model.window, mid_question)


def _cut_to_fit(agent: Agent) -> None:
    def fits(messages: Sequence[Message], share: float = AFTER_CUTTING) -> bool:
        return replace(agent.request(), messages=messages).tokens <= share * agent.model.window

    agent.messages[:] = without_thinking(agent.messages)
    if not fits(agent.messages, FULL):
        agent.messages[:] = compaction.cut_to_fit(agent.messages, fits, template("agent.cut"))
