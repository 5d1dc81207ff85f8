"""How the skills write: the model ends its reply with a fenced block, and a hook takes it down.

That needs no tool and so no permission, and every finding is checked before it is stored.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ovillo.plugin.event import HookRun

if TYPE_CHECKING:
    from ovillo.plugin.shown import Shown
    from ovillo.techniques.findings import Summary


def dictated(run: HookRun, label: str) -> str | None:
    """The text of the blocks with this label, or None if the reply has none."""
    blocks = [text for name, text in _blocks(run.answer) if name == label]
    return "\n".join(blocks) if blocks else None


def prose_of(answer: str) -> str:
    """Without its blocks of code, which are examples or pasted output."""
    return "".join(text for name, text in _blocks(answer) if name is None)


def borne_out(run: HookRun, shown: "Shown", text: str) -> "Summary":
    """The findings that the code bears out, each with a fingerprint. The others go back."""
    from dataclasses import replace

    from ovillo.masking import masked
    from ovillo.plugin.citations import bounce
    from ovillo.prose.forms import read_findings
    from ovillo.techniques.citations import Status, lines_at, stamped
    from ovillo.techniques.findings import Summary

    said, kept, wrong = Summary.parse(text, read_findings), [], []
    for finding in said.findings:
        checked = shown.check(finding)
        found = replace(finding, citation=checked.citation)
        if checked.status is Status.OK:
            code = "\n".join(map(str, lines_at(found.citation, shown.lines)))
            kept.append(stamped(found, shown.lines) if masked(code) == code else found)
        else:
            wrong.append(checked if checked.is_wrong else replace(checked, status=Status.UNREAD))
    if wrong:
        refuse(run, len(wrong), bounce(run, shown, wrong, "not_recorded"))
    return Summary(tuple(kept), said.open_questions)


def refuse(run: HookRun, count: int, why: str) -> None:
    if not run.send_back("refused", count, why):
        run.tell_user("refused", count, run.say("left_unrecorded", count=count))


def _blocks(answer: str) -> Iterator[tuple[str | None, str]]:
    """Prose, with no name, and the fenced blocks. A fence that is shown inside another is text."""
    fenced = r"(?ms)^( *)(`{3,}|~{3,}) ?([^`\n]*)\n(.*?)(?:^ *\2[`~]* *$|\Z)"
    taken, answer = 0, answer.replace("\r", "")
    for block in re.finditer(fenced, answer):
        yield None, answer[taken : block.start()]
        yield block[3].strip() if len(block[1]) < 4 else "", block[4]
        taken = block.end()
    yield None, answer[taken:]
