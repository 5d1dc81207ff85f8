"""From a request to the content of its reply."""

from collections.abc import Callable

from ovillo.base.outline import statements
from ovillo.base.translation import speaking, t
from ovillo.models.model import Block, Request
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.context import Context
from ovillo.simulator.noticing import Mind, Needs
from ovillo.simulator.skills import lookups, summarising, surveying, testing, tracing

SKILLS: dict[str, Callable[[Mind], str]] = {
    "where": lookups.where,
    "value": lookups.value,
    "which": lookups.which,
    "users": lookups.users,
    "trace": tracing.trace,
    "survey": surveying.survey,
    "integrate": surveying.integrate,
    "disagree": surveying.disagree,
    "tests": testing.tests,
    "helpers": testing.helpers,
    "write_test": testing.write_test,
    "summarise": summarising.summarise,
}


def respond(request: Request, seed: int, assumptions: Assumptions) -> list[Block]:
    mind = Mind(Context(request), seed, assumptions)
    try:
        with speaking(mind.question.language):
            return [{"type": "text", "text": SKILLS.get(mind.question.form, _no_skill)(mind)}]
    except Needs as needs:
        used = str([request.messages[-1]])  # ids stay distinct after a compaction
        stem = f"toolu_{int(mind.draw(len(request.messages), used) * 16**10):010x}"
        return [
            {"type": "tool_use", "id": f"{stem}_{number}", "name": name, "input": arguments}
            for number, (name, arguments) in enumerate(needs.calls)
        ]


def _no_skill(mind: Mind) -> str:
    if any(is_open for _, is_open in statements(mind.question.text.split("\n"))):
        return t("simulator.noted")
    return t("simulator.forms")
