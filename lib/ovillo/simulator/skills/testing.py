"""A repo's tests: their files, and the helpers that they share."""

import re
import sys
from collections import defaultdict
from dataclasses import replace
from fnmatch import fnmatch

from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.skills import places
from ovillo.simulator.ties import is_test_file, last, package_of
from ovillo.simulator.wording import bluff, bullets
from ovillo.translation import t

SAMPLE = 12  # test files whose imports it looks at

_HABITS = ("test_*.py", "*_test.py", "check_*.py")
_TEST = r"^class \w+\(.*TestCase\)|^def test_|^@pytest\.fixture"
_IMPORT = re.compile(r"from (\w[\w.]*) import")


def files_of_tests(mind: Mind) -> str:
    """How many are named in each way, as many as fit, and how to get the rest."""
    listed = places.python_files(mind, places.scope(mind) or [""])
    found = [path for path in listed if is_test_file(path) and "__" not in path]
    groups = {x: [path for path in found if fnmatch(f"{last(path)}.py", x)] for x in _HABITS}
    claims = [
        Fact("claim", t("simulator.habit", count=len(group), habit=habit), group[0], 1)
        for habit, group in groups.items()
        if 0 < len(group) < len(found)
    ] + [Fact("claim", last(path), path, 1) for path in found]
    answer = bullets(mind, claims, lead := t("simulator.files", count=len(found)))
    if not claims or claims[-1].sentence() in answer:
        return answer
    rest = t("simulator.rest_of_files", example=package_of(found[-1]))
    return bullets(mind, [Fact("question", rest), *claims], lead)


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
        return places.python_files(mind, [""])
    found = mind.search(_TEST, regex=True)
    return list(dict.fromkeys(line.path for line in found.lines))


def helpers_in(mind: Mind, path: str) -> list[Fact]:
    functions = (fact for fact in mind.read_all(path).facts if fact.kind == "function")
    return [replace(fact, kind="helper") for fact in functions if not fact.name.startswith("_")]


def module_of(path: str) -> str:
    return re.sub(r"^(.*/)?(src|lib|packages)/|(/__init__)?\.py$", "", path).replace("/", ".")
