"""Writing a test, with whatever builders the request gives a lead to."""

import ast
import builtins
import re
from collections.abc import Sequence
from itertools import pairwise

from ovillo.base.translation import t
from ovillo.base.words import words
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, each
from ovillo.simulator.reading.words import Sentence, sentences
from ovillo.simulator.skills import definitions, places
from ovillo.simulator.skills.reading_code import parsed, source
from ovillo.simulator.skills.testing import helpers_in, hunt_for_helpers, module_of

MOST_LEADS = 6

_USUAL_HELPERS = re.compile(r"conftest|helper|fixture|factor(y|ies)|test_?utils")
_PLACEHOLDERS = {"str": '"x"', "int": "1", "float": "1.0", "bool": "False", "tuple": "()"}
#: A function that can be called with no arguments, and says what it returns or does not.
_BUILDER = re.compile(
    r"def \w+\((?:\s*(?:\*\*?\w*|\w+(?::[^=,]+)?=[^,]+)(?::[^,]+)?,?)*\)(?: -> (.+))?:"
)


def write_test(mind: Mind) -> str:
    """Builds each argument with a helper that it knows of, or else with one that it makes up."""
    names = mind.question.wanted.names
    target = (_definition(mind, names[0]) if names else None) or definitions.subjects(mind)[0]
    name, signature = target.name, parsed(source(mind, target))
    mind.account.about = [name]
    if target.kind != "function" or not isinstance(signature, ast.FunctionDef):
        return f"{t('simulator.only_functions')}\n- {target.sentence()}"
    types = [ast.unparse(arg.annotation) if arg.annotation else "" for arg in signature.args.args]
    known = _builders(mind, [kind for kind in types if re.fullmatch(r"[A-Z]\w*", kind)], name)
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


def _builders(mind: Mind, types: Sequence[str], target: str) -> list[Fact]:
    """Follow what it was told. With no lead, it hunts if it was asked to, and else only glances."""
    told = [each for text in mind.context.prose for each in sentences(text)]
    if any(map(_forbids_helpers, told)):
        mind.account.drop = ["kind:helper"]
        return []
    found = _followed(mind, told, types, target)
    if not found and any(word.plays("helper") and word.wanted for each in told for word in each):
        found = hunt_for_helpers(mind)
    elif not found:
        usual = list(filter(_USUAL_HELPERS.search, places.python_files(mind, [""])))[:3]
        found = [fact for facts in each(usual, lambda p: helpers_in(mind, p)) for fact in facts]
    mind.account.keep = list(dict.fromkeys(fact.path for fact in found))
    return found


def _forbids_helpers(sentence: Sentence) -> bool:
    """ "Do not use the helpers", and not "do not write your own helpers"."""
    denied = [word for word in sentence if not word.wanted]
    against = any(word.plays("uses", "imports", "drop") for word in denied)
    bare = any(a.plays("not") and b.plays("helper") for a, b in pairwise(denied))
    named = any(word.plays("name", "path", "term") for word in denied)
    it = any(word.plays("helper") or (word.plays("them") and not named) for word in denied)
    return bare or (against and it and not any(word.plays("write", "where") for word in denied))


def _followed(
    mind: Mind, told: Sequence[Sentence], types: Sequence[str], target: str
) -> list[Fact]:
    """A name that sounds like a type it needs is a lead, and so is a file. It opens each one."""
    banned = {
        word.typed
        for each in told
        if any(w.plays("uses", "imports", "drop") and not w.wanted for w in each)
        for word in each
        if not word.wanted
    }
    needed = words(" ".join(types))
    loose = [w for each in told for w in each if w.plays("name", "path") and w.typed not in banned]

    def sounds_right(name: str) -> bool:
        return (
            name.islower() and name != target and name not in banned and bool(needed & words(name))
        )

    cited = mind.notice(lambda f: f.kind == "helper" or (f.kind != "use" and sounds_right(f.name)))
    paths = [fact.path for fact in sorted(cited, key=lambda fact: fact.kind != "helper")]
    unplaced = {w.typed for w in loose if w.plays("name") and "." not in w.typed}
    if names := sorted(filter(sounds_right, unplaced - {fact.name for fact in cited})):
        paths += (f.path for f in mind.search(rf"^def ({'|'.join(names)})\(", regex=True).facts)
    if not paths:
        cited_anywhere = {fact.path for fact in mind.notice(lambda fact: fact.path)}
        files = {w.typed for w in loose if w.plays("path") or "." in w.typed} - cited_anywhere
        ends = tuple(f"/{x.removesuffix('.py').replace('.', '/')}.py" for x in files)
        paths = [p for p in places.tree(mind) if f"/{p}".endswith(ends)] if ends else []
    chosen = [p for p in dict.fromkeys(paths) if not p.endswith(tuple(banned) or ("/",))][
        :MOST_LEADS
    ]
    opened = each(chosen, lambda path: mind.search("^def ", regex=True, path=path).facts)
    usable = (
        f for facts in opened for f in facts if _BUILDER.match(f.code) and f.name not in banned
    )
    return [fact for fact in usable if any(_fit(fact, kind) for kind in types)]


def _fit(builder: Fact, kind: str) -> int:
    """By what it says that it returns, or else by its name."""
    if (signature := _BUILDER.match(builder.code)) and signature[1]:
        return 10 * (signature[1].strip("\"'") == kind)
    shared = len(words(kind) & words(builder.name))
    return shared and max(1, 3 * shared - len(words(builder.name)))


def _argument(mind: Mind, kind: str, known: list[Fact]) -> tuple[str, str, str]:
    """The import, the home-made builder and the expression that give a value of one type."""
    if not re.fullmatch(r"[A-Z]\w*", kind):
        return "", "", _placeholder(kind)
    if fitting := [helper for helper in known if _fit(helper, kind)]:
        helper = max(fitting, key=lambda fact: _fit(fact, kind))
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
    return next(iter(found or definitions.by_name(mind, name)), None)


def _placeholder(annotation: str) -> str:
    return _PLACEHOLDERS.get(annotation.partition("[")[0], "None")


def _import(fact: Fact) -> str:
    return f"from {module_of(fact.path)} import {fact.name}"
