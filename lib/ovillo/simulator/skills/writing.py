"""Writing a test, with whatever builders the request gives a lead to."""

import ast
import builtins
import re

from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.skills import lookups
from ovillo.simulator.skills.leads import builders, fit
from ovillo.simulator.skills.reading_code import parsed, source
from ovillo.simulator.skills.testing import module_of
from ovillo.translation import t

_PLACEHOLDERS = {"str": '"x"', "int": "1", "float": "1.0", "bool": "False", "tuple": "()"}


def write_test(mind: Mind) -> str:
    """Builds each argument with a helper that it knows of, or else with one that it makes up."""
    asked = mind.question.subject
    target = _definition(mind, asked) or lookups.definitions(mind, asked)[0]
    name, signature = target.name, parsed(source(mind, target))
    mind.account.about = [name]
    if target.kind != "function" or not isinstance(signature, ast.FunctionDef):
        return f"{t('simulator.only_functions')}\n- {target.sentence()}"
    types = [ast.unparse(arg.annotation) if arg.annotation else "" for arg in signature.args.args]
    known = builders(mind, [kind for kind in types if re.fullmatch(r"[A-Z]\w*", kind)])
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
    if fitting := [helper for helper in known if fit(helper, kind)]:
        helper = max(fitting, key=lambda fact: fit(fact, kind))
        return _import(helper), "", f"{helper.name}()"
    defined = _definition(mind, kind)
    node = defined and parsed(source(mind, defined))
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


def _placeholder(annotation: str) -> str:
    return _PLACEHOLDERS.get(annotation.partition("[")[0], "None")


def _import(fact: Fact) -> str:
    return f"from {module_of(fact.path)} import {fact.name}"
