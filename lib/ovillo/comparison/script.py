"""A long working session, drawn from a seed: questions, chores that fill the window, and edits."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from ovillo.codebase.packages import files_by_package
from ovillo.codebase.repo import Repo, ScratchRepo
from ovillo.codebase.symbols import Symbol
from ovillo.comparison.cost import is_small
from ovillo.comparison.probes import Probe, draw_probes
from ovillo.errors import OvilloError
from ovillo.translation import t

FEWEST_TOPICS = 6


@dataclass(frozen=True)
class Ask:
    probe: Probe
    again: bool = False


@dataclass(frozen=True)
class Chore:
    """Work whose answer is not scored. It is there because real sessions have it."""

    question: str


@dataclass(frozen=True)
class Edit:
    """A colleague changes the answer to a question, and tells nobody."""

    probe: Probe

    def apply(self, repo: ScratchRepo) -> None:
        """A constant gets another value; a class or function is pushed down the file."""
        symbol = self.probe.truth(repo)
        lines = list(repo.lines(symbol.path))
        if symbol.value:
            name, equals, rest = lines[symbol.line - 1].partition("=")
            lines[symbol.line - 1] = name + equals + rest.replace(symbol.value, _changed(symbol), 1)
        else:
            lines[:0] = ["# This module is frozen until the audit ends.", "#", ""]
        repo.write(symbol.path, "\n".join(lines) + "\n")


Step = Ask | Chore | Edit


def plan(
    repo: Repo,
    seed: int = 0,
    *,
    topics: int | Sequence[Probe] = 18,
    surveys: int = 18,
    edits: int = 3,
) -> list[Step]:
    """Each topic is asked once, and once again at some later moment. An edit falls between."""
    rng = Random(seed)
    if is_small():
        topics = min(topics, FEWEST_TOPICS) if isinstance(topics, int) else topics
        surveys = min(surveys, FEWEST_TOPICS)
    if isinstance(topics, int):
        wanted, topics = topics, draw_probes(repo, topics, rng)
        if len(topics) < min(wanted, FEWEST_TOPICS):
            raise OvilloError(t("questions.too_little", found=len(topics), needed=FEWEST_TOPICS))
    timed: list[tuple[float, Step]] = []
    edited = rng.sample(range(len(topics)), min(edits, len(topics)))
    for index, probe in enumerate(topics):
        first = 0.7 * index / len(topics)
        again = rng.uniform(first + 0.1, 1)
        timed += [(first, Ask(probe)), (again, Ask(probe, again=True))]
        if index in edited:
            timed.append(((first + again) / 2, Edit(probe)))
    chores = draw_surveys(repo, surveys, rng)
    timed += [((index + 0.5) / len(chores), chore) for index, chore in enumerate(chores)]
    return [step for _, step in sorted(timed, key=lambda pair: pair[0])]


def draw_surveys(repo: Repo, count: int, rng: Random) -> list[Chore]:
    """Surveys of different packages that hold Python; or of single files, in a small repo."""
    shares = files_by_package(repo).items()
    places = [package for package, files in shares if any(f.endswith(".py") for f in files)]
    if len(places) < count:
        places += rng.sample(
            files := [f for f in repo.files() if f.endswith(".py")],
            min(count - len(places), len(files)),
        )
    return [survey(place) for place in rng.sample(places, min(count, len(places)))]


def survey(place: str) -> Chore:
    return Chore(t("questions.survey", path=place))


def _changed(symbol: Symbol) -> str:
    value = symbol.value or ""
    if value[-1] in "\"'":
        return f"{value[0]}x{value[1:-1][::-1]}{value[-1]}"
    return str(int(value) + 22) if value.lstrip("-").isdigit() else f"{value}5"
