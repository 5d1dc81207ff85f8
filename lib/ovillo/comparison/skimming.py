"""What files in other languages declare, found by a text pattern and with no model.

The simulator reads only Python. Without this, its map of a Go or JavaScript repo would be blank.
"""

import re
from collections.abc import Iterable, Iterator

from ovillo.agent.findings import Finding, Summary, merge
from ovillo.base.citations import Citation
from ovillo.base.translation import t
from ovillo.codebase.repo import Repo

MAX_TOKENS = 700  # as much as a subagent may report

_SOURCE = re.compile(r"(?<!\.min)\.([cm]?[jt]sx?|go|rs|java|kt|scala|cs|swift|rb|php|dart)$")
_ASIDE = re.compile(r"(^|/)(dist|build|vendor|tests?|__tests__)/|[_.](test|spec)\.")
_DECLARATION = re.compile(
    r"(?:(?:export|default|declare|pub|public|internal|abstract|final|sealed|static|partial|data"
    r"|async) )*"
    r"(?:(?P<type>class|interface|struct|enum|trait|record|type|module|object)"
    r"|function\*?|func(?: \([^()]*\))?|fn|fun|def"
    r"|(?<=export )const|const(?= [A-Z]\w*(?::[^=]+)? = (?!require)))"
    r" (?P<name>[A-Za-z]\w*)"
    r"|(?:\w+\.)+(?P<member>[A-Za-z]\w*) = (?:async )?function\b"
)


def skim(repo: Repo, files: Iterable[str]) -> Summary:
    """The longest files go first and then take turns, so a cut spares what is likely to matter."""
    sources = sorted(filter(_SOURCE.search, files), key=lambda path: -len(repo.text(path)))
    own = [path for path in sources if not _ASIDE.search(path)] or sources
    return merge([Summary(tuple(_declared(repo, path))) for path in own]).within(MAX_TOKENS)


def _declared(repo: Repo, path: str) -> Iterator[Finding]:
    """Unindented declarations: types first, and each name once."""
    found: dict[str, tuple[bool, int]] = {}
    for number, line in enumerate(repo.lines(path), 1):
        if declared := _DECLARATION.match(line[:200]):
            name = declared["name"] or declared["member"]
            found.setdefault(name, (not declared["type"], number))
    for name, (_, number) in sorted(found.items(), key=lambda item: item[1]):
        yield Finding(t("runs.declared", name=name), Citation(path, number, number, name))
