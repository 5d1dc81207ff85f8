"""Handing an answer in: through the report tools on offer, as JSON, or as text."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ovillo.simulator.facts import Fact, conflicts, facts_in_prose
from ovillo.simulator.forms.fields import Schema, meaning, spelt, type_of
from ovillo.simulator.forms.schemas import LISTS, Filler, slots_of
from ovillo.simulator.forms.toolbox import Tool
from ovillo.simulator.noticing import Mind, each
from ovillo.techniques.findings import count_tokens
from ovillo.techniques.outline import entries
from ovillo.translation import t

MOST_ENTRIES = 25  # in one list, or in calls to a tool that takes one
ATTEMPTS = 3  # at a report that is sent back

_NOTES = re.compile(r"\b(?:not[ea]s?\b|anot|remember|scratch)")
_CITED = re.compile(r"(.*) \(`?([^()]+?):(\d+)`?\)\.?")


def handed_in(mind: Mind, answer: str) -> str:
    """The reply's text, once every report tool that should have had the answer has had it."""
    context = mind.context
    if mind.question.job == "summarise" and not context.is_structured:
        return answer  # a compaction is no report
    facts = list(_findings(mind, answer)) if context.wants_a_form else []
    tools = mind.tools.with_role("report")
    notes = [tool for tool in tools if _takes_one(tool) or _NOTES.search(spelt(tool.name))]
    each(notes, lambda tool: _noted(mind, tool, answer, facts))
    if reports := [tool for tool in tools if tool not in notes]:
        prompts = f"{context.opening} {context.request.system}"  # the first that they name
        tool = min(reports, key=lambda x: (prompts + x.name).find(x.name.rpartition("__")[2]))
        if objection := _reported(mind, tool, answer, facts):
            answer += "\n" + t("simulator.turned_down", tool=tool.name, said=objection)
    if context.schema:
        mind.account.form = "JSON"
        return json.dumps(_filler(mind, context.schema, answer, facts).whole(), ensure_ascii=False)
    return f"```{context.label}\n{answer}\n```" if context.label else answer


def _noted(mind: Mind, tool: Tool, answer: str, facts: Sequence[Fact]) -> None:
    """A note is for what was just read in the code and is cited. A guess is no finding."""
    filler = _filler(mind, tool.schema, answer, facts)
    if _takes_one(tool):
        mind.account.form = f"`{tool.name}`"
        each(filler.each(tool.name), lambda arguments: mind.call((tool.name, arguments)))
    elif mind.has_looked and any(fact.path for fact in facts):
        mind.call((tool.name, filler.whole()))


def _reported(mind: Mind, tool: Tool, answer: str, facts: Sequence[Fact]) -> str:
    """The last objection, if it was never taken. Each try drops what was named, or else half."""
    mind.account.form = f"`{tool.name}`"
    for _ in range(ATTEMPTS):
        result = mind.call((tool.name, _filler(mind, tool.schema, answer, facts).whole()))
        refused = re.findall(r"[\w./-]+:\d+", result.text)
        kept = [fact for fact in facts if fact.place not in refused]
        if not result.failed and len(kept) == len(facts):
            return ""
        facts = kept if len(kept) < len(facts) else facts[: min(len(facts), MOST_ENTRIES) // 2]
        answer = "\n".join(f"- {fact.doc} ({fact.place})" for fact in facts if fact.path)
    return result.text[:300]


def _filler(mind: Mind, schema: Schema, answer: str, facts: Sequence[Fact]) -> Filler:
    """With lists short enough for the reply's limit."""
    said = [line for line in answer.split("\n")[:1] if not _CITED.fullmatch(line)]
    main = conflicts(facts) or [fact for fact in facts if fact.path][:2]
    lead = "\n".join([*said, *(f"- {fact.doc} ({fact.place})" for fact in main)])
    filler = Filler(schema, facts, answer, lead, mind.question.max_findings or MOST_ENTRIES)
    limit = mind.context.request.max_tokens
    while filler.most > 2 and count_tokens(json.dumps(filler.whole())) > limit:
        filler = replace(filler, most=filler.most - 1)
    return filler


def _findings(mind: Mind, answer: str) -> Iterator[Fact]:
    """The answer's own lines, each with the line of code that it cites."""
    code = mind.context.code
    for line, _, is_open, _ in entries(answer.split("\n")):
        if is_open:
            yield Fact("question", "", doc=line)
        elif cited := _CITED.fullmatch(line):
            place = cited[2], int(cited[3])
            fact = next(iter(facts_in_prose(line)[-1:]), Fact("claim", ""))
            yield Fact(fact.kind, fact.name, *place, fact.value, cited[1], code.get(place, ""))


def _takes_one(tool: Tool) -> bool:
    """As `record_finding(claim, path, line)` does."""
    if any(type_of(field) in ("array", "object") for field in tool.fields.values()):
        return False
    is_placed = {"path", "citation"} & set(slots_of(tool.fields).values())
    return bool(is_placed) or meaning(LISTS, tool.name) in ("question", "conflict")
