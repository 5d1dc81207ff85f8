"""Saying what a definition is, from its own lines: signature, docstring, members and calls."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ovillo.base.listings import CodeLine
from ovillo.base.translation import t
from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, Stuck, each
from ovillo.simulator.skills import definitions, places
from ovillo.simulator.skills.surveying import survey_of
from ovillo.simulator.wording import bluff, bullets

MOST_DEFINITIONS = 4
LONGEST_VALUE = 400

Function = ast.FunctionDef | ast.AsyncFunctionDef


def explain(mind: Mind) -> str:
    if not mind.has_tools:
        return bluff(mind)
    question, others = mind.question, list[Fact]()
    if question.wanted.names:
        try:
            found = definitions.subjects(mind)
        except Stuck:
            if folders := places.named(mind, question.wanted.names):
                return survey_of(mind, folders)
            raise
    elif not question.wanted.terms:
        return survey_of(mind, places.scope(mind))
    else:
        terms = question.wanted.terms
        best, *rest = matches = definitions.described(mind, definitions.ANY_KIND)
        is_it = len(best.terms) == len(terms) and (terms[1:] or _is_named(best.fact, terms[0]))
        folders = [] if is_it else places.named(mind, terms)
        if (
            folders
            and 2 * len(mind.account.tied) >= len(terms)
            and len(best.terms) < max(len(terms), 2)
        ):
            return survey_of(mind, folders)
        definitions.settle(mind, best)
        if 2 * len(best.terms) < len(terms):
            raise definitions.nothing_like(mind, matches)
        found, others = [best.fact], [m.fact for m in rest[:3] if m.score >= 0.75 * best.score]
    told = each(found[:MOST_DEFINITIONS], lambda fact: list(_described(mind, fact)))
    unsure = mind.account.unknown(question) or "compare" in question.parts
    lead = t("simulator.only_describes") if unsure else ""
    answer = bullets(mind, [line for lines in told for line in lines], lead)
    also = [*found[MOST_DEFINITIONS:], *each(others, lambda fact: with_value(mind, fact))]
    return f"{answer}\n{bullets(mind, also, t('simulator.also'))}" if also else answer


def with_value(mind: Mind, fact: Fact) -> Fact:
    """A constant whose value runs over several lines is read to its end."""
    if fact.kind != "constant" or fact.value:
        return fact
    node = definitions.parsed(definitions.source(mind, fact))
    text = ast.unparse(value) if (value := getattr(node, "value", None)) else ""
    return replace(
        fact, doc=text[:LONGEST_VALUE].replace("`", "") + "…" * bool(text[LONGEST_VALUE:])
    )


def _is_named(fact: Fact, term: str) -> bool:
    """ "A booking" is the class, and "bookings" the package."""
    return ties.share([term], fact.name) == 1 and (not term.endswith("s") or fact.name == term)


def _described(mind: Mind, fact: Fact) -> Iterator[Fact]:
    lines = definitions.source(mind, fact)
    node = definitions.parsed(lines)
    if not isinstance(node, Function | ast.ClassDef):
        yield with_value(mind, fact)
        return

    def claim(key: str, at: ast.stmt | ast.expr, **values: str) -> Fact:
        text = t(f"simulator.{key}", **{k: v.replace("`", "") for k, v in values.items()})
        return Fact("claim", text, fact.path, fact.line + at.lineno - 1)

    yield replace(fact, doc=_doc(node))
    if isinstance(node, ast.ClassDef):
        if node.bases:
            yield claim("bases", node, names=", ".join(map(ast.unparse, node.bases)))
        for member in node.body:
            if isinstance(member, Function):
                yield claim("method", member, code=_signature(member), doc=_doc(member, ": "))
            elif isinstance(member, ast.Assign | ast.AnnAssign):
                yield claim("member", member, code=ast.unparse(member)[:120])
    else:
        yield claim("signature", node, code=_signature(node))
        steps = {(key, name): at for key, name, at in reversed(list(_steps(node)))}
        for (key, name), at in sorted(steps.items(), key=lambda step: step[1].lineno):
            yield claim(key, at, name=name)
    yield from _bearing(mind, lines)


def _steps(node: Function) -> Iterator[tuple[str, str, ast.stmt | ast.expr]]:
    inside = [inner for statement in node.body for inner in ast.walk(statement)]
    raised = [inner.exc for inner in inside if isinstance(inner, ast.Raise) and inner.exc]
    for error in raised:
        yield "it_raises", ast.unparse(getattr(error, "func", error)), error
    for inner in inside:
        if isinstance(inner, ast.Call) and inner not in raised:
            name = ast.unparse(inner.func)
            if not hasattr(builtins, name) and name.replace(".", "").isidentifier():
                yield "it_calls", name, inner
        elif isinstance(inner, ast.Name) and inner.id.isupper():
            yield "it_reads", inner.id, inner
        elif isinstance(inner, ast.Return) and inner.value:
            yield "it_returns", ast.unparse(inner.value)[:120], inner


def _bearing(mind: Mind, lines: Sequence[CodeLine]) -> Iterator[Fact]:
    """The lines that have a word of the question which nothing else accounted for."""
    terms = mind.account.unknown(mind.question)
    for line in [line for line in lines if ties.matched(terms, line.text)][:3]:
        mind.account.tied.update(ties.matched(terms, line.text))
        text = t("simulator.line", code=line.text.strip().replace("`", ""))
        yield Fact("claim", text, line.path, line.number)


def _signature(node: Function) -> str:
    returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
    return f"{node.name}({ast.unparse(node.args)}){returns}"


def _doc(node: Function | ast.ClassDef, lead: str = "") -> str:
    paragraph = (ast.get_docstring(node) or "").partition("\n\n")[0].replace("`", "")
    return paragraph and lead + " ".join(paragraph.split())[:300].rstrip(".")
