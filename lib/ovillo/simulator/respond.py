"""From a request to the content of its reply, and to a line on how it was read."""

from collections.abc import Callable

from ovillo.models.model import Block, Request
from ovillo.prose.outline import statements
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.context import Context
from ovillo.simulator.noticing import Mind, Needs, Stuck
from ovillo.simulator.skills import (
    browsing,
    explaining,
    lookups,
    summarising,
    surveying,
    testing,
    tracing,
    usage,
    writing,
)
from ovillo.simulator.wording import bluff
from ovillo.translation import speaking, t

SKILLS: dict[str, Callable[[Mind], str]] = {
    "where": lookups.where,
    "value": lookups.value,
    "which": lookups.which,
    "which_package": lookups.which_package,
    "explain": explaining.explain,
    "users": usage.users,
    "dependencies": usage.dependencies,
    "dependants": usage.dependants,
    "callees": tracing.callees,
    "trace": tracing.trace,
    "survey": surveying.survey,
    "integrate": surveying.integrate,
    "disagree": surveying.disagree,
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
}

#: These are never answered from memory.
NEED_TOOLS = {
    "explain", "callees", "dependencies", "dependants", "which_package", "packages", "files",
    "search", "todos", "documents", "paste", "covering", "untested", "write_test",
}  # fmt: skip


def respond(request: Request, seed: int, assumptions: Assumptions) -> tuple[list[Block], str]:
    mind = Mind(Context(request), seed, assumptions)
    question = mind.question
    try:
        with speaking(mind.context.language):
            answers = []
            for mind.question in (question, *question.also):
                answers.append(_answer(mind))
            return [{"type": "text", "text": "\n".join(answers)}], mind.account.line(question)
    except Needs as needs:
        used = str([request.messages[-1]])  # ids stay distinct after a compaction
        stem = f"toolu_{int(mind.draw(len(request.messages), used) * 16**10):010x}"
        return [
            {"type": "tool_use", "id": f"{stem}_{number}", "name": name, "input": arguments}
            for number, (name, arguments) in enumerate(needs.calls)
        ], ""


def _answer(mind: Mind) -> str:
    if mind.question.job in NEED_TOOLS and not mind.has_tools:
        return bluff(mind)
    try:
        try:
            return SKILLS.get(mind.question.job, _no_skill)(mind)
        except surveying.NotAPlace:
            if "package" in mind.question.parts or not mind.question.subject:
                return t("simulator.no_package", subject=mind.question.subject or "…")
            mind.account.job = "explain"
            return explaining.explain(mind)
    except Stuck as stuck:
        return str(stuck)


def _no_skill(mind: Mind) -> str:
    if any(is_open for _, is_open in statements(mind.question.text.split("\n"))):
        return t("simulator.noted")
    if mind.question.job != "decline":
        return t("simulator.forms")
    wanted = mind.question.wanted
    about = next(iter([*wanted.names, *wanted.paths]), "")
    offer = (
        t("simulator.offer", subject=about) if about else t("simulator.forms").partition("\n")[2]
    )
    return f"{t('simulator.declined')}\n{offer}"
