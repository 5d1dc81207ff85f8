"""Following a function through everything that it calls, by name or through a string registry."""

import ast
import builtins
import keyword
import re
from dataclasses import replace

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.skills import definitions, describing, places
from ovillo.simulator.skills.explaining import explain
from ovillo.simulator.skills.reading_code import parsed, source
from ovillo.simulator.wording import bluff, bullets
from ovillo.translation import t

MAX_FUNCTIONS = 20
MAX_DEPTH = 6
MOST_ENTRIES = 12  # functions that it reads to find where a flow starts

_CALLED = re.compile(r"(?<![\w.])(?<!def )((?:self\.)?[a-z_]\w*)\(")
_REGISTRY_KEY = re.compile(r"""["']([a-z_]+(?:\.[a-z_]+)+)["']""")
_PYTHONS_OWN = {*dir(builtins), *keyword.kwlist}


def trace(mind: Mind) -> str:
    if mind.question.wanted.names or not mind.has_tools:
        remembered = _remembered(mind, mind.question.subject)
        if mind.trusts_memory(lambda: remembered):
            return bullets(mind, remembered) if remembered else bluff(mind)
        return _followed(mind, definitions.subjects(mind)[0], MAX_DEPTH)
    start = _entry(mind)
    return _followed(mind, start, MAX_DEPTH, t("simulator.starts", claim=start.sentence()))


def callees(mind: Mind) -> str:
    return "\n".join(each(definitions.subjects(mind)[:3], lambda fact: _calls_of(mind, fact)))


def _calls_of(mind: Mind, fact: Fact) -> str:
    """Calls on other objects cannot be followed by name, so they are only named."""
    answer, node = _followed(mind, fact, 1), parsed(source(mind, fact))
    called = (
        (ast.unparse(x.func) for x in ast.walk(node) if isinstance(x, ast.Call)) if node else ()
    )
    names = (x for x in called if x.replace(".", "").isidentifier() and x not in _PYTHONS_OWN)
    others = [f"`{x}`" for x in dict.fromkeys(names) if f"{x.removeprefix('self.')}`" not in answer]
    return f"{answer}\n{t('simulator.other_calls', names=', '.join(others))}" if others else answer


def _followed(mind: Mind, start: Fact, depth: int, lead: str = "") -> str:
    root, level, calls = start.name, [start], list[Fact]()
    visited = {root}
    for _ in range(depth if start.kind in ("function", "method") else 0):
        found = each(level, lambda caller: (caller, _callees(mind, caller)))
        level = []
        for caller, callee in ((caller, c) for caller, callees in found for c in callees):
            calls.append(Fact("call", callee.name, callee.path, callee.line, caller.name, root))
            if callee.name not in visited and len(visited) < MAX_FUNCTIONS:
                visited.add(callee.name)
                level.append(callee)
    if not calls:
        mind.question = replace(mind.question, wanted=replace(mind.question.wanted, names=(root,)))
        return f"{t('simulator.no_calls', subject=root)}\n{explain(mind)}"
    return bullets(mind, calls, lead)


def _entry(mind: Mind) -> Fact:
    """Where a flow starts: of the functions that fit its words, the one that sets most going."""
    terms = mind.question.wanted.terms
    matches = describing.described(mind, ("function", "method"))
    candidates = {match.fact: match for match in matches}
    folders = places.named(mind, terms)[:2]
    for listing in each(folders, lambda f: mind.search(r"^(async )?def [a-z]", regex=True, path=f)):
        for fact in (fact for fact in listing.facts if not ties.is_test_file(fact.path)):
            candidates.setdefault(fact, describing.match_of(fact, terms))
    unique = {m.fact.identity: m for m in sorted(candidates.values(), key=lambda m: m.score)}
    likely = sorted(unique.values(), key=lambda match: -match.score)[:MOST_ENTRIES]
    leads = each(likely, lambda match: _leads(mind, match.fact))
    called = {name for names in leads for name in names}
    steps, best = max(
        zip(leads, likely, strict=True),
        key=lambda x: x[1].score + 0.25 * min(len(x[0]), 6) - 0.5 * (x[1].fact.name in called),
    )
    if not steps:
        raise describing.nothing_like(matches, " ".join(terms))
    return describing.accepted(mind, [best, *matches])[0]


def _remembered(mind: Mind, root: str) -> list[Fact]:
    """The flow as far as its links are noticed. One overlooked link hides all that follows it."""
    links = {(f.value, f.name): f for f in mind.notice(lambda fact: fact.kind == "call")}
    reached, chain = [root], []
    for caller in reached:
        for link in (link for link in links.values() if link.value == caller):
            chain.append(Fact("call", link.name, link.path, link.line, caller, root))
            if link.name not in reached:
                reached.append(link.name)
    return chain


def _leads(mind: Mind, function: Fact) -> list[str]:
    """The names that a function calls, and the registry keys that it mentions."""
    body = "\n".join(line.text for line in source(mind, function)[1:])
    code = re.sub(r'(?s)""".*?"""|#[^\n]*', "", body)
    names = [name for name in _CALLED.findall(code) if name not in _PYTHONS_OWN]
    return list(dict.fromkeys([*names, *_REGISTRY_KEY.findall(code)]))


def _callees(mind: Mind, function: Fact) -> list[Fact]:
    def resolve(lead: str) -> list[Fact]:
        if lead.startswith("self."):
            found = mind.search(f"def {lead[5:]}(", path=function.path).definitions
            return sorted(found, key=lambda fact: abs(fact.line - function.line))[:1]
        if "." in lead:
            return _registered(mind, lead)
        defined = mind.search(rf"^(async )?def {lead}\b", regex=True).facts
        return sorted(defined, key=lambda fact: fact.path != function.path)[:1]

    return [callee for found in each(_leads(mind, function), resolve) for callee in found]


def _registered(mind: Mind, key: str) -> list[Fact]:
    """The function under a decorator that carries the same string."""
    for path, number, text in mind.search(key).lines:
        if text.startswith("@"):
            return [fact for fact in mind.read(path, number, 6).facts if fact.line > number][:1]
    return []
