"""Writing a test, with whatever helpers the request gives a lead to."""

import ast
import builtins
import re
from collections.abc import Iterable, Sequence

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.reading.clause import Clause, sentences
from ovillo.simulator.skills import lookups
from ovillo.simulator.skills.reading_code import source
from ovillo.simulator.skills.testing import files_in_sight, helpers_in, hunt_for_helpers, module_of
from ovillo.syntax import parse_python
from ovillo.techniques.words import words
from ovillo.translation import t

MOST_LEADS = 6

_USUAL_HELPERS = re.compile(r"conftest|helper|fixture|factor(y|ies)|test_?utils")
_BUILDER = re.compile(
    r"def \w+\((?:\s*(?:\*\*?\w*|\w+(?::[^=,]+)?=[^,]+)(?::[^,]+)?,?)*\) -> (.+):"
)
_PLACEHOLDERS = {"str": '"x"', "int": "1", "float": "1.0", "bool": "False", "tuple": "()"}


def write_test(mind: Mind) -> str:
    """Builds each argument with a helper that it knows of, or else with one that it makes up."""
    asked = mind.question.subject
    target = _definition(mind, asked) or lookups.definitions(mind, asked)[0]
    name, signature = target.name, _parsed(mind, target)
    mind.account.about = [name]
    if target.kind != "function" or not isinstance(signature, ast.FunctionDef):
        return f"{t('simulator.only_functions')}\n- {target.sentence()}"
    types = [ast.unparse(arg.annotation) if arg.annotation else "" for arg in signature.args.args]
    known = _builders(mind, [kind for kind in types if re.fullmatch(r"[A-Z]\w*", kind)])
    built = each(types, lambda kind: _argument(mind, kind, known))
    imports = sorted({_import(target), *(line for line, _, _ in built if line)})
    home_made = "".join(dict.fromkeys(builder for _, builder, _ in built))
    returns = ast.unparse(signature.returns) if signature.returns else ""
    check = "assertIsNotNone(result)"
    if isinstance(getattr(builtins, returns, None), type):
        check = f"assertIsInstance(result, {returns})"
    code = [
        "import unittest\n",
        *imports,
        f"{home_made}\n\nclass {name.title().replace('_', '')}Test(unittest.TestCase):",
        "    def test_gives_a_result(self):",
        f"        result = {name}({', '.join(argument for _, _, argument in built)})",
        f"        self.{check}",
    ]
    return f"{target.sentence()}.\n```python\n" + "\n".join(code) + "\n```"


def _argument(mind: Mind, kind: str, known: list[Fact]) -> tuple[str, str, str]:
    """The import, the home-made builder and the expression that give a value of one type."""
    if not re.fullmatch(r"[A-Z]\w*", kind):
        return "", "", _placeholder(kind)
    if helper := next((helper for helper in known if _builds(helper, kind)), None):
        return _import(helper), "", f"{helper.name}()"
    defined = _definition(mind, kind)
    node = defined and _parsed(mind, defined)
    if not defined or not isinstance(node, ast.ClassDef):
        return "", "", "None"
    fields = "".join(
        f"        {ast.unparse(field.target)}={_placeholder(ast.unparse(field.annotation))},\n"
        for field in node.body
        if isinstance(field, ast.AnnAssign) and not field.value
    )
    builder = "make" + re.sub(r"[A-Z]", lambda capital: f"_{capital[0].lower()}", kind)
    home_made = f"\n\ndef {builder}():\n    return {kind}(\n{fields}    )\n"
    return _import(defined), home_made, f"{builder}()"


def _definition(mind: Mind, name: str) -> Fact | None:
    """From what it was told, if it was; otherwise it has to search."""
    told = ("where", name) in mind.context.topics
    found = mind.notice(lambda fact: fact.name == name and fact.kind != "use") if told else []
    return next(iter(found or mind.search(rf"^(class|def) {name}\b", regex=True).facts), None)


def _parsed(mind: Mind, fact: Fact) -> ast.stmt | None:
    module = parse_python("\n".join(line.text for line in source(mind, fact)))
    return next(iter(module.body), None) if module else None


def _placeholder(annotation: str) -> str:
    return _PLACEHOLDERS.get(annotation.partition("[")[0], "None")


def _import(fact: Fact) -> str:
    return f"from {module_of(fact.path)} import {fact.name}"


def _builders(mind: Mind, types: Sequence[str]) -> list[Fact]:
    """Follow what it was told. With no lead, it hunts if told of helpers, and else only glances."""
    told = [sentence for text in mind.context.prose for sentence in sentences(text)]
    if any(map(forbids_helpers, told)):
        mind.account.drop = [t("reading.kind_helper")]
        return []
    habits = mind.assumptions
    found = _followed(mind, Clause.joining(told), types) if habits.follows_leads else []
    if not found and (habits.hunts_for_helpers or any(each.has("helper") for each in told)):
        found = hunt_for_helpers(mind)
    elif not found:
        usual = list(filter(_USUAL_HELPERS.search, files_in_sight(mind)))[:3]
        found = [fact for facts in each(usual, lambda p: helpers_in(mind, p)) for fact in facts]
    mind.account.keep = list(dict.fromkeys(fact.path for fact in found))
    return found


def _builds(helper: Fact, kind: str) -> bool:
    """Whether it can be called with no arguments, and says that it returns this type."""
    signature = _BUILDER.match(helper.code)
    return bool(signature and signature[1].strip("\"'") == kind)


def forbids_helpers(sentence: Clause) -> bool:
    """As in "do not use them" or "there are no helpers", and not "do not write your own"."""
    denied = Clause(tuple(word for word in sentence.words if not word.wanted))
    is_a_ban = denied.follows("not", "uses") or denied.follows("not", "imported")
    there_are_none = denied.follows("not", "helper") and not sentence.has("path", "name", "holds")
    return there_are_none or (is_a_ban and not denied.mentions("own", "term"))


def _followed(mind: Mind, told: Clause, types: Sequence[str]) -> list[Fact]:
    """A file is a lead, and so is a name that sounds like a type that it needs."""
    needed = words(" ".join(types))

    def sounds_right(name: str) -> bool:
        is_other = name.islower() and name.isidentifier() and name != mind.question.subject
        return is_other and bool(needed & words(name))

    def usable(paths: Iterable[str]) -> list[Fact]:
        """It stops at the file that gives it all that it needs."""
        found: list[Fact] = []
        for path in [*dict.fromkeys(paths)][:MOST_LEADS]:
            found += mind.search("^def ", regex=True, path=path).facts
            if all(any(_builds(fact, kind) for fact in found) for kind in types):
                break
        return [fact for fact in found if any(_builds(fact, kind) for kind in types)]

    given = {sighting.fact for sighting in mind.context.sightings() if not sighting.fresh}
    cited = mind.notice(lambda f: f in given and (f.kind == "helper" or sounds_right(f.name)))
    paths = [fact.path for fact in sorted(cited, key=lambda fact: fact.kind != "helper")]
    named = [word.typed for word in told.words if word.plays("name", "path")]
    named += re.findall(r"\bfrom (\w[\w.]*) import\b", " ".join(mind.context.prose))
    files = {_as_a_file(x) for x in named if "." in x} - {fact.path for fact in given}
    if found := usable([*paths, *sorted(x for x in files if "/" in x)]):
        return found
    others = [x for x in named if x.islower() and x.isidentifier() and x != mind.question.subject]
    if names := sorted(set(filter(sounds_right, named))) or [*dict.fromkeys(others)][:MOST_LEADS]:
        defined = mind.search(rf"^def ({'|'.join(names)})\(", regex=True).facts
        if found := usable(fact.path for fact in defined):
            return found
    modules = {ties.last(path) for path in (*files, *others)}  # a path may lack its folders
    return usable(x for x in (mind.list_files() if modules else []) if ties.last(x) in modules)


def _as_a_file(typed: str) -> str:
    return typed if typed.endswith(".py") or "/" in typed else f"{typed.replace('.', '/')}.py"
