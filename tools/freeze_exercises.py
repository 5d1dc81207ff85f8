"""Record this checkout's exercises as a release, so that its hand-ins are always marked by them.

python tools/freeze_exercises.py NAME    where NAME is the release's commit
"""

import json
import sys
from dataclasses import asdict

from ovillo.classroom import projects
from ovillo.exercises import releases
from ovillo.exercises.registry import all_exercises, column_of
from ovillo.storage import write_atomic


def freeze(name: str) -> None:
    """A release that is recorded already is left as it is."""
    known = releases.earlier()
    if name in (release.name for release in known):
        sys.exit(f"{name} is already in {releases.FROZEN.name}.")
    columns = [*map(column_of, all_exercises()), *projects.columns()]
    today = releases.Release(name, columns, releases.shipped_editions())
    documents = [asdict(release) for release in [*known, today]]
    write_atomic(releases.FROZEN, json.dumps(documents, indent=1) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    freeze(sys.argv[1])
