"""Who uses a name, and which packages import which."""

import keyword
import re
import sys
from collections.abc import Sequence
from itertools import pairwise

from ovillo.prose.listings import CodeLine
from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.forms.outputs import Listing
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.skills import definitions, places
from ovillo.simulator.skills.reading_code import owner
from ovillo.simulator.wording import bluff, bullets, partial
from ovillo.translation import t

MOST_FILES = 30
FEW = 8  # uses, for it to look up which function each is in

_IMPORT = re.compile(r"\s*(?:from\s+([\w.]+)\s+import\b|import\s+([\w.]+))")
_TEXT = re.compile(r"""[fF]?(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|#.*|`[^`]*`""")
_ROLES = {"calls": "called", "raises": "raised", "imports": "imported", "inherits": "inherited"}


def users(mind: Mind) -> str:
    question = mind.question
    relation = next((part for part in _ROLES if part in question.parts), "")
    if question.wanted.names and not (relation or question.unwanted or question.wanted.places):
        known = mind.notice(lambda fact: fact.kind == "use" and fact.name == question.subject)
        if mind.trusts_memory(lambda: known):
            return bullets(mind, known) if known else bluff(mind)
    if not mind.has_tools:
        return bluff(mind)
    names = question.wanted.names or [definitions.subjects(mind)[0].name]
    scope = places.scope(mind) if question.wanted.names else []
    return "\n".join(each(names[:4], lambda n: _users(mind, n.rpartition(".")[2], relation, scope)))


def role(line: CodeLine, name: str) -> str:
    """What a line does with a name: nothing, if it only defines it or speaks of it."""
    code = (
        ""
        if line.text.lstrip().startswith(('"""', "'''", ">>>"))
        else _TEXT.sub(_code_in, line.text)
    )
    word = rf"\b{re.escape(name)}\b"
    if not line.path.endswith(".py") or not re.search(word, code) or _is_prose(code):
        return ""
    for found, pattern in {
        "": rf"\s*(async def|def|class) {word}|{word}\s*(:|=(?!=))",
        "imported": rf"{_IMPORT.pattern}|\s+{word}( as \w+)?,?\s*$",
        "raised": rf".*\braise (\w+\.)*{word}",
        "inherited": rf"\s*class \w+\(.*{word}",
        "called": rf".*(@{word}|{word}\()",
    }.items():
        if re.match(pattern, code):
            return found
    return "use"


def dependencies(mind: Mind) -> str:
    scope = _packages(mind)
    files = places.own_code(places.python_files(mind, scope))
    found = each(files[:MOST_FILES], lambda p: mind.search(r"^(from|import) ", regex=True, path=p))
    own = {step for place in scope for step in place.split("/") if not place.endswith(".py")}
    first: dict[str, Fact] = {}
    for line in (line for listing in found for line in listing.lines):
        if imported := _IMPORT.match(line.text):
            module = imported[1] or imported[2]
            if not module.strip("."):
                module += line.text.partition(" import ")[2].strip()
            if module.partition(".")[0] not in {"__future__", *own}:
                claim = t("simulator.imports", module=module)
                first.setdefault(module, Fact("claim", claim, line.path, line.number))
    ordered = sorted(first, key=lambda m: (m.partition(".")[0] in sys.stdlib_module_names, m))
    lead = t("simulator.unread", count=len(files) - MOST_FILES) if files[MOST_FILES:] else ""
    return bullets(mind, [first[module] for module in ordered], lead)


def dependants(mind: Mind) -> str:
    scope = _packages(mind, or_library=True)
    names = mind.account.about = [ties.last(place) for place in scope]
    mind.account.scope = []
    pattern = rf"^ *(from|import) ([\w., ]*[ .])?({'|'.join(map(re.escape, names))})\b"
    found = mind.search(pattern, regex=True)
    lines = {x.path: x for x in reversed(found.lines) if not ties.is_under(x.path, scope)}
    return bullets(mind, [*map(Fact.quoting, sorted(lines.values()))], partial([found]))


def _packages(mind: Mind, or_library: bool = False) -> list[str]:
    terms = mind.question.wanted.terms
    if scope := places.scope(mind, terms):
        return scope
    if or_library and len(terms) == 1:
        mind.account.tied.update(terms)
        return list(terms)
    raise Stuck(t("simulator.no_package", subject=" ".join(terms)))


def uses_of(mind: Mind, name: str, relation: str = "", scope: Sequence[str] = ()) -> list[Fact]:
    """The lines that do what was asked; or else one a file, its import only for want of another."""
    excluded, no_tests = places.left_out(mind), "test" in mind.question.unwanted.kinds
    lines = {
        line: kind
        for listing in _searches(mind, name, relation, scope)
        for line in listing.lines
        if (kind := role(line, name))
        and not (ties.is_under(line.path, excluded) or (no_tests and ties.is_test_file(line.path)))
    }
    first = {x.path: x for x in sorted(lines, key=lambda x: lines[x] == "imported")[::-1]}
    chosen = [x for x in lines if lines[x] == _ROLES.get(relation)] or sorted(first.values())
    owners = each(chosen, lambda line: "" if chosen[FEW:] else _place(mind, line, lines[line]))
    return [
        Fact(lines[line], name, line.path, line.number, doc=place)
        for line, place in zip(chosen, owners, strict=True)
    ]


def _place(mind: Mind, line: CodeLine, kind: str) -> str:
    if kind == "inherited":
        return line.text.strip().rstrip(":")
    name = "" if kind == "imported" else owner(mind, line)
    return name and t("simulator.inside", owner=name)


def _users(mind: Mind, name: str, relation: str, scope: Sequence[str]) -> str:
    uses, warning = (
        uses_of(mind, name, relation, scope),
        partial(_searches(mind, name, relation, scope)),
    )
    if not uses:
        defined = definitions.subjects(mind)[
            :3
        ]  # if there is no such name, this says what there is
        return bullets(mind, defined, f"{t('simulator.unused', subject=name)} {warning}".strip())
    if relation and uses[0].kind != _ROLES[relation]:
        warning = f"{t('simulator.only_others', subject=name)} {warning}".strip()
    return bullets(mind, uses, warning)


def _searches(mind: Mind, name: str, relation: str, scope: Sequence[str]) -> list[Listing]:
    return each(scope or [""], lambda path: _uses_under(mind, name, relation, path))


def _uses_under(mind: Mind, name: str, relation: str, path: str) -> Listing:
    """One search. If it is cut short and more was asked for than a sample, a narrower one."""
    found = mind.search(name, path=path)
    if not found.number or not (relation or "all" in mind.question.parts or mind.question.unwanted):
        return found
    word = rf"\b{re.escape(name)}\b"
    pattern = {
        "calls": rf"{word}\(",
        "raises": rf"raise .*{word}",
        "inherits": rf"^ *class .*\(.*{word}",
    }.get(relation, rf"^ *(from|import) .*{word}")
    narrower = mind.search(pattern, regex=True, path=path)
    lines = tuple(sorted({*found.lines, *narrower.lines}))
    return Listing(lines, narrower.number) if narrower.lines else found


def _code_in(text: re.Match[str]) -> str:
    """Of a string or a comment, only what an f-string puts between braces."""
    return ",".join(re.findall(r"\{.*?\}", text[0])) if text[0][0] in "fF" else ""


def _is_prose(code: str) -> bool:
    """Two bare words side by side are a line of a docstring, and never Python."""
    pairs = pairwise(code.split())
    return any(
        a.isidentifier() and b.rstrip(".,").isidentifier() and not _is_keyword(a, b.rstrip(".,"))
        for a, b in pairs
    )


def _is_keyword(*words: str) -> bool:
    return any(keyword.iskeyword(word) or keyword.issoftkeyword(word) for word in words)
