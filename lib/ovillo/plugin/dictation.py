"""How the skills write: the model ends its reply with a fenced block, and a hook takes it down.

That needs no tool and so no permission, and every finding is checked before it is stored.
"""

import re
from typing import TYPE_CHECKING

from ovillo.plugin.event import HookRun
from ovillo.translation import t

if TYPE_CHECKING:
    from ovillo.agent.findings import Finding
    from ovillo.codebase.repo import Repo


def dictated(run: HookRun, label: str) -> str | None:
    """The text of the blocks with this label, or None if the reply has none."""
    fenced = rf"(?ms)^ *(`{{3,}}) ?{label} *\n(.*?)^ *\1`* *$"
    blocks = [found[2] for found in re.finditer(fenced, run.answer.replace("\r", ""))]
    return "\n".join(blocks) if blocks else None


def borne_out(run: HookRun, repo: "Repo", findings: "tuple[Finding, ...]") -> "list[Finding]":
    """Those that the code bears out, each with a fingerprint. The model is told of the others."""
    from ovillo.agent.findings import stamped
    from ovillo.codebase.paths import Paths
    from ovillo.codebase.verify import Status, check
    from ovillo.plugin.citations import shown

    paths = Paths(repo)
    checks = {each: check(repo, each.citation, each.claim, paths) for each in findings}
    if wrong := [checked for checked in checks.values() if checked.status is not Status.OK]:
        refusal = t("plugin.not_recorded", wrong=shown(repo, wrong))
        if not run.send_back("refused", len(wrong), refusal):
            run.tell_user("refused", len(wrong), t("plugin.left_unrecorded", count=len(wrong)))
    return [
        stamped(repo, type(each)(each.claim, checked.citation))
        for each, checked in checks.items()
        if checked.status is Status.OK
    ]
