"""Crash recovery: each finished subagent's report is a file, and a manifest lists the tasks."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ovillo.masking import masked
from ovillo.plugin.event import HookRun, file_name, fitting, quoted
from ovillo.plugin.store import DAY, FOLDER, Store
from ovillo.storage import Damaged, load_json, write_atomic, writing
from ovillo.techniques.files import LOCKS, locked

FORMAT = 1
MANIFEST = "manifest.json"
MOST_TOLD = 3_000  # characters
LONGEST_BRIEF = 2_000  # characters, in the manifest

Tasks = dict[str, dict[str, Any]]  # by the subagent's id


def begin(run: HookRun) -> None:
    with _entry(run, run.event["agent_id"]) as task:
        task |= {"agent": run.event["agent_type"], "done": False}


def name_task(run: HookRun) -> None:
    """Only the call says what a subagent is for. In the background this comes as it starts."""
    asked = run.event["tool_input"]
    if agent := run.event["tool_response"].get("agentId"):
        with _entry(run, agent) as task:
            task["task"] = masked(asked["description"])
            task["brief"] = masked(asked["prompt"][:LONGEST_BRIEF])


def export(run: HookRun) -> None:
    """The report is whole before the manifest names it. One that is being sent back is a draft."""
    if run.objections or not run.answer.strip():
        return
    store, name = Store(run), f"{file_name(run.event['agent_id'])}.md"
    with _entry(run, run.event["agent_id"]) as task:
        file = store.path("reports", name)  # a subagent can be given more work, and report again
        earlier = f"{file.read_text('utf-8', 'replace')}\n---\n\n" if file.is_file() else ""
        store.write(f"{earlier}{run.answer}\n", "reports", name)
        report = f"{FOLDER}/reports/{name}"
        task |= {"agent": run.event["agent_type"], "done": True, "report": report}
    run.tell_user("exported", 1, run.say("exported", path=report))


def recall(run: HookRun) -> None:
    """What was done and what was left, the newest first."""
    store = Store(run)
    if not store.path(MANIFEST).exists():
        return
    oldest = time.time() - run.settings["recovery"]["days"] * DAY
    recent = sorted(_tasks(store).items(), key=lambda item: -item[1]["time"])
    done, left, redone = [], [], set()
    for agent, task in (item for item in recent if item[1]["time"] > oldest):
        name = " ".join(str(task.get("task") or _described(agent, task)).split())[:100]
        file = store.path("reports", f"{file_name(agent)}.md")
        if task.get("done") and file.is_file():
            done.append(run.say("task_done", task=name, path=file))
            redone.add(name)
        elif name not in redone:
            brief = " ".join(str(task.get("brief", "")).split())[:200]
            left.append(run.say("task_left", task=name, brief=brief).strip())
    if told := fitting([*fitting(left, MOST_TOLD // 3), *done], MOST_TOLD):
        lines = quoted("\n".join(told))
        text = run.say("recovery", lines=lines, manifest=store.path(MANIFEST))
        if rest := len(done) + len(left) - len(told):
            text += "\n" + run.say("left_out", count=rest)
        run.tell_model("recovery", len(told), text)


@contextmanager
def _entry(run: HookRun, agent: str) -> Iterator[dict[str, Any]]:
    """One task's entry, reread and rewritten under a lock, so that writers lose nothing."""
    store, now = Store(run), time.time()
    store.path(LOCKS)  # it refuses a link
    with writing(path := store.prepared(MANIFEST)), locked(path):
        tasks = _tasks(store)
        task = tasks.setdefault(file_name(agent), {})
        task |= {"session": run.session, "transcript": run.event["transcript_path"], "time": now}
        yield task
        manifest = {"format": FORMAT, "tasks": tasks}
        write_atomic(path, json.dumps(manifest, ensure_ascii=False).encode(errors="replace"))


def _tasks(store: Store) -> Tasks:
    """From a damaged manifest, what the reports themselves show. A newer one is refused."""
    if store.path(MANIFEST).exists():
        with suppress(Damaged, AttributeError, LookupError, TypeError, ValueError):
            tasks = load_json(store.path(MANIFEST), FORMAT)["tasks"]
            return {name: task | {"time": float(task["time"])} for name, task in tasks.items()}
    return {
        file.stem: {"done": True, "report": f"{FOLDER}/reports/{file.name}", "time": modified}
        for file in store.path("reports").glob("*.md")
        if (modified := file.lstat().st_mtime)
    }


def _described(agent: str, task: dict[str, Any]) -> str:
    """A subagent that was killed in the foreground is named only in Claude Code's own records."""
    with suppress(OSError, LookupError, TypeError, ValueError):
        folder = Path(task["transcript"]).with_suffix("") / "subagents"
        about = json.loads((folder / f"agent-{file_name(agent)}.meta.json").read_bytes())
        return str(about["description"])
    return f"{task.get('agent', '')} {agent}"
