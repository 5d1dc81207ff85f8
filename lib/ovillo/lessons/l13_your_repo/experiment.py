"""The learner's own repo, and the folder beside it for what they take away."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ovillo.agent.findings import Summary
from ovillo.agent.notes import Notes, record
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.codebase.search import SearchResult, search
from ovillo.comparison.mapping import RepoMap
from ovillo.errors import OvilloError
from ovillo.repo_map import screen
from ovillo.repo_map.overview import Overview, distinct
from ovillo.repo_map.report import PAGES
from ovillo.storage import name_of, read_text, write_atomic
from ovillo.translation import t

#: The files of a starter, by the name that each has in the catalogue.
FILES = {
    "map": "MAP.md",
    "notes": "NOTES.md",
    "rules": "CLAUDE.md",
    "explorer": ".claude/agents/explorer.md",
    "focus": "compact-focus.txt",
}
NOTES, GOAL_NOTES = 50, 20  # notes are for choosing from; the rest stays in the map
FIRST_QUESTIONS = 5


@dataclass(frozen=True)
class Starter:
    """`kept` names the files that were there already, with other content, and were left alone."""

    project: "Project"
    kept: tuple[str, ...]


@dataclass(frozen=True)
class Searches:
    by_path: SearchResult
    best_first: SearchResult


@dataclass(frozen=True)
class Project:
    """A repo that is only read, and a folder outside it in which no file is ever replaced."""

    repo: Repo
    folder: Path
    temporary: bool = False

    def __post_init__(self) -> None:
        self._refuse_overlap()

    def text(self, name: str) -> str:
        """A file of the folder, as it is now."""
        return read_text(self.folder / name)

    def search(self, text: str, max_hits: int = 5) -> Searches:
        """One capped search in both orders."""
        found = (search(self.repo, text, max_hits=max_hits, best_first=x) for x in (False, True))
        return Searches(*found)

    def write_starter(self, found: RepoMap, goal: str = "") -> Starter:
        """Write the map, first notes and Claude Code's files, for `goal` or else the map's own."""
        self._refuse_overlap()
        if not found.complete:  # it would never be replaced by the whole one
            raise OvilloError(t("project.incomplete"))
        found = replace(found, overview=found.overview.for_goal(goal)) if goal.strip() else found
        focus = t("project.focus", goal=found.overview.goal or t("project.any_goal"))
        facts = "".join(f"{fact}\n" for fact in _about_repo(found.overview))
        rules = t("project.rules", name=name_of(self.repo.root), facts=facts, focus=focus)
        texts = found.document.files(FILES["map"]) | {
            FILES["notes"]: _first_notes(found),
            FILES["rules"]: rules,
            FILES["explorer"]: t("project.explorer"),
            FILES["focus"]: f"/compact {focus}\n",
        }
        kept = []
        for name, text in texts.items():
            if not os.path.lexists(path := self.folder / name):
                write_atomic(path, text)
            elif not path.is_file() or read_text(path) != text:
                kept.append(name)
        return Starter(self, tuple(kept))

    def _refuse_overlap(self) -> None:
        """A link could lead back in; and a CLAUDE.md above the repo would govern it unasked."""
        for path in [self.folder, *(self.folder / name for name in (PAGES, *FILES.values()))]:
            if _holds(self.repo.root, path):
                raise OvilloError(t("project.inside_repo", path=path))
        if _holds(self.folder, self.repo.root):
            raise OvilloError(t("project.holds_repo", path=self.folder))
        if os.path.lexists(self.folder) and not self.folder.is_dir():
            raise OvilloError(t("project.not_a_folder", path=self.folder))


def project(repo: Path | str = "", folder: Path | str = "") -> Project:
    """With no `repo`, the sample repo. With no `folder`, one that lasts until Python ends."""
    source, target = _as_pasted(repo), _as_pasted(folder)
    code = Repo(source) if source else sample_repo()
    if not any(text.strip() for text in code.texts().values()):
        raise OvilloError(t("project.empty", path=source))
    place = os.path.expanduser(target) or _scratch_folder(code.root).name  # noqa: PTH111
    return Project(code, Path(os.path.realpath(place)), temporary=not target)


def _as_pasted(path: Path | str) -> str:
    """Windows puts quotes around a copied path."""
    return path.strip().strip('"') if isinstance(path, str) else str(path)


@cache
def _scratch_folder(root: Path) -> "TemporaryDirectory[str]":
    """One for each repo, so that running a cell again resumes its map."""
    return TemporaryDirectory(prefix="ovillo-", ignore_cleanup_errors=True)


def _holds(folder: Path, path: Path) -> bool:
    """Asked of the file system, which may not tell `Shop` from `shop`."""
    real = Path(os.path.realpath(path))
    existing = filter(os.path.exists, [real, *real.parents])
    return os.path.exists(folder) and any(map(folder.samefile, existing))  # noqa: PTH110


def _first_notes(found: RepoMap) -> str:
    """Where the names nearest the goal are, then the central ones; and what is left to find out."""
    seen = found.overview
    names = distinct([*distinct(list(seen.near_goal), GOAL_NOTES), *seen.central(NOTES)], NOTES)
    findings = record(seen.repo, [screen.finding_for(name) for name in names])
    summaries = [found.summaries[package] for package in seen.by_package()]
    questions = Summary.merge(summaries).open_questions[:FIRST_QUESTIONS]
    with TemporaryDirectory() as scratch:
        notes = Notes(Path(scratch, FILES["notes"]))
        notes.add(seen.repo, Summary(tuple(findings), questions))
        return notes.file.text()


def _about_repo(seen: Overview) -> Iterator[str]:
    """What every session needs and few edits change: folders and commands, and no line numbers."""

    def quoted(paths: Iterable[str]) -> str:
        return screen.quoted([*dict.fromkeys(paths)][: screen.LISTED])

    languages = Counter(parsed.grammar.title for parsed in seen.code.source().values())
    facts = {
        "goal": seen.goal,
        "goal_files": quoted(name.path for name in seen.near_goal),
        "languages": ", ".join(language for language, _ in languages.most_common(3)),
        "core": quoted(seen.by_node()),
        "entry_points": quoted(point.path for point in seen.code.entry_points),
        "tests": quoted(seen.code.tests),
        "runners": screen.how_to_test(seen),
    }
    return (t(f"project.fact_{key}", value=value) for key, value in facts.items() if value)
