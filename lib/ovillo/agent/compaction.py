"""Making room in a full window: summarise the past, or just drop old tool output.

Both lose something. A summary is written before the next questions are known, so a focus is the
only way to say what will matter.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ovillo.agent.loop import Agent, Part
from ovillo.agent.trace import Compacted
from ovillo.errors import OvilloError
from ovillo.models.model import (
    CHARACTERS_PER_TOKEN,
    Block,
    Message,
    Request,
    block_text,
    block_tokens,
    count_tokens,
)
from ovillo.translation import t

FULL = 0.85  # of the window; the rest is room for the reply and for error in our estimate
AFTER_CUTTING = 0.7

#: A share of the window, or a function like `is_full`.
When = float | Callable[[int, int, bool], bool]


def is_full(tokens: int, window: int, mid_question: bool) -> bool:
    return tokens > FULL * window


@dataclass(frozen=True)
class Compaction(Part):
    """Replaces all but the current question with a summary, as `/compact` does."""

    focus: str = ""
    summary_tokens: int = 1_000
    when: When = is_full

    def __post_init__(self) -> None:
        _require_a_time(self.when)
        if not (isinstance(self.summary_tokens, int) and self.summary_tokens > 0):
            raise OvilloError(
                t("agent.bad_number", name="summary_tokens", value=self.summary_tokens)
            )

    def before_call(self, agent: Agent) -> None:
        if _is_due(self.when, agent):
            self.compact(agent)

    def compact(self, agent: Agent) -> str:
        """Compact now, and return the summary."""
        before = agent.request().tokens
        past, current = agent.messages[: agent.turn_start], agent.messages[agent.turn_start :]
        summary = ""
        if len(past) > 1:  # a lone message is the last summary
            summary = self._summarise(agent, past)
            past = [_from_user(t("agent.compacted", summary=summary))]
        agent.messages[:] = _without_thinking([*past, *current])
        agent.turn_start = len(past)
        _cut_to_fit(agent)
        agent.trace.events.append(Compacted(agent.name, before, agent.request().tokens, summary))
        return summary

    def _summarise(self, agent: Agent, past: Sequence[Message]) -> str:
        """A past too long for one request is read in pieces, carrying the summary along."""
        order = t("agent.summarise", tokens=self.summary_tokens)
        if self.focus:
            order += "\n" + t("agent.focus", focus=self.focus)
        room = int(FULL * agent.model.window) - count_tokens(agent.system + order)
        summary = ""
        for piece in _pieces(transcript(past), max(room - self.summary_tokens, 200)):
            message = _from_user(f"<transcript>\n{summary}\n{piece}\n</transcript>", order)
            request = Request(agent.system, [message], max_tokens=self.summary_tokens + 2_000)
            summary = agent.send(request).finished_text()
            summary = summary.replace("<summary>", "").replace("</summary>", "").strip()
        return summary


@dataclass(frozen=True)
class ClearOldOutput(Part):
    """Drops the tool output of earlier questions. It needs no model call, and answers stay."""

    when: When = is_full

    def __post_init__(self) -> None:
        _require_a_time(self.when)

    def before_call(self, agent: Agent) -> None:
        if _is_due(self.when, agent):
            self.clear(agent)

    def clear(self, agent: Agent) -> None:
        """Clear now."""
        before = agent.request().tokens
        past = agent.messages[: agent.turn_start]
        cleared = _with_output(past, lambda result: t("agent.cleared"))
        if cleared != past:
            agent.messages[:] = _without_thinking([*cleared, *agent.messages[agent.turn_start :]])
            agent.trace.events.append(Compacted(agent.name, before, agent.request().tokens, ""))


def transcript(messages: Sequence[Message]) -> str:
    """A conversation as plain text: what was said, and what the tools showed."""
    blocks = (block for message in messages for block in message["content"])
    return "\n".join(block_text(b) for b in blocks if b["type"] in ("text", "tool_result"))


def _require_a_time(when: When) -> None:
    if not (callable(when) or (isinstance(when, int | float) and 0 < when <= 1)):
        raise OvilloError(t("agent.bad_when", value=when))


def _is_due(when: When, agent: Agent) -> bool:
    if not callable(when):
        return agent.request().tokens > when * agent.model.window
    mid_question = len(agent.messages) > agent.turn_start + 1
    return when(agent.request().tokens, agent.model.window, mid_question)


def _pieces(text: str, max_tokens: int) -> Iterator[str]:
    size = int(max_tokens * CHARACTERS_PER_TOKEN)
    while len(text) > size:
        cut = text.rfind("\n", 0, size) + 1 or size
        yield text[:cut]
        text = text[cut:]
    yield text


def _cut_to_fit(agent: Agent) -> None:
    """One question's output can outgrow the window alone. Then the longest results are cut."""
    blocks = (block for message in agent.messages for block in message["content"])
    limit = max((block_tokens(b) for b in blocks if b["type"] == "tool_result"), default=0)
    whole = agent.messages[:]

    def cut(result: Block) -> str:
        kept = next(_pieces(text := block_text(result), limit))
        lines = text[len(kept) :].count("\n") + 1
        return text if kept == text else kept + t("agent.cut", count=lines)

    target = AFTER_CUTTING if agent.request().tokens > FULL * agent.model.window else FULL
    while limit > 20 and agent.request().tokens > target * agent.model.window:
        limit = int(limit * 0.8)
        agent.messages[:] = _with_output(whole, cut)


def _with_output(messages: Sequence[Message], new: Callable[[Block], str]) -> list[Message]:
    """A copy, since the trace still holds the requests as they were sent."""

    def change(block: Block) -> Block:
        return {**block, "content": new(block)} if block["type"] == "tool_result" else block

    return [{**message, "content": [*map(change, message["content"])]} for message in messages]


def _without_thinking(messages: Sequence[Message]) -> list[Message]:
    """The API ties a thinking block to the history before it, and rejects it after an edit."""
    return [
        {**message, "content": [b for b in message["content"] if "thinking" not in b["type"]]}
        for message in messages
    ]


def _from_user(*texts: str) -> Message:
    return {"role": "user", "content": [{"type": "text", "text": text} for text in texts]}
