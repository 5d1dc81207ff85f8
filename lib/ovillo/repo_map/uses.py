"""Which files name each definition.

There is no compiler here, so the map claims only what can be seen: a file's code has the word, and
its imports or its language's scope lead that word to this definition and to no other.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from ovillo.codebase.parsing import TYPES, Definition, Parsed
from ovillo.repo_map.imports import MOST_CANDIDATES, Link, package_of, packages_around

#: A word that stands alone. One in plain lower case is taken for a local name, unless it is called.
_ALONE = re.compile(r"(?<![\w$.\\:])(?<!->)(?![a-z\d]++(?! ?[(!<{])\b)([^\W\d]\w*+)(?!:\s|\\)")
_AFTER = re.compile(r"(?<![\w$])(\w*+)(\.|->|::)(?=([^\W\d]\w*+[?!]?))")
_HEADING = re.compile(r"^[ \t]*(?:(?:namespace|package) .*|(?:class|module) [\w:]+)", re.MULTILINE)
_HEADER = re.compile(r"\.h\w*$")
_AUTOLOADED = re.compile(r"(^|/)(lib|app(/\w+(/concerns)?)?)/[^/]+$")  # by its bare name, in Ruby
_CONSTRUCTORS = {"constructor", "initialize"}
_OWNERS = {*TYPES, "module"}
HOPS = 4  # files that pass a name on, between its own and one that uses it


@dataclass(eq=False, repr=False)
class KnownName:
    """A definition, with the other files that name it."""

    path: str
    definition: Definition
    methods: dict[str, "KnownName"] = field(default_factory=dict)
    users: set[str] = field(default_factory=set)


#: The names that can be reached in one way, such as by importing one file.
Scope = dict[str, list[KnownName]]


class Uses:
    """Every name that another file could use, and for each file the files that it needs."""

    def __init__(
        self, files: Mapping[str, Parsed], source: Container[str], links: Mapping[str, list[Link]]
    ) -> None:
        self.names: list[KnownName] = []
        self.needs: dict[str, set[str]] = {}
        self.members: dict[str, set[str]] = {}  #: each file's words that follow a dot or an arrow
        self._files, self._source, self._links = files, source, links
        self._scopes: dict[tuple[str, ...], Scope] = defaultdict(dict)
        for pieces in _merged(files):
            self._define(pieces)
        for path in [*files] * HOPS:
            self._pass_on(path)
        for path in files:
            self._attach_methods(path)
            imported = {link.files[0] for link in links[path] if len(link.files) == 1}
            self.needs[path] = set() if path.endswith(".cs") else imported  # `using` names no file
            for name in {name for name in self._named_in(path) if name and name.path != path}:
                name.users.add(path)
                if _may_lead_to(files[path], name):
                    self.needs[path].add(name.path)

    def offered_by(self, *paths: str) -> Scope:
        """What an import can take from one file, or from the package that several make."""
        if len(paths) > 1:
            return self._scope(paths[0], "package", package_of(paths[0], self._files[paths[0]]))
        return self._scopes["file", *paths]

    def _scope(self, path: str, *key: str) -> Scope:
        """As the language of one file sees it."""
        return self._scopes[self._files[path].grammar.family, *key]

    def _define(self, pieces: list[KnownName]) -> None:
        name = max(pieces, key=lambda x: (_has_own_file(x), x.definition.end - x.definition.line))
        path, parsed = name.path, self._files[name.path]
        self.names.append(name)
        scopes = [self.offered_by(home) for home in {piece.path for piece in pieces}]
        if _is_shared(name, parsed):
            scopes.append(self._scope(path, "package", package_of(path, parsed)))
            scopes += [self._scope(path, "all")] * (path in self._source)
        for scope in scopes:
            scope.setdefault(name.definition.name, []).append(name)

    def _pass_on(self, path: str) -> None:
        """Where each file is a module, what it imports can be imported from it."""
        if self._files[path].grammar.sees == "nothing":
            own = self.offered_by(path)
            for link in self._links[path]:
                theirs = self.offered_by(*link.files)
                if link.name == "*":
                    own.update(theirs | own)
                elif link.name in theirs and link.name == link.alias:
                    own.setdefault(link.name, theirs[link.name])

    def _in_reach(self, path: str) -> list[Scope]:
        """Where a word with no import of its own is looked for, nearest first."""
        parsed = self._files[path]
        if parsed.grammar.family == "javascript":
            return []  # there, `import "./a"` brings no name
        imported = [self.offered_by(*link.files) for link in self._links[path] if link.name == "*"]
        if _HEADER.search(path):
            return imported  # it only declares the functions that it names
        beside = [self._scope(path, "package", name) for name in packages_around(path, parsed)]
        others = {"nothing": [], "package": beside, "all": [self._scope(path, "all")]}
        return [*imported, *others[parsed.grammar.sees]]

    def _attach_methods(self, path: str) -> None:
        """Go, Rust and C++ may define a method far from its type."""
        own, outer = self.offered_by(path), {}
        anywhere = [own, *self._in_reach(path)]
        for found in self._files[path].definitions:
            if found.kind in _OWNERS:
                outer[found.name] = found.owner
            elif found.kind == "method" and found.name not in {found.owner, *_CONSTRUCTORS}:
                scopes = [own] if found.owner in outer else anywhere
                owner = _meant(found.owner, scopes, {outer.get(found.owner, "")})
                if owner and (owner.path in self._source) == (path in self._source):
                    owner.methods.setdefault(found.name, KnownName(path, found))

    def _named_in(self, path: str) -> Iterator[KnownName | None]:
        parsed, links, scopes = self._files[path], self._links[path], self._in_reach(path)
        code = _HEADING.sub("", parsed.code)
        qualified = set(_AFTER.findall(code))
        self.members[path] = {word for _, _, word in qualified}
        imported = defaultdict(list)
        for link in links:
            imported[link.alias].append(link)
            yield _meant(link.name, [self.offered_by(*link.files)])
        alone = set(_ALONE.findall(code) if scopes else ())
        for before, sign, word in qualified:
            for link in imported.get(before, ()):
                yield _meant(word, [self.offered_by(*link.files)], {link.name})
            if sign == "::" and before not in ("", "std", *imported):
                yield _meant(word, scopes, {before})
                alone |= {word} if parsed.grammar.family == "c" else set()  # after a namespace
        own = {each.name for each in parsed.definitions}
        inside = {"", *own, *(each.owner for each in parsed.definitions)}
        yield from (_meant(word, scopes, inside) for word in alone - own - imported.keys())


def _meant(
    word: str, scopes: Iterable[Scope], owners: Container[str] | None = None
) -> KnownName | None:
    """The definition in the nearest scope that has the word. Between two, there is no telling."""
    for rivals in (scope[word] for scope in scopes if word in scope):
        if len(rivals) > MOST_CANDIDATES:
            break
        if fitting := [x for x in rivals if owners is None or x.definition.owner in owners]:
            return fitting[0] if len(fitting) == 1 else None
    return None


def _may_lead_to(user: Parsed, name: KnownName) -> bool:
    """In C and C++ only an `#include` leads to a header, and in C++ a bare word may be a member."""
    return user.grammar.language != "cpp" and not _HEADER.search(name.path)


def _is_shared(name: KnownName, parsed: Parsed) -> bool:
    """Whether a bare word in another file means it. A call may well be to an inherited method."""
    own, family = name.definition, parsed.grammar.family
    if family == "c":
        return (own.public and own.kind == "function") or bool(_HEADER.search(name.path))
    if family == "ruby":  # `class Array` may only add to someone else's
        is_loaded = _has_own_file(name) and (own.owner or _AUTOLOADED.search(name.path))
        return bool(is_loaded or re.search(rf"class [\w:]*\b{re.escape(own.name)} *<", parsed.code))
    return family == "go" or own.kind not in ("function", "variable")


def _merged(files: Mapping[str, Parsed]) -> Iterable[list[KnownName]]:
    """Overloads are one name, and so are the pieces of a partial class in C#."""
    found: dict[tuple[str, ...], list[KnownName]] = defaultdict(list)
    for path, parsed in files.items():
        is_partial = parsed.grammar.family == "csharp" and "partial " in parsed.code
        for each in _reachable(parsed):
            home = parsed.namespace if is_partial else path
            found[home, each.owner, each.name].append(KnownName(path, each))
    return found.values()


def _reachable(parsed: Parsed) -> Iterator[Definition]:
    """What stands at the top level or in a module, and types inside types."""
    modules = {d.name for d in parsed.definitions if d.kind == "module" and d.name != "tests"}
    types = {d.name for d in parsed.definitions if d.kind in TYPES}
    is_wrapped = parsed.grammar.language == "javascript" and (  # all in one anonymous function
        "define.amd" in parsed.code or not (parsed.imports or "export" in parsed.code)
    )
    lines = parsed.code.split("\n") if parsed.damaged else []
    for found in (d for d in parsed.definitions if is_wrapped or not d.local):
        if lines and found.kind == "function" and lines[found.start - 1][:1].isspace():
            continue  # it may be a method of a class that was not understood
        is_inner = found.owner in types or parsed.grammar.family == "ruby"
        is_inner &= found.kind in _OWNERS - {"type"}  # every C++ trait has its own `type`
        if found.kind not in ("method", "field") and (found.owner in {"", *modules} or is_inner):
            yield found


def _has_own_file(name: KnownName) -> bool:
    stem = re.sub(r"[_-]|\.\w+$", "", posixpath.basename(name.path))
    return stem.lower() == name.definition.name.replace("_", "").lower()
