"""Kill `ovillo explore` at random moments, and check that no kill costs any finished work.

python tools/random_kills.py [--kills 100] [--seed 0] [--repo FOLDER]

A run is killed and resumed until it ends, and then another begins. Exits with 1 on any fault.
"""

import argparse
import io
import json
import multiprocessing
import re
import runpy
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Self

from ovillo.agent.run_folder import REPORT
from ovillo.techniques.recovery import MANIFEST, read_whole

FAULTS = ("tasks lost", "tasks redone", "steps lost", "damaged files", "different reports")
LONGEST_WAIT = 0.3

if sys.platform == "win32":
    PROCESSES = multiprocessing.get_context("spawn")
else:  # import once, or most of the time would go on starting Python
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["anthropic", "ovillo.cli.main", "ovillo.comparison.mapping"])

_NEWS = re.compile(r"^(.+): (?:done|(\d+) of \d+ files)$", re.MULTILINE)

News = list[tuple[str, str]]  # a task, and how many files it has read; "" once it is done


@dataclass(frozen=True)
class Disk:
    """What a run folder holds, by task."""

    results: dict[str, int]  # when each was written
    files_read: dict[str, int]
    marked_done: set[str]
    tasks: int

    @classmethod
    def of(cls, folder: Path) -> Self:
        results = {path: read_whole(path) for path in folder.glob("results/*.json")}
        states = filter(None, map(read_whole, folder.glob("states/*.json")))
        listed = (read_whole(folder / MANIFEST) or {}).get("tasks", {})
        return cls(
            {whole["task"]: path.stat().st_mtime_ns for path, whole in results.items() if whole},
            {state["task"]: len(state["files_done"]) for state in states},
            {task for task, entry in listed.items() if entry["status"] == "done"},
            len(listed),
        )


def explore(folder: Path, repo: Path | None, lines: int | None, wait: float) -> tuple[News, bool]:
    """What the command said, and whether it was killed: `wait` seconds after that many `lines`."""
    arguments = ["explore", "--lang", "en", "--model", "simulated", "--state", str(folder)]
    arguments += ["--repo", str(repo)] if repo else []
    log = folder.with_suffix(".log")
    log.write_bytes(b"")
    process = PROCESSES.Process(target=_ovillo, args=(arguments, log), daemon=True)
    process.start()
    while process.is_alive() and (lines is None or log.read_bytes().count(b"\n") < lines):
        process.join(0.02)
    process.join(wait)
    if kill := process.is_alive():
        process.kill()
        process.join()
    said = log.read_text(encoding="utf-8")
    if process.exitcode and not kill:
        sys.exit(f"explore failed:\n{said}")
    return _NEWS.findall(said), kill and "The report is in" not in said


def _ovillo(arguments: list[str], log: Path) -> None:
    sys.argv[1:], sys.stdout = arguments, io.StringIO()
    sys.stderr = log.open("w", encoding="utf-8", buffering=1)
    runpy.run_module("ovillo", run_name="__main__")


def faults(before: Disk, news: News, after: Disk) -> Counter[str]:
    """Judge one process both by what it said and by what it left on disk."""
    finished = {*before.results, *after.marked_done, *(task for task, read in news if not read)}
    rewritten = {task for task, when in before.results.items() if after.results.get(task) != when}
    fell_back = [task for task, n in before.files_read.items() if after.files_read.get(task, 0) < n]
    repeated = [task for task, read in news if read and int(read) <= before.files_read.get(task, 0)]
    return Counter(
        {
            "tasks lost": len(finished - after.results.keys()),
            "tasks redone": len(rewritten | (before.results.keys() & dict(news).keys())),
            "steps lost": len(fell_back + repeated),
        }
    )


def trial(kills: int, seed: int, scratch: Path, repo: Path | None = None) -> Counter[str]:
    rng, tally = Random(seed), Counter[str]()
    steps = len(explore(scratch / "unbroken", repo, None, 0)[0])
    expected = (scratch / "unbroken" / REPORT).read_bytes()
    while tally["kills"] < kills:
        folder, left, killed = scratch / f"run-{tally['runs']}", steps, True
        while killed:
            lines, wait = min(rng.randint(0, steps // 2), left), rng.uniform(0, LONGEST_WAIT)
            spared = left <= 0 or tally["kills"] == kills
            before = Disk.of(folder)
            news, killed = explore(folder, repo, None if spared else lines, wait)
            after, left = Disk.of(folder), left - len(news)
            tally.update(faults(before, news, after))
            tally["damaged files"] += sum(not read_whole(path) for path in folder.rglob("*.json"))
            if killed:
                tally.update(_moments(folder, after))
        tally["runs"] += 1
        tally["different reports"] += (folder / REPORT).read_bytes() != expected
        print(f"{tally['kills']} kills", file=sys.stderr)
    return tally


def _moments(folder: Path, disk: Disk) -> dict[str, int]:
    """Where a kill fell, to show that the awkward moments were tried."""
    return {
        "kills": 1,
        "kills with a task half done": int(bool(disk.files_read.keys() - disk.results.keys())),
        "kills inside a write": int(any(folder.rglob(".*.tmp"))),
        "kills with the manifest behind": int(bool(disk.results.keys() - disk.marked_done)),
        "kills after the last task": int(0 < disk.tasks == len(disk.results)),
    }


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--repo", type=Path, help="default: the sample repo")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        tally = trial(options.kills, options.seed, Path(scratch), options.repo)
    print(json.dumps(tally, indent=1))
    return int(any(tally[fault] for fault in FAULTS))


if __name__ == "__main__":
    sys.exit(main())
