"""Which files use each name. Matched by spelling and by import, as there is no compiler here."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ovillo.codebase.parsing import TYPES, Definition, Parsed
from ovillo.repo_map.imports import (
    FRONT_DOOR,
    MOST_CANDIDATES,
    Imports,
    Link,
    folders_above,
    namespaces_around,
    package_of,
)
from ovillo.techniques.words import words

_ALONE = re.compile(r"(?<![\w$.\\])(?<!->)(?<!::)([^\W\d]\w*+)(?!:\s|\\)( ?[(!<{]|)")
_AFTER = re.compile(r"(?<![\w$])(\w*+)(\.|->|::|\\)(?=([^\W\d]\w*+[?!]?)(?!\\))")
_HEADING = re.compile(r"^[ \t]*(?:namespace|package) .*", re.MULTILINE)
_HEADER = re.compile(r"\.h\w*$")
_CONSTRUCTORS = {"constructor", "initialize"}
MOST_RIVALS = 3  # definitions of one name in one scope: among more, a use says nothing


@dataclass(eq=False)
class KnownName:
    """A definition, with the other files that use it."""

    path: str
    definition: Definition
    methods: dict[str, "KnownName"] = field(default_factory=dict)
    users: set[str] = field(default_factory=set)
    #: Files that never name this type, and call methods that no other type has.
    callers: set[str] = field(default_factory=set)

    def __repr__(self) -> str:
        return f"KnownName({self.definition.name!r}, {self.path!r})"


#: The names that can be reached in one way, such as by importing one file.
Scope = dict[str, list[KnownName]]
Reached = Literal["by import", "beside", "anywhere"]


class Uses:
    """Every name that another file could use, and for each file the files that it needs."""

    def __init__(
        self, files: Mapping[str, Parsed], source: Collection[str], imports: Imports
    ) -> None:
        self.names: list[KnownName] = []
        self.needs: dict[str, set[str]] = {path: set() for path in files}
        self.links = {path: imports.links(path) for path in files}
        self._files, self._source, self._imports = files, source, imports
        self._modules = {step for path in source for step in re.split(r"[/.]", path)}
        self._scopes: dict[tuple[str, ...], Scope] = defaultdict(dict)
        for name in _merged(files, source):
            self._define(name)
        for path in files:
            self._attach_methods(path)
        for path in files:
            self._follow(path)

    def _scope(self, path: str, *key: str) -> Scope:
        """As the language of one file sees it."""
        return self._scopes[self._files[path].grammar.family, *key]

    def _define(self, name: KnownName) -> None:
        self.names.append(name)
        path = name.path
        package = package_of(path, self._files[path])
        keys: list[tuple[str, ...]] = [("file", path)]
        is_shared = self._files[path].grammar.family != "c" or _is_linked(name)
        if is_shared:
            keys.append(("package", package))
        if is_shared and name.definition.public and path in self._source:
            keys += [("all",), *(("below", folder) for folder in folders_above(path))]
        for key in keys:
            self._scope(path, *key).setdefault(name.definition.name, []).append(name)

    def _attach_methods(self, path: str) -> None:
        """Go, Rust and C++ may define a method far from its type."""
        parsed = self._files[path]
        keys = [("file", path), ("package", package_of(path, parsed)), ("all",)]
        for found in parsed.definitions:
            if found.kind != "method" or found.name in {found.owner, *_CONSTRUCTORS}:
                continue
            homes = (self._scope(path, *key).get(found.owner) for key in keys)
            match _likeliest(next(filter(None, homes), [])):
                case [owner] if (owner.path in self._source) == (path in self._source):
                    if found.name not in owner.methods and path in self._source:
                        self._scope(path, "methods").setdefault(found.name, []).append(owner)
                    owner.methods.setdefault(found.name, KnownName(path, found))

    def _follow(self, path: str) -> None:
        parsed, links = self._files[path], self.links[path]
        wanted, members = _spelled(parsed, links, self._modules)
        if parsed.grammar.family != "csharp":  # its imports name no file
            self.needs[path] |= {link.files[0] for link in links if len(link.files) == 1}
        for scope, how in self._scopes_seen(path):
            wanted -= (met := scope.keys() & wanted)
            for word in met:
                for name in _likeliest(scope[word]):
                    name.users.add(path)
                    for method in name.methods.keys() & members:
                        name.methods[method].users.add(path)
                if len(scope[word]) == 1 and _is_sure(how, scope[word][0], path, parsed):
                    self.needs[path].add(scope[word][0].path)
        self.needs[path] = {
            home for home in self.needs[path] - {path} if self._imports.can_reach(path, home)
        }
        if self.needs[path] or parsed.grammar.sees == "all":
            self._follow_methods(path, members - {found.name for found in parsed.definitions})

    def _follow_methods(self, path: str, members: set[str]) -> None:
        """After `app = create()`, a file may never name the type. One short name may be chance."""
        owners = self._scope(path, "methods")
        called = {word: owners[word] for word in owners.keys() & members if not owners[word][1:]}
        clues: Counter[KnownName] = Counter()
        for word, (owner,) in called.items():
            clues[owner] += len(words(word))
        for owner, count in clues.items():
            if count > 1 and path != owner.path and path not in owner.users:
                owner.callers.add(path)
                for method in owner.methods.keys() & members:
                    owner.methods[method].users.add(path)

    def _scopes_seen(self, path: str) -> Iterator[tuple[Scope, Reached]]:
        """Nearest first."""
        parsed = self._files[path]
        imported = [link.files for link in self.links[path] if link.files]
        for first, *others in imported:
            if not others:
                yield self._scope(path, "file", first), "by import"
        if parsed.grammar.sees != "nothing":
            outer = namespaces_around(parsed) if parsed.grammar.family == "csharp" else []
            for package in [package_of(path, parsed), *outer[1:]]:
                yield self._scope(path, "package", package), "beside"
        for first, *others in imported:
            if FRONT_DOOR.search(first):
                yield self._scope(path, "below", posixpath.dirname(first)), "by import"
            elif others or parsed.grammar.family in ("go", "csharp"):
                yield self._scope(path, "package", package_of(first, self._files[first])), "beside"
        everything = self._scope(path, "all")
        if parsed.grammar.sees == "all" or _is_script(parsed):
            yield everything, "anywhere"
        else:  # what it imports from a file that only passes the name on
            named = (word for link in self.links[path] if link.files for word in link.names)
            yield {word: everything[word] for word in named if word in everything}, "anywhere"


def _is_sure(how: Reached, name: KnownName, user: str, parsed: Parsed) -> bool:
    """A wrong use only nudges a rank, but a wrong dependency is a false claim, so it needs more."""
    family, kind = parsed.grammar.family, name.definition.kind
    if how == "by import":
        return True
    if how == "anywhere":
        return family == "ruby" and user.startswith("app/") and kind == "class"  # Rails has none
    if family == "c":  # a header only declares what it names
        return kind == "function" and not _HEADER.search(user)
    return family == "go" or (kind in TYPES and family != "rust")


def _is_linked(name: KnownName) -> bool:
    """Whether another C or C++ file can have it without including its file."""
    is_symbol = name.definition.public and name.definition.kind in ("function", "variable")
    return is_symbol or bool(_HEADER.search(name.path))


def _merged(files: Mapping[str, Parsed], source: Container[str]) -> list[KnownName]:
    """Every name that another file could use. Overloads are one name, and so is a class that
    C# or Ruby spreads over several files."""
    found: dict[tuple[object, ...], list[KnownName]] = defaultdict(list)
    for path, parsed in files.items():
        is_open = parsed.grammar.family in ("csharp", "ruby") and path in source
        for definition in _reachable(parsed):
            home = (parsed.namespace, definition.owner) if is_open else path
            found[home, definition.name].append(KnownName(path, definition))
    return [max(pieces, key=_claim_to_be_it) for pieces in found.values()]


def _claim_to_be_it(name: KnownName) -> tuple[bool, bool, int]:
    own = name.definition
    return _has_own_file(name), own.kind != "module", own.end - own.line


def _reachable(parsed: Parsed) -> Iterator[Definition]:
    """What stands at the top level or in a module, and types inside types."""
    modules = {d.name for d in parsed.definitions if d.kind == "module" and d.name != "tests"}
    types = {d.name for d in parsed.definitions if d.kind in TYPES}
    is_wrapped = _is_script(parsed) or "define.amd" in parsed.code  # all in one anonymous function
    for found in (d for d in parsed.definitions if is_wrapped or not d.local):
        is_type = found.kind in TYPES or found.kind == "module"
        is_inner = found.owner in types or parsed.grammar.family == "ruby"
        is_inner &= is_type and found.kind != "type"  # every C++ trait has its own `type`
        if found.kind not in ("method", "field") and (
            not found.owner or found.owner in modules or is_inner
        ):
            yield found


def _likeliest(rivals: list[KnownName]) -> list[KnownName]:
    """A file that is named after it settles which definition is meant."""
    likely = [*filter(_has_own_file, rivals[:MOST_CANDIDATES])] or rivals
    return likely if len(likely) <= MOST_RIVALS else []


def _has_own_file(name: KnownName) -> bool:
    stem = re.sub(r"[_-]|\.\w+$", "", posixpath.basename(name.path))
    return stem.lower() == name.definition.name.replace("_", "").lower()


def _spelled(
    parsed: Parsed, links: Sequence[Link], modules: Container[str]
) -> tuple[set[str], set[str]]:
    """The words of a file that could be a name from another, and those that could be a method."""
    ours = {name for link in links if link.files for name in link.names}
    foreign = {"std", *(name for link in links if not link.files for name in link.names)} - ours
    code, spelled, members = _HEADING.sub("", parsed.code), set(ours), set()
    for before, sign, word in dict.fromkeys(_AFTER.findall(code)):
        if before in ours and word in modules:  # `shop.cart.Cart`, after `import shop`
            ours.add(word)
        members.add(word)
        is_path = before and sign in ("::", "\\")
        if before in ours or (is_path and foreign.isdisjoint((before, word))):
            spelled.add(word)
    if parsed.grammar.sees != "nothing" or "*" in ours or _is_script(parsed):
        for word, call in set(_ALONE.findall(code)):
            may_be_local = word.islower() and "_" not in word and not call
            if not may_be_local and word not in foreign:
                spelled.add(word)
    return spelled - {"main", *(found.name for found in parsed.definitions)}, members


def _is_script(parsed: Parsed) -> bool:
    """JavaScript from before modules, where every file sees every other."""
    return (
        parsed.grammar.language == "javascript"
        and not parsed.imports
        and not re.search(r"\bexports?\b", parsed.code)
    )
