"""How the simulator says that it read what it was asked. A real model gives no such line."""

from ovillo.agent.trace import Called, Trace


def readings(trace: Trace, agent: str | None = None) -> list[str]:
    """One for each answer or summary, in order."""
    return [call.reply.reading for call in trace.of(Called, agent) if call.reply.reading]


def reading_of(answer: str, trace: Trace) -> str:
    """The one that led to this answer."""
    replies = (call.reply for call in reversed(trace.of(Called)))
    return next((r.reading for r in replies if r.reading and answer.strip() in r.text), "")
