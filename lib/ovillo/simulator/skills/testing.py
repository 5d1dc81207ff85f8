"""Listing a repo's tests, finding the helpers they share, and writing a new one."""

import ast
import builtins
import re
import sys
from collections import defaultdict
from dataclasses import replace
from itertools import takewhile

from ovillo.base.syntax import parse_python
from ovillo.base.translation import t
from ovillo.base.words import words
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Listing, Mind, each
from ovillo.simulator.skills.lookups import find_definitions
from ovillo.simulator.skills.surveying import is_test_file, is_under, python_files
from ovillo.simulator.wording import bluff, bullets

SAMPLE = 12  # test files whose imports it looks at
MAX_TEST_FILES = 60

_TEST = r"^class \w+\(.*TestCase\)|^def test_"
_IMPORT = re.compile(r"from (\w[\w.]*) import")
_USUAL_HELPERS = re.compile(r"conftest|helper|fixture|factor(y|ies)|test_?utils")
_HELPER_WORDS = words("helper builder fixture auxiliar auxiliares")
_PLACEHOLDERS = {"str": '"x"', "int": "1", "float": "1.0", "bool": "False", "tuple": "()"}


def tests(mind: Mind) -> str:
    scope = mind.question.subjects or ("",)
    known = mind.notice(lambda fact: fact.kind == "test" and is_under(fact.path, scope))
    if mind.trusts_memory(lambda: known):
        return bullets(mind, known) if known else bluff(mind)
    found, unread = each(scope, lambda path: mind.search(_TEST, regex=True, path=path)), 0
    if any(listing.number for listing in found):
        files = list(filter(is_test_file, python_files(mind, scope)))
        found = each(files[:MAX_TEST_FILES], lambda p: mind.search(_TEST, regex=True, path=p))
        unread = len(files[MAX_TEST_FILES:])
    lead = t("simulator.unread", count=unread) if unread else ""
    return bullets(mind, [fact for listing in found for fact in listing.facts], lead)


def helpers(mind: Mind) -> str:
    known = mind.notice(lambda fact: fact.kind == "helper")
    if not mind.has_tools or (known and not mind.context.read_again):
        return bullets(mind, known) if known else bluff(mind)
    found = _hunt_for_helpers(mind)
    return bullets(mind, found) if found else t("simulator.no_helpers")


def write_test(mind: Mind) -> str:
    """Builds each argument with a helper that it knows of, or else with one that it makes up."""
    if not mind.has_tools:
        return bluff(mind)
    name = mind.question.subject
    target = _definition(mind, name)
    signature = target and _parse(mind.read(target.path, target.line), target)
    if not target or not isinstance(signature, ast.FunctionDef):
        return t("simulator.nothing", subject=name)
    look = _hunt_for_helpers if words(mind.question.text) & _HELPER_WORDS else _usual_helpers
    known = mind.notice(lambda fact: fact.kind == "helper") or look(mind)
    types = [ast.unparse(arg.annotation) if arg.annotation else "" for arg in signature.args.args]
    built = each(types, lambda kind: _argument(mind, kind, known))
    imports = sorted({_import(target), *(line for line, _, _ in built if line)})
    builders = "".join(dict.fromkeys(builder for _, builder, _ in built))
    returns = ast.unparse(signature.returns) if signature.returns else ""
    check = "assertIsNotNone(result)"
    if isinstance(getattr(builtins, returns, None), type):
        check = f"assertIsInstance(result, {returns})"
    code = [
        "import unittest\n",
        *imports,
        f"{builders}\n\nclass {name.title().replace('_', '')}Test(unittest.TestCase):",
        "    def test_gives_a_result(self):",
        f"        result = {name}({', '.join(argument for _, _, argument in built)})",
        f"        self.{check}",
    ]
    return f"{target.sentence()}.\n```python\n" + "\n".join(code) + "\n```"


def _argument(mind: Mind, kind: str, known: list[Fact]) -> tuple[str, str, str]:
    """The import, the home-made builder and the expression that give a value of one type."""
    if not re.fullmatch(r"[A-Z]\w*", kind):
        return "", "", _placeholder(kind)
    fitting = [helper for helper in known if words(kind) & words(helper.name)]
    if fitting:
        helper = max(
            fitting,
            key=lambda fact: 2 * len(words(kind) & words(fact.name)) - len(words(fact.name)),
        )
        return _import(helper), "", f"{helper.name}()"
    defined = _definition(mind, kind)
    node = defined and _parse(mind.read(defined.path, defined.line), defined)
    if not defined or not isinstance(node, ast.ClassDef):
        return "", "", "None"
    fields = "".join(
        f"        {ast.unparse(field.target)}={_placeholder(ast.unparse(field.annotation))},\n"
        for field in node.body
        if isinstance(field, ast.AnnAssign) and not field.value
    )
    builder = "make" + re.sub(r"[A-Z]", lambda capital: f"_{capital[0].lower()}", kind)
    return (
        _import(defined),
        f"\n\ndef {builder}():\n    return {kind}(\n{fields}    )\n",
        f"{builder}()",
    )


def _definition(mind: Mind, name: str) -> Fact | None:
    """From what it was told, if it was; otherwise it has to search."""
    told = ("where", name) in mind.context.topics
    found = mind.notice(lambda fact: fact.name == name and fact.kind != "use") if told else []
    return next(iter(found or find_definitions(mind, name)), None)


def _hunt_for_helpers(mind: Mind) -> list[Fact]:
    """A module of helpers is one that tests in several folders import, and nothing else does."""
    files = python_files(mind, [""])
    test_files = [path for path in files if is_test_file(path) and "__init__" not in path]
    sample = test_files[:: max(len(test_files) // SAMPLE, 1)][:SAMPLE]
    importers: dict[str, set[str]] = defaultdict(set)
    for path, head in zip(sample, each(sample, lambda p: mind.read(p, 1, 15)), strict=True):
        for imported in filter(None, (_IMPORT.match(line.text) for line in head.lines)):
            if imported[1].split(".")[0] not in sys.stdlib_module_names:
                importers[imported[1]].add(path.rpartition("/")[0])
    for module in sorted(importers, key=lambda name: -len(importers[name]))[:4]:
        source = next((path for path in files if _module(path) == module), None)
        hits = mind.search(f"from {module} import").lines
        if source and all(is_test_file(hit.path) for hit in hits):
            return _helpers_in(mind, source)
    return []


def _usual_helpers(mind: Mind) -> list[Fact]:
    """Unasked, it looks for helpers only under the names that they usually have."""
    usual = list(filter(_USUAL_HELPERS.search, python_files(mind, [""])))[:3]
    return [fact for found in each(usual, lambda path: _helpers_in(mind, path)) for fact in found]


def _helpers_in(mind: Mind, path: str) -> list[Fact]:
    functions = (fact for fact in mind.read_all(path).facts if fact.kind == "function")
    return [replace(fact, kind="helper") for fact in functions if not fact.name.startswith("_")]


def _parse(page: Listing, defined: Fact) -> ast.stmt | None:
    """The definition that a page shows, less any statement that the page cuts short."""
    texts = [line.text for line in page.lines if line.number >= defined.line]
    lines = [*texts[:1], *takewhile(lambda text: text[:1] in ("", " ", "\t", ")"), texts[1:])]
    for length in range(len(lines), 0, -1):
        if module := parse_python("\n".join(lines[:length])):
            return next(iter(module.body), None)
    return None


def _placeholder(annotation: str) -> str:
    return _PLACEHOLDERS.get(annotation.partition("[")[0], "None")


def _import(fact: Fact) -> str:
    return f"from {_module(fact.path)} import {fact.name}"


def _module(path: str) -> str:
    return re.sub(r"^(.*/)?(src|lib|packages)/|(/__init__)?\.py$", "", path).replace("/", ".")
