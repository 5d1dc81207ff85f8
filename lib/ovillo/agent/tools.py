"""The agent's three read-only tools, each under a cap."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ovillo.agent.settings import require_functions
from ovillo.codebase.repo import Repo
from ovillo.codebase.search import search
from ovillo.errors import OvilloError
from ovillo.prose.listings import heading
from ovillo.techniques import search as scoped
from ovillo.techniques.search import Hit, read_range, snippet
from ovillo.translation import t, template

MAX_PATHS = 600
MAX_FOLDERS = 150  # that stand for the files beyond those
PARAMETERS = {
    "search": {"pattern": "string", "path": "string", "regex": "boolean"},
    "read": {"path": "string", "start": "integer", "end": "integer"},
    "list_files": {"path": "string"},
}
NEEDED = {("search", "pattern"), ("read", "path")}
TYPES = {"string": str, "integer": int, "boolean": bool}


def cap_hits(hits: Sequence[Hit], max_hits: int) -> str:
    return scoped.cap_hits(hits, max_hits, template("agent.more_hits"))


@dataclass(frozen=True)
class Tools:
    """`None` lifts a cap: every match, or the whole file.

    The caps themselves: `lab.techniques.search??`
    """

    max_hits: int | None = 20
    max_lines: int | None = 40
    cap_hits: Callable[[Sequence[Hit], int], str] = cap_hits
    read_range: Callable[[Sequence[str], int, int, int], str] = read_range

    def __post_init__(self) -> None:
        require_functions(self)
        for name, cap, least in [("max_hits", self.max_hits, 0), ("max_lines", self.max_lines, 1)]:
            if cap is not None and not (isinstance(cap, int) and cap >= least):
                raise OvilloError(t("agent.bad_cap", name=name, cap=cap, least=least))

    def specs(self) -> list[dict[str, Any]]:
        """The tools as the model is told of them."""
        if self.max_lines is None:
            read = _spec("read", t("agent.read_whole"), path="string")
        else:
            about = t("agent.read_range", max_lines=self.max_lines)
            read = _spec("read", about, **PARAMETERS["read"])
        return [
            _spec("search", t("agent.search"), **PARAMETERS["search"]),
            read,
            _spec("list_files", t("agent.list_files"), **PARAMETERS["list_files"]),
        ]

    def run(self, repo: Repo, name: str, arguments: Mapping[str, Any]) -> str:
        """A `null` counts as an argument left out. A wrong one is named, so it can be mended."""
        if name not in PARAMETERS:
            raise OvilloError(t("agent.no_such_tool", name=name))
        kinds = PARAMETERS[name]
        given = {key: arguments[key] for key in kinds if arguments.get(key) is not None}
        for key, kind in kinds.items():
            if (key in given or (name, key) in NEEDED) and not isinstance(
                given.get(key), TYPES[kind]
            ):
                value = json.dumps(given.get(key), default=str, ensure_ascii=False)[:80]
                raise OvilloError(
                    t("agent.bad_argument", name=name, key=key, kind=kind, value=value)
                )
        output: str = getattr(self, name)(repo, **given)
        return output

    def search(self, repo: Repo, pattern: str, path: str = "", regex: bool = False) -> str:
        hits = search(repo, pattern, regex=regex, under=path, max_hits=None).hits
        if not hits:
            return t("agent.no_match")
        return self.cap_hits(hits, len(hits) if self.max_hits is None else self.max_hits)

    def read(self, repo: Repo, path: str, start: int = 1, end: int | None = None) -> str:
        path = repo.relative(path)
        lines = [snippet(line) for line in repo.lines(path)]
        shown = self.read_range(lines, start, end or len(lines), self.max_lines or len(lines))
        return f"{heading(path)}\n{shown}\n{t('agent.file_length', count=len(lines))}"

    def list_files(self, repo: Repo, path: str = "") -> str:
        paths = repo.files(path)
        if len(paths) > MAX_PATHS:
            rest = paths[MAX_PATHS:]
            folders = dict.fromkeys(path.rpartition("/")[0] + "/" for path in rest if "/" in path)
            shallowest = sorted(folders, key=lambda folder: folder.count("/"))[:MAX_FOLDERS]
            paths = [*paths[:MAX_PATHS], *shallowest, t("agent.more_files", count=len(rest))]
        return "\n".join(paths) or t("agent.no_match")


def _spec(name: str, description: str, /, **types: str) -> dict[str, Any]:
    """A tool whose first parameter is the only required one."""
    properties = {parameter: {"type": kind} for parameter, kind in types.items()}
    schema = {"type": "object", "properties": properties, "required": [*types][:1]}
    return {"name": name, "description": description, "input_schema": schema}


SCOPED = Tools()
UNSCOPED = Tools(max_hits=None, max_lines=None)
