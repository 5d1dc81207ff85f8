"""From a request to the content of its reply, and to a line on how it was read."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ovillo.models.model import Block, Request
from ovillo.simulator.agent_sdk import is_from_sdk, translated
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.context import Context
from ovillo.simulator.noticing import Mind, Needs, Stuck, Unable
from ovillo.simulator.reporting import handed_in
from ovillo.simulator.shape import job_for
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
    "disagree": combining.disagree,
    "follow": combining.follow,
    "delegate": delegating.delegate,
    "test_files": testing.files_of_tests,
    "helpers": testing.helpers,
    "write_test": writing.write_test,
    "summarise": combining.summarise,
    "recap": combining.recap,
}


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
    mind = Mind(context, replace(context.question, job=job_for(context)), seed, assumptions)
    with speaking(context.language):
        try:
            content, stop_reason = [{"type": "text", "text": _reply(mind)}], "end_turn"
        except Unable as unable:  # it fills no form, which would pass for a report of nothing
            content = [{"type": "text", "text": str(unable)}]
            stop_reason = "refusal" if getattr(request, "schema", None) else "end_turn"
        except Needs as needs:
            messages = context.request.messages  # ids stay distinct after a compaction
            content = _calls(needs, mind.draw(len(messages), str([messages[-1]])))
            stop_reason = "tool_use"
        by_shape = mind.question.job != context.question.job
        reading = mind.account.line(mind.question, by_shape, is_final=stop_reason != "tool_use")
    return Move(content, stop_reason, reading)


def _reply(mind: Mind) -> str:
    try:
        answer = SKILLS.get(mind.question.job, lookups.no_skill)(mind)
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
