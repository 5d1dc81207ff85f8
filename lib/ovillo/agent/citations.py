"""The part that checks an answer's citations, and that a fresh read is behind each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import cast

from ovillo.agent.findings import Summary, in_full, lines_in, status_of
from ovillo.agent.loop import Agent, Part
from ovillo.agent.settings import require_functions
from ovillo.agent.trace import Asked, Bounced, Event, UsedTool
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import check
from ovillo.prose.listings import code_lines
from ovillo.techniques.citations import Checked, Status, described, objection
from ovillo.techniques.findings import Citation, Finding, tagged
from ovillo.translation import catalogue, t, template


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
    """Bounces an answer that cites nothing, cites wrongly, or leans on an old read.

    The prompt and the logic: `lab.techniques.citations??`
    """

    is_fresh: Callable[[Read, Sequence[str]], bool] = is_just_read
    status_of: Callable[[Repo, Finding], str] = status_of
    quote: bool = True  # put the lines in the bounce: told to read again, a model may not

    def __post_init__(self) -> None:
        require_functions(self)

    def object_to(self, agent: Agent, answer: str) -> str:
        if not (findings := Summary.parse(answer).findings):
            return f"{tagged('check', t('agent.uncited'))}\n{t('agent.bounce')}"
        checks = (self._check(agent, finding) for finding in findings)
        lines_of = lines_in(agent.repo) if self.quote else lambda path: None
        return objection(checks, lines_of, _described, t("agent.lines_now"), t("agent.bounce"))

    def _check(self, agent: Agent, finding: Finding) -> Checked:
        status = self.status_of(agent.repo, finding)
        cited = in_full(agent.repo, finding).citation
        if status == Status.OK and not self._was_read_afresh(agent, cited):
            status = Status.UNREAD
        moved_to = check(agent.repo, finding.citation, finding.claim).moved_to
        return Checked(cast(Status, status), cited, moved_to)  # a learner's status may be any word

    def _was_read_afresh(self, agent: Agent, citation: Citation) -> bool:
        reads = last_reads(agent, citation)
        return bool(reads) and all(
            self.is_fresh(read, agent.repo.lines(citation.path)) for read in reads
        )


def _described(checked: Checked) -> str:
    is_unread = checked.status == Status.UNREAD
    problem = template("agent.old_read" if is_unread else "agent.bad_citation")
    return described(checked, problem, lambda status: status_names().get(status, status))


def status_names() -> dict[str, str]:
    """What a bounce calls each way for a citation to be wrong."""
    return {status: t(f"status.{status}") for status in catalogue("status")}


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
