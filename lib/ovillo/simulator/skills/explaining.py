"""Saying what a definition is, from its own lines: signature, docstring, members and calls."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ovillo.prose.listings import CodeLine
from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.skills import definitions, describing, places, usage
from ovillo.simulator.skills.reading_code import parsed, source
from ovillo.simulator.skills.surveying import survey_of
from ovillo.simulator.wording import bullets
from ovillo.translation import t

MOST_DEFINITIONS = 4
LONGEST = 400  # characters of one value

Function = ast.FunctionDef | ast.AsyncFunctionDef


def explain(mind: Mind) -> str:
    wanted = mind.question.wanted
    if wanted.names:
        try:
            found = definitions.subjects(mind)
        except Stuck:
            if folders := places.named(mind, wanted.names):
                return survey_of(mind, folders)
            raise
        return _told(mind, found[:MOST_DEFINITIONS], found[MOST_DEFINITIONS:])
    if wanted.paths or not wanted.terms:
        return survey_of(mind, places.scope(mind))
    try:
        matches = describing.described(mind, describing.ANY_KIND)
    except Stuck:
        if folders := places.named(mind, wanted.terms):
            return survey_of(mind, folders)
        raise
    if _means_a_package(mind, matches[0]):
        return survey_of(mind, places.named(mind, wanted.terms))
    best, *others = describing.accepted(mind, matches)
    return f"{describing.lead(matches[0], wanted.terms)}\n{_told(mind, [best], others[:3])}"


def with_value(mind: Mind, fact: Fact) -> Fact:
    """A constant whose value runs over several lines is read to its end."""
    if fact.kind == "variable" and (node := parsed(source(mind, fact))):
        return replace(fact, code=_clipped(ast.unparse(node)))
    if fact.kind != "constant" or fact.value:
        return fact
    value = getattr(parsed(source(mind, fact)), "value", None)
    return replace(fact, doc=_clipped(ast.unparse(value)) if value else "")


def constants_read(mind: Mind, fact: Fact) -> list[Fact]:
    """Those of its own file that a definition reads."""
    node = parsed(source(mind, fact))
    names = {x.id for x in ast.walk(node) if isinstance(x, ast.Name)} if node else set()
    if not (constants := sorted(filter(str.isupper, names))):
        return []
    found = mind.search(rf"^({'|'.join(constants)})\b", regex=True, path=fact.path).facts
    return each(found, lambda constant: with_value(mind, constant))


def _means_a_package(mind: Mind, best: describing.Match) -> bool:
    """In the singular a word is taken for the class, and in the plural for the package."""
    terms = mind.question.wanted.terms
    folders = ties.folders_named(terms, ties.folders_of(places.tree(mind)))
    is_a_class = (
        len(terms) == 1 and not terms[0].endswith("s") and ties.share(terms, best.fact.name) == 1
    )
    named = {term for found in folders.values() for term in found}
    return bool(named) and not is_a_class and (named == set(terms) or set(best.terms) <= named)


def _told(mind: Mind, found: Sequence[Fact], others: Sequence[Fact]) -> str:
    """If words of the question are left over, it says so, and adds where the thing is used."""
    question = mind.question
    told = [line for lines in each(found, lambda fact: [*_described(mind, fact)]) for line in lines]
    also = each(others, lambda fact: with_value(mind, fact))
    unsure = question.guessed and mind.account.unknown(question)
    if unsure and question.wanted.names:
        also += usage.uses_of(mind, found[0].name)[: usage.FEW]
    lead = t("simulator.only_describes") if unsure or "compare" in question.parts else ""
    answer = bullets(mind, list(dict.fromkeys(told)), lead)
    return f"{answer}\n{bullets(mind, also, t('simulator.also'))}" if also else answer


def _described(mind: Mind, fact: Fact) -> Iterator[Fact]:
    lines = source(mind, fact)
    node = parsed(lines)
    if not isinstance(node, Function | ast.ClassDef):
        yield with_value(mind, fact)
        return
    yield replace(fact, doc=_doc(node))
    for key, at, code in dict.fromkeys(
        _members(node) if isinstance(node, ast.ClassDef) else _steps(node)
    ):
        yield Fact("claim", t(f"simulator.{key}", code=code), fact.path, fact.line + at - 1)
    yield from constants_read(mind, fact)
    yield from _bearing(mind, lines)


def _members(node: ast.ClassDef) -> Iterator[tuple[str, int, str]]:
    if node.bases:
        yield "bases", node.lineno, ", ".join(f"`{ast.unparse(base)}`" for base in node.bases)
    for member in node.body:
        if isinstance(member, Function):
            yield "method", member.lineno, f"`{_signature(member)}`{_doc(member, ': ')}"
        elif isinstance(member, ast.Assign | ast.AnnAssign):
            yield "member", member.lineno, _clipped(ast.unparse(member))


def _steps(node: Function) -> Iterator[tuple[str, int, str]]:
    """What it takes, and then what it calls, raises and returns, each once."""
    yield "signature", node.lineno, _signature(node)
    inside = [inner for statement in node.body for inner in ast.walk(statement)]
    raised = [inner.exc for inner in inside if isinstance(inner, ast.Raise) and inner.exc]
    steps: dict[tuple[str, str], int] = {}
    for inner in inside:
        if isinstance(inner, ast.expr) and inner in raised:
            steps.setdefault(
                ("it_raises", ast.unparse(getattr(inner, "func", inner))), inner.lineno
            )
        elif isinstance(inner, ast.Call):
            name = ast.unparse(inner.func)
            if not hasattr(builtins, name) and name.replace(".", "").isidentifier():
                steps.setdefault(("it_calls", name), inner.lineno)
        elif isinstance(inner, ast.Return) and inner.value:
            steps.setdefault(("it_returns", _clipped(ast.unparse(inner.value))), inner.lineno)
    yield from sorted(((key, at, code) for (key, code), at in steps.items()), key=lambda x: x[1])


def _bearing(mind: Mind, lines: Sequence[CodeLine]) -> Iterator[Fact]:
    """The lines that have a word of the question which nothing else accounted for."""
    terms = mind.account.unknown(mind.question)
    for line in [line for line in lines if ties.matched(terms, line.text)][:3]:
        mind.account.tied.update(ties.matched(terms, line.text))
        yield Fact.quoting(line)


def _signature(node: Function) -> str:
    returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
    return _clipped(f"{node.name}({ast.unparse(node.args)}){returns}")


def _doc(node: Function | ast.ClassDef, lead: str = "") -> str:
    paragraph = (ast.get_docstring(node) or "").partition("\n\n")[0]
    return paragraph and lead + _clipped(paragraph).rstrip(".")


def _clipped(text: str) -> str:
    text = " ".join(text.replace("`", "").split())
    return text[:LONGEST] + "…" * bool(text[LONGEST:])
