"""What is left of a session's findings. It is read from the request, so it holds for any model."""

from collections.abc import Mapping
from dataclasses import dataclass

from ovillo.agent.findings import Summary
from ovillo.agent.loop import Agent
from ovillo.agent.trace import Answered, Compacted
from ovillo.comparison.readings import readings
from ovillo.prose.forms import find_citations
from ovillo.techniques.findings import Citation, Finding


@dataclass(frozen=True, repr=False)
class Survivors:
    """Everything that an agent has reported, and whether its window still holds it."""

    findings: Mapping[Finding, bool]
    open_questions: Mapping[str, bool]
    tokens: int  # in the window now
    model: str
    reading: str = ""  # how the simulator read the focus, if the last call was a compaction

    def kept(self, *folders: str) -> float:
        """The share still held of the findings under these folders, or else of all."""
        inside = tuple(f"{folder.rstrip('/')}/" for folder in folders) or ""
        held = [held for f, held in self.findings.items() if f.citation.path.startswith(inside)]
        return sum(held) / (len(held) or 1)

    def __repr__(self) -> str:
        return f"Survivors({sum(self.findings.values())} of {len(self.findings)} findings)"


def survivors(agent: Agent) -> Survivors:
    """Which of the findings in the agent's answers are still in its window.

    A finding survives while an answer or a summary cites its line, in whatever words. An open
    question survives while it is there word for word.
    """
    reported = Summary.merge(
        [Summary.parse(e.answer) for e in agent.trace.of(Answered, agent.name)]
    )
    blocks = (block for message in agent.messages for block in message["content"])
    prose = "\n".join(block["text"] for block in blocks if block["type"] == "text")
    cited = find_citations(prose)
    return Survivors(
        {f: any(_covers(c, f.citation) for c in cited) for f in reported.findings},
        {question: question in prose for question in reported.open_questions},
        agent.request().tokens,
        agent.model.label,
        "".join(readings(agent.trace)[-1:]) if _just_summarised(agent) else "",
    )


def _just_summarised(agent: Agent) -> bool:
    return any(isinstance(event, Compacted) and event.summary for event in agent.trace.events[-1:])


def _covers(now: Citation, then: Citation) -> bool:
    return now.path == then.path and now.start <= then.end and then.start <= now.end
