"""A repo's tests: which there are, what they cover, and the helpers that they share."""

import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.skills import definitions, places
from ovillo.simulator.skills.places import python_files
from ovillo.simulator.skills.usage import role
from ovillo.simulator.ties import is_test_file, is_under
from ovillo.simulator.wording import bluff, bullets, partial
from ovillo.techniques.words import words
from ovillo.translation import t

SAMPLE = 12  # test files whose imports it looks at
MAX_TEST_FILES = 60
MAX_FUNCTIONS = 30

_TEST = r"^class \w+\(.*TestCase\)|^def test_"
_IMPORT = re.compile(r"from (\w[\w.]*) import")


def tests(mind: Mind) -> str:
    wanted = mind.question.wanted
    known = mind.notice(lambda f: f.kind == "test" and is_under(f.path, wanted.paths or [""]))
    if not mind.has_tools or (not wanted.terms and mind.trusts_memory(lambda: known)):
        return bullets(mind, known) if known else bluff(mind)
    scope = places.scope(mind, wanted.terms)
    if wanted.terms and not scope:
        mind.account.job = "covering"
        return covering(mind)
    return _tests_in(mind, scope or [""])


def _tests_in(mind: Mind, scope: Sequence[str]) -> str:
    mind.account.job = "tests"
    pattern = rf"{_TEST}|^ +def test_" if all(p.endswith(".py") for p in scope) else _TEST
    found, files = each(scope, lambda path: mind.search(pattern, regex=True, path=path)), []
    if any(listing.number for listing in found):
        files = list(filter(is_test_file, python_files(mind, scope)))
    elif not any(listing.lines for listing in found):  # they may be kept apart, named after it
        names = words(" ".join(map(ties.last, scope)))
        files = [p for p in places.tree(mind) if is_test_file(p) and names & words(ties.last(p))]
    if files:
        found = each(files[:MAX_TEST_FILES], lambda p: mind.search(pattern, regex=True, path=p))
    facts = [fact for listing in found for fact in listing.definitions]
    unread = len(files[MAX_TEST_FILES:])
    lead = t("simulator.unread", count=unread) if unread else partial(found)
    if "amount" in mind.question.parts:
        lead = f"{t('simulator.test_count', count=len(facts))} {lead}".strip()
    return bullets(mind, facts, lead)


def covering(mind: Mind) -> str:
    """The tests whose own lines use a name."""
    names = mind.question.wanted.names
    if (
        names
        and not definitions.by_name(mind, names[0])
        and (scope := places.scope(mind, [], names))
    ):
        return _tests_in(mind, scope)
    target = definitions.subjects(mind)[0]
    found = [mind.search(target.name)]
    if found[0].number:
        homes = {path.rpartition("/")[0] for path in python_files(mind, [""]) if is_test_file(path)}
        near = sorted(
            homes, key=lambda home: (not target.path.startswith(home.rpartition("/")[0]), home)
        )
        found = each(near[:MAX_TEST_FILES], lambda home: mind.search(target.name, path=home))
    paths = dict.fromkeys(
        x.path for listing in found for x in listing.lines if is_test_file(x.path)
    )
    pattern = rf"def test|\b{target.name}\b"
    facts: list[Fact] = []
    for listing in each(list(paths)[:SAMPLE], lambda p: mind.search(pattern, regex=True, path=p)):
        uses = [line for line in listing.lines if role(line, target.name)]
        above = ([f for f in listing.definitions if f.line < use.number][-1:] for use in uses)
        users = list(dict.fromkeys(fact for each in above for fact in each))
        facts += users or [Fact("use", target.name, line.path, line.number) for line in uses[:1]]
    if not facts:
        return f"{t('simulator.no_test', subject=target.name)}\n- {target.sentence()}"
    unread = len(list(paths)[SAMPLE:])
    return bullets(mind, facts, t("simulator.unread", count=unread) if unread else partial(found))


def untested(mind: Mind) -> str:
    if not (scope := places.scope(mind, mind.question.wanted.terms)):
        raise Stuck(t("simulator.name_a_package"))
    kind = "class " if mind.question.wanted.kinds == ("class",) else "def "
    files = places.own_code(python_files(mind, scope))
    listings = each(files, lambda path: mind.search(f"^{kind}[A-Za-z]", regex=True, path=path))
    functions = [fact for listing in listings for fact in listing.facts]
    found = each(functions[:MAX_FUNCTIONS], lambda fact: mind.search(fact.name))
    bare = [
        fact
        for fact, uses in zip(functions, found, strict=False)
        if not uses.number and not any(is_test_file(line.path) for line in uses.lines)
    ]
    return bullets(mind, bare, t("simulator.untested", count=len(bare), total=len(found)))


def helpers(mind: Mind) -> str:
    known = mind.notice(lambda fact: fact.kind == "helper")
    if not mind.has_tools or (known and not mind.must_reread):
        return bullets(mind, known) if known else bluff(mind)
    found = hunt_for_helpers(mind)
    return bullets(mind, found) if found else t("simulator.no_helpers")


def hunt_for_helpers(mind: Mind) -> list[Fact]:
    """A module of helpers is one that tests in several folders import, and nothing else does."""
    files = files_in_sight(mind)
    test_files = [path for path in files if is_test_file(path) and "__init__" not in path]
    sample = test_files[:: max(len(test_files) // SAMPLE, 1)][:SAMPLE]
    importers: dict[str, set[str]] = defaultdict(set)
    for path, head in zip(sample, each(sample, lambda p: mind.read(p, 1, 15)), strict=True):
        for imported in filter(None, (_IMPORT.match(line.text) for line in head.lines)):
            if imported[1].split(".")[0] not in sys.stdlib_module_names:
                importers[imported[1]].add(path.rpartition("/")[0])
    for module in sorted(importers, key=lambda name: -len(importers[name]))[:4]:
        hits = mind.search(f"from {module} import").lines
        source = next((path for path in files if module_of(path) == module), None)
        if hits and not mind.assumptions.lists_repo:
            name = re.split(r"\W+", hits[0].text.partition(" import ")[2].strip("( "))[0]
            source = next((fact.path for fact in mind.search(f"def {name}(").facts), None)
        if source and all(is_test_file(hit.path) for hit in hits):
            return helpers_in(mind, source)
    return []


def files_in_sight(mind: Mind) -> list[str]:
    """Every Python file; or, without that habit, those in which one search finds tests."""
    if mind.assumptions.lists_repo:
        return python_files(mind, [""])
    found = mind.search(rf"{_TEST}|^@pytest\.fixture", regex=True)
    return list(dict.fromkeys(line.path for line in found.lines))


def helpers_in(mind: Mind, path: str) -> list[Fact]:
    functions = (fact for fact in mind.read_all(path).facts if fact.kind == "function")
    return [replace(fact, kind="helper") for fact in functions if not fact.name.startswith("_")]


def module_of(path: str) -> str:
    return re.sub(r"^(.*/)?(src|lib|packages)/|(/__init__)?\.py$", "", path).replace("/", ".")
