"""What a test may need that Windows, or Wine in its place, does not have."""

import shutil
import sys

import pytest

needs_links = pytest.mark.skipif(
    sys.platform == "win32",
    reason="Wine's CreateSymbolicLink makes no link, and Windows asks for a privilege",
)
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="Wine has no git to compare with")
