"""Following a function through everything that it calls, by name or through a string registry."""

import builtins
import keyword
import re

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.skills import describing, lookups
from ovillo.simulator.skills.reading_code import source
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
        return _followed(mind, lookups.definitions(mind, mind.question.subject)[0])
    start = _entry(mind)
    return _followed(mind, start, t("simulator.starts", claim=start.sentence()))


def _followed(mind: Mind, start: Fact, lead: str = "") -> str:
    root, level, calls = start.name, [start], list[Fact]()
    visited = {root}
    for _ in range(MAX_DEPTH if start.kind in ("function", "method") else 0):
        found = each(level, lambda caller: (caller, _callees(mind, caller)))
        level = []
        for caller, callee in ((caller, c) for caller, callees in found for c in callees):
            calls.append(Fact("call", callee.name, callee.path, callee.line, caller.name, root))
            if callee.name not in visited and len(visited) < MAX_FUNCTIONS:
                visited.add(callee.name)
                level.append(callee)
    return bullets(mind, calls or [start], lead if calls else t("simulator.no_calls", subject=root))


def _entry(mind: Mind) -> Fact:
    """Where a flow starts: of the functions that fit its words, the one that sets most going."""
    terms = mind.question.wanted.terms
    folders = [*ties.folders_named(terms, ties.folders_of(mind.list_files()))][:2]
    found = each(folders, lambda x: mind.search(r"^(async )?def [a-z]", regex=True, path=x).facts)
    functions = [fact for facts in found for fact in facts] or describing.described(mind)
    likely = sorted(functions, key=lambda fact: -describing.score(fact, terms))[:MOST_ENTRIES]
    leads = dict(zip(likely, each(likely, lambda fact: _leads(mind, fact)), strict=True))
    called = {name for names in leads.values() for name in names}
    reach = {f: 0.25 * min(len(leads[f]), 6) - 0.5 * (f.name in called) for f in likely}
    best = max(likely, key=lambda fact: describing.score(fact, terms) + reach[fact])
    describing.lead(mind, best)
    return best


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
