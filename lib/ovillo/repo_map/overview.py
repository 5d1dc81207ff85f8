"""A repo at a glance. Every fact here is from the parser or a manifest, and none from a model."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice
from typing import Self

from ovillo.codebase.parsing import Parsed, parse
from ovillo.codebase.repo import Repo
from ovillo.codebase.roles import Role, role_of
from ovillo.masking import masked
from ovillo.repo_map import landmarks, parts
from ovillo.repo_map.goal import nearness
from ovillo.repo_map.imports import Imports
from ovillo.repo_map.ranking import AS_HOME, exports, importance, reach
from ovillo.repo_map.uses import KnownName, Uses


class Code:
    """What the parser and the manifests say of a repo, whatever the goal."""

    def __init__(self, contents: tuple[tuple[str, str], ...], repo_name: str) -> None:
        texts = dict(contents)
        self.roles = roles = {path: role_of(path, text) for path, text in contents}
        code = {path: parse(path, texts[path]) for path in texts if roles[path] in AS_HOME}
        self.files = files = {path: parsed for path, parsed in code.items() if parsed}
        self.unparsed = code.keys() - files.keys()
        imports = Imports(files, texts, repo_name)
        links = {path: imports.links(path) for path in files}
        for link in [link for path in self.source() for link in links[path]]:
            match link.files:  # a `tests.py` that the product imports is part of it
                case [path] if roles[path] is Role.test and not landmarks.test_folder(path):
                    roles[path] = Role.source
        source = self.source()
        uses = Uses(files, source, links)
        self.needs = {  #: the files that each file uses
            path: {home for home in homes - {path} if imports.can_reach(path, home)}
            for path, homes in uses.needs.items()
        }
        self.members = uses.members
        exported = exports(uses, landmarks.front_doors(source))
        self.importance = {name: importance(name, roles, name in exported) for name in uses.names}
        self.entry_points = landmarks.entry_points(texts, source)
        self.tests, self.runners = landmarks.test_places(roles), landmarks.runners(texts, roles)

    def source(self) -> dict[str, Parsed]:
        return {path: each for path, each in self.files.items() if self.roles[path] is Role.source}


_read = lru_cache(maxsize=1)(Code)  # by content, since a run that resumes meets the same code again


@dataclass(frozen=True, repr=False)
class Overview:
    repo: Repo
    code: Code
    packages: Mapping[str, Sequence[str]]  #: the files of each section of the map
    nodes: Mapping[str, str]  #: where each source file is in the graph
    importance: Mapping[KnownName, float]  #: source before tests, and then the most important first
    goal: str = ""
    near_goal: Mapping[KnownName, float] = field(default_factory=dict)  #: from 1 downwards

    def __repr__(self) -> str:
        return f"Overview(packages={len(self.packages)}, names={len(self.importance)})"

    def for_goal(self, goal: str) -> Self:
        near = nearness({n: self.importance[n] for n in self.foremost()}, self.code.files, goal)
        return replace(self, goal=masked(" ".join(goal.split())).rstrip("."), near_goal=near)

    def central(self, count: int) -> list[KnownName]:
        return distinct(self.foremost(), count)

    def methods(self, name: KnownName) -> list[str]:
        """Those that other files may call. The more of its users spell one, the earlier it is."""

        def spelled(method: str) -> float:
            return reach((x for x in name.users if method in self.code.members[x]), self.code.roles)

        public = (m for m, known in name.methods.items() if known.definition.public)
        return sorted((m for m in public if m[0].isalpha()), key=spelled, reverse=True)

    def needed_by(self, files: Iterable[str]) -> dict[str, int]:
        """The other nodes that these files' source uses, and from how many files. Most first."""
        source = [path for path in files if path in self.nodes]
        own, used = {self.nodes[path] for path in source}, Counter[str]()
        for path in source:
            used.update({self.nodes[f] for f in self.code.needs[path] if f in self.nodes} - own)
        return dict(sorted(used.items(), key=lambda use: (-use[1], self._places[use[0]])))

    def graph(self) -> dict[str, dict[str, int]]:
        """What each node uses, the weightiest node first."""
        files: dict[str, list[str]] = {node: [] for node in self._places}
        for path, node in self.nodes.items():
            files[node].append(path)
        return {node: self.needed_by(paths) for node, paths in files.items()}

    def by_package(self) -> dict[str, list[KnownName]]:
        """Each package's names. Both come in the order of their weight."""
        return self._grouped({f: name for name, files in self.packages.items() for f in files})

    def by_node(self) -> dict[str, list[KnownName]]:
        return self._grouped(self.nodes)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {node: place for place, node in enumerate(self.by_node())}

    def _weight(self, name: KnownName) -> float:
        """The name nearest the goal gains as much as the most important one has."""
        top = next(iter(self.importance.values()))
        return self.importance[name] + top * self.near_goal.get(name, 0)

    def _grouped(self, home: Mapping[str, str]) -> dict[str, list[KnownName]]:
        groups: dict[str, list[KnownName]] = {group: [] for group in home.values()}
        for name in sorted(self.importance, key=self._weight, reverse=True):
            if name.path in home:
                groups[home[name.path]].append(name)
        worth = {  # the best names decide, or a thousand small ones would outweigh the core
            group: sum(self._weight(name) / place for place, name in enumerate(names, 1))
            for group, names in groups.items()
        }
        return dict(sorted(groups.items(), key=lambda group: -worth[group[0]]))

    def foremost(self) -> list[KnownName]:
        """The source's names. Those of examples or tests, only in a repo that has nothing else."""
        first = min((self.code.roles[name.path] for name in self.importance), default=None)
        return [name for name in self.importance if self.code.roles[name.path] is first]


def overview(repo: Repo, packages: Mapping[str, Sequence[str]], goal: str = "") -> Overview:
    """The whole repo is read for uses, even if `packages` are only some of its packages."""
    texts = {path: text for path, text in repo.texts().items() if "`" not in path}  # not citable
    code = _read(tuple(texts.items()), repo.root.name)
    home = {path: package for package, paths in packages.items() for path in paths}
    nodes = parts.nodes_of(home, {path: texts[path].count("\n") + 1 for path in code.source()})
    names = (name for name in code.importance if name.path in home)
    ranked = sorted(names, key=lambda name: (code.roles[name.path], -code.importance[name]))
    scores = {name: code.importance[name] for name in ranked}
    return Overview(repo, code, packages, nodes, scores).for_goal(goal)


def distinct(names: Iterable[KnownName], count: int) -> list[KnownName]:
    """The first `count`, each once however many files define it."""
    first: dict[str, KnownName] = {}
    for name in names:
        first.setdefault(name.definition.name, name)
    return list(islice(first.values(), count))
