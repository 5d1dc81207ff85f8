"""The commands on the sample repo, and on one with ten times its packages."""

import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ovillo.codebase.repo import sample_repo
from ovillo.codebase.symbols import symbols

TIMES = 10

_COUNTING = """
import atexit, resource, sys, time
def used():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.process_time(), peak / (2**20 if sys.platform == "darwin" else 2**10)
before = 0, 0
atexit.register(lambda: print([now - then for now, then in zip(used(), before)], file=sys.stderr))
"""
_COMMAND = "from ovillo.cli.main import main; main()"
# What starting Python costs would flatter the ratio, so this counts from after the imports.
_MAP = """
import anthropic, ast_grep_py
from ovillo import lab
before = used()
lab.map_repo(sys.argv[2], lab.Repo(sys.argv[1]), goal="find why refunds are rounded down")
"""


def measure() -> dict[str, str]:
    figures = {}
    with TemporaryDirectory() as scratch:
        repos = [_repo(Path(scratch, f"x{copies}"), copies) for copies in (1, TIMES)]
        for name in ("search", "compare", "explore"):
            figures[name] = _compared(*(_cost(_COMMAND, *_arguments(name, r)) for r in repos))
        figures["map"] = _compared(*(_cost(_MAP, str(repo), f"{repo}-map") for repo in repos))
    return figures


def _arguments(name: str, repo: Path) -> list[str]:
    more = {"search": ["booking"], "explore": ["--state", f"{repo}-state"]}.get(name, [])
    return [name, *more, "--repo", str(repo), "--json"]


def _cost(program: str, *arguments: str) -> list[float]:
    """Processor seconds and peak megabytes, in a process of its own."""
    command = [sys.executable, "-c", _COUNTING + program, *arguments]
    done = subprocess.run(command, capture_output=True, check=True)
    return [float(figure) for figure in json.loads(done.stderr.splitlines()[-1])]


def _compared(small: list[float], large: list[float]) -> str:
    return "; ".join(
        f"{one:.1f} {unit}, then {other:.1f} {unit}, ratio {other / one:.1f}"
        for one, other, unit in zip(small, large, ("s", "MB"), strict=True)
    )


def _repo(root: Path, copies: int) -> Path:
    """Each copy gets names of its own, and imports its own packages."""
    names = {symbol.name for symbol in symbols(sample_repo())}
    packages = "|".join({path.split("/")[1] for path in sample_repo().files("packages")})
    imported = re.compile(rf"(?m)^\s*(?:from|import) (?:{packages})\b")
    for path, text in sample_repo().texts("packages").items():
        _, package, inside = path.split("/", 2)
        for copy in range(copies):
            target = root / "packages" / f"{package}{copy}" / inside
            target.parent.mkdir(parents=True, exist_ok=True)
            own = imported.sub(rf"\g<0>{copy}", text)
            target.write_text(_renamed(own, names, copy), encoding="utf-8")
    return root


def _renamed(text: str, names: set[str], copy: int) -> str:
    return re.sub(r"\w+", lambda word: word[0] + str(copy) * (word[0] in names), text)
