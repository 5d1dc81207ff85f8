"""From a request to its reply, with a line on how it was read."""

from collections.abc import Callable
from dataclasses import replace

from ovillo.models.model import Block, Reply, Request, block_tokens
from ovillo.prose.forms import find_citations
from ovillo.simulator.agent_sdk import is_from_sdk, translated
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.context import Context
from ovillo.simulator.noticing import Mind, Needs, Stuck, Unable
from ovillo.simulator.reporting import handed_in
from ovillo.simulator.shape import is_a_guess, job_for
from ovillo.simulator.skills import (
    combining,
    delegating,
    lookups,
    surveying,
    testing,
    tracing,
    usage,
    writing,
)
from ovillo.translation import speaking, t

SKILLS: dict[str, Callable[[Mind], str]] = {
    "where": lookups.look_up,
    "value": lookups.look_up,
    "which": lookups.which,
    "users": usage.users,
    "trace": tracing.trace,
    "survey": surveying.survey,
    "integrate": combining.integrate,
    "combine": combining.integrate,
    "disagree": combining.integrate,
    "follow": combining.follow,
    "delegate": delegating.delegate,
    "test_files": testing.files_of_tests,
    "helpers": testing.helpers,
    "write_test": writing.write_test,
    "summarise": combining.summarise,
    "recap": combining.recap,
}


def respond(request: Request, seed: int, assumptions: Assumptions) -> Reply:
    """Even a reply that only calls tools has a reading, for whoever watches the simulator."""

    def reply(content: list[Block], stop_reason: str, reading: str = "") -> Reply:
        return Reply(content, stop_reason, request.tokens, sum(map(block_tokens, content)), reading)

    try:
        context = Context(translated(request) if is_from_sdk(request) else request)
    except Needs as needs:
        return reply(_calls(needs, 0), "tool_use")
    mind = Mind(context, replace(context.question, job=job_for(context)), seed, assumptions)
    with speaking(context.language):
        try:
            content, stop_reason = [{"type": "text", "text": _answer(mind)}], "end_turn"
        except Unable as unable:  # it fills no form, which would pass for a report of nothing
            content = [{"type": "text", "text": str(unable)}]
            stop_reason = "refusal" if context.is_structured else "end_turn"
        except Needs as needs:
            messages = context.request.messages  # ids stay distinct after a compaction
            content = _calls(needs, mind.draw(len(messages), str([messages[-1]])))
            stop_reason = "tool_use"
        by_shape = mind.question.job not in (context.question.job, "delegate")
        reading = mind.account.line(mind.question, by_shape, is_final=stop_reason != "tool_use")
    return reply(content, stop_reason, reading)


def _answer(mind: Mind) -> str:
    try:
        answer = SKILLS.get(mind.question.job, lookups.no_skill)(mind)
        if is_a_guess(mind.context.question, mind.question.job) and find_citations(answer):
            answer = f"{t('simulator.cannot_tell')}\n{answer}"
    except Stuck as stuck:
        answer = str(stuck)
    if (troubles := "\n".join(filter(None, mind.troubles.values()))) and not mind.has_looked:
        raise Unable(t("simulator.tools_failed", troubles=troubles))
    return handed_in(mind, answer)


def _calls(needs: Needs, draw: float) -> list[Block]:
    stem = f"toolu_{int(draw * 16**10):010x}"
    return [
        {"type": "tool_use", "id": f"{stem}_{number}", "name": name, "input": arguments}
        for number, (name, arguments) in enumerate(needs.calls)
    ]
