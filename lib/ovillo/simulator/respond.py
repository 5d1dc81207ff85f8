"""From a request to the content of its reply, and to a line on how it was read."""

from collections.abc import Callable
from typing import NamedTuple

from ovillo.models.model import Block, Request
from ovillo.simulator.agent_sdk import is_from_sdk, translated
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.context import Context
from ovillo.simulator.noticing import Mind, Needs, Stuck, Unable
from ovillo.simulator.reporting import handed_in
from ovillo.simulator.shape import FROM_MEMORY, shaped
from ovillo.simulator.skills import (
    browsing,
    combining,
    delegating,
    explaining,
    lookups,
    places,
    summarising,
    surveying,
    testing,
    tracing,
    usage,
    writing,
)
from ovillo.techniques.outline import entries
from ovillo.translation import speaking, t

SKILLS: dict[str, Callable[[Mind], str]] = {
    "where": lookups.where,
    "value": lookups.value,
    "which": lookups.which,
    "explain": explaining.explain,
    "users": usage.users,
    "dependencies": usage.dependencies,
    "dependants": usage.dependants,
    "callees": tracing.callees,
    "trace": tracing.trace,
    "survey": surveying.survey,
    "integrate": combining.integrate,
    "combine": combining.combine,
    "disagree": combining.disagree,
    "recall": combining.recall,
    "follow": combining.follow,
    "delegate": delegating.delegate,
    "packages": browsing.packages,
    "files": browsing.files,
    "search": browsing.search,
    "todos": browsing.todos,
    "documents": browsing.documents,
    "paste": browsing.paste,
    "tests": testing.tests,
    "covering": testing.covering,
    "untested": testing.untested,
    "helpers": testing.helpers,
    "write_test": writing.write_test,
    "summarise": summarising.summarise,
    "recap": summarising.recap,
}

_NEED_NO_TOOLS = {*FROM_MEMORY, "integrate", "combine", "disagree", "recall", "delegate"}
_NEED_NO_TOOLS |= {"summarise", "recap"}


class Move(NamedTuple):
    """What it does next. The reading says how it took the request."""

    content: list[Block]
    stop_reason: str
    reading: str


def respond(request: Request, seed: int, assumptions: Assumptions) -> Move:
    try:
        context = Context(translated(request) if is_from_sdk(request) else request)
    except Needs as needs:
        return Move(_calls(needs, 0), "tool_use", "")
    mind = Mind(context, question := shaped(context), seed, assumptions)
    with speaking(context.language):
        try:
            text, stop_reason = _reply(mind), "end_turn"
        except Unable as unable:  # it fills no form, which would pass for a report of nothing
            text = str(unable)
            stop_reason = "refusal" if getattr(request, "schema", None) else "end_turn"
        except Needs as needs:
            messages = context.request.messages  # ids stay distinct after a compaction
            calls = _calls(needs, mind.draw(len(messages), str([messages[-1]])))
            return Move(calls, "tool_use", mind.account.line(question, is_final=False))
        return Move([{"type": "text", "text": text}], stop_reason, mind.account.line(question))


def _calls(needs: Needs, draw: float) -> list[Block]:
    stem = f"toolu_{int(draw * 16**10):010x}"
    return [
        {"type": "tool_use", "id": f"{stem}_{number}", "name": name, "input": arguments}
        for number, (name, arguments) in enumerate(needs.calls)
    ]


def _reply(mind: Mind) -> str:
    question, answers = mind.question, []
    for mind.question in (question, *question.also):
        try:
            answers.append(_answer(mind))
        except Stuck as stuck:
            answers.append(str(stuck))
    answer = "\n".join(answers)
    if mind.troubles and not mind.has_looked:
        raise Unable(t("simulator.tools_failed", troubles="\n".join(mind.troubles.values())))
    is_a_compaction = question.job == "summarise" and not getattr(
        mind.context.request, "schema", None
    )
    return answer if is_a_compaction else handed_in(mind, answer)


def _answer(mind: Mind) -> str:
    question = mind.question
    if question.job not in SKILLS:
        return _no_skill(mind)
    if not mind.has_tools and question.job not in _NEED_NO_TOOLS:
        raise mind.no_tools()
    try:
        return SKILLS[question.job](mind)
    except places.Elsewhere:
        if question.by_shape:  # the findings led nowhere, so the words are all there is
            words = mind.context.question
            is_asked = question.job == "recall" or "?" in words.parts
            mind.question = words if is_asked and words.job in SKILLS else question
            mind.account.job = mind.question.job if mind.question is words else "survey"
            return SKILLS[mind.account.job](mind)
        if "package" in question.parts or not question.subject:
            raise Stuck(t("simulator.no_package", subject=question.subject or "…")) from None
        mind.account.job = "explain"
        return explaining.explain(mind)


def _no_skill(mind: Mind) -> str:
    if any(entry.is_open for entry in entries(mind.question.text.split("\n"))):
        return t("simulator.noted")
    lead = t("simulator.declined" if mind.question.job == "decline" else "simulator.no_request")
    if mind.question.job == "decline" and mind.question.subjects[:1] and mind.question.names:
        raise Stuck(f"{lead}\n{t('simulator.offer', subject=mind.question.names[0])}")
    raise Unable(f"{lead}\n{browsing.suggestions(mind)}")
