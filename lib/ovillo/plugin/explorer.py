"""Subagents: the explorer's report has a limit, and says where each claim comes from."""

from ovillo.plugin.event import HookRun
from ovillo.techniques.findings import count_tokens

NAME = "ovillo:explorer"
NOTHING_FOUND = 60  # tokens: a report this short may be saying that there is nothing to cite


def brief(run: HookRun) -> None:
    if run.event["agent_type"] == NAME:
        run.tell_model(
            "rule", 1, run.say("report_limit", tokens=run.settings["explorer"]["tokens"])
        )


def review(run: HookRun) -> None:
    if run.event["agent_type"] != NAME:
        return
    from ovillo.prose.forms import find_citations

    tokens, limit = count_tokens(run.answer), run.settings["explorer"]["tokens"]
    if tokens > limit:
        run.send_back("report", 1, run.say("report_too_long", tokens=tokens, limit=limit))
    elif tokens > NOTHING_FOUND and "`" in run.answer and not find_citations(run.answer):
        run.send_back("report", 1, run.say("report_uncited"))
