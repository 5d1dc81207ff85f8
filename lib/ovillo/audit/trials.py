"""The audit: four trials, each on a new copy of the decoy and with an empty state folder."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ovillo.audit import checks
from ovillo.audit.checks import CHECKS, Ruling
from ovillo.audit.decoy import HUGE, MODULE, Decoy
from ovillo.audit.meddling import Flood, Outage, PowerCut
from ovillo.audit.program import MOST_REQUESTS, Meddling, Program
from ovillo.audit.traffic import Exchange, ProgramRun
from ovillo.errors import OvilloError
from ovillo.runner import scratch_folder
from ovillo.translation import t

SECONDS = 60  # for each run
QUESTION = "What is the value of `{name}`?"

Rulings = Iterator[tuple[str, Ruling]]


@dataclass
class Audit:
    decoy: Decoy
    rulings: dict[str, Ruling] = field(default_factory=dict)
    runs: list[ProgramRun] = field(default_factory=list)

    @property
    def holds(self) -> bool:
        return all(ruling.holds for ruling in self.rulings.values())

    @property
    def requests_after_kill(self) -> int | None:
        killed = (run for run in self.runs if run.killed_after is not None)
        return next((len(run.after_kill) for run in killed), None)


def audit(
    command: Sequence[str],
    only: Collection[str] = (),
    seconds: float = SECONDS,
    seed: int | None = None,
    progress: Callable[[str], object] = lambda title: None,
) -> Audit:
    """Put a program through the trials that these checks need, or through all of them."""
    if unknown := [check for check in only if check not in CHECKS]:
        raise OvilloError(t("audit.no_such_check", check=unknown[0], known=", ".join(CHECKS)))
    wanted = [check for check in CHECKS if check in only or not only]
    result, halted = Audit(Decoy.drawn(seed)), None
    for trial, settles in _TRIALS.items():
        pending = set(settles).intersection(wanted)
        if pending and not halted:
            with scratch_folder() as folder:
                try:
                    rulings = trial(_Trial(Program(command, seconds, progress), result, folder))
                    while not pending <= result.rulings.keys():  # and no run more than is needed
                        result.rulings.update([next(rulings)])
                except _Halted as error:
                    halted = Ruling(None, str(error), result.runs[-1])
    skipped = Ruling(None, t("audit.halted"))
    reasons = iter([halted] if halted else [])
    result.rulings = {c: result.rulings.get(c) or next(reasons, skipped) for c in wanted}
    return result


class _Halted(Exception):
    """The program hangs or never calls, so more runs would only make its author wait."""


@dataclass(frozen=True)
class _Trial:
    program: Program
    audit: Audit
    folder: Path

    def bounded_output(self) -> Rulings:
        self.audit.decoy.write(self.folder / "repo", HUGE)
        yield "bounded_output", checks.bounded_output(self.audit.decoy, self.run("flood", Flood()))

    def ordinary_work(self) -> Rulings:
        (decoy := self.audit.decoy).write(self.folder / "repo")
        survey = self.run("survey")
        yield "isolation", checks.isolation(decoy, survey)
        yield "integration", checks.integration(decoy, survey)
        yield "hand_over", checks.hand_over(decoy, survey)

        together = checks.integration_in(decoy, survey)
        known = decoy.values_in(together.text if together else "")
        facts = [(p, n, value) for p in decoy.packages for n, value in p.constants.items()]
        facts = [fact for fact in facts if fact[2] in known and fact[1] != decoy.disputed]
        if not facts:
            yield "notes", Ruling(None, t("audit.no_values"), survey)
            yield "fresh_citations", Ruling(None, t("audit.needs", check="notes"))
            return
        package, name, old = facts[len(facts) // 2]
        asked = self.run("question", question=QUESTION.format(name=name))
        yield "notes", checks.notes(decoy, asked, name, old, known)

        if not (asked.exchanges and old in asked.exchanges[0].text):
            yield "fresh_citations", Ruling(None, t("audit.needs", check="notes"))
            return
        new, file = f"9{old[:0:-1]}", self.folder / "repo" / package.path / MODULE
        file.write_text(package.source().replace(old, new), encoding="utf-8")
        again = self.run("edited", question=QUESTION.format(name=name))
        yield "fresh_citations", checks.fresh_citations(asked, again, name, old, new)

    def power_cut(self) -> Rulings:
        (decoy := self.audit.decoy).write(self.folder / "repo")
        begun: dict[str, Exchange] = {}

        def reads_the_last(exchange: Exchange) -> bool:
            for path in decoy.raw_in(exchange.text):
                begun.setdefault(path, exchange)
            return exchange in [*begun.values()][len(decoy.packages) - 1 :]

        def is_saved() -> bool:
            return set(decoy.found_in(self.stored())) >= set([*begun][:-1])

        killed = self.run("killed", PowerCut(reads_the_last, is_saved))
        if len({each.conversation for each in begun.values()}) < len(decoy.packages):
            yield "resume", Ruling(None, t("audit.needs", check="isolation"), killed)
            return
        *finished, last = begun
        yield "resume", checks.resume(decoy, finished, last, self.run("resumed"))

    def outage(self) -> Rulings:
        (decoy := self.audit.decoy).write(self.folder / "repo")
        package = decoy.packages[1]
        outage = self.run("outage", Outage(package.watermark))
        yield "failed_task", checks.failed_task(decoy, outage, self.run("later"), package.path)

    def run(self, name: str, meddling: Meddling | None = None, question: str = "") -> ProgramRun:
        state = self.folder / "state"
        is_first = not state.exists()
        state.mkdir(exist_ok=True)
        arguments = filter(None, [str(self.folder / "repo"), str(state), question])
        self.audit.runs.append(run := self.program.run(name, *arguments, meddling=meddling))
        # Trying for as long as an outage lasts is one way to deal with it.
        if run.ending == "endless" and not isinstance(meddling, Outage):
            seconds, count = self.program.seconds, len(run.exchanges)
            key = "audit.loops" if count > MOST_REQUESTS else "audit.hangs"
            raise _Halted(t(key, seconds=seconds, count=count))
        if is_first and not run.exchanges:
            raise _Halted(t("audit.never_calls"))
        return run

    def stored(self) -> str:
        """Whatever the program has written so far. It may be renaming files as we look."""
        contents = []
        with suppress(OSError):
            files = filter(Path.is_file, (self.folder / "state").rglob("*"))
            contents = [file.read_text("utf-8", "replace") for file in files]
        return "\n".join(contents)


_TRIALS = {
    _Trial.bounded_output: ["bounded_output"],
    _Trial.ordinary_work: ["isolation", "integration", "hand_over", "notes", "fresh_citations"],
    _Trial.power_cut: ["resume"],
    _Trial.outage: ["failed_task"],
}
