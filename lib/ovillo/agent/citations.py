"""No claim about code without a path and a line, from a fresh read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ovillo.agent.findings import Finding, Summary, in_full, status_of
from ovillo.agent.loop import Agent, Part
from ovillo.agent.settings import require_functions
from ovillo.agent.trace import Asked, Bounced, Event, UsedTool
from ovillo.codebase.repo import Repo
from ovillo.codebase.search import snippet
from ovillo.codebase.verify import Status, check
from ovillo.prose.forms import Citation
from ovillo.prose.listings import code_lines
from ovillo.translation import t

MAX_PROBLEMS = 5  # in one bounce
MAX_QUOTED = 8  # lines of one citation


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
    quote: bool = True  # put the lines in the bounce: told to read again, a model may not

    def __post_init__(self) -> None:
        require_functions(self)

    def object_to(self, agent: Agent, answer: str) -> str:
        findings = Summary.parse(answer).findings
        if not findings:
            return t("agent.bounce", problems=t("agent.uncited"))
        problems = ((finding, self._problem(agent, finding)) for finding in findings)
        failed = [(finding, why) for finding, why in problems if why][:MAX_PROBLEMS]
        lines = [why for _, why in failed]
        if self.quote and (now := [x for f, _ in failed for x in lines_now(agent.repo, f)]):
            lines += [t("agent.lines_now"), *dict.fromkeys(now)]
        body = "\n".join(lines).replace("</check>", "&lt;/check>")
        return t("agent.bounce", problems=body) if failed else ""

    def _problem(self, agent: Agent, finding: Finding) -> str:
        citation = finding.citation
        if (status := self.status_of(agent.repo, finding)) != Status.OK:
            return t("agent.bad_citation", path=citation.path, line=citation.start, status=status)
        if not self._was_read_afresh(agent, in_full(agent.repo, citation)):
            return t("agent.old_read", path=citation.path, line=citation.start)
        return ""

    def _was_read_afresh(self, agent: Agent, citation: Citation) -> bool:
        reads = last_reads(agent, citation)
        return bool(reads) and all(
            self.is_fresh(read, agent.repo.lines(citation.path)) for read in reads
        )


def lines_now(repo: Repo, finding: Finding) -> list[str]:
    """The cited lines as a search would show them; or, if the name has moved, where it is now."""
    checked = check(repo, finding.citation, finding.claim)
    if checked.status in (Status.MISSING_FILE, Status.OUTSIDE_REPO):
        return []
    place = checked.moved_to or checked.citation
    numbered = enumerate(repo.lines(place.path), 1)
    cited = [(n, line) for n, line in numbered if place.start <= n <= place.end]
    return [f"{place.path}:{n}:{snippet(line)}" for n, line in cited[:MAX_QUOTED]]


def last_reads(agent: Agent, citation: Citation) -> list[Read]:
    """The last sight of each cited line, in a tool's output or in a bounce. Subagents' count."""
    cited = range(citation.start, citation.end + 1)
    reads: dict[int, Read] = {}
    age = 0
    for event in reversed(agent.trace.events):
        if isinstance(event, Asked) and event.agent == agent.name:
            age += 1
        elif citation.path in (shown := _shown_by(event)):
            for path, number, text in code_lines(shown):
                if path == citation.path and number in cited:
                    reads.setdefault(number, Read(number, text, age))
        if len(reads) == len(cited):
            break
    return list(reads.values())


def _shown_by(event: Event) -> str:
    match event:
        case UsedTool(output=text) | Bounced(objection=text):
            return text
    return ""
