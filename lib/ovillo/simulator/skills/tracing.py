"""Following a function through everything that it calls, by name or through a string registry."""

import builtins
import keyword
import re
from itertools import takewhile

from ovillo.base.translation import t
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.skills.lookups import find_definitions
from ovillo.simulator.wording import bluff, bullets

MAX_FUNCTIONS = 20
MAX_DEPTH = 6

_CALLED = re.compile(r"(?<![\w.])(?<!def )([a-z_]\w*)\(")
_REGISTRY_KEY = re.compile(r"""["']([a-z_]+(?:\.[a-z_]+)+)["']""")
_PYTHONS_OWN = {*dir(builtins), *keyword.kwlist}


def trace(mind: Mind) -> str:
    root = mind.question.subject
    remembered = _remembered(mind, root)
    if mind.trusts_memory(lambda: remembered):
        return bullets(mind, remembered) if remembered else bluff(mind)
    level = find_definitions(mind, root)[:1]
    if not level:
        return t("simulator.nothing", subject=root)
    start, visited, calls = level[0], {root}, []
    for _ in range(MAX_DEPTH):
        found = each(level, lambda caller: (caller, _callees(mind, caller)))
        level = []
        for caller, callee in ((caller, c) for caller, callees in found for c in callees):
            calls.append(Fact("call", callee.name, callee.path, callee.line, caller.name, root))
            if callee.name not in visited and len(visited) < MAX_FUNCTIONS:
                visited.add(callee.name)
                level.append(callee)
    return bullets(mind, calls or [start])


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


def _callees(mind: Mind, function: Fact) -> list[Fact]:
    lines = mind.read(function.path, function.line).lines
    after = (line.text for line in lines if line.number > function.line)
    body = "\n".join(takewhile(lambda text: text[:1] in ("", " ", "\t", ")"), after))
    code = re.sub(r'(?s)""".*?"""|#[^\n]*', "", body)
    names = [name for name in _CALLED.findall(code) if name not in _PYTHONS_OWN]

    def resolve(lead: str) -> list[Fact]:
        if "." in lead:
            return _registered(mind, lead)
        defined = mind.search(rf"^(async )?def {lead}\b", regex=True).facts
        return sorted(defined, key=lambda fact: fact.path != function.path)[:1]

    leads = dict.fromkeys([*names, *_REGISTRY_KEY.findall(code)])
    return [callee for found in each(leads, resolve) for callee in found]


def _registered(mind: Mind, key: str) -> list[Fact]:
    """The function under a decorator that carries the same string."""
    for path, number, text in mind.search(key).lines:
        if text.startswith("@"):
            return [fact for fact in mind.read(path, number, 6).facts if fact.line > number][:1]
    return []
