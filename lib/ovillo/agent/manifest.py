"""What a run keeps on disk, so that a crash costs only the steps that were under way.

Each task exports its state after every step, and its result at the end. The manifest is written
after the result, so it never promises a file that is not there, and it can always be rebuilt.
"""

import hashlib
import json
import re
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ovillo.agent.findings import Finding, Summary
from ovillo.errors import OvilloError
from ovillo.prose.forms import Citation
from ovillo.storage import Damaged, load_json, name_of, write_atomic
from ovillo.translation import t

FORMAT = 1
MANIFEST, ORIGIN, REPORT = "manifest.json", "ovillo-run.json", "report.md"
INTEGRATION = "integration.json"

Export = Callable[[Path, str], None]


@dataclass(frozen=True)
class State:
    """All that is known of one task. Once no file is left to read, it is the task's result."""

    task: str
    source: str  # a checksum of the package: after an edit, this state no longer applies
    files_done: tuple[str, ...] = ()
    summary: Summary = field(default_factory=Summary)
    tokens: int = 0  # what those files cost


class Manifest:
    """The status of every task, and the files behind it. `sources` has each package's checksum."""

    def __init__(self, folder: Path, sources: Mapping[str, str], export: Export) -> None:
        self.folder, self.sources, self.export = folder, sources, export
        self._writing = threading.Lock()
        listed = (self.read(MANIFEST) or {}).get("tasks", {})
        self._to_redo = _marked_by_hand(folder / MANIFEST) if not listed else set()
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

    def state(self, task: str) -> State:
        """As far as the task has got."""
        stored = self.load("results", task) or self.load("states", task)
        return stored or State(task, self.sources[task])

    def advance(self, state: State) -> None:
        self.write(file_of("states", state.task), asdict(state))
        self._mark(state.task, {"status": "running"})

    def finish(self, result: State) -> None:
        self.write(file_of("results", result.task), asdict(result))
        self._to_redo.discard(result.task)
        self._mark(result.task, _done(result))

    def fail(self, task: str, error: str) -> None:
        self._mark(task, {"status": "failed", "error": error})

    def load(self, kind: str, task: str) -> State | None:
        """None if the file is missing, damaged, disowned, or about the package as it once was."""
        stored = None if task in self._to_redo else self.read(file_of(kind, task))
        if not stored or (stored["task"], stored["source"]) != (task, self.sources[task]):
            return None
        summary = stored["summary"]
        findings = (Finding(f["claim"], Citation(**f["citation"])) for f in summary["findings"])
        found = Summary(tuple(findings), tuple(summary["open_questions"]), summary["left_out"])
        return State(task, stored["source"], tuple(stored["files_done"]), found, stored["tokens"])

    def read(self, name: str) -> dict[str, Any] | None:
        return read_whole(self.folder / name)

    def write(self, name: str, body: Mapping[str, object]) -> None:
        document = {"format": FORMAT, **body, "checksum": checksum(body)}
        self.export(self.folder / name, json.dumps(document, ensure_ascii=False, indent=1) + "\n")

    def _mark(self, task: str, entry: dict[str, str]) -> None:
        with self._writing:
            if self.tasks[task] != entry:
                self.tasks[task] = entry
                self.write(MANIFEST, {"tasks": self.tasks})


@contextmanager
def open_run(
    folder: Path, root: Path, model: str, sources: Mapping[str, str], export: Export = write_atomic
) -> Iterator[Manifest]:
    """Begin or resume a run. The system holds the lock, and so frees it if this process dies."""
    if folder.resolve().is_relative_to(root):
        raise OvilloError(t("runs.inside_repo", path=folder))
    origin = {"repo": name_of(root), "place": checksum(str(root)), "model": model}
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / ".ovillo-run.lock", timeout=0))
            manifest = Manifest(folder, sources, export)
            _refuse_another_run(manifest, root, origin)
            for kind in ("states", "results"):
                (folder / kind).mkdir(exist_ok=True)
            for draft in [*folder.glob(".*.tmp"), *folder.glob("*/.*.tmp")]:
                if re.fullmatch(r"\..+\.(json|md)\.[0-9a-f]{8}\.tmp", draft.name):
                    draft.unlink()  # a write that a crash cut short
        except Timeout:
            raise OvilloError(t("runs.in_use", path=folder)) from None
        except OSError as error:
            raise OvilloError(t("storage.unwritable", path=folder, cause=error.strerror)) from error
        manifest.write(ORIGIN, origin)
        manifest.write(MANIFEST, {"tasks": manifest.tasks})
        yield manifest


def read_whole(path: Path) -> dict[str, Any] | None:
    """What a file of the run holds, or None unless it is exactly as it was written."""
    try:
        document = load_json(path, FORMAT) if path.is_file() else {}
    except Damaged:
        return None
    body = {key: value for key, value in document.items() if key not in ("format", "checksum")}
    return body if document.get("checksum") == checksum(body) else None


def _marked_by_hand(manifest: Path) -> set[str]:
    """In a manifest that someone has edited, the finished tasks that they want done again."""
    try:
        tasks = load_json(manifest, FORMAT).get("tasks") if manifest.is_file() else None
    except Damaged:
        return set()
    entries = tasks.items() if isinstance(tasks, dict) else ()
    return {
        task
        for task, entry in entries
        if isinstance(entry, dict) and "result" in entry and entry.get("status") != "done"
    }


def checksum(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def file_of(kind: str, task: str) -> str:
    """A name that any file system takes, and that `a/b`, `a-b` and `A/b` do not share."""
    readable = "-".join(re.findall(r"[a-z0-9_]+", task.lower()))[-60:] or "root"
    return f"{kind}/{readable}-{checksum(task)[:8]}.json"


def _done(result: State) -> dict[str, str]:
    where = file_of("results", result.task)
    return {"status": "done", "result": where, "checksum": checksum(asdict(result))}


def _refuse_another_run(manifest: Manifest, root: Path, origin: Mapping[str, str]) -> None:
    """A repo is known by where it is or, once moved, by half of its packages being unchanged."""
    folder, before = manifest.folder, manifest.read(ORIGIN) or {}
    states = filter(None, map(read_whole, sorted(folder.glob("states/*.json"))))
    results = filter(None, map(read_whole, sorted(folder.glob("results/*.json"))))
    stored = {state["task"]: state["source"] for state in [*states, *results]}
    if not stored:
        taken = any((folder / name).exists() for name in (MANIFEST, REPORT, INTEGRATION))
        if taken and not (folder / ORIGIN).exists():
            raise OvilloError(t("runs.not_a_run", path=folder))
        return
    in_place = before.get("place") == origin["place"] and any((root / x).exists() for x in stored)
    unchanged = sum(manifest.sources.get(task) == source for task, source in stored.items())
    if not in_place and 2 * unchanged < len(stored):
        raise OvilloError(t("runs.another_repo", path=folder, name=origin["repo"]))
    if before.get("model", origin["model"]) != origin["model"]:
        raise OvilloError(t("runs.another_model", path=folder, model=before["model"]))
