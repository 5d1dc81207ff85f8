"""nbval reruns the shipped notebooks. Each gets a new learner, as it did when it was built.

That learner has a key and an API address in the environment, and no lesson may use them unasked.
"""

import os
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

import pytest

from new_learner import environment, work_folder
from ovillo.lessons.l12_agent_sdk.experiment import is_installed
from trap import trap

EVERYDAY = ("00_start.ipynb", "03_citas.ipynb")


def pytest_itemcollected(item):
    """CI installs the extra and allows no skip, so there lesson 12 always runs on the real SDK."""
    if item.path.name not in EVERYDAY:
        item.add_marker(pytest.mark.slow)
    if b"needs-sdk" in item.path.read_bytes() and not is_installed():
        item.add_marker(pytest.mark.skip(reason="needs the agent-sdk extra"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """A notebook's kernel starts while its first cell is set up, and inherits these variables."""
    if getattr(item.parent, "kernel", None):
        return (yield)
    held = ExitStack()
    scratch = held.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    variables = environment(Path(scratch)) | held.enter_context(trap())
    startup = Path(variables["IPYTHONDIR"], "profile_default", "startup")
    startup.mkdir(parents=True)  # nbval itself would have it work among the shipped notebooks
    (startup / "elsewhere.py").write_text(f"__import__('os').chdir({work_folder(Path(scratch))!a})")
    try:
        with mock.patch.dict(os.environ, variables, clear=True):
            return (yield)
    finally:
        item.parent.addfinalizer(held.close)
