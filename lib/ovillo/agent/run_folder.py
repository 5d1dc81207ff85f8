"""Opens the folder of a run: it takes the lock, and refuses one that holds someone else's work."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from ovillo.errors import OvilloError
from ovillo.storage import Damaged, load_json, name_of, write_atomic, writing
from ovillo.techniques.files import locked
from ovillo.techniques.recovery import FORMAT, MANIFEST, Export, Manifest, checksum, read_whole
from ovillo.translation import t

ORIGIN, INTEGRATION, REPORT = "ovillo-run.json", "integration.json", "report.md"


@contextmanager
def open_run(
    folder: Path, root: Path, model: str, sources: Mapping[str, str], export: Export = write_atomic
) -> Iterator[Manifest]:
    """Begin or resume a run. The system holds the lock, and so frees it if this process dies."""
    if folder.resolve().is_relative_to(root):
        raise OvilloError(t("runs.inside_repo", path=folder))
    origin = {"repo": name_of(root), "place": checksum(str(root)), "model": model}
    with ExitStack() as held:
        with writing(folder / ORIGIN):
            try:
                held.enter_context(locked(folder / ORIGIN, wait=False))
            except BlockingIOError:
                raise OvilloError(t("runs.in_use", path=folder)) from None
            for path in _stored_in(folder):
                _as_saved(path)  # it refuses a newer format
            manifest = Manifest(folder, sources, export, _marked_by_hand(folder / MANIFEST))
            _refuse_another_run(manifest, root, origin)
            for kind in ("states", "results"):
                (folder / kind).mkdir(exist_ok=True)
            for draft in [*folder.glob(".ovillo-*.tmp"), *folder.glob("*/.ovillo-*.tmp")]:
                draft.unlink()  # a write that a crash cut short
        manifest.write(ORIGIN, origin)
        manifest.write(MANIFEST, {"tasks": manifest.tasks})
        yield manifest


def _stored_in(folder: Path) -> list[Path]:
    own = [folder / name for name in (MANIFEST, ORIGIN, INTEGRATION)]
    return [*own, *folder.glob("states/*.json"), *folder.glob("results/*.json")]


def _as_saved(path: Path) -> dict[str, Any]:
    with suppress(Damaged):
        return load_json(path, FORMAT) if path.is_file() else {}
    return {}


def _marked_by_hand(manifest: Path) -> set[str]:
    """The finished tasks that someone has edited the manifest to have done again."""
    tasks = _as_saved(manifest).get("tasks")
    entries = tasks.items() if isinstance(tasks, dict) else ()
    return {
        task
        for task, entry in entries
        if isinstance(entry, dict) and "result" in entry and entry.get("status") != "done"
    }


def _refuse_another_run(manifest: Manifest, root: Path, origin: Mapping[str, str]) -> None:
    """A repo is known by where it is or, once moved, by half of its packages being unchanged."""
    folder, before = manifest.folder, read_whole(manifest.folder / ORIGIN) or {}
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
