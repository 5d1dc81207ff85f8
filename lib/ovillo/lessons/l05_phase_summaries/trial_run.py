"""Runs tests that a model wrote: in a child process, on a throwaway copy of the repo."""

import sys
import unittest
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from ovillo import runner
from ovillo.codebase.repo import Repo
from ovillo.translation import t

SECONDS = 30

_FRAMES = ("Traceback", " ")


def failures(repo: Repo, sources: Sequence[str], seconds: float = SECONDS) -> list[str]:
    """For each `unittest` module, one line on why it fails; or nothing, if it passes."""
    if not sources:
        return []
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = repo.scratch().copy_to(scratch)
        try:
            return runner.run(_run_all, sources, seconds=seconds, folder=copy.root)
        except runner.ChildFailed as error:
            if len(sources) == 1:
                return [str(error)]
    # One of them hung or ended the process, and must not take the others with it.
    return [failure for source in sources for failure in failures(repo, [source], seconds)]


def _run_all(sources: Sequence[str]) -> list[str]:
    here = Path.cwd()
    sys.dont_write_bytecode = True
    sys.path[:0] = [str(here / "packages"), str(here)]
    return [_run(source).replace(str(here), ".") for source in sources]


def _run(source: str) -> str:
    """Only the error's own line is kept: the rest of a traceback varies with the machine."""
    module = sys.modules["written_test"] = ModuleType("written_test")
    try:
        exec(compile(source, "written_test.py", "exec"), vars(module))
    except (Exception, SystemExit) as error:
        return f"{type(error).__name__}: {error}"
    result = unittest.TestResult()
    unittest.defaultTestLoader.loadTestsFromModule(module).run(result)
    for _, traceback in result.errors + result.failures:
        return next(line for line in traceback.split("\n") if not line.startswith(_FRAMES))
    return "" if result.testsRun > len(result.skipped) else t("phases.no_test")
