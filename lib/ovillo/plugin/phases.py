"""Phase summaries: `/ovillo:phase` dictates one, and each new subagent starts with it."""

import re
import time
from pathlib import Path

from ovillo.masking import masked
from ovillo.plugin.dictation import borne_out, dictated
from ovillo.plugin.event import HookRun, fitting, quoted
from ovillo.plugin.store import DAY, FOLDER, Store

LABEL = "ovillo-phase"
FRAME = 1_500  # characters for the plugin's own sentences around the summary
MOST_FINDINGS = 60
LARGE = 150_000  # tokens: a window that is worth leaving behind
JUST_WRITTEN = 60 * 60  # seconds
_GOAL = r"(?im)^\W*(?:goal|objetivo)\W*:[\s*_]*(.{1,500})"


def record(run: HookRun) -> None:
    """Each summary is a new file, so none is lost. An empty one ends the phase."""
    if (text := dictated(run, LABEL)) is None:
        return
    from ovillo.plugin.shown import Shown
    from ovillo.techniques.findings import Summary
    from ovillo.techniques.notes import as_written

    said = borne_out(run, shown := Shown(run), text)
    findings = [f"- {as_written(finding, shown.lines)}" for finding in said.findings]
    summary = "\n".join([*_remarks(text), *findings, str(Summary((), said.open_questions)), ""])
    Store(run).write(summary, "phases", name := f"{time.time_ns()}-{run.session}.md")
    _adopt(run, masked(summary))
    news = "phase_saved" if text.strip() else "phase_ended"
    run.tell_user("phase_saved", len(findings), run.say(news, path=f"{FOLDER}/phases/{name}"))


def hand_over(run: HookRun) -> None:
    """This session's latest summary, or else the latest of any session in the last few days."""
    _give(run, _latest(run, run.settings["phases"]["days"] * DAY))


def carry_on(run: HookRun) -> None:
    """`/ovillo:phase` and then `/clear` hands the work over to an empty window."""
    if run.event.get("source") == "clear":
        _give(run, text := _latest(run, JUST_WRITTEN))
        _adopt(run, text)


def offer(run: HookRun) -> None:
    """Say once that this is a good moment to start afresh, if it is."""
    transcript = Path(run.event.get("transcript_path") or "")
    is_busy = run.objections or run.event.get("background_tasks") or dictated(run, LABEL)
    if is_busy or not transcript.is_file() or run.recall("offered"):
        return
    from ovillo.claude_code.breaks import turn_end

    end = turn_end(transcript, run.answer)
    if end.closed_by and end.tokens >= LARGE and run.remember("offered", ""):
        run.tell_user("break", end.tokens, run.say("start_afresh", thousands=end.tokens // 1_000))


def _adopt(run: HookRun, summary: str) -> None:
    """Only a session's own goal steers its notes and its compactions."""
    goal = re.search(_GOAL, summary)
    run.remember("goal", "", goal[1] if goal else "")


def _give(run: HookRun, text: str) -> None:
    if not text.strip():
        return
    from ovillo.agent.notes_file import notes_in
    from ovillo.plugin.notes import served
    from ovillo.techniques.findings import CHARACTERS_PER_TOKEN
    from ovillo.techniques.outline import entries

    room = min(run.settings["phases"]["tokens"] * CHARACTERS_PER_TOKEN, run.room - FRAME)
    questions = [f"- {entry.text}" for entry in entries(text.split("\n")) if entry.is_open]
    remarks = quoted("\n".join(fitting(_remarks(text), room // 3)))
    asked = quoted("\n".join(fitting(questions, room // 4)))
    cited = [note.text for note in notes_in(text) if note.findings]
    count, found = served(run, text, cited, room - len(remarks + asked), MOST_FINDINGS)
    summary = "\n".join(filter(None, [remarks, found, asked and run.say("open", lines=asked)]))
    run.tell_model("phase", count, run.say("phase", summary=summary, gaps=run.say("may_have_gaps")))


def _latest(run: HookRun, seconds: float) -> str:
    store = Store(run)
    files = sorted(store.path("phases").glob("*.md"))
    own = [file for file in files if file.stem.endswith(f"-{run.session}")]
    if not (usable := own or [f for f in files if f.lstat().st_mtime > time.time() - seconds]):
        return ""
    from ovillo.agent.notes_file import legible

    return legible(store.path("phases", usable[-1].name))


def _remarks(text: str) -> list[str]:
    """The goal, decisions and whatever else has no place in the code to cite."""
    from ovillo.agent.notes_file import notes_in

    return [note.text for note in notes_in(text) if not note.findings]
