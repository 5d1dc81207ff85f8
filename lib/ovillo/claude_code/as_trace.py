"""A transcript as the kit's own `Trace`, which the views and measures of the course all read."""

from collections import defaultdict
from collections.abc import Iterator

from ovillo.agent.trace import (
    MAIN,
    Answered,
    Asked,
    Called,
    Compacted,
    Edited,
    Event,
    Trace,
    UsedTool,
)
from ovillo.claude_code.transcript import Step, Thread, Transcript, WindowEntry
from ovillo.models.model import Block, Message, Reply, Request


def as_trace(transcript: Transcript) -> Trace:
    """A subagent's events follow the step that started it. No request has its system prompt."""
    delegated: dict[int, list[Event]] = defaultdict(list)
    for number, subagent in enumerate(transcript.subagents, 1):
        delegated[subagent.step] += _events(subagent.thread, f"subagent {number}", {})
    events = list(_events(transcript.main, MAIN, delegated))
    return Trace(transcript.model, transcript.main.estimated, events)


def _events(thread: Thread, agent: str, delegated: dict[int, list[Event]]) -> Iterator[Event]:
    sent: dict[Step | None, list[Message]] = {None: []}
    for step in thread.steps:
        for boundary in thread.boundaries:
            if boundary.step == step.number:
                summary = boundary.summary.text if boundary.summary else ""
                yield Compacted(agent, boundary.tokens_before, step.tokens, summary)
        for entry in step.given:
            if entry.role == "prompt":
                yield Asked(agent, entry.text)
            elif entry.kind == "added" and entry.path:
                yield Edited(agent, entry.path)
        made = {f"call_{step.number}_{n}": entry for n, entry in enumerate(step.made)}
        calls = {name: entry for name, entry in made.items() if entry.role == "call"}
        content = [_block(entry, name) for name, entry in made.items() if entry.kind != "thinking"]
        reply = Reply(content, "tool_use" if calls else "end_turn", step.tokens, step.output_tokens)
        messages = sent[step.parent] + _message("user", [_block(e) for e in step.given if e.data])
        yield Called(agent, Request("", messages), reply)
        yield from delegated.get(step.number, [])
        yield from (
            UsedTool(agent, call.tool, call.arguments, call.text) for call in calls.values()
        )
        if not calls:
            yield Answered(agent, reply.text)
        results = [
            {"type": "tool_result", "tool_use_id": name, "content": call.text}
            for name, call in calls.items()
        ]
        sent[step] = messages + _message("assistant", content) + _message("user", results)


def _message(role: str, content: list[Block]) -> list[Message]:
    return [{"role": role, "content": content}] if content else []


def _block(entry: WindowEntry, name: str = "") -> Block:
    if entry.role != "call":
        return {"type": "text", "text": entry.text}
    return {"type": "tool_use", "id": name, "name": entry.tool, "input": entry.arguments}
