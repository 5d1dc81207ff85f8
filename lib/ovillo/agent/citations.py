"""No claim about code without a path and a line, from a fresh read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ovillo.agent.findings import Finding, Summary, in_full, status_of
from ovillo.agent.loop import Agent, Part
from ovillo.agent.settings import require_functions
from ovillo.agent.trace import Asked, UsedTool
from ovillo.base.citations import Citation
from ovillo.base.listings import code_lines
from ovillo.base.translation import t
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import Status


@dataclass(frozen=True)
class Read:
    """What the agent last saw of one line."""

    line: int
    text: str
    age: int  # how many questions ago; 0 is during this one


def is_just_read(read: Read, lines: Sequence[str]) -> bool:
    """Fresh only if it was read for this very question. Safe, and it costs a read each time."""
    return read.age == 0


@dataclass(frozen=True)
class CitationCheck(Part):
    """Bounces an answer that cites nothing, cites wrongly, or leans on an old read."""

    is_fresh: Callable[[Read, Sequence[str]], bool] = is_just_read
    status_of: Callable[[Repo, Finding], str] = status_of

    def __post_init__(self) -> None:
        require_functions(self)

    def object_to(self, agent: Agent, answer: str) -> str:
        problems = list(self._problems(agent, Summary.parse(answer).findings))[:5]
        return t("agent.bounce", problems="\n".join(problems)) if problems else ""

    def _problems(self, agent: Agent, findings: Sequence[Finding]) -> Iterator[str]:
        if not findings:
            yield t("agent.uncited")
        for finding in findings:
            citation = finding.citation
            if (status := self.status_of(agent.repo, finding)) != Status.OK:
                yield t(
                    "agent.bad_citation", path=citation.path, line=citation.start, status=status
                )
            elif not self._was_read_afresh(agent, in_full(agent.repo, citation)):
                yield t("agent.old_read", path=citation.path, line=citation.start)

    def _was_read_afresh(self, agent: Agent, citation: Citation) -> bool:
        reads = last_reads(agent, citation)
        return bool(reads) and all(
            self.is_fresh(read, agent.repo.lines(citation.path)) for read in reads
        )


def last_reads(agent: Agent, citation: Citation) -> list[Read]:
    """The last sight of each cited line that a tool showed to this agent or to a subagent of it."""
    cited = range(citation.start, citation.end + 1)
    reads: dict[int, Read] = {}
    age = 0
    for event in reversed(agent.trace.events):
        if isinstance(event, Asked) and event.agent == agent.name:
            age += 1
        elif isinstance(event, UsedTool) and citation.path in event.output:
            for path, number, text in code_lines(event.output):
                if path == citation.path and number in cited:
                    reads.setdefault(number, Read(number, text, age))
        if len(reads) == len(cited):
            break
    return list(reads.values())
