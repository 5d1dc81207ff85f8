"""Phase summaries: `/ovillo:phase` dictates one, and each new subagent starts with it."""

import re
import time

from ovillo.models.model import CHARACTERS_PER_TOKEN
from ovillo.plugin.dictation import borne_out, dictated
from ovillo.plugin.event import HookRun, fitting, quoted
from ovillo.plugin.store import DAY, FOLDER, Store
from ovillo.translation import t

LABEL = "ovillo-phase"
FRAME = 1_500  # characters for the plugin's own sentences around the summary
MOST_FINDINGS = 60
_GOAL = re.compile(r"(?im)^\W*(?:goal|objetivo)\W*:[\s*_]*(.+)")


def record(run: HookRun) -> None:
    """Each summary is a new file, so none is lost. An empty one ends the phase."""
    if (text := dictated(run, LABEL)) is None:
        return
    from ovillo.agent.findings import Summary
    from ovillo.plugin.permitted import PermittedRepo

    store, said = Store(run), Summary.parse(text)
    findings = borne_out(run, PermittedRepo(store), said.findings)
    summary = Summary(tuple(findings), said.open_questions)
    name = f"{time.time_ns()}-{run.session}.md"
    store.write("\n".join([*_remarks(text), str(summary), ""]), "phases", name)
    store.clear_old("phases", run.settings["phases"]["days"])
    news = "plugin.phase_saved" if text.strip() else "plugin.phase_ended"
    run.tell_user("phase_saved", len(findings), t(news, path=f"{FOLDER}/phases/{name}"))


def hand_over(run: HookRun) -> None:
    if not (text := _current(run)).strip():
        return
    from ovillo.agent.notes_file import notes_in
    from ovillo.plugin.permitted import PermittedRepo
    from ovillo.plugin.recall import recall
    from ovillo.prose.outline import statements

    room = min(run.settings["phases"]["tokens"] * CHARACTERS_PER_TOKEN, run.room - FRAME)
    questions = [f"- {line}" for line, is_open in statements(text.split("\n")) if is_open]
    remarks = quoted("\n".join(fitting(_remarks(text), room // 3)))
    asked = quoted("\n".join(fitting(questions, room // 4)))
    cited = [note.text for note in notes_in(text) if note.findings]
    recalled = recall(PermittedRepo(Store(run)), cited, room - len(remarks + asked), MOST_FINDINGS)
    parts = [remarks, str(recalled), asked and t("plugin.open", lines=asked)]
    summary = "\n".join(filter(None, parts))
    run.tell_model("phase", len(recalled.findings), t("plugin.phase", summary=summary))


def goal_of(run: HookRun) -> str:
    found = _GOAL.search(_current(run)) if run.settings["phases"]["on"] else None
    return found[1][:500] if found else ""


def _current(run: HookRun) -> str:
    """This session's latest summary, or else the latest of any session in the last few days."""
    store = Store(run)
    files = sorted(store.path("phases").glob("*.md"))
    oldest = time.time() - run.settings["phases"]["days"] * DAY
    own = [file for file in files if file.stem.endswith(f"-{run.session}")]
    if not (usable := own or [file for file in files if file.lstat().st_mtime > oldest]):
        return ""
    from ovillo.storage import read_text

    return read_text(store.path("phases", usable[-1].name))


def _remarks(text: str) -> list[str]:
    """The goal, decisions and whatever else has no place in the code to cite."""
    from ovillo.agent.findings import findings_in
    from ovillo.prose.outline import entries

    plain = (e.text for e in entries(text.split("\n")) if not (e.is_open or e.is_layout))
    return [line for line in plain if not findings_in(line)]
