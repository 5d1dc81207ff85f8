"""Crash recovery: a killed run should cost only the steps that were under way.

Each task exports its state after every step, and its result at the end. The manifest is written
after the result, so it never promises a file that is not there, and it can always be rebuilt.
Resuming is then no special path: it is only the next step.
"""

import hashlib
import json
import re
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from .files import write_atomic
from .findings import tagged

SURVEY = "Survey {paths}. Put the constants first."
ALREADY_READ = "You have already read {paths}."

FORMAT = 1
MANIFEST = "manifest.json"

Work = dict[str, Any]  # whatever a task wants kept, as JSON can hold it
Export = Callable[[Path, str], None]


def pending(tasks: Sequence[str], manifest: Mapping[str, str]) -> list[str]:
    """Everything not known to be done: interrupted, failed, not begun, or new."""
    return [task for task in tasks if manifest.get(task) != "done"]


def resume_prompt(
    todo: Sequence[str],
    done: Sequence[str],
    findings: Sequence[str],
    survey: str = SURVEY,
    already_read: str = ALREADY_READ,
) -> str:
    """What is left, what not to repeat, and what is known. The subagent has nothing else."""
    lines = [survey.format(paths=_quoted(todo))]
    if done:
        lines.append(already_read.format(paths=_quoted(done)))
    if findings:
        lines.append(tagged("context", "\n".join(findings)))
    return "\n".join(lines)


class Manifest:
    """The status of every task, and the files behind it.

    `sources` has a checksum of what each task reads: after an edit there, its work is done again.
    So is that of the tasks in `redo`.
    """

    def __init__(
        self,
        folder: Path,
        sources: Mapping[str, str],
        export: Export = write_atomic,
        redo: Collection[str] = (),
    ) -> None:
        self.folder, self.sources, self.export, self._redo = folder, sources, export, set(redo)
        self._writing = threading.Lock()
        listed = (read_whole(folder / MANIFEST) or {}).get("tasks", {})
        self.tasks: dict[str, dict[str, str]] = {}
        for task in sources:  # the files are the truth: a crash may have come before the manifest
            if result := self.load("results", task):
                self.tasks[task] = _done(result)
            elif listed.get(task, {}).get("status") == "failed":
                self.tasks[task] = listed[task]
            else:
                self.tasks[task] = {"status": "running" if self.load("states", task) else "pending"}

    def statuses(self) -> dict[str, str]:
        return {task: entry["status"] for task, entry in self.tasks.items()}

    def work(self, task: str) -> Work | None:
        """As far as the task has got: its result, or else its last state."""
        return self.load("results", task) or self.load("states", task)

    def advance(self, task: str, state: Work) -> None:
        self.write(file_of("states", task), self._labelled(task, state))
        self._mark(task, {"status": "running"})

    def finish(self, task: str, result: Work) -> None:
        self.write(file_of("results", task), result := self._labelled(task, result))
        self._redo.discard(task)
        self._mark(task, _done(result))

    def fail(self, task: str, error: str) -> None:
        self._mark(task, {"status": "failed", "error": error})

    def load(self, kind: str, task: str) -> Work | None:
        """None if the file is missing, damaged, disowned, or about the code as it once was."""
        stored = None if task in self._redo else read_whole(self.folder / file_of(kind, task))
        return stored if stored and stored == self._labelled(task, stored) else None

    def write(self, name: str, body: Mapping[str, object]) -> None:
        document = {"format": FORMAT, **body, "checksum": checksum(body)}
        self.export(self.folder / name, json.dumps(document, ensure_ascii=False, indent=1) + "\n")

    def _labelled(self, task: str, work: Work) -> Work:
        label = {"task": task, "source": self.sources[task]}
        return label | work | label  # it comes first, and it has the last word

    def _mark(self, task: str, entry: dict[str, str]) -> None:
        with self._writing:
            if self.tasks[task] != entry:
                self.tasks[task] = entry
                self.write(MANIFEST, {"tasks": self.tasks})


def read_whole(path: Path) -> Work | None:
    """What a file of the run holds, or None unless it is exactly as it was written."""
    try:
        body: Work = {**json.loads(path.read_bytes())}
    except (FileNotFoundError, TypeError, ValueError):
        return None
    seal = body.pop("format", None), body.pop("checksum", None)
    return body if seal == (FORMAT, checksum(body)) else None


def checksum(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def file_of(kind: str, task: str) -> str:
    """A name that any file system takes, and that `a/b`, `a-b` and `A/b` do not share."""
    readable = "-".join(re.findall(r"[a-z0-9_]+", task.lower()))[-60:] or "root"
    return f"{kind}/{readable}-{checksum(task)[:8]}.json"


def _done(result: Work) -> dict[str, str]:
    where = file_of("results", result["task"])
    return {"status": "done", "result": where, "checksum": checksum(result)}


def _quoted(paths: Sequence[str]) -> str:
    return ", ".join(f"`{path}`" for path in paths)
