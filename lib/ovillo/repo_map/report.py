"""The map in Markdown: the first screen, then each package as the parser and a model saw it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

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
from ovillo.techniques.recovery import file_of
from ovillo.translation import t

PAGES, ACROSS = "map-pages", "map-pages/across.md"
LONGEST = 150  # lines of the file that an agent is told to read
MOST_NAMES, NAMES_IN_INDEX, FILES_NAMED = 30, 5, 8
MOST_HOMES, MOST_VALUES = 4, 2  # of a name that is one setting, and not each module's own

_DATA = re.compile(r"""(?<!\w)\d|^(["'].*["']|[Tt]rue|[Ff]alse)$""")
_MARKUP = re.compile(r"\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|(?P<live><(?=[\w/!?])|(?<=!)\[)")


@dataclass(frozen=True)
class Document:
    opening: str
    pages: dict[str, str]  #: each section, by the path that it has in a long map
    index: list[str]  #: a line that links to each

    def __str__(self) -> str:
        return "\n".join([self.opening, *self.pages.values()])

    def files(self, name: str) -> dict[str, str]:
        """A short map is the one file `name`. Of a long one, that file has links to the rest."""
        if str(self).count("\n") <= LONGEST:
            return {name: str(self)}
        index = self.index[: max(LONGEST - self.opening.count("\n") - 6, 0)]
        if left := len(self.index) - len(index):
            index.append(t("overview.more_pages", count=left, folder=PAGES))
        return self.pages | {name: _as_text([self.opening, t("overview.index"), "", *index])}


def write_map(
    found: Overview, tasks: Sequence[TaskProgress], conclusion: str, problem: str, model: str
) -> Document:
    done = {task.id: task for task in tasks if task.status == "done"}
    model = model_name(model)
    lines = [t("overview.title", name=name_of(found.repo.root)), "", *screen.first_screen(found)]
    lines += ["", t("overview.survey"), ""]
    lines.append(t("runs.about", done=len(done), tasks=len(tasks), model=model))
    left = (task for task in tasks if task.id not in done)
    gaps = [t("runs.gap", task=task.id, cause=task.error or task.status) for task in left]
    if gaps := gaps + [t("runs.no_integration", cause=problem)] * bool(problem):
        lines += [t("runs.gaps"), *gaps]
    pages, index = {}, []
    across = [f"## {t('overview.across')}", "", t("overview.from_model", model=model), ""]
    across += _checked(found.repo, conclusion.split("\n"))
    if len(across) > LONGEST // 4:
        pages[ACROSS] = _as_text(across)
        index.append(f"- [{t('overview.across')}]({ACROSS})")
    elif conclusion:
        lines += ["", *across]
    for package, names in found.by_package().items():
        if package in done:
            page = file_of(PAGES, package).removesuffix("json") + "md"
            pages[page] = _as_text(_section(found, done[package], names, model))
            first = (name.definition.name for name in distinct(names, NAMES_IN_INDEX))
            link = f"- [`{title(package, found.packages[package])}`]({page})"
            index.append(f"{link}: {screen.quoted(first, NAMES_IN_INDEX)}" if names else link)
    return Document(_as_text(lines), pages, index)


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
    """Each task's summary, for the integration pass, without tests and examples.

    A value is worth comparing if it is data, unlike `TypeVar("T")`, and if it is one setting.
    """
    foremost, values = found.foremost(), defaultdict(list)
    for own in (name.definition for name in foremost):
        values[own.name].append(own.value)
    role = found.code.roles[foremost[0].path] if foremost else Role.generated

    def is_kept(finding: Finding) -> bool:
        given = values[finding.citation.symbol or ""]
        return (
            len(given) <= MOST_HOMES
            and len(set(given)) <= MOST_VALUES
            and all(_DATA.search(value) for value in given if value)
            and found.code.roles.get(finding.citation.path, role) <= role
            and is_in_code(found.repo, finding)
        )

    for task in tasks:
        yield replace(task.summary, findings=tuple(filter(is_kept, task.summary.findings)))


def _section(
    found: Overview, task: TaskProgress, names: Sequence[KnownName], model: str
) -> Iterator[str]:
    files, shown = found.packages[task.id], distinct(names, MOST_NAMES)
    yield t("overview.package", title=title(task.id, files), files=task.files) + "\n"
    if used := found.needed_by(files):
        yield t("overview.needs", packages=screen.quoted(used, FILES_NAMED)) + "\n"
    if unparsed := [path for path in files if path in found.code.unparsed]:
        unparsed.sort(key=lambda path: -len(found.repo.text(path)))
        yield t("overview.section_files_only", files=screen.quoted(unparsed, FILES_NAMED)) + "\n"
    if shown:
        yield from [t("overview.from_parser"), "", *(screen.line_for(found, n) for n in shown), ""]
    if said := [*_from_model(found.repo, task.summary, map(screen.finding_for, shown))]:
        yield from [t("overview.from_model", model=model), "", *said]
    elif not shown:
        yield t("overview.no_findings")


def _from_model(repo: Repo, summary: Summary, known: Iterable[Finding]) -> Iterator[str]:
    """What it adds to the parser's lines. A claim is made once of a file, overloads or not."""
    made = {(finding.claim, finding.citation.path) for finding in known}
    for finding in confirmed(repo, summary.findings):
        if (claim := (finding.claim, finding.citation.path)) not in made:
            made.add(claim)
            line = [f"- {stamped(repo, finding)}"] * is_in_code(repo, finding)
            yield from _checked(repo, line) if find_citations(finding.claim) else line
    yield from _checked(repo, (t("runs.open_question", question=q) for q in summary.open_questions))


def _checked(repo: Repo, lines: Iterable[str]) -> Iterator[str]:
    """A model's line goes into the report only if the code bears out every citation in it."""
    for line in lines:
        claims = Summary.parse(line).findings
        exist = not any(check(repo, citation).is_wrong for citation in find_citations(line))
        yield line if exist and confirmed(repo, claims) == claims else t("runs.unverified")


def _as_text(lines: Iterable[str]) -> str:
    """With no secret. Outside backticks, a docstring's HTML or image must not come alive."""
    text = masked("\n".join(lines).rstrip())
    return _MARKUP.sub(lambda found: "\\" * bool(found["live"]) + found[0], text) + "\n"
