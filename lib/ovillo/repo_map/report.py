"""The map in Markdown: the first screen, then each package as the parser and a model saw it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ovillo.agent.findings import Summary, confirmed, stamped
from ovillo.agent.recovery import TaskProgress
from ovillo.codebase.parsing import parse
from ovillo.codebase.repo import Repo
from ovillo.codebase.roles import Role
from ovillo.codebase.verify import check
from ovillo.masking import masked
from ovillo.models.model import model_name
from ovillo.prose.forms import find_citations
from ovillo.repo_map import screen
from ovillo.repo_map.overview import Overview, distinct
from ovillo.repo_map.parts import title
from ovillo.repo_map.uses import KnownName
from ovillo.storage import name_of
from ovillo.techniques.findings import Finding
from ovillo.translation import t

MOST_NAMES, FEWEST_NAMES = 30, 3  # in a section
FILES_NAMED = 8
MOST_HOMES = 4  # files that define one name


def write_report(
    found: Overview, tasks: Sequence[TaskProgress], conclusion: str, problem: str, model: str
) -> str:
    done = {task.id: task for task in tasks if task.status == "done"}
    lines = [t("overview.title", name=name_of(found.repo.root)), ""]
    lines += screen.first_screen(found)
    lines += ["", t("overview.survey"), ""]
    lines.append(t("runs.about", done=len(done), tasks=len(tasks), model=model_name(model)))
    if gaps := [*_gaps(tasks, problem)]:
        lines += [t("runs.gaps"), *gaps]
    if conclusion:
        lines += [t("runs.across"), t("overview.from_model", model=model), ""]
        lines += _checked(found.repo, conclusion.split("\n"))
    packages = found.by_package()
    top = max(map(found.worth, packages.values())) or 1
    for package, names in packages.items():
        if package in done:
            budget = max(round(MOST_NAMES * (found.worth(names) / top) ** 0.75), FEWEST_NAMES)
            lines += _section(found, done[package], names, budget, model)
    return masked("\n".join(map(_as_text, lines))) + "\n"


def is_in_code(repo: Repo, finding: Finding) -> bool:
    """False of a name that stands only in a comment or a long string, like `class except` in a
    docstring. A citation check would pass it, since the word is on the line."""
    where = finding.citation
    if not where.symbol or not (parsed := parse(where.path, repo.text(where.path))):
        return True
    cited = parsed.code.split("\n", where.end)[where.start - 1 : where.end]
    around = (d.name for d in parsed.definitions if d.start <= where.end and where.start <= d.end)
    return bool(re.search(r"\w", "".join(cited))) or where.symbol in around


def worth_comparing(found: Overview, tasks: Sequence[TaskProgress]) -> Iterator[Summary]:
    """Each task's summary, for the integration pass. Tests and examples are left out, and so is a
    name that many files define: a setting that each has for itself is no disagreement."""
    foremost = found.foremost()
    homes = Counter(name.definition.name for name in foremost)
    role = found.roles[foremost[0].path] if foremost else Role.generated
    for task in tasks:
        kept = (
            finding
            for finding in task.summary.findings
            if homes[finding.citation.symbol or ""] <= MOST_HOMES
            and found.roles.get(finding.citation.path, role) <= role
            and is_in_code(found.repo, finding)
        )
        yield replace(task.summary, findings=tuple(kept))


def _gaps(tasks: Sequence[TaskProgress], problem: str) -> Iterator[str]:
    for task in tasks:
        if task.status != "done":
            yield t("runs.gap", task=task.id, cause=task.error or task.status)
    if problem:
        yield t("runs.no_integration", cause=problem)


def _section(
    found: Overview, task: TaskProgress, names: Sequence[KnownName], budget: int, model: str
) -> Iterator[str]:
    files, shown = found.packages[task.id], distinct(names, budget)
    source = [path for path in files if found.roles.get(path) is Role.source]
    yield t("runs.package", task=title(task.id, source), files=task.files)
    if used := found.needed_by(files):
        yield t("overview.needs", packages=screen.quoted(used, FILES_NAMED)) + "\n"
    if unparsed := [path for path in files if path in found.unparsed]:
        unparsed.sort(key=lambda path: -len(found.repo.text(path)))
        yield t("overview.section_files_only", files=screen.quoted(unparsed, FILES_NAMED)) + "\n"
    if shown:
        yield from [t("overview.from_parser"), "", *(screen.line_for(found, n) for n in shown), ""]
    said = [*_from_model(found, task.summary, names, shown, budget)]
    if said:
        yield from [t("overview.from_model", model=model), "", *said]
    elif not shown:
        yield t("overview.no_findings")


def _from_model(
    found: Overview,
    summary: Summary,
    names: Sequence[KnownName],
    shown: Sequence[KnownName],
    budget: int,
) -> Iterator[str]:
    """What it adds to the parser's lines, in the order of the names that it is about."""
    known = set(map(screen.finding_for, shown))
    rank = {(name.path, name.definition.name): place for place, name in enumerate(names)}
    added = (finding for finding in summary.findings if finding not in known)
    new = [finding for finding in confirmed(found.repo, added) if is_in_code(found.repo, finding)]
    new.sort(key=lambda f: rank.get((f.citation.path, f.citation.symbol or ""), -1))
    for finding in new[:budget]:
        line = f"- {stamped(found.repo, finding)}"
        yield from _checked(found.repo, [line]) if find_citations(finding.claim) else [line]
    if new[budget:]:
        yield t("overview.more_findings", count=len(new) - budget)
    questions = (t("runs.open_question", question=q) for q in summary.open_questions)
    yield from _checked(found.repo, questions)


def _checked(repo: Repo, lines: Iterable[str]) -> Iterator[str]:
    """A model's line goes into the report only if the code bears out every citation in it."""
    for line in map(_as_text, lines):
        claims = Summary.parse(line).findings
        exist = not any(check(repo, citation).is_wrong for citation in find_citations(line))
        yield line if exist and confirmed(repo, claims) == claims else t("runs.unverified")


def _as_text(line: str) -> str:
    """Outside backticks, a docstring's HTML or image must not come alive in a Markdown viewer."""
    return re.sub(r"(`[^`]*`)|(<|(?<=!)\[)", lambda m: m[1] or f"&#{ord(m[2])};", line)
