"""Citations: an answer that cites wrongly goes back once, with those lines as they now stand."""

import re
from functools import partial
from typing import TYPE_CHECKING

from ovillo.plugin.dictation import prose_of
from ovillo.plugin.event import HookRun, defused

if TYPE_CHECKING:
    from ovillo.plugin.shown import Shown
    from ovillo.techniques.citations import Checked


def ask(run: HookRun) -> None:
    """Claude seldom cites unless it is asked to, and then there is nothing to check."""
    run.tell_model("rule", 1, run.say("cite"))


def check(run: HookRun) -> None:
    """Of a file that this session changed, an answer may be telling how it was before."""
    if not re.search(r"\d", prose := prose_of(run.answer)):  # no line number, and nothing to load
        return
    from ovillo.plugin.shown import Shown
    from ovillo.prose.forms import read_findings
    from ovillo.techniques.outline import entries

    shown = Shown(run)
    cited = (
        finding for entry in entries(prose.split("\n")) for finding in read_findings(entry.text)
    )
    checks = dict.fromkeys(map(shown.check, cited))
    wrong = [each for each in checks if each.is_wrong and not shown.was_changed(each.citation.path)]
    if wrong and not run.send_back("citations", len(wrong), bounce(run, shown, wrong, "bounce")):
        places = ", ".join(str(each.citation) for each in wrong)[:600]
        run.tell_user("still_wrong", len(wrong), run.say("still_wrong", places=places))


def bounce(run: HookRun, shown: "Shown", wrong: "list[Checked]", order: str) -> str:
    from ovillo.techniques.citations import described, objection

    problem = run.kit["sentences"]["problem"]
    describe = partial(described, problem=problem, named=lambda status: run.say(f"status_{status}"))
    told = objection(wrong, shown.lines, describe, run.say("lines_now"), run.say(order))
    return "\n".join(x for x in defused(told).splitlines() if not re.search(r":\d+:$", x))
