"""How much a name matters: how much code uses it, how long it is, and who may import it."""

import re
from collections.abc import Collection, Iterable, Mapping

from ovillo.codebase.parsing import VALUES
from ovillo.codebase.roles import Role
from ovillo.repo_map.uses import KnownName, Uses

#: What a file's use of a name is worth. An example shows what a project's users reach for.
AS_USER = {Role.source: 1.0, Role.example: 2.0, Role.test: 0.5}
#: What a definition is worth, by the file that holds it.
AS_HOME = {Role.source: 1.0, Role.example: 0.05, Role.test: 0.02}
EXPORTED, PUBLIC, BACKSTAGE, HIDDEN = 2.0, 1.0, 0.5, 0.3
METHOD = 5  # lines that each adds to its type's, since Go and Rust define it outside

_BACKSTAGE = re.compile(r"(?i)(^|/)_?(internal|impl|detail|private|util|helper|compat)s?[/.]")
_DECLARATIONS = re.compile(r"\.d\.[cm]?ts$|\.pyi$")  # they describe code that is elsewhere


def importance(name: KnownName, roles: Mapping[str, Role], exported: bool) -> float:
    """Use and size are both damped, so that neither decides alone. A helper that every file calls
    is not the heart of a project, and nor is a long class that nothing uses."""
    own = name.definition
    use: float = (0.5 + reach(name.users, roles)) ** 0.7
    lines = own.end - own.start + 1 + METHOD * len(name.methods)
    size: float = lines**0.2 if own.kind not in VALUES or name.methods else 1
    if own.kind in ("function", "macro"):
        size = 1.5 * size**0.5  # the function that people call is often the short one
    if _DECLARATIONS.search(name.path):
        standing = HIDDEN
    elif exported or not own.public:
        standing = EXPORTED if exported else HIDDEN
    else:
        standing = BACKSTAGE if _BACKSTAGE.search(name.path) else PUBLIC
    return use * size * standing * AS_HOME[roles[name.path]]


def reach(files: Iterable[str], roles: Mapping[str, Role]) -> float:
    return sum(sorted(AS_USER[roles[path]] for path in files))


def exports(uses: Uses, doors: Collection[str]) -> set[KnownName]:
    """The names that a library's front door offers."""
    offered = {name for door in doors for names in uses.offered_by(door).values() for name in names}
    named = {name for name in uses.names if name.users.intersection(doors)}
    return {name for name in offered | named if name.definition.public}
