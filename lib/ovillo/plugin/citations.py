"""Citations: an answer that cites wrongly goes back once, with those lines as they now stand."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ovillo.plugin.event import HookRun, quoted
from ovillo.plugin.store import Store
from ovillo.translation import t

if TYPE_CHECKING:
    from ovillo.codebase.repo import Repo
    from ovillo.codebase.verify import Checked

MOST_LISTED, MOST_LINES, LONGEST_LINE = 5, 6, 160


def ask(run: HookRun) -> None:
    """Claude seldom cites unless it is asked to, and then there is nothing to check."""
    run.tell_model("rule", 1, t("plugin.cite"))


def check(run: HookRun) -> None:
    if not re.search(r"\d", run.answer):  # it has no line number, so the checker need not load
        return
    from ovillo.plugin.permitted import PermittedRepo

    repo = PermittedRepo(Store(run))
    if not (wrong := list(dict.fromkeys(_wrong_in(repo, run.answer)))):
        return
    if not run.send_back("citations", len(wrong), t("plugin.bounce", wrong=shown(repo, wrong))):
        places = ", ".join(str(each.citation) for each in wrong[:MOST_LISTED])
        run.tell_user("still_wrong", len(wrong), t("plugin.still_wrong", places=places))


def shown(repo: "Repo", wrong: list["Checked"]) -> str:
    """Why each fails, and the code that is there now."""
    told = [
        quoted("\n".join([f"{each.citation}: {each.why}", *_lines_now(repo, each)]))
        for each in wrong[:MOST_LISTED]
    ]
    if rest := wrong[MOST_LISTED:]:
        told += [t("plugin.more_wrong"), quoted(", ".join(str(e.citation) for e in rest)[:600])]
    return "\n".join(told)


def _wrong_in(repo: "Repo", answer: str) -> Iterator["Checked"]:
    """What the plugin cannot judge passes: a needless second answer costs more than a miss."""
    from ovillo.claude_code.prose import is_narration, prose_of
    from ovillo.codebase.proofreading import check_text
    from ovillo.codebase.verify import Status

    prose = prose_of(answer)
    lines = prose.split("\n")
    for line, checked in check_text(repo, prose):
        if checked.status is Status.MISSING_FILE:
            path = checked.citation.path
            is_ambiguous = sum(each.endswith(f"/{path}") for each in checked.candidates) > 1
            if is_ambiguous or (repo.root / path).exists():  # such as a secret, which is not opened
                continue
        is_nowhere = checked.status in (Status.MISSING_FILE, Status.OUT_OF_RANGE)
        holds = checked.status in (Status.OK, Status.OUTSIDE_REPO)
        if is_nowhere or not (holds or is_narration(lines[line - 1])):
            yield checked


def _lines_now(repo: "Repo", checked: "Checked") -> Iterator[str]:
    if checked.status in ("missing_file", "outside_repo"):
        return
    file = repo.lines(checked.citation.path)
    for place in filter(None, (checked.citation, checked.moved_to)):
        first = max(place.start, 1)
        for number, text in enumerate(file[first - 1 : place.end][:MOST_LINES], first):
            yield f"{place.path}:{number}:{text[:LONGEST_LINE]}"
