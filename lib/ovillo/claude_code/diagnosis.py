"""From a transcript to its symptoms, the worst first."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from ovillo.claude_code.handover import Handover, handover_of
from ovillo.claude_code.plugin_actions import PluginAction, actions_of
from ovillo.claude_code.reading import read_transcript
from ovillo.claude_code.symptoms.claims import stale_claims
from ovillo.claude_code.symptoms.compactions import Aftermath, aftermaths, losses
from ovillo.claude_code.symptoms.delegation import explorations, long_reports, repeated_work
from ovillo.claude_code.symptoms.floods import FloodFinder, floods, floods_by
from ovillo.claude_code.symptoms.rereads import rereads
from ovillo.claude_code.symptoms.symptom import GRAVE, Symptom
from ovillo.claude_code.symptoms.unfinished import unfinished
from ovillo.claude_code.transcript import Transcript

if TYPE_CHECKING:
    from ovillo.agent.trace import Trace
    from ovillo.codebase.repo import Repo

LEADING = 3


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
    found = [*rereads(main), *losses(compactions)]
    explained = {entry for symptom in found for entry in symptom.entries}
    found += floods_by(find_floods, main) if find_floods else floods(main, explained)
    found += [*explorations(main), *repeated_work(transcript), *long_reports(transcript)]
    found += [*stale_claims(transcript), *unfinished(transcript)]
    found += _bad_citations(transcript, repo) if repo else []
    symptoms = ranked(found)
    if not anonymous:
        handover = handover_of(transcript, symptoms)
        return Diagnosis(transcript, compactions, symptoms, handover, bool(repo))
    transcript.forget_words()
    symptoms = [replace(symptom, quotes=()) for symptom in symptoms]
    return Diagnosis(transcript, list(map(_nameless, compactions)), symptoms, None, bool(repo))


def ranked(symptoms: list[Symptom]) -> list[Symptom]:
    """By gravity and cost, except that the leading three are of different kinds if they can be."""
    order = sorted(symptoms, key=lambda each: (each.kind not in GRAVE, -each.cost, -each.step))
    worst_of_kind = {symptom.kind: symptom for symptom in reversed(order)}
    leading = [symptom for symptom in order if worst_of_kind[symptom.kind] is symptom][:LEADING]
    return leading + [symptom for symptom in order if symptom not in leading]


def _bad_citations(transcript: Transcript, repo: "Repo | Path | str") -> list[Symptom]:
    """The checker takes longer to import than most transcripts take to read."""
    from ovillo.claude_code.symptoms.citations import bad_citations
    from ovillo.codebase.repo import Repo

    return list(bad_citations(transcript, repo if isinstance(repo, Repo) else Repo(repo)))


def _nameless(each: Aftermath) -> Aftermath:
    named, dropped, again = ([""] * len(p) for p in (each.named, each.dropped, each.fetched_again))
    return replace(each, named=named, dropped=dropped, fetched_again=again)
