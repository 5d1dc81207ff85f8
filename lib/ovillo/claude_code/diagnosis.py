"""From a transcript to its symptoms, the worst first."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from ovillo.claude_code.handover import Handover, handover_of
from ovillo.claude_code.plugin_actions import PluginAction, actions_of
from ovillo.claude_code.reading import read_transcript
from ovillo.claude_code.spending import CacheUse, Spent, cache_use, spent_on
from ovillo.claude_code.symptoms.carried_over import asked_at, carried_over, fresh_start
from ovillo.claude_code.symptoms.claims import stale_claims
from ovillo.claude_code.symptoms.compactions import Aftermath, aftermaths, losses
from ovillo.claude_code.symptoms.floods import FloodFinder, floods, floods_by
from ovillo.claude_code.symptoms.pauses import cold_returns
from ovillo.claude_code.symptoms.symptom import GRAVE, Symptom
from ovillo.claude_code.transcript import Transcript

if TYPE_CHECKING:
    from ovillo.agent.trace import Trace
    from ovillo.codebase.repo import Repo

LEADING = 3
MOST_PROMPTS = 150  # for each to get a what-if, which goes through the whole window
SMALL_WINDOW, SMALL_GROWTH = 60_000, 30_000  # tokens. These leave a fresh start little to drop


@dataclass(frozen=True, repr=False)
class Diagnosis:
    transcript: Transcript
    compactions: list[Aftermath]
    symptoms: list[Symptom]
    handover: Handover | None  # none if anonymous
    citations_checked: bool

    def __repr__(self) -> str:
        return f"<diagnosis: {len(self.sizes)} steps, {len(self.symptoms)} symptoms>"

    @property
    def anonymous(self) -> bool:
        return self.handover is None

    @property
    def sizes(self) -> list[int]:
        """The size of each request of the main agent."""
        return [step.tokens for step in self.transcript.main.steps]

    @property
    def leading(self) -> list[Symptom]:
        return self.symptoms[:LEADING]

    @cached_property
    def spent_on(self) -> list[Spent]:
        return spent_on(self.transcript.main)

    @cached_property
    def cache(self) -> CacheUse:
        return cache_use(self.transcript.main)

    @cached_property
    def what_ifs(self) -> list[tuple[int, str, int]]:
        """Steps, their prompts and the percent that a fresh start saves, new task or not."""
        main = self.transcript.main
        prompted = [step for step in main.steps if step.prompts]
        if self.anonymous or len(prompted) > MOST_PROMPTS:  # it takes the files' names
            return []
        starts = ((step, fresh_start(main, step)) for step in prompted)
        return [(s.number, asked_at(s), round(r.percent)) for s, r in starts if r.is_worth_it]

    @property
    def healthy(self) -> bool:
        """There is nothing to gain, which is more than having no symptom."""
        limit = min(SMALL_WINDOW, min(self.sizes, default=0) + SMALL_GROWTH)
        is_small = bool(self.sizes) and max(self.sizes) <= limit
        return is_small and not (self.symptoms or self.compactions or self.cache.pauses)

    @property
    def plugin(self) -> list[PluginAction]:
        """What the ovillo plugin did, for the main agent and its subagents together."""
        return actions_of(list(chain.from_iterable(self.transcript.plugin_marks.values())))

    @cached_property
    def trace(self) -> "Trace":
        """The session in the form that the rest of the course uses."""
        from ovillo.claude_code.as_trace import as_trace

        return as_trace(self.transcript)


def diagnose(
    file: Path | str,
    repo: "Repo | Path | str | None" = None,
    anonymous: bool = False,
    find_floods: FloodFinder | None = None,
) -> Diagnosis:
    """Where a Claude Code session lost the thread. The transcript is only read.

    With `repo`, its citations are checked too. `anonymous` keeps only figures and kinds.
    `find_floods` replaces our detector of floods with yours.
    """
    transcript = read_transcript(Path(file).expanduser())
    main = transcript.main
    compactions = list(aftermaths(main))
    refetched = {entry for compaction in compactions for entry in compaction.refetches}
    found = list(floods_by(find_floods, main) if find_floods else floods(main, refetched))
    found += [*losses(compactions, main), *carried_over(transcript), *cold_returns(main)]
    found += stale_claims(transcript)
    if repo:  # the checker takes longer to import than most transcripts take to read
        from ovillo.claude_code.symptoms.citations import bad_citations
        from ovillo.codebase.repo import Repo

        code = repo if isinstance(repo, Repo) else Repo(repo)
        found += bad_citations(transcript, code)
    symptoms = sorted(found, key=lambda each: (each.kind not in GRAVE, -each.cost, -each.step))
    if not anonymous:
        handover = handover_of(transcript, code if repo else None)
        return Diagnosis(transcript, compactions, symptoms, handover, bool(repo))
    transcript.forget_words()
    symptoms = [replace(symptom, quotes=()) for symptom in symptoms]
    return Diagnosis(transcript, list(map(_nameless, compactions)), symptoms, None, bool(repo))


def _nameless(each: Aftermath) -> Aftermath:
    named, dropped, again = ([""] * len(p) for p in (each.named, each.dropped, each.fetched_again))
    return replace(each, named=named, dropped=dropped, fetched_again=again)
