"""Taking stock of many files, and comparing what was found in them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

from ovillo.base.translation import t
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.wording import bluff, bullets, by_focus

MAX_FILES = 16  # in one survey; it says how many it left unread

_ORDER = {"class": 0, "constant": 1, "function": 2, "test": 3, "question": 4}
_OUTLINE = r'^(class |def |async def |[A-Z_][A-Z0-9_]* *[:=]|    """)|# *(TODO|FIXME)'
_TEST_FILE = re.compile(r"(^|/)(tests?/|test_|check_|conftest)|_tests?\.py$")


def survey(mind: Mind) -> str:
    scope, lead = mind.question.subjects, ""

    def known() -> list[Fact]:
        return mind.notice(lambda fact: fact.kind in _ORDER and is_under(fact.path, scope))

    if mind.trusts_memory(known):
        if not (facts := known()):
            return bluff(mind)
    else:
        files = [path for path in python_files(mind, scope) if path not in mind.question.paths_done]
        files = [path for path in files if path in scope or not is_test_file(path)] or files
        facts = [f for found in each(files[:MAX_FILES], lambda p: _outline(mind, p)) for f in found]
        if unread := files[MAX_FILES:]:
            lead = t("simulator.unread", count=len(unread))
    public = (fact for fact in facts if not fact.name.startswith("_"))
    ordered = sorted(public, key=lambda fact: (_ORDER[fact.kind], fact.path, fact.line))
    findings = by_focus([fact for fact in ordered if fact.kind != "question"], mind.question.focus)
    return bullets(mind, [*(f for f in ordered if f.kind == "question"), *findings], lead)


def integrate(mind: Mind) -> str:
    """Compares what the request holds. It reads only to confirm, when it is told to."""
    if mind.context.read_again and mind.has_tools:
        each(_disputed(mind), lambda fact: mind.read(fact.path, fact.line - 2, 8))
    facts = mind.notice(lambda fact: fact.kind in _ORDER and fact.path)
    if not facts:
        return bluff(mind)
    folders = {PurePosixPath(fact.path).parent for fact in facts}
    disputed = _disputed(mind)
    verdict = t("simulator.disagreement" if disputed else "simulator.agreement")
    compared = t("simulator.compared", facts=len(facts), folders=len(folders))
    return bullets(mind, disputed, f"{compared} {verdict}")


def disagree(mind: Mind) -> str:
    surveyed = any(form == "survey" for form, _ in mind.context.topics)
    if not mind.has_tools or surveyed:
        return integrate(mind)
    scope = mind.question.subjects or ("",)
    found = each(scope, lambda path: mind.search(r"^[A-Z][A-Z0-9_]* *=", regex=True, path=path))
    left_out = sum(listing.number for listing in found)
    return integrate(mind) + (f"\n{t('simulator.partial', count=left_out)}" if left_out else "")


def python_files(mind: Mind, scope: Iterable[str]) -> list[str]:
    listed = each(scope, lambda path: [path] if path.endswith(".py") else mind.list_files(path))
    return [path for paths in listed for path in paths if path.endswith(".py")]


def is_test_file(path: str) -> bool:
    return bool(_TEST_FILE.search(path))


def is_under(path: str, scope: Iterable[str]) -> bool:
    return any(top in ("", ".", path) or path.startswith(f"{top}/") for top in scope)


def _outline(mind: Mind, path: str) -> list[Fact]:
    """With scoped tools it searches for the definitions; without them it reads the whole file."""
    if mind.reads_ranges:
        found = mind.search(_OUTLINE, regex=True, path=path)
        if not found.number:
            return found.facts
    return mind.read_all(path).facts


def _disputed(mind: Mind) -> list[Fact]:
    """Constants that have different values in different files, by the latest word on each."""
    by_name: dict[str, dict[str, Fact]] = defaultdict(dict)
    for fact in mind.notice(lambda fact: fact.kind == "constant" and fact.value):
        by_name[fact.name][fact.path] = fact
    return [
        places[path]
        for _, places in sorted(by_name.items())
        if len({fact.value for fact in places.values()}) > 1
        for path in sorted(places)
    ]
