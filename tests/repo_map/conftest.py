from pathlib import Path

import pytest

from ovillo.codebase.packages import files_by_package
from ovillo.codebase.repo import ScratchRepo
from ovillo.repo_map.overview import overview


@pytest.fixture
def look():
    """The overview of a repo called `shop` that holds {path: text}."""

    def look(files, goal=""):
        repo = ScratchRepo(Path("/code/shop"), files.items())
        return overview(repo, files_by_package(repo), goal)

    return look
