"""A repo at a glance. Every fact here is from the parser or a manifest, and none from a model."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple, Self

from ovillo.codebase.grammars import grammar_of
from ovillo.codebase.parsing import Parsed, parse
from ovillo.codebase.repo import Repo
from ovillo.codebase.roles import Role, role_of
from ovillo.repo_map import landmarks
from ovillo.repo_map.goal import relevance
from ovillo.repo_map.imports import Imports
from ovillo.repo_map.landmarks import EntryPoint, Runner
from ovillo.repo_map.parts import nodes_of
from ovillo.repo_map.ranking import AS_HOME, exports, importance, reach
from ovillo.repo_map.uses import KnownName, Uses

FAR = 0.05  # of the best match with the goal: a name below this has nothing to do with it


@dataclass(frozen=True, repr=False)
class Overview:
    repo: Repo
    roles: Mapping[str, Role]
    packages: Mapping[str, Sequence[str]]  #: the files of each section of the map
    nodes: Mapping[str, str]  #: where each source file is in the graph
    needs: Mapping[str, Collection[str]]  #: the files that each file uses
    importance: Mapping[KnownName, float]  #: source before tests, and then the most important first
    languages: Counter[str]  #: files parsed, by language
    unparsed: frozenset[str]  #: code in any other language
    damaged: int  #: files that were understood only in part
    entry_points: Sequence[EntryPoint]
    tests: Counter[str]  #: test files, by folder
    runners: Sequence[Runner]
    goal: str = ""
    near_goal: Mapping[KnownName, float] = field(default_factory=dict)  #: from 1 downwards

    def __repr__(self) -> str:
        return f"Overview(packages={len(self.packages)}, names={len(self.importance)})"

    def for_goal(self, goal: str) -> Self:
        weights = {name: self.importance[name] for name in self.foremost()}
        for owner, weight in list(weights.items()):
            weights |= {m: weight / 10 for m in owner.methods.values() if m.definition.public}
        near = relevance(list(weights), goal)
        scores = {name: fit**2 * weights[name] ** 0.5 for name, fit in near.items()}
        best = sorted(scores.items(), key=lambda scored: -scored[1])
        shares = {name: score / best[0][1] for name, score in best if score > FAR * best[0][1]}
        return replace(self, goal=" ".join(goal.split()).rstrip("."), near_goal=shares)

    def central(self, count: int) -> list[KnownName]:
        return distinct(self.foremost(), count)

    def written_in(self) -> list[str]:
        """The languages of the source, the commonest first."""
        grammars = filter(None, (grammar_of(path, self.repo.text(path)) for path in self.nodes))
        return [title for title, _ in Counter(grammar.title for grammar in grammars).most_common()]

    def methods(self, name: KnownName) -> list[KnownName]:
        """Those that other files may call, the most called first."""
        public = (m for m in name.methods.values() if m.users or m.definition.public)
        plain = (method for method in public if method.definition.name[0].isalpha())
        return sorted(plain, key=lambda method: -reach(method.users, self.roles))

    def needed_by(self, files: Iterable[str]) -> dict[str, int]:
        """The other nodes that these files' source uses, and from how many files. Most first."""
        source = [path for path in files if path in self.nodes]
        own, used = {self.nodes[path] for path in source}, Counter[str]()
        for path in source:
            used.update({self.nodes[f] for f in self.needs[path] if f in self.nodes} - own)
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

    def worth(self, names: Sequence[KnownName]) -> float:
        """Of a package. Its best names decide, or a thousand small ones would outweigh the core."""
        return sum(self._weight(name) / place for place, name in enumerate(names, 1))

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
        return dict(sorted(groups.items(), key=lambda group: -self.worth(group[1])))

    def foremost(self) -> list[KnownName]:
        """The source's names. Those of examples or tests, only in a repo that has nothing else."""
        first = min((self.roles[name.path] for name in self.importance), default=None)
        return [name for name in self.importance if self.roles[name.path] is first]


def overview(repo: Repo, packages: Mapping[str, Sequence[str]], goal: str = "") -> Overview:
    """The whole repo is read for uses, even if `packages` are only some of its packages."""
    texts = {path: text for path, text in repo.texts().items() if "`" not in path}  # not citable
    roles, files, source, unparsed, uses = _read(tuple(texts.items()), repo.root.name)
    home = {path: package for package, paths in packages.items() for path in paths}

    doors = landmarks.front_doors(texts, source)
    exported = exports(uses, source, doors)
    scores = {n: importance(n, roles, n in exported) for n in uses.names if n.path in home}
    nodes = nodes_of(home, {path: texts[path].count("\n") + 1 for path in source})
    return Overview(
        repo,
        roles,
        packages,
        nodes,
        uses.needs,
        dict(sorted(scores.items(), key=lambda scored: (roles[scored[0].path], -scored[1]))),
        Counter(parsed.grammar.title for parsed in files.values()),
        unparsed,
        sum(parsed.damaged for parsed in files.values()),
        [*landmarks.entry_points(texts, source), *(EntryPoint("library", p, 1) for p in doors)],
        landmarks.test_places(roles),
        landmarks.runners(texts, roles),
    ).for_goal(goal)


class _Reading(NamedTuple):
    roles: dict[str, Role]
    files: dict[str, Parsed]
    source: dict[str, Parsed]
    unparsed: frozenset[str]
    uses: Uses


@lru_cache(maxsize=1)
def _read(contents: tuple[tuple[str, str], ...], repo_name: str) -> _Reading:
    """Remembered by content, since a run that resumes meets the same code again."""
    texts = dict(contents)
    roles = {path: role_of(path, text) for path, text in contents}
    code = {path: parse(path, texts[path]) for path in texts if roles[path] in AS_HOME}
    files = {path: parsed for path, parsed in code.items() if parsed}
    source = {path: parsed for path, parsed in files.items() if roles[path] is Role.source}
    uses = Uses(files, source, Imports(files, texts, repo_name))
    return _Reading(roles, files, source, frozenset(code.keys() - files.keys()), uses)


def distinct(names: Iterable[KnownName], count: int) -> list[KnownName]:
    """The first `count`, each once however many files define it."""
    first: dict[str, KnownName] = {}
    for name in names:
        first.setdefault(name.definition.name, name)
    return list(islice(first.values(), count))
