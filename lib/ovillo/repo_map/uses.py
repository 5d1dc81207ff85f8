"""Which files use each name. Matched by spelling and by import, as there is no compiler here."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Mapping
from dataclasses import dataclass, field

from ovillo.codebase.parsing import TYPES, Definition, Parsed
from ovillo.repo_map.imports import MOST_CANDIDATES, Link, namespaces_around, package_of

_ALONE = re.compile(r"(?<![\w$.\\])(?<!->)(?<!:)([^\W\d]\w*+)(?!:\s|\\)( ?[(!<{]|)")
_AFTER = re.compile(r"(?<![\w$])(\w*+)(\.|->|::|\\)(?=([^\W\d]\w*+[?!]?)(?!\\))")
_HEADING = re.compile(r"^[ \t]*(?:(?:namespace|package) .*|(?:class|module) [\w:]+)", re.MULTILINE)
_HEADER = re.compile(r"\.h\w*$")
_CONSTRUCTORS = {"constructor", "initialize"}
HOPS = 4  # files that pass a name on, between its own and one that uses it
MOST_RIVALS = 3  # definitions of one name in one scope: among more, a use says nothing


@dataclass(eq=False, repr=False)
class KnownName:
    """A definition, with the other files that use it."""

    path: str
    definition: Definition
    methods: dict[str, "KnownName"] = field(default_factory=dict)
    users: set[str] = field(default_factory=set)
    #: Files that spell it, and may mean something else. They lift its rank, and are not counted.
    likely_users: set[str] = field(default_factory=set)


#: The names that can be reached in one way, such as by importing one file.
Scope = dict[str, list[KnownName]]


class Spelling:
    """The words of a file that could be a name from another."""

    def __init__(self, parsed: Parsed, links: Collection[Link]) -> None:
        code = _HEADING.sub("", parsed.code)
        self.own = {word for each in parsed.definitions for word in (each.name, each.owner)}
        taken = {"main", "std", *(d.name for d in parsed.definitions), *(x.alias for x in links)}
        foreign = {"std", *(link.alias for link in links if not link.files)}
        self.after: dict[str, set[str]] = defaultdict(set)  #: `Cart` after `shop`, in `shop.Cart`
        self.in_paths: set[str] = set()  #: `Cart`, in `shop::Cart`
        for before, sign, word in set(_AFTER.findall(code)):
            self.after[before].add(word)
            if sign in ("::", "\\") and before not in foreign and word not in taken:
                self.in_paths.add(word)
        self.members = {word for words in self.after.values() for word in words}
        is_open = _sees_others(parsed) or any(link.name == "*" for link in links)
        self.alone = {
            word
            for word, call in set(_ALONE.findall(code) if is_open else ())
            if word not in taken and (call or "_" in word or not word.islower())  # or it is local
        }

    def means(self, found: Definition) -> bool:
        """In Ruby, `Mail::Message` is not `Message`, and `User` is `Admin::User` inside `Admin`."""
        is_near = not found.owner or found.owner in self.own
        return found.name in self.after[found.owner] or (found.name in self.alone and is_near)


class Uses:
    """Every name that another file could use, and for each file the files that it needs."""

    def __init__(
        self, files: Mapping[str, Parsed], source: Collection[str], links: Mapping[str, list[Link]]
    ) -> None:
        self.names = _merged(files, source)
        self.needs: dict[str, set[str]] = {path: set() for path in files}
        self._files, self._source = files, source
        self._links = {path: [link for link in links[path] if link.files] for path in files}
        self._scopes: dict[tuple[str, ...], Scope] = defaultdict(dict)
        for name in self.names:
            self._define(name)
        for path in files:
            self._attach_methods(path)
        for path in [*files] * HOPS:
            self._pass_on(path)
        for path, parsed in files.items():
            spelling = Spelling(parsed, links[path])
            self._follow_imports(path, spelling)
            self._follow_words(path, spelling)

    def _scope(self, path: str, *key: str) -> Scope:
        """As the language of one file sees it."""
        return self._scopes[self._files[path].grammar.family, *key]

    def _package(self, path: str) -> Scope:
        return self._scope(path, "package", package_of(path, self._files[path]))

    def offered_by(self, first: str, *others: str) -> Scope:
        """What an import can take from one file, or from the package that several make."""
        return self._package(first) if others else self._scope(first, "file", first)

    def _define(self, name: KnownName) -> None:
        path = name.path
        scopes = [self.offered_by(path)]
        if self._files[path].grammar.family != "c" or _is_linked(name):
            scopes.append(self._package(path))
            scopes += [self._scope(path, "all")] * (name.definition.public and path in self._source)
        for scope in scopes:
            scope.setdefault(name.definition.name, []).append(name)

    def _attach_methods(self, path: str) -> None:
        """Go, Rust and C++ may define a method far from its type."""
        parsed = self._files[path]
        scopes = [self.offered_by(path)]
        scopes += [self._package(path), self._scope(path, "all")] * _sees_others(parsed)
        outer = {d.name: d.owner for d in parsed.definitions if d.kind in (*TYPES, "module")}
        for found in parsed.definitions:
            if found.kind != "method" or found.name in {found.owner, *_CONSTRUCTORS}:
                continue
            rivals = next(filter(None, (scope.get(found.owner) for scope in scopes)), [])
            if found.owner in outer:  # `Faraday::Utils` is not `Utils`
                rivals = [name for name in rivals if name.definition.owner == outer[found.owner]]
            match _likeliest(rivals):
                case [owner] if (owner.path in self._source) == (path in self._source):
                    owner.methods.setdefault(found.name, KnownName(path, found))
                    owner.users |= {path} - {owner.path}

    def _pass_on(self, path: str) -> None:
        """In Python, JavaScript and Rust, what a file imports can be imported from it."""
        if self._files[path].grammar.family in ("python", "javascript", "rust"):
            own = self.offered_by(path)
            for link in self._links[path]:
                theirs = self.offered_by(*link.files)
                if link.name == "*":
                    own.update(theirs | own)
                elif link.name in theirs:
                    own.setdefault(link.alias, theirs[link.name])

    def _follow_imports(self, path: str, spelling: Spelling) -> None:
        """`Cart` and `models.Cart` are looked for only where their own import leads."""
        for link in self._links[path]:
            if len(link.files) == 1 and not path.endswith(".cs"):  # its imports name no file
                self.needs[path].add(link.files[0])
            scope = self.offered_by(*link.files)
            self._use(path, spelling, scope.get(link.name, []))
            for word in scope.keys() & spelling.after[link.alias]:
                inside = [name for name in scope[word] if name.definition.owner == link.name]
                self._use(path, spelling, inside)

    def _follow_words(self, path: str, spelling: Spelling) -> None:
        """What no import names, in the nearest scope that has it."""
        wanted = spelling.alone | spelling.in_paths
        is_ruby = self._files[path].grammar.family == "ruby"
        for scope, is_in_reach in self._scopes_seen(path):
            for word in scope.keys() & wanted:
                if rivals := [
                    x for x in scope[word] if not is_ruby or spelling.means(x.definition)
                ]:
                    wanted.remove(word)
                    is_sure = is_in_reach and (is_ruby or word in spelling.alone)
                    self._use(path, spelling, rivals, is_sure and self._is_plain(rivals[0], path))

    def _scopes_seen(self, path: str) -> list[tuple[Scope, bool]]:
        """Nearest first, each with whether the language really lets the file use all of it."""
        parsed, family = self._files[path], self._files[path].grammar.family
        whole = (x for x in self._links[path] if x.name == "*" and family != "javascript")
        imported = [(self.offered_by(*link.files), True) for link in whole]
        if not _sees_others(parsed):
            return imported
        outer = namespaces_around(parsed)[1:] if family == "csharp" else []
        packages = (self._scope(path, "package", x) for x in [package_of(path, parsed), *outer])
        beside = [(scope, family not in ("rust", "javascript")) for scope in packages]
        anywhere = [(self._scope(path, "all"), family in ("c", "ruby"))]
        near = beside + imported if parsed.namespace else imported + beside
        return near if family in ("go", "java") else near + anywhere

    def _is_plain(self, name: KnownName, user: str) -> bool:
        """Whether a bare word can be nothing else, such as a local name or an inherited method."""
        family, kind = self._files[user].grammar.family, name.definition.kind
        if family in ("go", "python", "rust") or name.path in self.needs[user]:
            return True
        if family == "c":  # a header only declares what it names
            return kind == "function" and not _HEADER.search(user)
        return kind in (*TYPES, "module")

    def _use(
        self, path: str, spelling: Spelling, rivals: list[KnownName], sure: bool = True
    ) -> None:
        for name in (name for name in _likeliest(rivals) if name.path != path):
            name.likely_users.add(path)
            for method in name.methods.keys() & spelling.members:
                name.methods[method].likely_users.add(path)  # without types, there is no telling
            if sure and len(rivals) == 1:
                name.users.add(path)
                self.needs[path].add(name.path)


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
    names = [max(pieces, key=_claim_to_be_it) for pieces in found.values()]
    return [name for name in names if not _is_reopened(name)]


def _is_reopened(name: KnownName) -> bool:
    """Ruby code opens other people's classes to patch them, and modules only to nest in them."""
    is_bare = name.definition.kind == "module" and not _has_own_file(name)
    return name.path.endswith((".rb", ".rake")) and (is_bare or "config/initializers/" in name.path)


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


def _sees_others(parsed: Parsed) -> bool:
    """Whether a file can use a name that it does not import."""
    return parsed.grammar.sees != "nothing" or _is_script(parsed)


def _is_script(parsed: Parsed) -> bool:
    """JavaScript from before modules, where every file sees every other."""
    return (
        parsed.grammar.language == "javascript"
        and not parsed.imports
        and not re.search(r"\bexports?\b", parsed.code)
    )
