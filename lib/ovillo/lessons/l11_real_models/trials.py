"""Short trials of the techniques, through the real loop. Any model that uses tools can run them.

Each trial ends with one question about one constant, the `fact`. Conditions share their opening
word for word, so two of them differ only in the technique, and a recorder asks for it only once.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from ovillo.agent.citations import CitationCheck
from ovillo.agent.compaction import Compaction
from ovillo.agent.findings import Summary, confirmed
from ovillo.agent.loop import Agent, Part
from ovillo.agent.notes import Notes
from ovillo.agent.phases import hand_over
from ovillo.agent.subagents import Subagents
from ovillo.agent.tools import SCOPED
from ovillo.agent.trace import Answered, Called, Edited
from ovillo.codebase.repo import Repo, ScratchRepo
from ovillo.codebase.symbols import Symbol, symbols
from ovillo.comparison.probes import Probe
from ovillo.comparison.script import Edit
from ovillo.lessons.l11_real_models.trial_file import Trial
from ovillo.models.model import Message, Model, UnusableReply
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.phases import inject, summarise_phase
from ovillo.techniques.subagents import Task
from ovillo.translation import t

TRIALS = 20  # of each condition
SHORT = 70  # tokens that a search for a fact may return, so that a slow machine can record them
SESSION = 4  # look-ups before a compaction or a second phase
SUMMARY_TOKENS = 70  # room for about half of their findings
PHASE_TOKENS = 300  # as in lesson 05


class _HeldToSize(Compaction):
    """Keeps the lines that fit. Four findings strain no summary, so a full window is staged."""

    def _summarise(self, agent: Agent, past: Sequence[Message]) -> str:
        lines = super()._summarise(agent, past).split("\n")
        sizes = accumulate(map(count_tokens, lines))
        fitting = sum(size <= self.summary_tokens for size in sizes)
        return "\n".join(lines[: fitting or 1])


@dataclass
class _Bench:
    """One trial as it runs."""

    agent: Agent
    repo: ScratchRepo
    fact: Symbol
    session: Sequence[Symbol]

    def look_up(self) -> None:
        self.agent.ask(_question(self.fact))

    def ask_edit_ask(self, *parts: Part) -> None:
        self.look_up()
        Edit(Probe("value", self.fact)).apply(self.repo)
        self.agent.trace.events.append(Edited(self.agent.name, self.fact.path))
        self.agent.parts = parts
        self.look_up()

    def compact_and_ask(self, focus: str = "", reminder: str = "", notes: bool = False) -> None:
        self._explore()
        with TemporaryDirectory() as folder:
            if notes:
                self.agent.parts = [file := Notes(Path(folder, "NOTES.md"))]
                for event in self.agent.trace.of(Answered):
                    file.after_answer(self.agent, "", event.answer)
            _HeldToSize(focus, SUMMARY_TOKENS).compact(self.agent)
            self.agent.ask(f"{reminder} {_question(self.fact)}".strip())

    def delegate(
        self,
        keep: Callable[[bool], bool] = lambda is_fact: False,
        pass_on: Callable[[str, Sequence[Task]], list[Task]] = inject,
        with_brief: bool = False,
    ) -> None:
        """`keep` says whether a finding goes in the summary, given whether it is the fact."""
        self._explore()
        said = Summary.parse("\n".join(event.answer for event in self.agent.trace.of(Answered)))
        found = confirmed(self.repo, said.findings)
        chosen = [f for f in found if keep(f.citation.path == self.fact.path)]
        summary = summarise_phase(chosen, "", PHASE_TOKENS)
        task = Task(t("agent.subagent", number=1), _question(self.fact))
        team = Subagents() if with_brief else Subagents(write_brief=lambda question, _: question)
        [report] = team.fan_out(self.agent, pass_on(summary, [task]))
        if report.error:
            raise UnusableReply(report.error)

    def _explore(self) -> None:
        """Each look-up is made alone, and then joined on, so that all sessions can share it."""
        for fact in self.session:
            alone = Agent(self.agent.model, self.repo)
            try:
                alone.ask(_question(fact))
            except UnusableReply:
                continue
            self.agent.messages += alone.messages
            self.agent.trace.events += [e for e in alone.trace.events if not isinstance(e, Called)]
        self.agent.turn_start = len(self.agent.messages)


CONDITIONS: dict[str, Callable[[_Bench], None]] = {
    "look_up": _Bench.look_up,
    "edit": _Bench.ask_edit_ask,
    "edit_bounce": lambda bench: bench.ask_edit_ask(CitationCheck(quote=False)),
    "edit_quote": lambda bench: bench.ask_edit_ask(CitationCheck()),
    "compact": _Bench.compact_and_ask,
    "compact_remember": lambda bench: bench.compact_and_ask(reminder=t("trials.remember")),
    "compact_focus": lambda bench: bench.compact_and_ask(
        focus=t("trials.focus", package=package_of(bench.fact))
    ),
    "compact_name": lambda bench: bench.compact_and_ask(t("trials.name", name=bench.fact.name)),
    "compact_notes": lambda bench: bench.compact_and_ask(notes=True),
    "subagent": _Bench.delegate,
    "subagent_summary": lambda bench: bench.delegate(lambda is_fact: True),
    "subagent_gap": lambda bench: bench.delegate(lambda is_fact: not is_fact),
    "subagent_summary_told": lambda bench: bench.delegate(lambda is_fact: True, hand_over),
    "subagent_gap_told": lambda bench: bench.delegate(lambda is_fact: not is_fact, hand_over),
    "subagent_brief": lambda bench: bench.delegate(with_brief=True),
}


def draw_facts(repo: Repo) -> list[Symbol]:
    """Whole numbers, by lot, one a package. Those after the first twenty are for trying prompts."""
    lots = random.Random(0)  # only random() is promised to be the same in every Python
    constants = [symbol for symbol in symbols(repo) if (symbol.value or "").isdigit()]
    names = Counter(constant.name for constant in constants)
    drawn: dict[str, Symbol] = {}
    for fact in sorted(constants, key=lambda constant: lots.random()):
        is_new = package_of(fact) not in drawn and names[fact.name] == 1
        if is_new and count_tokens(SCOPED.search(repo, fact.name)) <= SHORT:
            drawn[package_of(fact)] = fact
    return list(drawn.values())


def run_trial(model: Model, repo: Repo, condition: str, facts: Sequence[Symbol], n: int) -> Trial:
    """Trial `n` is about `facts[n]`. An unusable reply is a result; a dead server is not."""
    fact, scratch = facts[n], repo.scratch()
    bench = _Bench(Agent(model, scratch), scratch, fact, _session(facts, n))
    error = ""
    try:
        CONDITIONS[condition](bench)
    except UnusableReply as failure:
        error = str(failure)
    now = Probe("value", fact).truth(scratch)
    has_session = condition.startswith(("compact", "subagent"))
    others = tuple(other for other in bench.session if has_session and other != fact)
    return Trial(condition, now, None if now == fact else fact, others, bench.agent.trace, error)


def package_of(fact: Symbol) -> str:
    return fact.path.split("/")[1]


def _session(facts: Sequence[Symbol], n: int) -> list[Symbol]:
    """The fact among others, drawn by lot. Its place goes round with `n`."""
    lots = random.Random(n)
    others = [other for other in facts if other != facts[n]]
    session = sorted(others, key=lambda other: lots.random())[: SESSION - 1]
    session.insert(n % SESSION, facts[n])
    return session


def _question(fact: Symbol) -> str:
    return Probe("value", fact).question
