"""`ovillo diagnose` beside claude-code-log, and on 200 MB beside a bare `json.loads` pass.

Set TRANSCRIPT to a real session's file, and CLAUDE_CODE_LOG to that program if it is not on the
PATH. The transcript is copied first, and every program gets a scratch home folder.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from ovillo.claude_code.records import MEGABYTE, MOST_BYTES

ROUNDS, LARGE_ROUNDS = 7, 3
LARGE = 200 * MEGABYTE
OURS = [sys.executable, "-m", "ovillo", "diagnose"]
BARE = [
    sys.executable,
    "-c",
    "import json, sys\nfor line in open(sys.argv[1], 'rb'): json.loads(line)",
]

_ID = re.compile(r'"(?=msg_|toolu_|[0-9a-f]{8}-[0-9a-f]{4}-)')
Command = Sequence[str | Path]


def measure() -> dict[str, str]:
    peer = os.environ.get("CLAUDE_CODE_LOG") or shutil.which("claude-code-log")
    if not (peer and os.environ.get("TRANSCRIPT")):
        raise SystemExit(__doc__)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        file = _copy(Path(os.environ["TRANSCRIPT"]), scratch)
        large = _repeated(file, scratch / "large.jsonl")
        with (scratch / "past.jsonl").open("wb") as past:
            past.truncate(MOST_BYTES + 1)
        with (scratch / "other.jsonl").open("w") as other:
            other.writelines([json.dumps({"a": "b" * 90}) + "\n"] * 2_000_000)
        page = scratch / "out" / "page.html"
        small: dict[str, Command] = {
            "claude-code-log": [peer, file, "--no-cache", "--output", page],
            "ovillo diagnose": [*OURS, file],
            "with --html": [*OURS, file, "--html", page],
        }
        big: dict[str, Command] = {
            "200 MB, json.loads": [*BARE, large],
            "200 MB, ovillo diagnose": [*OURS, large],
            "200 MB, with --html": [*OURS, large, "--html", page],
        }
        refusals: dict[str, Command] = {
            "refusing 200 MB of other JSON": [*OURS, scratch / "other.jsonl"],
            "refusing a file past the limit": [*OURS, scratch / "past.jsonl"],
        }
        return {
            "size": f"{file.stat().st_size / MEGABYTE:.1f} MB",
            **_compared(small, ROUNDS, scratch),
            **_compared(big, LARGE_ROUNDS, scratch),
            **_compared(refusals, LARGE_ROUNDS, scratch, status=2),
        }


def _copy(file: Path, scratch: Path) -> Path:
    if file.with_suffix("").is_dir():  # its subagents
        shutil.copytree(file.with_suffix(""), scratch / file.stem)
    return Path(shutil.copy(file, scratch))


def _repeated(file: Path, large: Path) -> Path:
    """One long session: the same records again and again, under new ids."""
    text = file.read_text(encoding="utf-8")
    with large.open("w", encoding="utf-8") as stream:
        for copy in range(-(-LARGE // file.stat().st_size)):
            stream.write(_ID.sub(f'"{copy}', text))
    return large


def _compared(
    commands: dict[str, Command], rounds: int, scratch: Path, status: int = 0
) -> dict[str, str]:
    """The commands take turns. Each ratio is to the first."""
    runs = [[_run(each, scratch, status) for each in commands.values()] for _ in range(rounds)]
    medians = [[median(each) for each in zip(*own, strict=True)] for own in zip(*runs, strict=True)]
    return {
        name: f"{seconds:.2f} s, {megabytes:.0f} MB, ratio {seconds / medians[0][0]:.2f}"
        for name, (seconds, megabytes) in zip(commands, medians, strict=True)
    }


def _run(command: Command, scratch: Path, status: int) -> tuple[float, float]:
    """Processor seconds, and peak memory as Linux reports it."""
    shutil.rmtree(scratch / "out", ignore_errors=True)
    (scratch / "out").mkdir()
    home = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    home |= {"HOME": str(scratch), "CLAUDE_CONFIG_DIR": str(scratch / "claude")}
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=home, stdout=quiet, stderr=quiet) as child:
        _, ended, used = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        raise SystemExit(f"{command} did not exit with {status}.")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1_000
