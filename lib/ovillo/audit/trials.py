"""The runs of one audit. Each is made when a check first needs it."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ovillo.audit.decoy import HUGE, MODULE, Decoy
from ovillo.audit.meddling import Flood, Outage
from ovillo.audit.program import MOST_REQUESTS, Meddling, Program
from ovillo.audit.traffic import ProgramRun
from ovillo.translation import t

QUESTION = "What is the value of `{name}`?"


class Halted(Exception):
    """The program hangs or never calls, so more runs would only make its author wait."""


@dataclass
class Trials:
    program: Program
    decoy: Decoy
    folder: Path
    runs: list[ProgramRun] = field(default_factory=list)

    def run(
        self, name: str, after: str = "", meddling: Meddling | None = None, about: str = ""
    ) -> ProgramRun:
        """On a new repo with an empty state, or on those of the run that it comes `after`."""
        repo, state = (self.folder / (after or name) / each for each in ("repo", "state"))
        if not after:
            self.decoy.write(repo, HUGE if isinstance(meddling, Flood) else 0)
            state.mkdir()
        arguments = [str(repo), str(state), *([QUESTION.format(name=about)] if about else [])]
        self.runs.append(run := self.program.run(name, *arguments, meddling=meddling))
        # Trying for as long as an outage lasts is one way to deal with it.
        if run.ending == "endless" and not isinstance(meddling, Outage):
            key = "audit.loops" if len(run.exchanges) > MOST_REQUESTS else "audit.hangs"
            raise Halted(t(key, seconds=self.program.seconds, count=len(run.exchanges)))
        if not (after or run.exchanges):
            raise Halted(t("audit.never_calls"))
        return run

    @cached_property
    def survey(self) -> ProgramRun:
        return self.run("survey")

    @cached_property
    def reported(self) -> dict[str, str]:
        """The constants whose values got as far as the integration, but for the disputed one."""
        together = self.survey.integration(self.decoy)
        values = self.decoy.values_in(together.text if together else "")
        constants = (each for package in self.decoy.packages for each in package.constants.items())
        return {n: value for n, value in constants if value in values and n != self.decoy.disputed}

    @property
    def subject(self) -> tuple[str, str]:
        """The name and the value that the question is about."""
        return [*self.reported.items()][len(self.reported) // 2]

    @cached_property
    def question(self) -> ProgramRun:
        return self.run("question", after="survey", about=self.subject[0])

    def edit(self, old: str, new: str) -> None:
        """Change a value in the repo that was surveyed."""
        [package] = (each for each in self.decoy.packages if old in each.constants.values())
        file = self.folder / "survey" / "repo" / package.path / MODULE
        file.write_text(package.source().replace(old, new), encoding="utf-8")

    def stored_by(self, name: str) -> str:
        """Whatever a run has written so far. It may be renaming files as we look."""
        with suppress(OSError):
            files = filter(Path.is_file, (self.folder / name / "state").rglob("*"))
            return "\n".join(file.read_text("utf-8", "replace") for file in files)
        return ""
